//! The 13 or 14 tiles that a player holds.

use std::fmt;

use pairodds::chiitoitsu::{
    HAND_TILES, Hand, Hand14, HandError, HandErrorKind, Position, Shape, TILE_KINDS, Tiles,
};

use super::pasted;
use crate::phrases::counted;
use crate::rows::fault::{Fault, Parsed};

#[derive(Clone, Copy, PartialEq)]
pub enum Held {
    Thirteen(Hand),
    Fourteen(Hand14),
}

impl Held {
    /// Reads a hand in any notation, or pasted as a list, as counts or in a link.
    pub fn parse(text: &str) -> Parsed<Self> {
        let Some(end) = pasted::end_of_a_list_before_a_draw(text) else {
            return in_any_form(text, Self::in_notation);
        };
        let (list, draw) = text.split_at(end);
        let drawn = in_any_form(list, Self::in_notation)?.after_drawing(draw);
        drawn.map_err(|fault| Fault::at(end + fault.offset, fault.cause))
    }

    /// A short cut past `parse`. Most hands are 13 tiles in ASCII, with nothing around them.
    #[inline(always)]
    pub fn plain(text: &[u8]) -> Option<Self> {
        let hand = in_the_contests_spelling(text).or_else(|| Hand::from_ascii(text).ok());
        hand.map(Self::Thirteen)
    }

    fn in_notation(text: &str) -> Parsed<Self> {
        match text.parse() {
            Ok(hand) => Ok(Self::Thirteen(hand)),
            Err(error) if matches!(error.kind(), HandErrorKind::TileCount { .. }) => {
                text.parse().map(Self::Fourteen).map_err(fault_of)
            }
            Err(error) => Err(fault_of(error)),
        }
    }

    /// The hand with one more tile, which `draw` must hold alone.
    pub fn after_drawing(self, draw: &str) -> Parsed<Self> {
        let Self::Thirteen(hand) = self else {
            let cause = "the hand has its 14th tile already, so the draw must be empty";
            return Err(Fault::at(0, cause));
        };
        let held = format!("{hand} ");
        let error = match format!("{held}{}", pasted::hand(draw)?).parse() {
            Ok(hand) => return Ok(Self::Fourteen(hand)),
            Err(error) => error,
        };
        Err(match error.kind() {
            HandErrorKind::TileCountAfterDraw { found } => {
                let drawn = found - HAND_TILES as usize;
                Fault::at(0, format!("a draw is one tile, not {drawn}"))
            }
            kind => Fault::at(error.offset() - held.len(), kind),
        })
    }

    pub fn count(self) -> u32 {
        match self {
            Self::Thirteen(_) => HAND_TILES,
            Self::Fourteen(_) => HAND_TILES + 1,
        }
    }

    /// The shape after any best discard, or `None` for a win.
    pub fn shape(self) -> Option<Shape> {
        match self {
            Self::Thirteen(hand) => Some(hand.shape()),
            Self::Fourteen(hand) => hand.best_position().map(Position::shape),
        }
    }
}

impl From<Held> for Tiles {
    fn from(held: Held) -> Self {
        match held {
            Held::Thirteen(hand) => hand.into(),
            Held::Fourteen(hand) => hand.into(),
        }
    }
}

impl fmt::Display for Held {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Thirteen(hand) => hand.fmt(f),
            Self::Fourteen(hand) => hand.fmt(f),
        }
    }
}

/// Reads any number of tiles, written or pasted as a hand may be.
pub fn any_tiles(text: &str) -> Parsed<Tiles> {
    in_any_form(text, |text| text.parse().map_err(fault_of))
}

/// How many tiles these copies of each kind come to.
pub fn count(copies: [u8; TILE_KINDS as usize]) -> u32 {
    copies.into_iter().map(u32::from).sum()
}

/// Both lots of tiles together. It fails if that makes a fifth copy.
pub fn together(some: Tiles, others: Tiles) -> Result<Tiles, HandErrorKind> {
    let mut counts = some.counts();
    for (count, more) in counts.iter_mut().zip(others.counts()) {
        *count += more;
    }
    Tiles::from_counts(&counts).map_err(HandError::kind)
}

fn in_any_form<T>(text: &str, in_notation: fn(&str) -> Parsed<T>) -> Parsed<T> {
    let text = pasted::hand(text)?;
    let fault = match in_notation(&text) {
        Ok(tiles) => return Ok(tiles),
        Err(fault) => fault,
    };
    match pasted::counts(&text) {
        // `tiles` is spelled from the counts, so an offset into it would point at nothing that the
        // user wrote.
        Some(tiles) => in_notation(&tiles?).map_err(|fault| Fault::at(0, fault.cause)),
        None => Err(fault),
    }
}

fn fault_of(error: HandError) -> Fault {
    match error.kind() {
        HandErrorKind::TileCountAfterDraw { found } => {
            let found = counted(found as u64, "tile");
            let cause = format!("found {found}, but a hand has 13 tiles, or 14 after a draw");
            Fault::at(error.offset(), cause)
        }
        kind => Fault::at(error.offset(), kind),
    }
}

/// The index of each suit's first kind, by the suit's letter. Any other byte leads past the last
/// kind. A `match` would be a branch that the processor often mispredicts.
static SUIT_STARTS: [u8; 256] = {
    let mut starts = [TILE_KINDS as u8; 256];
    starts[b'm' as usize] = 0;
    starts[b'p' as usize] = 9;
    starts[b's' as usize] = 18;
    starts[b'z' as usize] = 27;
    starts
};

/// Reads a hand that is written `1m1m2m…`. Tallying its tiles is quicker than the library's
/// grammar.
#[inline(always)]
fn in_the_contests_spelling(text: &[u8]) -> Option<Hand> {
    let text: &[u8; 2 * HAND_TILES as usize] = text.try_into().ok()?;
    let mut counts = [0; TILE_KINDS as usize];
    for tile in text.chunks_exact(2) {
        let rank = tile[0].checked_sub(b'1').filter(|&rank| rank < 9)?;
        let kind = SUIT_STARTS[usize::from(tile[1])] + rank;
        *counts.get_mut(usize::from(kind))? += 1;
    }
    Hand::from_counts(&counts).ok()
}
