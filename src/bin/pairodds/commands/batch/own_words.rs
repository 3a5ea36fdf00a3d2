//! What `--append` and `--beside` write, so that a later run can tell it from the user's cells.

use super::verdict::Verdict;
use super::{chiitoitsu, memory};
use crate::sheets::old_figures::OwnWords;

/// It stands before the name of each of their columns.
pub const PREFIX: &str = "odds.";

pub const OWN_WORDS: OwnWords = OwnWords {
    is_a_name,
    is_a_figure,
};

/// With any flags, and for either game.
fn is_a_name(name: &str) -> bool {
    name.strip_prefix(PREFIX)
        .is_some_and(|name| memory::may_write(name) || chiitoitsu::may_write(name))
}

/// Nothing, tiles, a verdict, or a number, which a spreadsheet may have turned into `1E-09` or `95%`.
fn is_a_figure(cell: &[u8]) -> bool {
    let is_in_a_number = |byte: &u8| byte.is_ascii_digit() || b".,+-eE%".contains(byte);
    let is_in_a_figure = |byte: &u8| is_in_a_number(byte) || b"mpsz".contains(byte);
    match cell {
        [] | b"-1" => true,
        [b'0'..=b'9', rest @ ..] if rest.iter().all(is_in_a_figure) => true,
        _ => Verdict::is_spelled(cell),
    }
}
