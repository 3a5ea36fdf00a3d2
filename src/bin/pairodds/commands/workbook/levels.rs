//! The tab `levels`: four columns to type in, and a formula for each figure beside them.

use pairodds::board;
use pairodds::memory::Board;
use rust_xlsxwriter::{
    ColNum, ConditionalFormatCell, ConditionalFormatCellRule, ConditionalFormatFormula, Format,
    FormatAlign, Formula, RowNum, Worksheet, XlsxError,
};

use super::column::{Column, LimitColumn, NOT_STORED};
use super::formulas::{
    self, BAD_LIMIT, LIVES, MOVE_LIMIT, MOVES_ALLOWED, NAME, NO_BOARD, PAIRS, SIZE,
};
use super::tables::Tables;
use super::{meanings, style};
use crate::commands::level_figures::{BoardColumn, Figure, Verdict};
use crate::entries::limits::moves_with_lives;
use crate::own_words;

/// The header is row 0.
const FIRST_ROW: RowNum = 1;
const LAST_ROW: RowNum = 500;
const WIDTH_OF_A_LEVELS_NAME: f64 = 18.0;

/// A level that shows what to type.
struct Sample {
    name: &'static str,
    grid: &'static str,
    board: Board,
    limit: SampleLimit,
}

enum SampleLimit {
    Moves(u32),
    Lives(u32),
}

const SAMPLES: [Sample; 3] = [
    Sample {
        name: "Pond",
        grid: "3x4",
        board: board!(3, 4),
        limit: SampleLimit::Moves(12),
    },
    Sample {
        name: "Forest",
        grid: "4x4",
        board: board!(4, 4),
        limit: SampleLimit::Lives(8),
    },
    Sample {
        name: "Lake",
        grid: "6x6",
        board: board!(6, 6),
        limit: SampleLimit::Moves(24),
    },
];

impl Sample {
    fn moves_allowed(&self) -> u32 {
        match self.limit {
            SampleLimit::Moves(moves) => moves,
            SampleLimit::Lives(lives) => moves_with_lives(self.board, lives.into()) as u32,
        }
    }
}

/// `origin` says what made the workbook.
pub fn tab(tables: &Tables, origin: &str) -> Result<Worksheet, XlsxError> {
    let mut tab = Worksheet::new();
    tab.set_name("levels")?.set_freeze_panes(FIRST_ROW, SIZE)?;
    // A program that does not calculate would otherwise show 0 in each row that has no level.
    tab.set_formula_result_default("");
    write_the_columns_to_type_in(&mut tab, origin)?;
    write_the_samples(&mut tab)?;
    write_the_pairs(&mut tab)?;
    write_the_moves_allowed(&mut tab)?;

    // The verdict and the chances come first, where they are seen without scrolling.
    let mut place = MOVES_ALLOWED;
    for (place_in_limits, column) in tables.in_limits() {
        place += 1;
        write_a_lookup_in_limits(&mut tab, place, column, place_in_limits)?;
    }
    for (place_in_boards, column) in tables.in_boards() {
        if column != BoardColumn::Pairs {
            place += 1;
            write_a_lookup_in_boards(&mut tab, place, column, place_in_boards)?;
        }
    }
    tab.set_row_height(0, style::HEIGHT_OF_A_FILTERED_HEADER)?;
    tab.autofilter(0, NAME, LAST_ROW, place)?;
    tab.set_selection(FIRST_ROW, SIZE, FIRST_ROW, SIZE)?;
    Ok(tab)
}

fn write_the_columns_to_type_in(tab: &mut Worksheet, origin: &str) -> Result<(), XlsxError> {
    let on_the_level = format!("{}\n\n{origin}", meanings::LEVEL);
    let on_the_left = style::name_of_a_typed_column().set_align(FormatAlign::Left);
    style::write_a_name(tab, NAME, "level", &on_the_level, &on_the_left)?;
    for (place, name, meaning) in [
        (SIZE, "grid or pairs", meanings::SIZE),
        (MOVE_LIMIT, "move limit", meanings::MOVE_LIMIT),
        (LIVES, "lives", meanings::LIVES),
    ] {
        style::write_a_name(tab, place, name, meaning, &style::name_of_a_typed_column())?;
    }
    tab.set_column_width(NAME, WIDTH_OF_A_LEVELS_NAME)?;
    tab.set_range_format(FIRST_ROW, NAME, LAST_ROW, NAME, &style::typed_name())?;
    tab.set_range_format(FIRST_ROW, SIZE, LAST_ROW, LIVES, &style::typed_value())?;
    Ok(())
}

