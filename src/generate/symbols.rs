//! The non-ASCII symbols of the hand notation, each mapped to the ASCII that it stands for.

use super::source::Source;

/// The honours `1z` to `7z`, in each of their written forms.
const KANJI_HONOURS: [&str; 7] = ["東东", "南", "西", "北", "白", "發発发", "中"];
const KANJI_SUITS: [(&str, char); 3] = [("萬万", 'm'), ("筒饼餅", 'p'), ("索条條", 's')];
const KANJI_NUMERALS: &str = "一二三四五六七八九";
/// The ASCII that means something in a hand, and that input methods also type at full width.
const FULL_WIDTH: &str = "0123456789mpszhMPSZHEWNFCr,;+";
/// Unicode's `White_Space` past ASCII, listed so that no compiler's Unicode version can move it.
const SPACES: &str = "\u{85}\u{a0}\u{1680}\u{2000}\u{2001}\u{2002}\u{2003}\u{2004}\u{2005}\u{2006}\
                      \u{2007}\u{2008}\u{2009}\u{200a}\u{2028}\u{2029}\u{202f}\u{205f}\u{3000}";

pub fn table() -> Source {
    let mut map = phf_codegen::Map::new();
    let mut spell = |symbol: char, ascii: String| {
        map.entry(symbol, format!("{ascii:?}"));
    };
    // The spaces keep a whole tile from joining digits before it or an `r` after it.
    let tile = |rank: u32, suit: char| format!(" {rank}{suit} ");

    // The Mahjong Tiles block has the dragons in reverse, and sou before pin.
    let honours = [1, 2, 3, 4, 7, 6, 5].map(|rank| tile(rank, 'z'));
    let numbers = ['m', 's', 'p'].map(|suit| (1..=9).map(move |rank| tile(rank, suit)));
    for (symbol, ascii) in ('🀀'..).zip(honours.into_iter().chain(numbers.into_iter().flatten()))
    {
        spell(symbol, ascii);
    }
    for (rank, forms) in (1..).zip(KANJI_HONOURS) {
        forms.chars().for_each(|form| spell(form, tile(rank, 'z')));
    }
    for (forms, suit) in KANJI_SUITS {
        forms.chars().for_each(|form| spell(form, suit.into()));
    }
    for (numeral, digit) in KANJI_NUMERALS.chars().zip('1'..) {
        spell(numeral, digit.into());
    }
    spell('赤', "r".into());
    for (symbol, ascii) in ('！'..).zip('!'..='~') {
        if FULL_WIDTH.contains(ascii) {
            spell(symbol, ascii.into());
        }
    }
    SPACES.chars().for_each(|space| spell(space, " ".into()));
    spell('、', ",".into());

    Source::expression("symbols", map.build())
}
