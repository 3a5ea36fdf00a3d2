//! The `'` that keeps a spreadsheet from taking a cell's text for a formula.

use super::text::trimmed;

pub const GUARD: &[u8] = b"'";

/// The signs that may start a formula. Some spreadsheets take the full-width signs for the plain
/// ones. Every line end in a cell has become LF by now, so CR need not be listed.
const SIGNS: [&str; 10] = ["=", "+", "-", "@", "＝", "＋", "－", "＠", "\t", "\n"];

/// Whether a spreadsheet could take this text for a formula. It may drop spaces, a NUL and a byte
/// order mark, so those hide no sign. A lone dash is no formula, and is how people write no limit.
pub fn could_be_a_formula(text: &[u8]) -> bool {
    if text.first().is_none_or(u8::is_ascii_alphanumeric) {
        return false;
    }
    let bare = trimmed(text, |symbol| matches!(symbol, ' ' | '\0' | '\u{feff}'));
    let is_first = |sign: &&str| bare.starts_with(sign.as_bytes());
    let is_a_lone_dash = text == b"-" || text == "－".as_bytes();
    SIGNS.iter().any(is_first)
        && !is_a_lone_dash
        && !std::str::from_utf8(text).is_ok_and(is_a_signed_number)
}

/// The text without its guard, if it has one. A `'` before anything but a formula is the user's
/// own.
pub fn before_its_guard(text: &[u8]) -> Option<&[u8]> {
    text.strip_prefix(GUARD)
        .filter(|rest| could_be_a_formula(rest))
}

/// Whether the text is a number with a sign, such as `-2,5`, `+10%`, `-$5.00`, `-1.234,5 €` or
/// `-1e-9`.
fn is_a_signed_number(text: &str) -> bool {
    let Some(text) = text.strip_prefix(['+', '-']) else {
        return false;
    };
    let text = text.strip_prefix(is_a_currency).unwrap_or(text);
    let text = match text.strip_suffix(|symbol| symbol == '%' || is_a_currency(symbol)) {
        Some(number) => number.trim_end_matches([' ', '\u{a0}', '\u{202f}']),
        None => text,
    };
    match text.split_once(['e', 'E']) {
        Some((decimal, exponent)) => is_a_decimal(decimal) && exponent.parse::<i32>().is_ok(),
        None => is_a_decimal(text),
    }
}

/// Whether the text is digits with points or commas. A group between two such marks has three
/// digits, or two as in India's lakhs.
fn is_a_decimal(text: &str) -> bool {
    let groups: Vec<&str> = text.split(['.', ',']).collect();
    let is_digits = |group: &&str| group.bytes().all(|byte| byte.is_ascii_digit());
    let inner_groups = groups.get(1..groups.len() - 1).unwrap_or_default();
    groups.iter().all(is_digits)
        && groups.iter().any(|group| !group.is_empty())
        && inner_groups
            .iter()
            .all(|group| matches!(group.len(), 2 | 3))
}

/// Whether the symbol is a currency sign. The last range is Unicode's block of them.
fn is_a_currency(symbol: char) -> bool {
    matches!(
        symbol,
        '$' | '¢' | '£' | '¥' | '￥' | '฿' | '\u{20a0}'..='\u{20cf}'
    )
}
