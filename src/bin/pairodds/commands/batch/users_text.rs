//! A user's own text in the output, where a spreadsheet must show it as text.

use std::io::{self, Write};

use crate::output::Writer;

/// Writes a comma, and then the text as one cell.
pub fn write_as_text(text: &[u8], csv: &csv_core::Writer, out: &mut Writer) -> io::Result<()> {
    let guard: &[u8] = if could_be_a_formula(text) { b"'" } else { b"" };
    let text = [guard, text].concat();
    out.write_all(b",")?;
    if !csv.should_quote(&text) {
        return out.write_all(&text);
    }
    // At worst, every byte is a quote that is doubled.
    let mut inside = vec![0; 2 * text.len()];
    let (_, _, length) = csv_core::quote(&text, &mut inside, b'"', b'"', true);
    out.write_all(&[b"\"", &inside[..length], b"\""].concat())
}

/// A line end in a cell is an LF by now, whichever it was. Spaces hide no sign, since a spreadsheet
/// may trim them.
fn could_be_a_formula(text: &[u8]) -> bool {
    let first = text.iter().find(|&&byte| byte != b' ');
    matches!(first, Some(b'=' | b'+' | b'-' | b'@' | b'\t' | b'\n')) && !is_a_signed_number(text)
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
