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
    /// The words for this unit. The first is the one that a message uses.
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

    /// The text without this unit's word at its end. A text that is only the word is left as it is.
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

/// The word for a size's unit, as a text starts with it.
pub struct UnitOfSize<'a> {
    /// The size that a number before the word makes.
    pub size_of: fn(u32) -> Size,
    /// What follows the word.
    pub rest: &'a str,
}

pub fn unit_of_size(text: &str) -> Option<UnitOfSize<'_>> {
    let starting_with = |unit: Unit, size_of: fn(u32) -> Size| {
        let rest = after_one_of(unit.words(), text)?;
        Some(UnitOfSize { size_of, rest })
    };
    starting_with(Unit::Pairs, Size::Pairs).or_else(|| starting_with(Unit::Cards, Size::Cards))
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
