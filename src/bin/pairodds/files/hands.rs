//! Hands: in a list after an optional count, or in a sheet beside a draw and the tiles unseen.

use pairodds::chiitoitsu::{HAND_TILES, Hand, HandErrorKind};

use super::columns::{self, Choice};
use super::{Header, Place, Reader, Row, Span, empty_input};
use crate::args::Role;
use crate::failure::Result;
use crate::text::turn::{Tiles, Turn, contest_hand};
use crate::text::{Parsed, counted, fault, numbers, pasted};

const SEAT: &str = "these two cells come to 14 tiles, but one may be a seat: \
                    name the columns in a header, as hand and draw";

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

    fn columns(&self) -> (&'static [Choice], Choice) {
        match self.is_for_the_contest {
            true => (columns::HANDS, &[]),
            false => (columns::HANDS, columns::BESIDE_A_HAND),
        }
    }

    fn is_data(span: Span) -> bool {
        span.parse(Tiles::parse).is_ok() || lone_number(span).is_some()
    }

    #[inline(always)]
    fn plain_line(&mut self, line: Span) -> Option<Turn> {
        if self.count.is_some_and(|(count, _)| self.hands >= count) {
            return None;
        }
        let tiles = plain(line.bytes())?;
        self.hands += 1;
        Turn::new(tiles, None).ok()
    }

    fn line(&mut self, line: Span) -> Result<Option<Turn>> {
        let tiles = tiles(line);
        if tiles.is_err() && line.is_blank() {
            return Ok(None);
        }
        if let (0, None) = (self.hands, self.count) {
            if let Some((digits, offset)) = lone_number(line) {
                let (place, most) = (line.place(offset), u32::MAX);
                let cause = format!(
                    "{digits} is too large for a count (at most {most}), and has no suit to make it a hand"
                );
                let count: u32 = digits.parse().map_err(|_| place.failure(cause))?;
                self.count = Some((count.into(), place));
                return Ok(None);
            }
        }
        self.hands += 1;
        let cause = match (tiles?, self.count) {
            (Tiles::Fourteen(_), _) if filled_cells(line) == 2 => SEAT.into(),
            (_, Some((count, place))) if self.hands > count && self.is_for_the_contest => {
                let (hand, above) = (self.hands, place.line);
                format!("this is hand {hand}, but the count on line {above} is {count}")
            }
            (tiles, _) => return Ok(Turn::new(tiles, None).ok()),
        };
        Err(line.failure(cause))
    }

    fn row(header: &Header, row: Row) -> Result<Turn> {
        let mut tiles = tiles(header.needed_cell(row, 0)?)?;
        if let Some(draw) = header.cell(row, Role::Draw) {
            tiles = draw.parse(|draw| after_draw(tiles, draw))?;
        }
        let cell = header.cell(row, Role::Unseen);
        let unseen = cell.map(|cell| cell.parse(numbers::one_in_a_cell));
        Turn::new(tiles, unseen.transpose()?)
            .map_err(|cause| cell.unwrap_or(row.whole).failure(cause))
    }

    fn finish(self, is_empty: bool) -> Result<()> {
        match self.count {
            Some((count, place)) if count != self.hands => {
                let hands = counted(self.hands, "hand");
                let cause = format!("the count is {count}, but the input ends after {hands}");
                Err(place.failure(cause))
            }
            Some(_) if self.is_for_the_contest => Ok(()),
            _ if is_empty => Err(empty_input(Self::NOUN)),
            _ => Ok(()),
        }
    }
}

/// Most hands are plain, and need no decoding or cleaning.
#[inline(always)]
fn plain(text: &[u8]) -> Option<Tiles> {
    let hand = contest_hand(text).or_else(|| Hand::from_ascii(text).ok());
    hand.map(Tiles::Thirteen)
}

fn tiles(span: Span) -> Result<Tiles> {
    let ([b'"', text @ .., b'"'] | text) = span.bytes();
    plain(text).map_or_else(|| span.parse(Tiles::parse), Ok)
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
    cells.filter(|cell| !Span::new(0, cell).is_blank()).count()
}

/// The digits of a number that stands alone, and the byte at which they start.
fn lone_number(span: Span) -> Option<(String, usize)> {
    let text = pasted::cells(span.text().ok()?);
    let digits = text.trim_start();
    numbers::is_digits(digits).then(|| (digits.into(), text.len() - digits.len()))
}
