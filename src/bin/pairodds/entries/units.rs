//! The word for what a number counts, as in `5 pairs` and `≤ 11 moves`.

use super::sizes::Size;

const WORDS_FOR_A_GRID: [&str; 4] = ["grid", "board", "cards", "tiles"];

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
    /// The first is the one that a message uses.
    fn words(self) -> &'static [&'static str] {
        match self {
            Self::Pairs => &["pairs", "pair"],
            Self::Cards => &["cards", "card", "tiles", "tile"],
            Self::Moves => &[
                "moves", "move", "turns", "turn", "tries", "try", "attempts", "attempt", "步", "手",
            ],
            Self::Flips => &["flips", "flip"],
            Self::Misses => &["misses", "miss"],
            Self::Lives => &["lives", "life"],
        }
    }

    pub fn plural(self) -> &'static str {
        self.words()[0]
    }

    /// The text without this unit's word, if that follows something and ends it.
    pub fn strip_from(self, text: &str) -> &str {
        let text = text.trim_end();
        let before = text.trim_end_matches(char::is_alphabetic);
        if is_one_of(self.words(), &text[before.len()..]) && !before.trim().is_empty() {
            before.trim_end()
        } else {
            text
        }
    }
}

/// The count that this number makes if the text after it starts with a unit, and what follows that.
pub fn count_with_its_unit(number: u32, after: &str) -> Option<(Size, &str)> {
    if let Some(rest) = after_one_of(Unit::Pairs.words(), after) {
        return Some((Size::Pairs(number), rest));
    }
    let rest = after_one_of(Unit::Cards.words(), after)?;
    Some((Size::Cards(number), rest))
}

pub fn starts_with_a_unit_of_size(text: &str) -> bool {
    let starts_it = |unit: Unit| after_one_of(unit.words(), text).is_some();
    starts_it(Unit::Pairs) || starts_it(Unit::Cards)
}

/// What follows the word in `4x4 grid`, if the text starts with such a word.
pub fn after_a_word_for_a_grid(text: &str) -> Option<&str> {
    after_one_of(&WORDS_FOR_A_GRID, text)
}

fn after_one_of<'a>(words: &[&str], text: &'a str) -> Option<&'a str> {
    let text = text.trim_start();
    let after = text.trim_start_matches(|symbol: char| symbol.is_ascii_alphabetic());
    is_one_of(words, &text[..text.len() - after.len()]).then_some(after)
}

fn is_one_of(words: &[&str], word: &str) -> bool {
    words.iter().any(|own| own.eq_ignore_ascii_case(word))
}
