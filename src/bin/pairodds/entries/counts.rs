//! A number in a cell, with the word for what it counts: `5 pairs (10 cards)`, `≤ 11 moves`.

use super::numbers::{bare_number, one_in_a_cell};
use crate::phrases::counted;
use crate::rows::fault::Parsed;
use crate::rows::text::unquoted;

#[derive(Clone, Copy, PartialEq)]
pub enum Unit {
    Pairs,
    Cards,
    Moves,
    Flips,
    Misses,
    Lives,
}

impl Unit {
    fn words(self) -> [&'static str; 2] {
        match self {
            Self::Pairs => ["pair", "pairs"],
            Self::Cards => ["card", "cards"],
            Self::Moves => ["move", "moves"],
            Self::Flips => ["flip", "flips"],
            Self::Misses => ["miss", "misses"],
            Self::Lives => ["life", "lives"],
        }
    }

    pub fn plural(self) -> &'static str {
        let [_, plural] = self.words();
        plural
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

/// A board's pairs or cards, in a cell that may give both.
pub struct Size {
    /// In the unit that was asked for.
    pub count: u32,
    /// How the cell's two counts disagree, if they do.
    pub contradiction: Option<String>,
}

pub fn size(cell: &str, unit: Unit) -> Parsed<Size> {
    let agreed = |count| Size {
        count,
        contradiction: None,
    };
    if let Some(count) = bare_number(cell) {
        return Ok(agreed(count));
    }
    let text = unquoted(cell);
    let Some(BothCounts { pairs, cards }) = both_counts(&text) else {
        return count(&text, unit).map(agreed);
    };
    let mut size = agreed(if unit == Unit::Pairs { pairs } else { cards });
    let paired_cards = 2 * u64::from(pairs);
    if paired_cards != u64::from(cards) {
        size.contradiction = Some(format!(
            "the counts disagree: {} would be {paired_cards} cards, not {cards}",
            counted(pairs, "pair")
        ));
    }
    Ok(size)
}

/// A level's own limit, which may start with `≤` or `<=`.
pub fn limit_in_a_cell(cell: &str, unit: Unit) -> Parsed<u32> {
    let mut text = unquoted(cell).into_owned();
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
    one_in_a_cell(unit.strip_from(text).unwrap_or(text))
}

/// `5 pairs (10 cards)`, in either order.
fn both_counts(text: &str) -> Option<BothCounts> {
    let (outside, inside) = text.strip_suffix([')', '）'])?.split_once(['(', '（'])?;
    let find = |unit: Unit| {
        let number = unit.strip_from(outside).or(unit.strip_from(inside))?;
        one_in_a_cell(number).ok()
    };
    Some(BothCounts {
        pairs: find(Unit::Pairs)?,
        cards: find(Unit::Cards)?,
    })
}
