//! A user's own text in the output, where a spreadsheet must show it as text.

use std::io::{self, Write};

use crate::output::Writer;

/// What may start a formula. Some spreadsheets take the full-width signs for the plain ones. A line
/// end in a cell is an LF by now, whichever it was.
const SIGNS: [&str; 10] = ["=", "+", "-", "@", "＝", "＋", "－", "＠", "\t", "\n"];

/// Writes a comma, and then the text as one cell.
pub fn write_as_text(text: &[u8], csv: &csv_core::Writer, out: &mut Writer) -> io::Result<()> {
    let guard: &[u8] = if could_be_a_formula(text) { b"'" } else { b"" };
    let text = [guard, text].concat();
    out.write_all(b",")?;
    // A spreadsheet may split at these too.
    let has_another_separator = text.contains(&b';') || text.contains(&b'\t');
    if !csv.should_quote(&text) && !has_another_separator {
        return out.write_all(&text);
    }
    // At worst, every byte is a quote that is doubled.
    let mut inside = vec![0; 2 * text.len()];
    let (_, _, length) = csv_core::quote(&text, &mut inside, b'"', b'"', true);
    out.write_all(&[b"\"", &inside[..length], b"\""].concat())
}

/// Spaces hide no sign, since a spreadsheet may trim them.
fn could_be_a_formula(text: &[u8]) -> bool {
    let spaces = text.iter().take_while(|&&byte| byte == b' ').count();
    let is_first = |sign: &&str| text[spaces..].starts_with(sign.as_bytes());
    SIGNS.iter().any(is_first) && !is_a_signed_number(text)
}

/// Such as `-3` or `+2.5`.
fn is_a_signed_number(text: &[u8]) -> bool {
    let [b'+' | b'-', number @ ..] = text else {
        return false;
    };
    let digits = number.iter().filter(|byte| byte.is_ascii_digit()).count();
    let points = number.iter().filter(|&&byte| byte == b'.').count();
    digits > 0 && points <= 1 && digits + points == number.len()
}
