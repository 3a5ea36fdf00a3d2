//! Small parts of the sentences in messages and reports.

/// `1 pair`, `2 pairs`.
pub fn counted(number: impl Into<u64>, noun: &str) -> String {
    match number.into() {
        1 => format!("1 {noun}"),
        number => format!("{number} {noun}s"),
    }
}

/// The start of a user's text, in quotes and escaped.
pub fn quoted(text: &str) -> String {
    const MOST_CHARACTERS: usize = 20;
    match text.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}
