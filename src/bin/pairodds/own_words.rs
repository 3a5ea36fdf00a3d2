//! The words that `batch` writes. Its columns take their names from here, and a later run tells by
//! them which of a sheet's cells are not the user's.

use crate::usual::USUAL_DRAWS;

/// What `--append` and `--beside` put before the name of each figure.
pub const PREFIX: &str = "odds.";

pub const OF_THE_HAND: [&str; 8] = [
    "hand",
    "discards",
    "pairs",
    "singles",
    "spares",
    "shanten",
    "unseen",
    "expected_draws",
];
pub const OF_THE_LAST_DRAW: [&str; 2] = ["draws_left", "by_last_draw"];
pub const BOUNDS: [&str; 2] = ["by_last_draw_at_least", "by_last_draw_at_most"];
/// The start of a name that ends in a number of draws.
pub const WITHIN: &str = "within_";

pub const PAIRS: &str = "pairs";
pub const FEWEST_MOVES: &str = "fewest_moves";
pub const MOST_MOVES: &str = "most_moves";
pub const EXPECTED_MOVES: &str = "expected_moves";
/// The names of the stars' limits, in the order of `Board::star_limits`.
pub const STAR_COLUMNS: [&str; 3] = ["three_stars", "two_stars", "one_star"];
pub const MOVES_ALLOWED: &str = "moves_allowed";
pub const CHANCE: &str = "chance";
// Each of these three starts a name that ends in a player's faces.
pub const REMEMBERING: &str = "remembering_";
pub const MOVE_LIMIT: &str = "limit_";
pub const AT_LEAST: &str = "at_least_";
/// The start of a verdict's name, which ends in that of its limit's column.
pub const VERDICT: &str = "needs_";

const WHOLE_NAMES: [&[&str]; 6] = [
    &OF_THE_HAND,
    &OF_THE_LAST_DRAW,
    &BOUNDS,
    &[PAIRS, FEWEST_MOVES, MOST_MOVES, EXPECTED_MOVES],
    &STAR_COLUMNS,
    &[MOVES_ALLOWED, CHANCE],
];

/// Whether `--append` writes a column of this name, for either game and under any flags. `name` is
/// in lower case.
pub fn is_a_name(name: &str) -> bool {
    let Some(name) = name.strip_prefix(PREFIX) else {
        return false;
    };
    let is_of_a_player = |start| number_after(start, name).is_some();
    WHOLE_NAMES.iter().any(|names| names.contains(&name))
        || number_after(WITHIN, name).is_some_and(|draws| USUAL_DRAWS.contains(&draws))
        || [REMEMBERING, MOVE_LIMIT, AT_LEAST]
            .into_iter()
            .any(is_of_a_player)
        || (name.starts_with(VERDICT) && name != VERDICT)
}

/// Whether a run could have written this cell: it is empty, or has tiles, a verdict or a number. A
/// spreadsheet may have turned a number into `1E-09` or `95%`.
pub fn is_a_figure(cell: &[u8]) -> bool {
    let is_in_a_number = |byte: &u8| byte.is_ascii_digit() || b".,+-eE%".contains(byte);
    let is_in_a_figure = |byte: &u8| is_in_a_number(byte) || b"mpsz".contains(byte);
    match cell {
        [] | b"-1" => true,
        [b'0'..=b'9', rest @ ..] if rest.iter().all(is_in_a_figure) => true,
        _ => is_a_verdict(cell),
    }
}

fn is_a_verdict(cell: &[u8]) -> bool {
    let count = cell.strip_prefix(b"over ").unwrap_or(cell);
    let digits = count
        .iter()
        .take_while(|byte| byte.is_ascii_digit())
        .count();
    matches!(cell, b"impossible" | b"luck") || matches!(&count[digits..], b" face" | b" faces")
}

/// The number that follows `start` in the name, if it is spelled as `batch` spells it. `limit_02`
/// has none.
fn number_after(start: &str, name: &str) -> Option<u32> {
    let digits = name.strip_prefix(start)?;
    let number: u32 = digits.parse().ok()?;
    (number.to_string() == digits).then_some(number)
}
