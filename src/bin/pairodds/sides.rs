//! A board's size as people write it: `4 4`, `4x4`, `4, 4`, or one side alone.

use pairodds::memory::MAX_CARDS;

use crate::failure::Fault;

const SEPARATORS: [char; 6] = ['x', 'X', '×', '*', ',', ';'];

/// A number, and the byte at which it starts.
#[derive(Clone, Copy)]
pub struct Side {
    pub cards: u32,
    pub offset: usize,
}

pub fn parse(text: &str) -> Result<(Side, Option<Side>), Fault> {
    let (first, rest) = side(text, text)?;
    if rest.is_empty() {
        return Ok((first, None));
    }
    let (second, rest) = side(text, rest.strip_prefix(SEPARATORS).unwrap_or(rest))?;
    if rest.is_empty() {
        return Ok((first, Some(second)));
    }
    let cause = format!(
        "found {rest:?} after two numbers, but a board is only its rows and columns, \
         with no row number or thousands separator"
    );
    Err((text.len() - rest.len(), cause))
}

/// Reads the number that starts `rest`, a tail of `text`, and the white space around it.
fn side<'a>(text: &str, rest: &'a str) -> Result<(Side, &'a str), Fault> {
    let rest = rest.trim_start();
    let offset = text.len() - rest.len();
    let end = rest.find(|c: char| c.is_whitespace() || SEPARATORS.contains(&c));
    let (word, after) = rest.split_at(end.unwrap_or(rest.len()));

    let cause = if word.is_empty() {
        match after.chars().next() {
            Some(separator) => format!("a number is missing before {separator:?}"),
            None => "a number is missing at the end".to_owned(),
        }
    } else if !word.bytes().all(|byte| byte.is_ascii_digit()) {
        format!("found {word:?}, but a side is a whole number, in the digits 0 to 9 alone")
    } else if let Ok(cards) = word.parse() {
        return Ok((Side { cards, offset }, after.trim_start()));
    } else {
        format!("{word} is too large: a board has at most {MAX_CARDS} cards")
    };
    Err((offset, cause))
}
