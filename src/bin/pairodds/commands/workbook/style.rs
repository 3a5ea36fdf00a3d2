//! How the workbook looks: its headers, its colours and the way that it rounds.

use rust_xlsxwriter::{ColNum, Format, FormatAlign, FormatBorder, Note, Worksheet, XlsxError};

use super::column::{Column, LimitColumn};
use super::meanings;
use crate::commands::level_figures::{BoardColumn, ChanceColumn};

/// Room for `over 10 faces`.
const WIDTH_OF_A_VERDICT: usize = 13;
const NARROWEST_COLUMN: usize = 9;
/// Bold letters are wider than the digits that a width counts.
const ROOM_AROUND_A_NAME: usize = 2;
/// The filter's buttons stand under the names, where they hide no name and no note's mark.
pub const HEIGHT_OF_A_FILTERED_HEADER: f64 = 32.0;

// A note's size is in pixels, and does not follow its text.
const NOTE_WIDTH: u32 = 320;
const NOTE_LINE_HEIGHT: u32 = 17;
const CHARACTERS_IN_A_NOTE_LINE: usize = 44;

/// Writes a column's header, with a note that says what it means, and makes the column wide enough.
pub fn write_a_name(
    tab: &mut Worksheet,
    place: ColNum,
    name: &str,
    meaning: &str,
    format: &Format,
) -> Result<(), XlsxError> {
    let width = NARROWEST_COLUMN.max(name.len() + ROOM_AROUND_A_NAME);
    tab.set_column_width(place, width as f64)?;
    tab.write_with_format(0, place, name, format)?;
    tab.insert_note(0, place, &note(meaning))?;
    Ok(())
}

pub fn write_the_name_of(
    tab: &mut Worksheet,
    place: ColNum,
    column: Column,
) -> Result<(), XlsxError> {
    let meaning = meanings::of(column);
    write_a_name(tab, place, &column.name(), &meaning, &name_of_a_figure())?;
    if let Column::OfTheLimit(LimitColumn::Verdict { .. }) = column {
        tab.set_column_width(place, WIDTH_OF_A_VERDICT as f64)?;
    }
    Ok(())
}

fn note(text: &str) -> Note {
    let lines_of = |paragraph: &str| paragraph.len() / CHARACTERS_IN_A_NOTE_LINE + 1;
    let lines: usize = text.lines().map(lines_of).sum();
    Note::new(text)
        .set_author("pairodds")
        .add_author_prefix(false)
        .set_font_size(10)
        .set_width(NOTE_WIDTH)
        .set_height((lines as u32 + 1) * NOTE_LINE_HEIGHT)
}

pub fn name_of_a_typed_column() -> Format {
    name().set_background_color(0xFF_E699)
}

pub fn name_of_a_figure() -> Format {
    name().set_background_color(0xD9_E1F2)
}

fn name() -> Format {
    Format::new()
        .set_bold()
        .set_align(FormatAlign::Right)
        .set_align(FormatAlign::Top)
}

/// A fill hides the lines between cells, so a border stands in for them.
pub fn typed_name() -> Format {
    Format::new()
        .set_background_color(0xFF_FBE6)
        .set_border(FormatBorder::Thin)
        .set_border_color(0xE3_DAB5)
}

/// A grid is text and a count is a number, but the two should line up.
pub fn typed_value() -> Format {
    typed_name().set_align(FormatAlign::Right)
}

/// `n/a` lines up with the numbers around it.
pub fn count() -> Format {
    Format::new().set_align(FormatAlign::Right)
}

/// A chance that is stored as 0 or 1 may only be rounded so. These formats never show 0% or 100%.
pub fn figure(column: Column) -> Format {
    match column {
        Column::OfTheBoard(BoardColumn::ExpectedMoves | BoardColumn::Mean { .. }) => {
            count().set_num_format("0.0")
        }
        Column::OfTheLimit(LimitColumn::Chance(ChanceColumn::Perfect)) => {
            count().set_num_format(r#"[<0.001]"<0.1%";[>0.999]">99.9%";0.0%"#)
        }
        Column::OfTheLimit(LimitColumn::Chance(ChanceColumn::AtLeast { .. })) => {
            count().set_num_format(r#"[<0.05]"<5%";[>0.99]">99%";0%"#)
        }
        Column::OfTheBoard(_) | Column::OfTheLimit(LimitColumn::Verdict { .. }) => count(),
    }
}

pub fn impossible_or_certain() -> Format {
    Format::new().set_num_format("0%")
}

pub fn fault() -> Format {
    Format::new()
        .set_bold()
        .set_font_color(0x9C_0006)
        .set_background_color(0xFF_C7CE)
}

pub fn warning() -> Format {
    Format::new()
        .set_bold()
        .set_font_color(0x7F_3F00)
        .set_background_color(0xFF_CC80)
}
