//! The word for what a number counts, as in `5 pairs` and `≤ 11 moves`.

use super::numbers::one_in_a_cell;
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

    /// What follows this unit's word, if the text starts with it.
    pub fn after_its_word(self, text: &str) -> Option<&str> {
        let text = text.trim_start();
        let after = text.trim_start_matches(|symbol: char| symbol.is_ascii_alphabetic());
        self.is_called(&text[..text.len() - after.len()])
            .then_some(after)
    }

    fn is_called(self, word: &str) -> bool {
        self.words()
            .iter()
            .any(|own| own.eq_ignore_ascii_case(word))
    }

    /// What stands before this unit's word, if the text ends in it.
    fn strip_from(self, text: &str) -> Option<&str> {
        let text = text.trim_end();
        let before = text.trim_end_matches(|symbol: char| symbol.is_ascii_alphabetic());
        let has_the_word = self.is_called(&text[before.len()..]) && !before.trim().is_empty();
        has_the_word.then(|| before.trim_end())
    }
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
    one_in_a_cell(unit.strip_from(&text).unwrap_or(&text))
}
