//! Non-ASCII text, respelled symbol by symbol for the one grammar.

use super::counts::Counts;
use super::grammar::Reader;
use super::red::Marks;
use super::tally::Words;
use super::{HandError, HandErrorKind, Size};

/// The ASCII for each symbol. A whole tile has a space on either side, as in `" 5m "`.
static SPELLINGS: phf::Map<char, &str> = generated!("symbols");

pub fn read(text: &str, size: Size) -> Result<Counts, HandError> {
    let mut words = Words::empty();
    let mut reader = Reader::new(&mut words, size);
    let (mut marks, mut group) = (Marks::NONE, Group::None);
    let mut symbols = text.char_indices().peekable();
    let mut buffer = [0; 4];
    while let Some((offset, symbol)) = symbols.next() {
        let ascii = spelling(symbol, &mut buffer);
        group = group.then(symbol, ascii.unwrap_or_default(), offset)?;
        let ascii = ascii.map_err(|kind| marks.finish().err().unwrap_or(kind.at(offset)))?;
        for byte in ascii.bytes() {
            marks.read(byte, offset)?;
            reader.read(byte).map_err(|kind| kind.at(offset))?;
        }
        let is_tile = ascii.len() > 1;
        symbols.next_if(|&(_, next)| is_tile && is_variation_selector(next));
    }
    match group {
        Group::Numerals { if_unclosed } => Err(if_unclosed),
        _ => marks.finish().and(reader.finish(text.len())),
    }
}

/// What the open group is written in. Kanji numerals also number lists, and in print they stand
/// for a suit by themselves, so they count only in a group of their own that a kanji suit closes.
#[derive(Clone, Copy)]
enum Group {
    None,
    Digits,
    Numerals { if_unclosed: HandError },
}

impl Group {
    fn then(self, found: char, ascii: &str, offset: usize) -> Result<Self, HandError> {
        let is_kanji = matches!(found, '\u{4e00}'..='\u{9fff}');
        let if_unclosed = HandErrorKind::UnknownCharacter { found }.at(offset);
        match (self, ascii.as_bytes(), is_kanji) {
            (_, b"r", _) | (Self::Numerals { .. }, [b'1'..=b'9'], true) => Ok(self),
            (Self::Numerals { .. }, b"m" | b"p" | b"s", true) => Ok(Self::None),
            (Self::Numerals { if_unclosed }, ..) => Err(if_unclosed),
            (Self::Digits, [b'1'..=b'9'], true) => Err(if_unclosed),
            (Self::None, [b'1'..=b'9'], true) => Ok(Self::Numerals { if_unclosed }),
            (_, [b'0'..=b'9'], _) => Ok(Self::Digits),
            _ => Ok(Self::None),
        }
    }
}

fn spelling(found: char, buffer: &mut [u8; 4]) -> Result<&str, HandErrorKind> {
    match found {
        '\0'..='\x7f' => Ok(found.encode_utf8(buffer)),
        '🀢'..='🀪' => Err(HandErrorKind::BonusTile { found }),
        _ => (SPELLINGS.get(&found).copied()).ok_or(HandErrorKind::UnknownCharacter { found }),
    }
}

/// The two that choose between a tile's text form and its emoji.
fn is_variation_selector(symbol: char) -> bool {
    matches!(symbol, '\u{fe0e}' | '\u{fe0f}')
}
