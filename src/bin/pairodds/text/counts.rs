//! A number in a cell, with the word for what it counts: `5 pairs (10 cards)`, `≤ 11 moves`.

use super::cell;
use super::fault::{Fault, Parsed};
use super::numbers::{is_digits, one_number};
use super::phrases::counted;

#[derive(Clone, Copy, PartialEq)]
pub enum Unit {
    Pairs,
    Cards,
    Moves,
    Misses,
    Lives,
}

impl Unit {
    fn words(self) -> [&'static str; 2] {
        match self {
            Self::Pairs => ["pair", "pairs"],
            Self::Cards => ["card", "cards"],
            Self::Moves => ["move", "moves"],
            Self::Misses => ["miss", "misses"],
            Self::Lives => ["life", "lives"],
        }
    }

    /// What stands before this unit's word, if the text ends in it.
    fn strip_from(self, text: &str) -> Option<&str> {
        let text = text.trim_end();
        let before = text.trim_end_matches(|symbol: char| symbol.is_ascii_alphabetic());
        let is_there = |word: &&str| word.eq_ignore_ascii_case(&text[before.len()..]);
        let has_the_word = self.words().iter().any(is_there) && !before.trim().is_empty();
        has_the_word.then(|| before.trim_end())
    }
}

struct BothCounts {
    pairs: u32,
    cards: u32,
}

/// A board's pairs or cards. The cell may give both, if they agree.
pub fn size_in_a_cell(cell: &str, unit: Unit) -> Parsed<u32> {
    // Most cells are bare digits, and this spares a sheet of them a quarter of its time.
    let bare = cell.trim_ascii();
    if is_digits(bare) {
        if let Ok(count) = bare.parse() {
            return Ok(count);
        }
    }
    let text = cell::unquoted(cell);
    let Some(BothCounts { pairs, cards }) = both_counts(&text) else {
        return count(&text, unit);
    };
    let paired_cards = 2 * u64::from(pairs);
    if paired_cards != u64::from(cards) {
        let pairs = counted(pairs, "pair");
        let cause =
            format!("the counts disagree: {pairs} would be {paired_cards} cards, not {cards}");
        return Err(Fault::at(0, cause));
    }
    Ok(if unit == Unit::Pairs { pairs } else { cards })
}

/// Whether `size_in_a_cell` finds its numbers, be they at odds or not.
pub fn is_a_size(cell: &str, unit: Unit) -> bool {
    let text = cell::unquoted(cell);
    count(&text, unit).is_ok() || both_counts(&text).is_some()
}

/// A level's own limit, which may start with `≤` or `<=`.
pub fn limit_in_a_cell(cell: &str, unit: Unit) -> Parsed<u32> {
    let mut text = cell::unquoted(cell);
    for sign in ["≤", "<="] {
        if text.trim_start().starts_with(sign) {
            // Spaces take its place, so that offsets still fit.
            text = text.replacen(sign, &" ".repeat(sign.len()), 1);
            break;
        }
    }
    count(&text, unit)
}

fn count(text: &str, unit: Unit) -> Parsed<u32> {
    one_number(unit.strip_from(text).unwrap_or(text))
}

/// `5 pairs (10 cards)`, in either order.
fn both_counts(text: &str) -> Option<BothCounts> {
    let (outside, inside) = text.strip_suffix([')', '）'])?.split_once(['(', '（'])?;
    let find = |unit: Unit| {
        let number = unit.strip_from(outside).or(unit.strip_from(inside))?;
        one_number(number).ok()
    };
    Some(BothCounts {
        pairs: find(Unit::Pairs)?,
        cards: find(Unit::Cards)?,
    })
}
