//! Which of a file's first lines is the header, and which are its title.
//!
//! The header is the first line above all data that names columns, unless a later one `replaces` it.

use std::ops::RangeInclusive;

use super::columns::FIRST_LINES;
use super::data;
use super::finder::Finder;
use super::games::Game;
use super::header::Header;
use super::record::Record;
use super::words;
use crate::failure::Result;
use crate::rows::bars;
use crate::rows::layout::Layout;
use crate::rows::lines::Lines;
use crate::rows::splitter::Splitter;
use crate::rows::text;

/// What stands above a sheet's data.
pub struct Top {
    /// The lines above the header, from the first that is not blank to the last.
    pub title: Option<RangeInclusive<u64>>,
    pub header: Header,
}

#[derive(Clone, Copy, PartialEq)]
enum Line {
    Blank,
    Fence,
    /// The top of a grid, which is no title.
    Border,
    /// A title, a header or an unfinished row.
    Words {
        has_a_digit: bool,
    },
    Data,
}

pub fn find(finder: &mut Finder, lines: &mut Lines) -> Result<Option<Top>> {
    let game = finder.game;
    let mut found: Option<Top> = None;
    let mut lines_above: Option<RangeInclusive<u64>> = None;
    let mut is_under_a_border = false;
    let mut is_a_digit_between = false;
    let mut is_fenced = false;
    while lines.lines_read() < FIRST_LINES {
        let upper = found.as_ref().map(|top| &top.header);
        if upper.is_some_and(|upper| next_row_has_data(game, upper, lines)) {
            break;
        }
        let number = lines.lines_read() + 1;
        let line = lines.peek(|lines| next_line_alone(game, lines))?;
        match line {
            Line::Data => break,
            Line::Blank | Line::Border => lines.skip_past(number)?,
            Line::Fence => {
                is_fenced = !is_fenced;
                lines.skip_past(number)?;
            }
            Line::Words { has_a_digit } => {
                let header = finder.peek(lines, is_under_a_border);
                lines.skip_past(
                    header
                        .as_ref()
                        .map_or(number, |header| header.row.last_line()),
                )?;
                let wins = |lower: &Header| {
                    upper.is_none_or(|upper| replaces(lower, upper, is_a_digit_between))
                };
                if let Some(mut header) = header.filter(wins) {
                    header.is_fenced = is_fenced;
                    let title = lines_above.clone();
                    found = Some(Top { title, header });
                    is_a_digit_between = false;
                } else {
                    is_a_digit_between |= has_a_digit;
                }
                let first = lines_above.map_or(number, |above| *above.start());
                lines_above = Some(first..=lines.lines_read());
                // Whoever is typing should not have to go on before they hear of a bad line.
                if lines.is_typed() {
                    break;
                }
            }
        }
        is_under_a_border = line == Line::Border;
    }
    Ok(found)
}

/// What the next line is, with no regard to the lines around it. The end of the input counts as
/// data, since both end the search for a header.
fn next_line_alone(game: &dyn Game, lines: &mut Lines) -> Result<Line> {
    Ok(match lines.next()? {
        Some(line) if text::looks_like_a_fence(line.bytes()) => Line::Fence,
        Some(line) if line.is_blank_or_a_fence() => Line::Blank,
        Some(line) if bars::is_a_border(line.bytes()) => Line::Border,
        Some(line) if !data::is_the_whole_line(game, line) => Line::Words {
            has_a_digit: words::has_a_digit(&line.lossy()),
        },
        _ => Line::Data,
    })
}

fn next_row_has_data(game: &dyn Game, header: &Header, lines: &mut Lines) -> bool {
    let mut splitter = Splitter::new(header.row.layout);
    let row = splitter.peek(lines);
    row.is_some_and(|row| data::is_in_a_read_column(game, Record::new(header, row)))
}

/// Whether the lower of two lines that name columns is the header.
fn replaces(lower: &Header, upper: &Header, is_a_digit_between: bool) -> bool {
    let is_drawn = |header: &Header| matches!(header.row.layout, Layout::Drawn(_));
    // The lower line's numbers do not count towards its width, since an unfinished row has some.
    let is_wider = lower.word_count() > upper.named_count();
    // A line with a digit between the two may be a bad row, which would be lost if it joined the
    // title.
    let is_under_its_title = is_a_title_of(upper, lower) && !is_a_digit_between;
    is_wider || (is_drawn(lower) && !is_drawn(upper)) || is_under_its_title
}

/// Whether the upper line is only another name for the lower's column, as `Hands` is for `hand`.
fn is_a_title_of(upper: &Header, lower: &Header) -> bool {
    let role = |header: &Header| header.columns.choices[0][0].role;
    upper.named_count() == 1 && role(upper) == role(lower) && !upper.is_repeated_by(&lower.row)
}
