//! What comes along when a hand or a number is copied: quotes, brackets, separators or a link.
//!
//! It is turned to spaces, so that offsets still fit the original. A quote or a bracket that has no
//! partner stays, for the parser to refuse.

use std::ops::Range;

use super::{Parsed, fault};

/// The text without the quotes around its cells, and without trailing separators.
///
/// A quote inside a cell stays, since a space in its place would part one number into two.
pub fn cells(text: &str) -> String {
    let mut plain = text.to_owned();
    let mut quotes = text.match_indices('"').map(|(offset, _)| offset);
    while let (Some(open), Some(close)) = (quotes.next(), quotes.next()) {
        let before = text[..open].chars().next_back();
        let after = text[close + 1..].chars().next();
        if before.is_none_or(parts_cells) && after.is_none_or(parts_cells) {
            plain.replace_range(open..=open, " ");
            plain.replace_range(close..=close, " ");
        }
    }
    plain.truncate(plain.trim_end_matches(parts_cells).len());
    plain
}

/// The hand in a cell, in a list as JSON, Python or C writes one, or in a link.
pub fn hand(text: &str) -> Parsed<String> {
    let mut plain = text.to_owned();
    for quote in ['"', '\''] {
        let paired = text.matches(quote).count() / 2 * 2;
        plain = plain.replacen(quote, " ", paired);
    }
    plain.truncate(plain.trim_end_matches(parts_cells).len());
    let word = plain.trim_start_matches(parts_cells);
    let start = plain.len() - word.len();

    // Brackets around tiles alone are a call. A list has commas or quotes in it.
    let is_list = matches!(word.as_bytes(), [b'[', .., b']'] | [b'{', .., b'}'])
        && text[start..plain.len()].contains([',', '"', '\'']);
    let kept = if is_list {
        1..word.len() - 1
    } else if is_a_link(word) {
        parameter(word).map_err(|cause| fault(start, cause))?
    } else {
        return Ok(plain);
    };
    Ok(" ".repeat(start + kept.start) + &word[kept])
}

/// The tiles that a list of counts stands for. With 14 numbers or fewer, it is no such list.
pub fn counts(text: &str) -> Option<Parsed<String>> {
    let count = |cell: &str| cell.trim().parse::<u8>().ok();
    let cells = text.trim_end_matches(parts_cells).split([',', ';', '\t']);
    let counts: Vec<_> = cells.map(count).collect::<Option<_>>()?;
    if counts.len() != 34 {
        let cause = format!("found {} counts, but there are 34 kinds", counts.len());
        return (counts.len() > 14).then_some(Err(fault(0, cause)));
    }
    let tile = |kind: usize| format!("{}{}", kind % 9 + 1, ["m", "p", "s", "z"][kind / 9]);
    let tiles = (0..34).map(|kind| tile(kind).repeat(counts[kind].into()));
    Some(Ok(tiles.collect()))
}

pub fn parts_cells(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';')
}

/// A byte order mark stands inside a file where two have been joined.
pub fn is_padding(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '"' | '\u{feff}')
}

/// The words of a cell, with one space between them.
pub fn words(cell: &str) -> String {
    Vec::from_iter(cell.split(is_padding).filter(|word| !word.is_empty())).join(" ")
}

/// Whether it has a scheme or, as `tenhou.net/2/` does, starts with a host.
fn is_a_link(word: &str) -> bool {
    let is_host = |host: &str| host.contains('.') && !host.contains(parts_cells);
    let start = || word.split_once(['/', '?']).map(|(start, _)| start);
    word.contains("://") || word.contains('.') && start().is_some_and(is_host)
}

/// Where a link has its hand.
fn parameter(link: &str) -> Result<Range<usize>, &'static str> {
    if link.contains(char::is_whitespace) {
        return Err("a link must stand alone, with no space in it");
    }
    let link = link.split('#').next().unwrap_or(link);
    let mut starts = (link.match_indices(['?', '&']))
        .filter(|&(at, _)| matches!(link.get(at + 1..at + 3), Some("q=" | "p=")))
        .map(|(at, _)| at + 3);
    let length = |start: usize| link[start..].find('&').unwrap_or(link.len() - start);
    match (starts.next(), starts.next()) {
        (Some(start), None) => Ok(start..start + length(start)),
        (None, _) => Err("this link has no hand: it belongs in the parameter q or p"),
        _ => Err("this link has two hands, in the parameters q or p"),
    }
}
