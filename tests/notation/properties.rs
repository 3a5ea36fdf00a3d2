use fastrand::Rng;
use pairodds::chiitoitsu::{Hand, Hand14, HandErrorKind, Tiles, kind_index, kind_name};

use crate::common::{counts, varied_hand};
use crate::reference::{self, KANJI_HONOURS, KANJI_SUITS, NUMERALS, PICTURES};

const CASES: usize = 20_000;

/// Writes tiles in a random mix of every form.
struct Writer {
    rng: Rng,
    unicode: bool,
    text: String,
}

impl Writer {
    fn spell(tiles: &[usize], unicode: bool, rng: Rng) -> String {
        let text = String::new();
        let mut writer = Self { rng, unicode, text };
        let mut rest = tiles;
        while let Some(&first) = rest.first() {
            let same_suit = rest
                .iter()
                .take_while(|&&tile| tile / 9 == first / 9)
                .count();
            let (group, after) = rest.split_at(writer.rng.usize(1..=same_suit));
            if group.len() > 1 || writer.rng.bool() || !writer.whole_tile(first) {
                writer.group(group);
            }
            while writer.rng.u8(..4) == 0 {
                writer.one_of(" \t\r\n,;+", "\u{a0}\u{3000}，、；＋");
            }
            rest = after;
        }
        writer.text
    }

    fn one_of(&mut self, ascii: &str, others: &str) {
        let others = if self.unicode { others } else { "" };
        let forms: Vec<char> = ascii.chars().chain(others.chars()).collect();
        self.text.push(self.rng.choice(forms).unwrap());
    }

    fn letter(&mut self, ascii: char) {
        let full_width = char::from_u32(ascii as u32 + 0xfee0).unwrap();
        self.one_of(&ascii.to_string(), &full_width.to_string());
    }

    fn group(&mut self, tiles: &[usize]) {
        let suit = tiles[0] / 9;
        let in_numerals = self.unicode && suit < 3 && self.rng.u8(..4) == 0;
        let mut mark_after_suit = false;
        for tile in tiles {
            let is_five = tile % 9 == 4 && suit < 3;
            let [before, after, after_suit, as_zero] =
                [(); 4].map(|()| is_five && self.rng.u8(..3) == 0);
            self.red_mark(before);
            match (in_numerals, as_zero) {
                (true, _) => self.text.extend(NUMERALS.chars().nth(tile % 9)),
                (false, true) => self.letter('0'),
                (false, false) => self.letter(char::from(b'1' + (tile % 9) as u8)),
            }
            self.red_mark(after);
            mark_after_suit = after_suit && !after;
        }
        if in_numerals || (self.unicode && suit < 3 && self.rng.bool()) {
            self.one_of("", KANJI_SUITS[suit]);
        } else {
            let letter = self.rng.choice(["mM", "pP", "sS", "zZhH"][suit].as_bytes());
            self.letter(char::from(*letter.unwrap()));
        }
        self.red_mark(mark_after_suit);
    }

    fn red_mark(&mut self, is_wanted: bool) {
        if is_wanted {
            self.one_of("r", "ｒ赤");
        }
    }

    /// Writes the tile as one symbol, if it has such a form.
    fn whole_tile(&mut self, tile: usize) -> bool {
        if self.unicode && self.rng.bool() {
            self.text.extend(PICTURES.chars().nth(tile));
            self.text += ["", "\u{fe0e}", "\u{fe0f}"][self.rng.usize(..3)];
        } else if let Some(honour) = tile.checked_sub(27) {
            if self.unicode && self.rng.bool() {
                self.one_of("", KANJI_HONOURS[honour]);
            } else {
                self.letter(char::from(b"ESWNPFC"[honour]));
            }
        } else {
            return false;
        }
        true
    }
}

/// Hands and a spelling of each. Half are sorted first, so that they have long groups.
fn spellings(size: usize, seed: u64, unicode: bool) -> impl Iterator<Item = ([u8; 34], String)> {
    let mut rng = Rng::with_seed(seed);
    (0..CASES).map(move |_| {
        let mut tiles = varied_hand(size, &mut rng);
        if rng.bool() {
            tiles.sort_by_key(|tile| tile / 9);
        }
        (counts(&tiles), Writer::spell(&tiles, unicode, rng.fork()))
    })
}

#[test]
fn any_spelling_of_a_hand_reads_as_that_hand() {
    for (counts, text) in spellings(13, 1, false).chain(spellings(13, 2, cfg!(feature = "unicode")))
    {
        assert_eq!(text.parse().map(Hand::counts), Ok(counts), "{text:?}");
        assert_eq!(text.parse(), Hand::from_counts(&counts), "{text:?}");
    }
    for (counts, text) in spellings(14, 1, false).chain(spellings(14, 2, cfg!(feature = "unicode")))
    {
        assert_eq!(text.parse().map(Hand14::counts), Ok(counts), "{text:?}");
        assert_eq!(text.parse(), Hand14::from_counts(&counts), "{text:?}");
    }
}