fn write_the_samples(tab: &mut Worksheet) -> Result<(), XlsxError> {
    for (row, sample) in (FIRST_ROW..).zip(&SAMPLES) {
        let (place, limit) = match sample.limit {
            SampleLimit::Moves(moves) => (MOVE_LIMIT, moves),
            SampleLimit::Lives(lives) => (LIVES, lives),
        };
        tab.write_with_format(row, NAME, sample.name, &style::typed_name())?;
        tab.write_with_format(row, SIZE, sample.grid, &style::typed_value())?;
        tab.write_with_format(row, place, limit, &style::typed_value())?;
    }
    Ok(())
}

fn write_the_pairs(tab: &mut Worksheet) -> Result<(), XlsxError> {
    let column = BoardColumn::Pairs;
    style::write_the_name_of(tab, PAIRS, Column::OfTheBoard(column))?;
    let result = |sample: &Sample| column.figure(sample.board);
    write_formulas(tab, PAIRS, &style::count(), |_| formulas::pairs(), result)?;
    highlight(tab, PAIRS, NO_BOARD, style::fault())
}

fn write_the_moves_allowed(tab: &mut Worksheet) -> Result<(), XlsxError> {
    let name = own_words::MOVES_ALLOWED;
    let meaning = meanings::MOVES_ALLOWED;
    style::write_a_name(
        tab,
        MOVES_ALLOWED,
        name,
        meaning,
        &style::name_of_a_figure(),
    )?;
    let formula = formulas::moves_allowed;
    let result = |sample: &Sample| Some(Figure::Count(sample.moves_allowed()));
    write_formulas(tab, MOVES_ALLOWED, &style::count(), formula, result)?;
    highlight(tab, MOVES_ALLOWED, BAD_LIMIT, style::fault())
}

fn write_a_lookup_in_boards(
    tab: &mut Worksheet,
    place: ColNum,
    column: BoardColumn,
    place_in_boards: ColNum,
) -> Result<(), XlsxError> {
    style::write_the_name_of(tab, place, Column::OfTheBoard(column))?;
    let format = style::figure(Column::OfTheBoard(column));
    let formula = |row| formulas::from_boards(row, place_in_boards);
    let result = |sample: &Sample| column.figure(sample.board);
    write_formulas(tab, place, &format, formula, result)
}

fn write_a_lookup_in_limits(
    tab: &mut Worksheet,
    place: ColNum,
    column: LimitColumn,
    place_in_limits: ColNum,
) -> Result<(), XlsxError> {
    style::write_the_name_of(tab, place, Column::OfTheLimit(column))?;
    let format = style::figure(Column::OfTheLimit(column));
    let formula = |row| formulas::from_limits(row, place_in_limits);
    let result = |sample: &Sample| column.figure(sample.board, sample.moves_allowed());
    write_formulas(tab, place, &format, formula, result)?;
    match column {
        LimitColumn::Verdict { .. } => {
            highlight(tab, place, &Verdict::Impossible.to_string(), style::fault())?;
            highlight(tab, place, &Verdict::Luck.to_string(), style::warning())
        }
        LimitColumn::Chance(_) => {
            let rule = ConditionalFormatFormula::new()
                .set_rule(Formula::new(formulas::is_impossible_or_certain(
                    FIRST_ROW, place,
                )))
                .set_format(style::impossible_or_certain());
            tab.add_conditional_format(FIRST_ROW, place, LAST_ROW, place, &rule)?;
            Ok(())
        }
    }
}

/// Fills a column with formulas. Those of the samples store their results, for a program that does not
/// calculate.
fn write_formulas(
    tab: &mut Worksheet,
    place: ColNum,
    format: &Format,
    formula_in: impl Fn(RowNum) -> String,
    result_of: impl Fn(&Sample) -> Option<Figure>,
) -> Result<(), XlsxError> {
    let mut samples = SAMPLES.iter();
    for row in FIRST_ROW..=LAST_ROW {
        let mut formula = Formula::new(formula_in(row));
        if let Some(sample) = samples.next() {
            formula = match result_of(sample) {
                Some(figure) => formula.set_result(figure.to_string()),
                None => formula.set_result(NOT_STORED),
            };
        }
        tab.write_formula_with_format(row, place, formula, format)?;
    }
    Ok(())
}

/// Gives this format to each cell of a column that shows this text.
fn highlight(
    tab: &mut Worksheet,
    place: ColNum,
    text: &str,
    format: Format,
) -> Result<(), XlsxError> {
    let rule = ConditionalFormatCell::new()
        .set_rule(ConditionalFormatCellRule::EqualTo(text))
        .set_format(format);
    tab.add_conditional_format(FIRST_ROW, place, LAST_ROW, place, &rule)?;
    Ok(())
}
