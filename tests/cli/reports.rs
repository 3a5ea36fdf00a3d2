use insta::assert_snapshot;
use pairodds::chiitoitsu::Shape;

use crate::run;

fn report(args: &str) -> String {
    run(args, "").success()
}

#[test]
fn memory_reports() {
    assert_snapshot!("memory_4x4", report("memory 4 4"));
    assert_snapshot!("memory_1x2", report("memory 1 2 --within 1"));
    assert_snapshot!("memory_16x16", report("memory 16 16 --within 205"));
    assert_snapshot!("memory_50x50", report("memory 50 50 --within 2000"));
    assert_snapshot!("six_pairs", report("memory --pairs 6 --remember 3"));
    assert_eq!(report("memory 4x4"), report("memory 4 4"));
}

#[test]
fn seven_pairs_reports() {
    assert_snapshot!("four_pairs", report("chiitoitsu 1122m 3344p 567s 12z"));
    assert_snapshot!(
        "three_quads",
        report("chiitoitsu 2222m5555p8888s東 --within 30")
    );
}

#[test]
fn reports_from_the_middle_of_a_game() {
    assert_snapshot!(
        "ninety_unseen",
        report("chiitoitsu 1122m3344p5566s7z --unseen 90 --within 10")
    );
    assert_snapshot!(
        "late_spare",
        report("chiitoitsu 2222m5555p8888s1z --unseen 70 --within 19")
    );
    assert_snapshot!(
        "singles_to_discard",
        report("chiitoitsu 1122m3344p567s123z")
    );
    assert_snapshot!(
        "spare_to_discard",
        report("chiitoitsu 44m 2468p 3399s 666z +1p")
    );
    assert_eq!(
        report("chiitoitsu 1122m3344p5566s77z"),
        "Seven pairs from 1122m3344p5566s77z: this hand has won.\n"
    );
}

#[test]
fn a_pasted_hand_is_the_hand_itself() {
    const COUNTS: &str = "0,0,2,0,0,0,0,1,0,0,2,0,0,0,0,0,0,2,0,0,0,2,1,0,0,0,0,1,0,0,0,0,2,0";
    for pasted in [
        r#"["3m","3m","8m","2p","2p","9p","9p","4s","4s","5sr","E","F","F"]"#,
        "['3m', '3m', '8m', '2p', '2p', '9p', '9p', '4s', '4s', '0s', '1z', '6z', '6z']",
        "'338m', '2299p', '440s', '166z'",
        "[338m,2299p,440s,166z]",
        "https://tenhou.net/2/?q=338m2299p440s166z",
        "http://example.org/?lang=ja&p=338m2299p440s166z&seq=7#top",
        "tenhou.net/2/?q=338m2299p440s166z",
        "www.example.org?p=338m2299p440s166z",
        COUNTS,
        &format!("[{}]", COUNTS.replace(',', ", ")),
        &format!("{{{COUNTS},}}"),
    ] {
        assert_eq!(
            report(&format!("chiitoitsu {pasted}")),
            report("chiitoitsu 338m2299p445s166z")
        );
    }
    for (pasted, cause) in [
        ("https://tenhou.net/2/", "no hand"),
        ("tenhou.net/2/", "no hand"),
        ("1m,tenhou.net/2/?q=338m2299p440s166z", "'t'"),
        (&COUNTS[2..], "33 counts"),
        (&COUNTS.replacen('2', "5", 1), "a fifth 3m"),
        (&COUNTS.replacen('2', "0", 1), "11 tiles"),
        ("{338m}2299p445s166z", "'{'"),
        (
            "https://tenhou.net/2/?q=338m2299p440s166z&p=1m",
            "two hands",
        ),
        ("https://tenhou.net/2/?q=338m2299p440s166z 8m", "alone"),
        ("https://tenhou.net/2/?q=338m2299p440s168z", "column 41"),
        ("[338m]2299p445s166z", "'['"),
        ("[338m 2299p 445s 166z]", "'['"),
        ("'338m','2299p','440s','166z", "column 23"),
    ] {
        run(&format!("chiitoitsu {pasted}"), "").failure(1, &[cause]);
    }
}

#[test]
fn a_usual_limit_is_not_shown_twice() {
    let hand = "chiitoitsu 1122m3344p567s12z";
    assert_eq!(report(&format!("{hand} --within 12")), report(hand));
    assert_eq!(report("memory 4 4 --remember 4"), report("memory 4 4"));
}

