use pairodds::chiitoitsu::HandErrorKind::{self, *};
use pairodds::chiitoitsu::{Hand, Hand14};

#[track_caller]
fn reads(text: &str, sorted: &str, answer: u32) {
    let hand: Hand = text.parse().unwrap();
    assert_eq!(hand.to_string(), sorted);
    assert_eq!(hand.shape().modular_draws(), answer);
}

/// A `|` in the text marks the offset at which it must fail.
#[track_caller]
fn fails(marked: &str, kind: HandErrorKind) {
    let error = marked.replace('|', "").parse::<Hand>().unwrap_err();
    assert_eq!(
        (error.kind(), Some(error.offset())),
        (kind, marked.find('|'))
    );
}

#[test]
fn ascii_forms_read_as_their_tiles() {
    reads("11M 22M, 3344P 5566S 7h", "1122m3344p5566s7z", 31);
    reads("\t1122m;\r\n3344p\x0b5566s\x0c7H,", "1122m3344p5566s7z", 31);
    reads("3366m44p1112999s", "3366m44p1112999s", 761_195_201);
    reads("1177m2288p33s444z", "1177m2288p33s444z", 123_893_838);
    reads("2222m5555p8888s1z", "2222m5555p8888s1z", 624_962_681);
    reads("05p2233m7788s135z", "2233m55p7788s135z", 100_000_041);
    reads("345mr5m11p99s12345z", "3455m11p99s12345z", 882_102_328);
    reads("1m 1m 5pr 5p 9s 9s E E S S P P C", "11m55p99s1122557z", 31);
    reads("11m22P33SSSPP5z13z", "11m22p33s1223555z", 624_347_871);
}

#[test]
fn a_red_mark_stands_on_either_side_of_its_five() {
    let plain = pairodds::hand!("338m2299p445s166z");
    for fives in ["44r5s", "445rs", "4r54s", "445sr", "440sr", "4s+4s+r0s"] {
        assert_eq!(
            format!("338m2299p{fives}166z").parse(),
            Ok(plain),
            "{fives}"
        );
    }
}

#[test]
fn fourteen_tiles_have_their_own_count() {
    let refusal = |text: &str| text.parse::<Hand14>().map_err(|e| (e.kind(), e.offset()));
    assert_eq!(
        refusal("1122m3344p5566s7z"),
        Err((TileCountAfterDraw { found: 13 }, 17))
    );
    assert_eq!(
        refusal("1122m3344p5566s777z"),
        Err((TileCountAfterDraw { found: 15 }, 19))
    );
    assert_eq!(
        refusal("1111m3344p5566s7z+1m"),
        Err((FifthCopy { rank: 1, suit: 'm' }, 19))
    );
    let error = Hand14::from_counts(&[0; 34]).unwrap_err();
    assert_eq!(
        error.to_string(),
        "found 0 tiles, but a hand has 14 tiles after a draw (at offset 34)"
    );
}

#[test]
#[cfg(feature = "unicode")]
fn kanji_numerals_count_only_before_a_kanji_suit() {
    let plain = pairodds::hand!("338m2299p445s166z");
    for text in [
        "三萬三萬八萬二筒二筒九筒九筒四索四索赤五索東發發",
        "三三八万 二二九九筒 四四五条；东发发",
    ] {
        assert_eq!(text.parse(), Ok(plain));
    }
    fails("|三三八②②⑨⑨445東發發", UnknownCharacter { found: '三' });
    fails("|三三八2299筒445s166z", UnknownCharacter { found: '三' });
    fails("22|九九筒", UnknownCharacter { found: '九' });
    fails("|三m", UnknownCharacter { found: '三' });
    fails("338m2299p445s1|赤5z6z", MisplacedRed);
    for row_number in ["一、", "一", "一 ", "① ", "1 ", "1.", "1,"] {
        let text = format!("{row_number}1122m3344p5566s7z");
        assert!(text.parse::<Hand14>().is_err(), "{text}");
    }
}

#[test]
fn a_wrong_number_of_tiles_is_counted() {
    fails("|", TileCount { found: 0 });
    fails("1122m3344p5566s|", TileCount { found: 12 });
    fails("1122m3344p5566s77z|", TileCount { found: 14 });
    fails(
        "1122m3344p5566s777z 1122m3344p5566s|",
        TileCount { found: 27 },
    );
    for found in 15..300 {
        fails(&format!("{}z|", "7".repeat(found)), TileCount { found });
    }
}

