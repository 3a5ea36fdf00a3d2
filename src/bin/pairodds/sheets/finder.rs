//! The layout, if any, in which a line names columns. Whether it is then a header is for the caller.

use super::columns::{FIRST_LINES, Wanted};
use super::games::Game;
use super::header::Header;
use crate::rows::bars::Drawing;
use crate::rows::layout::Layout;
use crate::rows::lines::Lines;
use crate::rows::row::Row;
use crate::rows::span::Span;
use crate::rows::splitter::Splitter;
use crate::rows::text;

/// The layouts that are tried, in this order, on a line that heads no drawn table.
const CSV_LAYOUTS: [Layout; 5] = [
    Layout::TABS,
    Layout::Csv(b';'),
    Layout::Csv(b','),
    Layout::CSV_WITH_BARS,
    Layout::ONE_COLUMN,
];

pub struct Finder<'a> {
    pub game: &'a dyn Game,
    pub wanted: Wanted<'a>,
    splitters: [Splitter; CSV_LAYOUTS.len()],
}

impl<'a> Finder<'a> {
    pub fn new(game: &'a dyn Game, wanted: Wanted<'a>) -> Self {
        let splitters = CSV_LAYOUTS.map(Splitter::new);
        Self {
            game,
            wanted,
            splitters,
        }
    }

    /// The header that the next lines would be, if they have every name that this run needs.
    pub fn peek(&mut self, lines: &mut Lines, is_under_a_border: bool) -> Option<Header> {
        let wanted = self.wanted;
        let drawn = lines.peek(|lines| read_a_drawn_header(lines, wanted, is_under_a_border));
        let mut splitters = self.splitters.iter_mut();
        drawn
            .or_else(|| splitters.find_map(|csv| Header::with_every_name(csv.peek(lines)?, wanted)))
    }

    /// Whether a line `is_a_header` in any layout.
    pub fn names_columns(&mut self, line: Span) -> bool {
        let mut splitters = self.splitters.iter_mut();
        splitters.any(|splitter| {
            splitter
                .split(line)
                .is_some_and(|row| is_a_header(row, self.wanted))
        })
    }
}

/// Whether a row names columns, by the user's names or the usual ones.
pub fn is_a_header(row: &Row, wanted: Wanted) -> bool {
    Header::new(row, wanted).is_some() || Header::new(row, wanted.without_given_names()).is_some()
}

/// The next line as the header of a drawn table, if it names columns and what follows it fits.
fn read_a_drawn_header(
    lines: &mut Lines,
    wanted: Wanted,
    is_under_a_border: bool,
) -> Option<Header> {
    // The next line may have to be waited for, so it is read only if this one has the names.
    let mut splitter = Splitter::new(Layout::Drawn(Drawing::ANY));
    let row = splitter.split(lines.next().ok()??)?;
    Header::with_every_name(row, wanted)?;
    for _ in 0..FIRST_LINES {
        let under = lines.next().ok()??;
        let mut cells = under.bytes().split(|&byte| byte == b'|');
        let shows_nothing = cells.all(text::has_only_gaps_and_quotes) || under.bytes() == row.bytes;
        if !shows_nothing {
            let drawing = Drawing::of(&row.bytes, under.bytes(), is_under_a_border)?;
            let mut splitter = Splitter::new(Layout::Drawn(drawing));
            return Header::with_every_name(splitter.split(row.whole())?, wanted);
        }
    }
    None
}
