//! A second parser, written from the manual's page on notation. It takes whole groups, where the
//! library takes single bytes, and says only whether a text is some tiles.

pub const PICTURES: &str = "🀇🀈🀉🀊🀋🀌🀍🀎🀏🀙🀚🀛🀜🀝🀞🀟🀠🀡🀐🀑🀒🀓🀔🀕🀖🀗🀘🀀🀁🀂🀃🀆🀅🀄";
pub const NUMERALS: &str = "一二三四五六七八九";
pub const KANJI_SUITS: [&str; 3] = ["萬万", "筒饼餅", "索条條"];
pub const KANJI_HONOURS: [&str; 7] = ["東东", "南", "西", "北", "白", "發発发", "中"];

/// The copies of each kind, if the text is well formed and has no fifth copy.
pub fn read(text: &str) -> Option<[u8; 34]> {
    let narrow = |symbol| match symbol {
        '！'..='～' => char::from_u32(symbol as u32 - 0xfee0).unwrap(),
        '赤' => 'r',
        _ => symbol,
    };
    let symbols: Vec<char> = text.chars().map(narrow).collect();
    let (mut rest, mut tiles) = (&symbols[..], Vec::new());
    while let [first, after @ ..] = rest {
        let honour = KANJI_HONOURS
            .iter()
            .position(|forms| forms.contains(*first));
        rest = if first.is_whitespace() || ",;+、".contains(*first) {
            after
        } else if let Some(honour) = index_in("ESWNPFC", *first) {
            tiles.push(27 + honour);
            after
        } else if let Some(kind) = index_in(PICTURES, *first).or(honour.map(|honour| 27 + honour)) {
            tiles.push(kind);
            match after {
                ['\u{fe0e}' | '\u{fe0f}', after @ ..] | after => after,
            }
        } else {
            group(rest, &mut tiles)?
        };
    }
    let counts = crate::common::counts(&tiles);
    counts.iter().all(|&copies| copies <= 4).then_some(counts)
}

/// Takes a group off the front, and returns what follows it.
fn group<'a>(symbols: &'a [char], tiles: &mut Vec<usize>) -> Option<&'a [char]> {
    let is_rank = |symbol: char| symbol.is_ascii_digit() || NUMERALS.contains(symbol);
    let is_five = |symbol: &char| "05五".contains(*symbol);
    let (run, [closer, after @ ..]) =
        symbols.split_at(symbols.iter().position(|&s| !is_rank(s) && s != 'r')?)
    else {
        return None;
    };
    let kanji_suit = KANJI_SUITS.iter().position(|forms| forms.contains(*closer));
    let suit = kanji_suit.or(["mM", "pP", "sS", "zZhH"]
        .iter()
        .position(|forms| forms.contains(*closer)))?;

    let ranks: Vec<char> = run
        .iter()
        .copied()
        .filter(|&symbol| symbol != 'r')
        .collect();
    let in_digits = ranks.first()?.is_ascii_digit();
    for rank in ranks {
        tiles.push(
            9 * suit
                + match rank {
                    '0' if in_digits && suit < 3 => 4,
                    _ if in_digits => {
                        index_in(if suit < 3 { "123456789" } else { "1234567" }, rank)?
                    }
                    _ => kanji_suit.and(index_in(NUMERALS, rank))?,
                },
        );
    }
    for mark in (0..run.len()).filter(|&at| run[at] == 'r') {
        let neighbours = [run[..mark].last(), run.get(mark + 1)];
        (suit < 3 && neighbours.into_iter().flatten().any(is_five)).then_some(())?;
    }
    match after {
        ['r', after @ ..] if suit < 3 && run.last().is_some_and(is_five) => Some(after),
        _ => Some(after),
    }
}

fn index_in(symbols: &str, wanted: char) -> Option<usize> {
    symbols.chars().position(|symbol| symbol == wanted)
}