#[test]
fn tiles_that_do_not_exist_are_named() {
    let fifth = |rank, suit| FifthCopy { rank, suit };
    fails("33333|m1234p5678s", fifth(3, 'm'));
    fails("9999s1234p9|s5678m", fifth(9, 's'));
    fails("05555|p1234m5678s", fifth(5, 'p'));
    fails("00000|p1234m5678s", fifth(5, 'p'));
    fails("1111111111111|m", fifth(1, 'm'));
    fails("11zEE|E12345678m", fifth(1, 'z'));
    for rank in [0, 8, 9] {
        fails(&format!("1122m3344p5566s{rank}|z"), NoSuchHonour { rank });
        fails(
            &format!("{}|z", rank.to_string().repeat(13)),
            NoSuchHonour { rank },
        );
    }
}

#[test]
fn nothing_is_half_read() {
    fails("1122m3344p5566s7|", DigitsWithoutSuit);
    fails("1122m3344p556| S E N", DigitsWithoutSuit);
    fails("1| 1122m3344p5566s", DigitsWithoutSuit);
    fails("112|W3344p5566s7z", DigitsWithoutSuit);
    fails("1122m3344p5566s|s", SuitWithoutDigits);
    fails("|m1122p3344s5566z7", SuitWithoutDigits);
    fails("456m|r1122p3344s56z", MisplacedRed);
    for digit in "12346789".chars() {
        fails(&format!("{digit}m|r"), MisplacedRed);
    }
    fails("5z|r", MisplacedRed);
    fails("5mr|r", MisplacedRed);
    fails("5m |r", MisplacedRed);
    fails("338m2299p4|r45s166z", MisplacedRed);
    fails("1|r5z", MisplacedRed);
    fails("5|r67h", MisplacedRed);
    fails("5r|rm", MisplacedRed);
    fails("|r 5m", MisplacedRed);
    fails("1m|r?", MisplacedRed);
    fails("5r| m", DigitsWithoutSuit);
    fails("112|w3344p5566s77z", UnknownCharacter { found: 'w' });
    fails("1122p3344s567z55m|R", UnknownCharacter { found: 'R' });
    fails("|[123m]3344p5566s77z", UnknownCharacter { found: '[' });
}

#[test]
fn from_ascii_names_a_byte_past_ascii() {
    let error = Hand::from_ascii("1122m3344p5566s中".as_bytes()).unwrap_err();
    assert_eq!(
        (error.kind(), error.offset()),
        (NotAscii { byte: 0xe4 }, 15)
    );
    #[cfg(not(feature = "unicode"))]
    fails("1122m3344p5566s|中", NotAscii { byte: 0xe4 });
}

#[test]
fn bad_counts_are_refused_at_their_index() {
    let refusal = |counts| Hand::from_counts(&counts).map_err(|e| (e.kind(), e.offset()));
    let mut counts = [0; 34];
    assert_eq!(refusal(counts), Err((TileCount { found: 0 }, 34)));
    counts[10] = 255;
    assert_eq!(refusal(counts), Err((FifthCopy { rank: 2, suit: 'p' }, 10)));
    assert_eq!(refusal([4; 34]), Err((TileCount { found: 136 }, 34)));
}

#[test]
fn display_takes_a_width() {
    assert_eq!(
        format!("{:>16}", pairodds::hand!("1112345678999m")),
        "  1112345678999m"
    );
}

#[test]
#[cfg(feature = "unicode")]
fn non_ascii_forms_read_as_their_tiles() {
    reads("🀇🀇🀈🀈🀙🀙🀐🀐🀀🀀🀆🀆🀄\u{fe0f}", "1122m11p11s11557z", 31);
    reads("🀐1s🀙1p🀄7z🀆5z123m45s", "123m11p1145s5577z", 781_250_051);
    reads(
        "１１２２ｍ\u{3000}3344筒，5566索中",
        "1122m3344p5566s7z",
        31,
    );
    reads("1199m2288p發発发東东", "1199m2288p11666z", 123_893_838);
    for space in ('\0'..=char::MAX).filter(|symbol| symbol.is_whitespace()) {
        reads(
            &format!("1122m{space}3344p5566s7z"),
            "1122m3344p5566s7z",
            31,
        );
    }
}

#[test]
#[cfg(feature = "unicode")]
fn non_ascii_faults_are_placed_by_byte() {
    fails("1122m3344p5566s|🀢", BonusTile { found: '🀢' });
    fails("中|🀪", BonusTile { found: '🀪' });
    fails("中|🀫", UnknownCharacter { found: '🀫' });
    fails("中12|🀇", DigitsWithoutSuit);
    fails("中1|南", DigitsWithoutSuit);
    fails("🀋|r", MisplacedRed);
    fails("中|萬", SuitWithoutDigits);
    fails("🀄中7zC|🀄", FifthCopy { rank: 7, suit: 'z' });
    fails("1|\u{fe0f}m", UnknownCharacter { found: '\u{fe0f}' });
    fails(
        "🀄\u{fe0f}|\u{fe0f}",
        UnknownCharacter { found: '\u{fe0f}' },
    );
}
