//! A cell's text when it is to be copied, and not read. Its bytes need not be UTF-8.

use csv_core::{ReaderBuilder, Terminator};

/// Takes RFC 4180's quotes off cells. It is slow to build, so one serves a whole column.
pub struct Unquoter(csv_core::Reader);

impl Unquoter {
    pub fn new() -> Self {
        // The cell is split off already. No cell holds a CR, so nothing in it can end it early.
        let mut csv = ReaderBuilder::new();
        csv.delimiter(b'\r').terminator(Terminator::Any(b'\r'));
        Self(csv.build())
    }

    /// Spaces around the cell are padding, but those inside its quotes are text.
    pub fn text_of(&mut self, cell: &[u8]) -> Vec<u8> {
        let quotation = without_leading_spaces(cell).trim_ascii_end();
        if !quotation.starts_with(b"\"") || quotation == b"\"" {
            return without_plain_spaces(cell).to_vec();
        }
        let mut text = vec![0; quotation.len()];
        self.0.reset();
        let (_, _, length) = self.0.read_field(quotation, &mut text);
        text.truncate(length);
        text
    }
}

/// In a table that is drawn with bars, quotes are text, and `\|` stands for a bar.
pub fn text_of_a_drawn_cell(cell: &[u8]) -> Vec<u8> {
    let mut text = Vec::new();
    for &byte in cell.trim_ascii() {
        if byte == b'|' && text.ends_with(b"\\") {
            text.pop();
        }
        text.push(byte);
    }
    text
}

/// As the splitter does before a quotation, it takes any of Unicode's white space for padding.
fn without_leading_spaces(cell: &[u8]) -> &[u8] {
    let start = cell.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    &cell[start.len() - start.trim_start().len()..]
}

fn without_plain_spaces(mut cell: &[u8]) -> &[u8] {
    while let [b' ', rest @ ..] | [rest @ .., b' '] = cell {
        cell = rest;
    }
    cell
}