#[test]
fn a_shape_is_the_count_of_pairs_and_singles() {
    for (counts, text) in spellings(13, 3, false) {
        let shape = text.parse::<Hand>().unwrap().shape();
        let kinds = |wanted: fn(&&u8) -> bool| counts.iter().filter(wanted).count() as u32;
        assert_eq!(shape.pairs(), kinds(|&&copies| copies >= 2), "{text:?}");
        assert_eq!(shape.singles(), kinds(|&&copies| copies == 1), "{text:?}");
    }
}

/// Counts are added as bytes, so two large ones can wrap round to the right number of tiles.
#[test]
fn no_two_counts_hide_each_other() {
    for (first, second) in [(0, 1), (3, 11), (7, 8), (31, 33)] {
        for (a, b) in (0..=255).flat_map(|a| (0..=255).map(move |b| (a, b))) {
            let mut counts = [0; 34];
            counts[20..23].fill(3);
            (counts[first], counts[second]) = (a, b);
            let is_hand = a <= 4 && b <= 4 && a + b == 4;
            assert_eq!(Hand::from_counts(&counts).is_ok(), is_hand, "{counts:?}");
        }
    }
}

#[test]
fn display_round_trips() {
    for (counts, _) in spellings(13, 4, false) {
        let hand = Hand::from_counts(&counts).unwrap();
        assert_eq!(hand.to_string().parse(), Ok(hand));
    }
    for (counts, _) in spellings(14, 4, false) {
        let hand = Hand14::from_counts(&counts).unwrap();
        assert_eq!(hand.to_string().parse(), Ok(hand));
    }
}

#[test]
fn a_second_parser_takes_the_same_texts_for_the_same_tiles() {
    let unicode = cfg!(feature = "unicode");
    let mut rng = Rng::with_seed(9);
    let strays: Vec<char> = "r505mzSP8 +?赤五一萬中\u{fe0f}①"
        .chars()
        .filter(|c| unicode || c.is_ascii())
        .collect();
    let mut accepted = 0;
    for (_, text) in (12..=14).flat_map(|size| spellings(size, 9, unicode)) {
        let mut symbols: Vec<char> = text.chars().collect();
        for _ in 0..rng.u8(1..3) {
            let at = rng.usize(..symbols.len());
            let stray = rng.choice(&strays).copied().filter(|_| rng.u8(..4) > 0);
            symbols.splice(at..at + rng.usize(..2), stray);
        }
        let text = String::from_iter(symbols);
        let theirs =
            |size| reference::read(&text).filter(|counts| counts.iter().sum::<u8>() == size);
        assert_eq!(text.parse().ok().map(Hand::counts), theirs(13), "{text:?}");
        assert_eq!(
            text.parse().ok().map(Hand14::counts),
            theirs(14),
            "{text:?}"
        );
        accepted += usize::from(theirs(13).or(theirs(14)).is_some());
    }
    assert!((CASES / 4..2 * CASES).contains(&accepted), "{accepted}");
}

/// Good spellings with up to three bytes changed, added or removed.
fn damaged(seed: u64, unicode: bool) -> impl Iterator<Item = Vec<u8>> {
    let mut rng = Rng::with_seed(seed);
    spellings(13, seed, unicode).map(move |(_, text)| {
        let mut bytes = text.into_bytes();
        for _ in 0..rng.u8(..4) {
            let (at, byte) = (rng.usize(..bytes.len()), bytes[rng.usize(..bytes.len())]);
            match rng.u8(..3) {
                0 => bytes[at] = rng.u8(..128),
                1 => bytes.insert(at, byte),
                _ => drop(bytes.remove(at)),
            }
        }
        bytes
    })
}

#[test]
fn from_ascii_and_from_str_agree() {
    for bytes in damaged(5, false) {
        let text = std::str::from_utf8(&bytes).unwrap();
        let outcome = Hand::from_ascii(&bytes);
        assert_eq!(text.parse(), outcome, "{text:?}");
        if cfg!(feature = "unicode") {
            // A wide space sends the same text through the other source of symbols.
            let padded = format!("\u{3000}{text}").parse::<Hand>();
            let padded = padded.map_err(|error| (error.kind(), error.offset() - 3));
            assert_eq!(
                padded,
                outcome.map_err(|error| (error.kind(), error.offset()))
            );
        }
    }
}

