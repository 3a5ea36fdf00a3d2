//! Hands that are copied from a program: as a list of tiles, as 34 counts, or in a link.

use std::ops::Range;

use pairodds::chiitoitsu::{HAND_TILES, TILE_KINDS, kind_name};

use crate::rows::fault::{Fault, Parsed};
use crate::rows::text::is_gap;

/// The hand in a cell, in a list as JSON, Python or C writes one, or in a link.
///
/// What stands before the hand is turned to spaces, so that offsets still fit the original. A
/// bracket that has no partner stays, for the parser to refuse.
pub fn hand(text: &str) -> Parsed<String> {
    let plain = unquoted_throughout(text);
    let pasted = plain.trim_start_matches(is_gap);
    let start = plain.len() - pasted.len();

    let hand = if is_a_list(&text[start..plain.len()]) {
        1..pasted.len() - 1
    } else if is_a_link(pasted) {
        hand_in_a_link(pasted).map_err(|cause| Fault::at(start, cause))?
    } else {
        return Ok(plain);
    };
    Ok(" ".repeat(start + hand.start) + &pasted[hand])
}

/// Where a list ends, if the text starts with one and goes on after it.
pub fn end_of_a_list_before_a_draw(text: &str) -> Option<usize> {
    let is_padding = |symbol| is_gap(symbol) || matches!(symbol, '"' | '\'');
    let start = text.len() - text.trim_start_matches(is_padding).len();
    let bracket = text.find([']', '}'])?;
    // The list may have quotes around it.
    let after = text[bracket + 1..].trim_start_matches(['"', '\'']);
    let goes_on = !after.trim_start_matches(is_padding).is_empty();
    (goes_on && is_a_list(&text[start..=bracket])).then_some(text.len() - after.len())
}

/// The tiles that a list of counts stands for, or `None` if the text is no such list.
pub fn counts(text: &str) -> Option<Parsed<String>> {
    let cells = text.trim_end_matches(is_gap).split([',', ';', '\t']);
    let counts = cells.map(|cell| cell.trim().parse().ok());
    let counts: Vec<u8> = counts.collect::<Option<_>>()?;
    let found = counts.len();
    // No more numbers than a hand has tiles are likelier to be tiles that lack their suits.
    if found <= HAND_TILES as usize + 1 {
        return None;
    }
    if found != TILE_KINDS as usize {
        let cause = format!("found {found} counts, but there are {TILE_KINDS} kinds");
        return Some(Err(Fault::at(0, cause)));
    }
    let mut tiles = String::new();
    for (kind, copies) in counts.into_iter().enumerate() {
        tiles += &kind_name(kind)?.repeat(copies.into());
    }
    Some(Ok(tiles))
}

/// The text with spaces for its quotes. Each tile may have quotes of its own, of either kind, so
/// every quote that has a partner goes.
fn unquoted_throughout(text: &str) -> String {
    let mut plain = text.to_owned();
    for quote in ['"', '\''] {
        let paired = text.matches(quote).count() / 2 * 2;
        if paired > 0 {
            plain = plain.replacen(quote, " ", paired);
        }
    }
    plain.truncate(plain.trim_end_matches(is_gap).len());
    plain
}

/// Whether the text is a list in brackets, which has commas or quotes in it, or nothing. Brackets
/// around tiles alone mark a called set.
fn is_a_list(text: &str) -> bool {
    let ([b'[', inside @ .., b']'] | [b'{', inside @ .., b'}']) = text.as_bytes() else {
        return false;
    };
    inside.trim_ascii().is_empty() || text.contains([',', '"', '\''])
}

/// Whether the text has a scheme or, as `tenhou.net/2/` does, starts with a host.
fn is_a_link(text: &str) -> bool {
    text.contains("://") || (text.contains('.') && starts_with_a_host(text))
}

fn starts_with_a_host(text: &str) -> bool {
    match text.split_once(['/', '?']) {
        Some((host, _)) => host.contains('.') && !host.contains(is_gap),
        None => false,
    }
}

fn hand_in_a_link(link: &str) -> Result<Range<usize>, &'static str> {
    if link.contains(char::is_whitespace) {
        return Err("a link must stand alone, with no space in it");
    }
    let link = link.split('#').next().unwrap_or(link);
    let mut hands = Vec::new();
    for (mark, _) in link.match_indices(['?', '&']) {
        let parameter = &link[mark + 1..];
        if parameter.starts_with("q=") || parameter.starts_with("p=") {
            let length = parameter.find('&').unwrap_or(parameter.len());
            hands.push(mark + "?q=".len()..mark + 1 + length);
        }
    }
    match &hands[..] {
        [hand] => Ok(hand.clone()),
        [] => Err("this link has no hand: it belongs in the parameter q or p"),
        _ => Err("this link has two hands, in the parameters q or p"),
    }
}
