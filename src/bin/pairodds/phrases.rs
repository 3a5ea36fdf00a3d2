//! Small parts of the sentences in messages and reports.

use std::path::Path;

const MOST_CHARACTERS_IN_AN_ERROR: usize = 32;
const MOST_CHARACTERS_OF_A_NAME: usize = 20;
/// A path is cut later than other text, since its end matters most.
const MOST_CHARACTERS_OF_A_PATH: usize = 200;

/// A number with its noun: `1 pair`, `2 pairs`.
pub fn counted(number: impl Into<u64>, noun: &str) -> String {
    match number.into() {
        1 => format!("1 {noun}"),
        number => format!("{number} {noun}s"),
    }
}

/// As much of a user's text as an error repeats.
pub fn shortened(text: &str) -> String {
    start_of(text, MOST_CHARACTERS_IN_AN_ERROR)
}

/// As much of a user's text as an error repeats, in quotes and escaped.
pub fn quoted(text: &str) -> String {
    quoted_start(text, MOST_CHARACTERS_IN_AN_ERROR)
}

/// A column's name in quotes, cut short enough to stand in a list of names.
pub fn quoted_name(name: &str) -> String {
    quoted_start(name, MOST_CHARACTERS_OF_A_NAME)
}

/// The first names of a list, and how many are left out: `a, b, and 2 more`.
pub fn first_few(names: &[String], most: usize) -> String {
    if names.len() <= most {
        return names.join(", ");
    }
    let (shown, rest) = names.split_at(most);
    format!("{}, and {} more", shown.join(", "), rest.len())
}

/// As much of a path as a message repeats.
pub fn file_name(path: &Path) -> String {
    start_of(&path.to_string_lossy(), MOST_CHARACTERS_OF_A_PATH)
}

fn start_of(text: &str, most_characters: usize) -> String {
    let (start, dots) = cut(text, most_characters);
    format!("{start}{dots}")
}

fn quoted_start(text: &str, most_characters: usize) -> String {
    let (start, dots) = cut(text, most_characters);
    format!("{start:?}{dots}")
}

/// The text's first characters, and the dots that stand for any others.
fn cut(text: &str, most_characters: usize) -> (&str, &'static str) {
    match text.char_indices().nth(most_characters) {
        Some((end, _)) => (&text[..end], "..."),
        None => (text, ""),
    }
}
