//! A user's own text in the output, where a spreadsheet must show it as text.

use std::io::{self, Write};

use crate::output::Writer;

/// What may start a formula. Some spreadsheets take the full-width signs for the plain ones. A line
/// end in a cell is an LF by now, whichever it was.
const SIGNS: [&str; 10] = ["=", "+", "-", "@", "＝", "＋", "－", "＠", "\t", "\n"];

pub struct UsersText {
    csv: csv_core::Writer,
    /// Spaces at a cell's ends then need quotes, or the next run would take them for padding.
    will_be_read_again: bool,
}

impl UsersText {
    pub fn new(will_be_read_again: bool) -> Self {
        Self {
            csv: csv_core::Writer::new(),
            will_be_read_again,
        }
    }

    /// Writes the text as one cell.
    pub fn write(&self, text: &[u8], out: &mut Writer) -> io::Result<()> {
        let guard: &[u8] = if could_be_a_formula(text) { b"'" } else { b"" };
        let text = [guard, text].concat();
        if !self.needs_quotes(&text) {
            return out.write_all(&text);
        }
        // At worst, every byte is a quote that is doubled.
        let mut inside = vec![0; 2 * text.len()];
        let (_, _, length) = csv_core::quote(&text, &mut inside, b'"', b'"', true);
        out.write_all(&[b"\"", &inside[..length], b"\""].concat())
    }

    /// A spreadsheet may split at a comma, a semicolon or a tab, whichever of them the file has.
    fn needs_quotes(&self, text: &[u8]) -> bool {
        let is_padded = text.starts_with(b" ") || text.ends_with(b" ");
        self.csv.should_quote(text)
            || text.contains(&b';')
            || text.contains(&b'\t')
            || (is_padded && self.will_be_read_again)
    }
}

/// Spaces hide no sign, since a spreadsheet may trim them. A lone dash is a word for no limit.
fn could_be_a_formula(text: &[u8]) -> bool {
    let spaces = text.iter().take_while(|&&byte| byte == b' ').count();
    let is_first = |sign: &&str| text[spaces..].starts_with(sign.as_bytes());
    let is_a_lone_dash = text == b"-" || text == "－".as_bytes();
    SIGNS.iter().any(is_first) && !is_a_signed_number(text) && !is_a_lone_dash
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
