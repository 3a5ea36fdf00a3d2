//! The marks that Markdown puts around emphasis and code.

use memchr::memmem;

use super::text::{is_space, narrow, trimmed};

pub fn is_a_mark(symbol: char) -> bool {
    matches!(symbol, '*' | '_' | '`')
}

/// The cell without the emphasis around it: `Pond` for `**Pond**`. Marks that do not enclose the
/// whole cell are text, as in `*a* or *b*`.
pub fn inside_its_emphasis(cell: &[u8]) -> &[u8] {
    let (closing, rest) = after_the_opening(cell);
    if closing.is_empty() {
        return cell;
    }
    match rest.strip_suffix(&closing[..]) {
        Some(inside) if memmem::find(inside, &closing).is_none() => inside.trim_ascii(),
        _ => cell,
    }
}

/// The text without emphasis on any part of it: `3x6 (boss)` for `**3x6** (boss)`. Marks at its
/// ends go too, so `8*` is 8, with a footnote.
pub fn without_any_emphasis(text: &[u8]) -> Vec<u8> {
    let mut plain = Vec::new();
    let mut rest = text;
    while let Some(start) = first_opening(rest) {
        let Some((inside, after)) = emphasis_at_the_start(&rest[start..]) else {
            break;
        };
        plain.extend_from_slice(&rest[..start]);
        plain.extend_from_slice(inside);
        rest = after;
    }
    plain.extend_from_slice(rest);
    trimmed(&plain, |symbol| is_space(symbol) || is_a_mark(symbol)).to_vec()
}

/// Where the first mark that opens emphasis stands. Such a mark starts a word, so neither `4*4` nor
/// `4 * 4` has one.
fn first_opening(text: &[u8]) -> Option<usize> {
    (0..text.len()).find(|&at| {
        let follows_a_space = at == 0 || text[at - 1] == b' ';
        follows_a_space && is_a_mark(text[at].into()) && text.get(at + 1) != Some(&b' ')
    })
}

/// For a text that starts with marks: the part that they emphasise, and what follows that.
fn emphasis_at_the_start(text: &[u8]) -> Option<(&[u8], &[u8])> {
    let (closing, rest) = after_the_opening(text);
    let mut parts =
        memmem::find_iter(rest, &closing).map(|end| (&rest[..end], &rest[end + closing.len()..]));
    // A mark before a digit or after a space may be a times sign, and closes nothing. Otherwise
    // `*3*6` would be read as 36.
    parts.find(|(inside, after)| !inside.ends_with(b" ") && !starts_with_a_digit(after))
}

/// Splits off the marks at the text's start. Gives the marks that would close them, and the rest of
/// the text.
fn after_the_opening(text: &[u8]) -> (Vec<u8>, &[u8]) {
    let marks = text.iter().take_while(|&&byte| is_a_mark(byte.into()));
    let (opening, rest) = text.split_at(marks.count());
    (opening.iter().rev().copied().collect(), rest)
}

fn starts_with_a_digit(text: &[u8]) -> bool {
    let start = &text[..text.len().min('０'.len_utf8())];
    String::from_utf8_lossy(start).starts_with(|symbol| narrow(symbol).is_ascii_digit())
}
