//! Hands: in a list after an optional count, or in a sheet beside a draw and the tiles unseen.

use pairodds::chiitoitsu::{HAND_TILES, Hand, HandErrorKind};

use super::{Header, Place, Reader, Row, Span, empty_input};
use crate::failure::Result;
use crate::text::turn::{Tiles, Turn};
use crate::text::{Parsed, fault, numbers, pasted};

#[derive(Default)]
pub struct Hands {
    /// As in the contest, a hand has no draw or tiles unseen beside it, and the count rules: no
    /// hand past it is read, and it may be 0.
    is_for_the_contest: bool,
    count: Option<(u64, Place)>,
    /// The lines that are, or were meant to be, a hand.
    hands: u64,
}

impl Hands {
    pub fn for_the_contest() -> Self {
        Self {
            is_for_the_contest: true,
            ..Self::default()
        }
    }
}

impl Reader for Hands {
    type Entry = Turn;
    const NOUN: &str = "hand";
    const COLUMNS: &[&[&str]] = &[&["hand"], &["hands"], &["tiles"], &["手牌"]];

    fn optional_columns(&self) -> &'static [&'static str] {
        match self.is_for_the_contest {
            true => &[],
            false => &["draw", "unseen"],
        }
    }

    fn is_data(span: Span) -> bool {
        span.parse(Tiles::parse).is_ok() || is_number(span)
    }

    #[inline(always)]
    fn plain_line(&mut self, line: Span) -> Option<Turn> {
        if self.count.is_some_and(|(count, _)| self.hands >= count) {
            return None;
        }
        let hand = Hand::from_ascii(line.bytes()).ok()?;
        self.hands += 1;
        Some(Turn::first(Tiles::Thirteen(hand)))
    }

    fn line(&mut self, line: Span) -> Result<Option<Turn>> {
        let is_first = self.hands == 0 && self.count.is_none();
        let tiles = match tiles(line) {
            Ok(Tiles::Fourteen(_)) if filled_cells(line) == 2 => Err(line.failure(
                "these two cells come to 14 tiles, but one may be a seat: name the columns in a header, as hand and draw",
            )),
            Err(_) if line.is_blank() => return Ok(None),
            Err(_) if is_first && is_number(line) => {
                self.count = Some(count(line)?);
                return Ok(None);
            }
            tiles => tiles,
        };
        self.hands += 1;
        let tiles = tiles?;
        match self.count {
            Some((count, place)) if self.hands > count && self.is_for_the_contest => Err(line
                .failure(format_args!(
                    "this is hand {}, but the count on line {} is {count}",
                    self.hands, place.line
                ))),
            _ => Ok(Some(Turn::first(tiles))),
        }
    }

    fn row(header: &Header, row: Row) -> Result<Turn> {
        let mut tiles = tiles(header.needed_cell(row, header.needed[0])?)?;
        if let Some(draw) = header.cell(row, "draw") {
            tiles = draw.parse(|draw| after_draw(tiles, draw))?;
        }
        let turn = Turn::first(tiles);
        match header.cell(row, "unseen") {
            None => Ok(turn),
            Some(cell) => cell.parse(|text| {
                turn.with_unseen(numbers::one_in_a_cell(text)?)
                    .map_err(|cause| fault(0, cause))
            }),
        }
    }

    fn finish(self, is_empty: bool) -> Result<()> {
        match self.count {
            Some((count, place)) if count != self.hands => Err(place.failure(format_args!(
                "the count is {count}, but the input ends after {} hand{}",
                self.hands,
                if self.hands == 1 { "" } else { "s" }
            ))),
            Some(_) if self.is_for_the_contest => Ok(()),
            _ if is_empty => Err(empty_input(Self::NOUN)),
            _ => Ok(()),
        }
    }
}

#[inline]
fn tiles(span: Span) -> Result<Tiles> {
    // Most are plain hands, which need no decoding or cleaning.
    match Hand::from_ascii(span.bytes()) {
        Ok(hand) => Ok(Tiles::Thirteen(hand)),
        Err(_) => span.parse(Tiles::parse),
    }
}

fn after_draw(tiles: Tiles, draw: &str) -> Parsed<Tiles> {
    let Tiles::Thirteen(hand) = tiles else {
        let cause = "the hand has its 14th tile already, so the draw must be empty";
        return Err(fault(0, cause));
    };
    let before = format!("{hand} ");
    let both = (before.clone() + &pasted::hand(draw)?).parse();
    both.map(Tiles::Fourteen)
        .map_err(|error| match error.kind() {
            HandErrorKind::TileCountAfterDraw { found } => {
                let drawn = found - HAND_TILES as usize;
                fault(0, format!("a draw is one tile, not {drawn}"))
            }
            kind => fault(error.offset() - before.len(), kind),
        })
}

/// How many cells a spreadsheet would show for this line, leaving out empty ones.
fn filled_cells(line: Span) -> usize {
    let mut is_quoted = false;
    let ends_a_cell = |&byte: &u8| {
        is_quoted ^= byte == b'"';
        !is_quoted && matches!(byte, b',' | b';' | b'\t')
    };
    let cells = line.bytes().split(ends_a_cell);
    cells
        .filter(|cell| !Span::new(line.line, cell).is_blank())
        .count()
}

fn is_number(span: Span) -> bool {
    span.text()
        .is_ok_and(|text| numbers::is_digits(pasted::cells(text).trim_start()))
}

fn count(line: Span) -> Result<(u64, Place)> {
    let text = pasted::cells(line.text()?);
    let digits = text.trim_start();
    let place = line.place(text.len() - digits.len());
    let count: u32 = digits.parse().map_err(|_| {
        place.failure(format_args!(
            "{digits} is too large for a count (at most {}), and has no suit to make it a hand",
            u32::MAX
        ))
    })?;
    Ok((count.into(), place))
}
