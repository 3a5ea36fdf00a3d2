//! The formulas of one level's row. They use only functions that Excel 2007 has, and so no `LET`.

use rust_xlsxwriter::utility::column_number_to_name;
use rust_xlsxwriter::{ColNum, RowNum};

use super::tables::{BOARDS, KEYS_PER_BOARD, LIMITS};

// The places of the first columns of `levels`. No cell's formula reads a column right of these.
pub const NAME: ColNum = 0;
pub const SIZE: ColNum = 1;
pub const MOVE_LIMIT: ColNum = 2;
pub const LIVES: ColNum = 3;
pub const PAIRS: ColNum = 4;
pub const MOVES_ALLOWED: ColNum = 5;

pub const NO_BOARD: &str = "no board";
pub const BAD_LIMIT: &str = "bad limit";

/// The board's pairs. Only a number that `boards` has is a board.
pub fn pairs() -> String {
    let size = typed_cell(SIZE);
    let text = format!(r#"SUBSTITUTE(LOWER({size}),"×","x")"#);
    let sign = format!(r#"FIND("x",{text})"#);
    let rows = format!("VALUE(LEFT({size},{sign}-1))");
    let cols = format!("VALUE(MID({size},{sign}+1,99))");
    // VALUE also reads 4.5, -4 and dates. Only a grid of whole numbers is the same once it is respelled.
    let respelled = format!(r#"TEXT(ABS({rows}),"0")&"x"&TEXT(ABS({cols}),"0")"#);
    let of_a_grid = format!(r#"IF({respelled}=SUBSTITUTE({text}," ",""),{rows}*{cols}/2,0)"#);
    let count = format!("IF(ISERROR({sign}),VALUE({size}),{of_a_grid})");
    let board = format!("VLOOKUP({count},{BOARDS}!$A:$A,1,FALSE)");
    format!(r#"=IFERROR(IF(TRIM({size})="","",{board}),"{NO_BOARD}")"#)
}

/// The tighter of the move limit and the lives. A game may have one miss fewer than lives.
pub fn moves_allowed(row: RowNum) -> String {
    let pairs = cell(row, PAIRS);
    let limit = typed_cell(MOVE_LIMIT);
    let lives = typed_cell(LIVES);
    let either_is_bad = format!("OR({},{})", is_a_bad_limit(&limit), is_a_bad_limit(&lives));
    // MIN passes over a cell that is empty or has a dash.
    let tighter = format!("MIN({limit},IF(ISNUMBER({lives}),{pairs}+{lives}-1,{limit}))");
    // A formula such as 1.15*100 falls just short of the whole number that it shows.
    let moves = format!(r#"IF(COUNT({limit},{lives})=0,"",INT(ROUND({tighter},9)))"#);
    let checked = format!(r#"IFERROR(IF({either_is_bad},"{BAD_LIMIT}",{moves}),"{BAD_LIMIT}")"#);
    format!(r#"=IF(ISNUMBER({pairs}),{checked},"")"#)
}

/// Whether the cell has no number of 1 or more, and has something other than dashes.
fn is_a_bad_limit(cell: &str) -> String {
    let mut rest = cell.to_string();
    for dash in ["-", "–", "—"] {
        rest = format!(r#"SUBSTITUTE({rest},"{dash}","")"#);
    }
    format!(r#"AND(MAX({cell},0)<1,TRIM({rest})<>"")"#)
}

/// The figure that `boards` has in this place.
pub fn from_boards(row: RowNum, place: ColNum) -> String {
    let pairs = cell(row, PAIRS);
    let columns = columns_up_to(place);
    let figure = format!("VLOOKUP({pairs},{BOARDS}!{columns},{},FALSE)", place + 1);
    format!(r#"=IF(ISNUMBER({pairs}),{figure},"")"#)
}

/// The figure that `limits` has in this place, at the board's last step that the limit reaches.
pub fn from_limits(row: RowNum, place: ColNum) -> String {
    let pairs = cell(row, PAIRS);
    let moves = cell(row, MOVES_ALLOWED);
    let most_moves = KEYS_PER_BOARD - 1;
    let key = format!("{pairs}*{KEYS_PER_BOARD}+MIN({moves},{most_moves})");
    let columns = columns_up_to(place);
    let figure = format!("VLOOKUP({key},{LIMITS}!{columns},{},TRUE)", place + 1);
    format!(r#"=IF(ISNUMBER({moves}),{figure},"")"#)
}

/// Whether the chance in this place is 0 or 1 in truth, and not only once it is rounded.
pub fn is_impossible_or_certain(row: RowNum, place: ColNum) -> String {
    let pairs = cell(row, PAIRS);
    let moves = cell(row, MOVES_ALLOWED);
    let chance = cell(row, place);
    let is_certain = format!("AND({chance}=1,{moves}>=2*{pairs}-1)");
    format!("=IF(ISNUMBER({moves}),OR({moves}<{pairs},{is_certain}),FALSE)")
}

/// The cell in this place of the formula's own row. A plain `$B2` would follow its cell if that were cut
/// or dragged to another row, and leave a level with another one's figures.
fn typed_cell(place: ColNum) -> String {
    let column = column_number_to_name(place);
    format!("INDEX(${column}:${column},ROW())")
}

/// A reference such as `$B2`. `row` counts from 0.
fn cell(row: RowNum, place: ColNum) -> String {
    format!("${}{}", column_number_to_name(place), row + 1)
}

/// A range such as `$A:$D`. It names no rows, so it fits a table of any length.
fn columns_up_to(place: ColNum) -> String {
    format!("$A:${}", column_number_to_name(place))
}
