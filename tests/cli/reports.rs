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
fn a_usual_limit_is_not_shown_twice() {
    let hand = "chiitoitsu 1122m3344p567s12z";
    assert_eq!(report(&format!("{hand} --within 12")), report(hand));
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
    let boards =
        (1..=pairodds::memory::MAX_CHANCE_PAIRS + 1).map(|pairs| format!("memory 2 {pairs}"));
    let hands = Shape::all().map(|shape| format!("chiitoitsu {}", hand_of(shape)));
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
    run("memory 3 3", "").failure(1, &["3 x 3", "even"]);
    run("memory -4 4", "").failure(1, &["\"-4\""]);
    run("chiitoitsu 東東 3344p 5566s 78z", "").failure(1, &["column 18", "8z"]);
    run("chiitoitsu 1122 m3344p5566s7z", "").failure(1, &["no suit"]);
}
