//! Non-ASCII text, respelled symbol by symbol for the one grammar.

use super::{Hand, HandError, HandErrorKind, Reader, Words};

/// The ASCII for each symbol. A whole tile has a space on either side, as in `" 5m "`.
static SPELLINGS: phf::Map<char, &str> = generated!("symbols");

pub fn read(text: &str) -> Result<Hand, HandError> {
    let mut words = Words::empty();
    let mut reader = Reader::new(&mut words);
    let mut symbols = text.char_indices().peekable();
    let mut buffer = [0; 4];
    while let Some((offset, symbol)) = symbols.next() {
        let ascii = spelling(symbol, &mut buffer).map_err(|kind| kind.at(offset))?;
        for byte in ascii.bytes() {
            reader.read(byte).map_err(|kind| kind.at(offset))?;
        }
        let is_tile = ascii.len() > 1;
        symbols.next_if(|&(_, next)| is_tile && is_variation_selector(next));
    }
    reader.finish(text.len())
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