#[test]
fn arbitrary_bytes_give_a_legal_hand_or_an_error_inside_the_text() {
    let mut rng = Rng::with_seed(6);
    let noise = (0..CASES).map(|_| (0..rng.usize(..40)).map(|_| rng.u8(..)).collect());
    for bytes in damaged(7, true).chain(damaged(8, false)).chain(noise) {
        if let Err(error) = Hand::from_ascii(&bytes) {
            assert!(error.offset() <= bytes.len());
        }
        let text = String::from_utf8_lossy(&bytes);
        match text.parse::<Hand>() {
            Ok(hand) => {
                assert_eq!(hand.counts().iter().sum::<u8>(), 13, "{text:?}");
                assert!(hand.counts().iter().all(|&copies| copies <= 4), "{text:?}");
            }
            Err(error) => {
                assert!(text.is_char_boundary(error.offset()), "{text:?}");
                assert!(!error.to_string().contains(char::is_control), "{text:?}");
                assert_ne!(error.kind(), HandErrorKind::TileCount { found: 13 });
            }
        }
    }
}

#[test]
fn any_number_of_tiles_is_read_in_any_spelling_and_displays_as_itself() {
    let mut rng = Rng::with_seed(34);
    for count in (0..=136).cycle().take(2000) {
        let mut tiles: Vec<usize> = (0..136).map(|tile| tile / 4).collect();
        rng.shuffle(&mut tiles);
        tiles.truncate(count);
        if rng.bool() {
            tiles.sort_by_key(|tile| tile / 9);
        }
        let wanted = Tiles::from_counts(&counts(&tiles)).unwrap();
        assert_eq!(wanted.counts(), counts(&tiles));
        let text = Writer::spell(&tiles, cfg!(feature = "unicode"), rng.fork());
        assert_eq!(text.parse(), Ok(wanted), "{text}");
        assert_eq!(Tiles::from_ascii(wanted.to_string().as_bytes()), Ok(wanted));
    }
}

#[test]
fn one_tile_in_any_ascii_spelling_has_its_index_and_nothing_else_has_one() {
    let mut rng = Rng::with_seed(53);
    for kind in 0..34 {
        assert_eq!(kind_index(kind_name(kind).unwrap()), Some(kind));
        for other in 0..34 {
            let one = Writer::spell(&[kind], false, rng.fork());
            assert_eq!(kind_index(&one), Some(kind), "{one}");
            let two = Writer::spell(&[kind, other], false, rng.fork());
            assert_eq!(kind_index(&two), None, "{two}");
        }
    }
    let names = ["5mr", "0p", "r5s", "E", "C"];
    assert_eq!(names.map(kind_index), [4, 13, 22, 27, 33].map(Some));
    for text in [
        "",
        " ",
        "5",
        "m",
        "?",
        "0z",
        "8z",
        "4mr",
        "1m2",
        "中",
        &"1m".repeat(257),
    ] {
        assert_eq!(kind_index(text), None, "{text}");
    }
}

#[test]
fn no_number_of_copies_past_four_passes_for_tiles() {
    for kind in 0..34 {
        let (digit, suit) = kind_name(kind).unwrap().split_at(1);
        assert_eq!(
            format!("{digit}{suit}").parse::<Tiles>().unwrap().counts()[kind],
            1
        );
        let fifth = HandErrorKind::FifthCopy {
            rank: digit.parse().unwrap(),
            suit: suit.parse().unwrap(),
        };
        for copies in 5..=255 {
            for earlier in [0, 4] {
                let text = format!("{digit}{suit}").repeat(earlier) + &digit.repeat(copies) + suit;
                assert_eq!(text.parse::<Tiles>().unwrap_err().kind(), fifth, "{text}");
            }
            let mut counts = [4; 34];
            counts[kind] = copies as u8;
            assert_eq!(Tiles::from_counts(&counts).unwrap_err().kind(), fifth);
        }
    }
    for copies in 1..100 {
        for digit in ["0", "8", "9"] {
            assert!((digit.repeat(copies) + "z").parse::<Tiles>().is_err());
        }
        assert_eq!(
            ("0".repeat(copies) + "m").parse::<Tiles>().is_ok(),
            copies <= 4
        );
    }
}

#[test]
fn a_discard_takes_one_tile_that_the_hand_holds() {
    let mut rng = Rng::with_seed(14);
    for _ in 0..1000 {
        let held = counts(&varied_hand(14, &mut rng));
        let hand = Hand14::from_counts(&held).unwrap();
        for kind in 0..34 {
            let mut kept = held;
            kept[kind] = kept[kind].wrapping_sub(1);
            assert_eq!(hand.discard(kind), Hand::from_counts(&kept).ok());
        }
        assert_eq!(
            [34, 35, usize::MAX].map(|kind| hand.discard(kind)),
            [None; 3]
        );
    }
}