#[test]
fn only_the_impossible_is_0_and_only_the_certain_is_100() {
    for (game, limit, chance) in [
        ("memory 16 16", 127, "0% (impossible)"),
        ("memory 16 16", 128, "<0.1%"),
        ("memory 16 16", 254, ">99.9%"),
        ("memory 16 16", 255, "100% (certain)"),
        ("memory 50 50", 1249, "0% (impossible)"),
        ("memory 50 50", u32::MAX, "100% (certain)"),
        ("chiitoitsu 19m19p19s1234567z", 0, "0% (impossible)"),
        ("chiitoitsu 19m19p19s1234567z", 7, "<0.1%"),
        ("chiitoitsu 19m19p19s1234567z", 120, ">99.9%"),
        ("chiitoitsu 19m19p19s1234567z", 121, "100% (certain)"),
        (
            "chiitoitsu 1122m3344p556s12z --unseen 9",
            1,
            "0% (impossible)",
        ),
        ("chiitoitsu 1122m3344p556s12z --unseen 9", 6, "98.2%"),
        (
            "chiitoitsu 1122m3344p556s12z --unseen 9",
            7,
            "100% (certain)",
        ),
        (
            "chiitoitsu 1122m3344p55666s --unseen 9",
            7,
            "at most 100.0%",
        ),
    ] {
        let report = report(&format!("{game} --within {limit}"));
        let line = report
            .lines()
            .find(|line| line.contains(&format!("within {limit} ")));
        assert!(line.unwrap().ends_with(&format!(" {chance}")), "{report}");
    }
}

fn hand_of(shape: Shape) -> String {
    let kinds = (0..shape.pairs() + shape.singles()).chain(0..shape.pairs());
    let spares = (0..shape.spares()).map(|spare| spare / 2);
    let tile = |kind| format!("{}{}", kind % 9 + 1, ["m", "p"][kind as usize / 9]);
    kinds.chain(spares).map(tile).collect()
}

#[test]
fn every_report_fits_one_screen_and_its_bars_add_up() {
    let boards = (1..=pairodds::memory::MAX_CHANCE_PAIRS + 1)
        .map(|pairs| format!("memory 2 {pairs} --remember 4294967295"));
    let hands = Shape::all().flat_map(|shape| {
        ["", "--unseen 123", "7z", "7z --unseen 39"]
            .map(|rest| format!("chiitoitsu {} {rest}", hand_of(shape)))
    });
    for game in boards.chain(hands) {
        let report = report(&format!("{game} --within 4294967295"));
        assert!(report.lines().count() <= 24, "{report}");
        assert!(
            report.lines().all(|line| line.chars().count() <= 80),
            "{report}"
        );
        if let Some((_, chart)) = report.split_once("share of all games") {
            let shares = chart
                .split_whitespace()
                .filter_map(|word| word.strip_suffix('%'));
            let total: f64 = shares.map(|share| share.parse().unwrap_or(0.0)).sum();
            assert!((total - 100.0).abs() < 0.6, "{report}");
        }
    }
}

#[test]
fn a_bad_board_or_hand_is_bad_input() {
    run("memory 5 5", "").failure(1, &["5 x 5", "even", "--pairs 12"]);
    run("memory 6", "").failure(2, &["--pairs 6"]);
    run("memory 4 4 --pairs 8", "").failure(2, &["--pairs"]);
    run("memory --pairs 1251", "").failure(1, &["1 to 1250"]);
    for hand in ["1122m3344p5566s", "1122m3344p5566s777z"] {
        run(&format!("chiitoitsu {hand}"), "").failure(1, &["13 tiles, or 14"]);
    }
    run("chiitoitsu 1122m3344p5566s7z --unseen 124", "").failure(1, &["at most 123"]);
    run("chiitoitsu 1122m3344p5566s37z --unseen 123", "").failure(1, &["at most 122"]);
    run("chiitoitsu 2222m5555p8888s1z --unseen 20", "").failure(1, &["from 21"]);
    run("memory -4 4", "").failure(1, &["\"-4\""]);
    run("chiitoitsu 東東 3344p 5566s 78z", "").failure(1, &["column 18", "8z"]);
    run("chiitoitsu 1122 m3344p5566s7z", "").failure(1, &["no suit"]);
}
