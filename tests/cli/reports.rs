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
    assert_snapshot!(
        "forgetful_chance",
        report("memory 6 6 --within 48 --remember 4")
    );
    assert_eq!(report("memory 4x4"), report("memory 4 4"));
}

/// All but the line that says what it assumes.
fn figures_in(report: &str) -> Vec<&str> {
    let lines = report.lines();
    lines
        .filter(|line| !line.contains("four players"))
        .collect()
}

/// The value in the first row whose label starts so.
#[track_caller]
fn value(args: &str, label: &str) -> String {
    let report = report(args);
    let mut rows = report.lines().map(str::trim_start);
    let value = rows.find_map(|row| row.strip_prefix(label));
    value.expect(&report).trim_start().into()
}

#[test]
fn a_forgetful_players_chance_is_the_step_that_it_lies_in() {
    for (pairs, faces, moves, step) in [
        (3, 2, 2, "0% (impossible)"),
        (3, 2, 4, "60% to 65%"),
        (18, 4, 18, "0% to 5%"),
        (18, 4, 53, "75% to 80%"),
        (18, 4, 54, "80% to 85%"),
        (18, 4, 9999, "95% to 100%"),
        (8, 7, 12, "50% to 55%"),
        // With nothing to forget, the chance itself is known.
        (8, 99, 12, "55.0%"),
        (12, 12, 19, "80.3%"),
        (4, 4, 7, "100% (certain)"),
        (18, 10, 18, "0% to 5%"),
        (18, 11, 30, "not known"),
    ] {
        let args = format!("memory --pairs {pairs} --remember {faces} --within {moves}");
        assert_eq!(value(&args, &format!("in {moves} moves")), step);
    }
}

#[test]
fn pass_chooses_the_share_of_games_that_a_limit_is_for() {
    for (args, label, advice) in [
        (
            "6 6 --pass 50",
            "remembering 4",
            "allow 47 moves for 5 games in 10",
        ),
        (
            "2 50 --pass 95 --remember 1",
            "remembering 1",
            "allow 1104 moves for 95% of games",
        ),
        (
            "1 2 --pass 10%",
            "remembering 2",
            "allow 1 move for 1 game in 10",
        ),
        (
            "2 4 --pass 20",
            "remembering 4",
            "allow 5 moves for 2 games in 10",
        ),
        (
            "2 12 --remember 12",
            "remembering 12",
            "allow 19 moves for 8 games in 10",
        ),
        (
            "2 12 --remember 11",
            "remembering 11",
            "limits are stored for up to 10 faces",
        ),
        // The stars stay those of 8 games in 10.
        (
            "6 6 --pass 50",
            "Stars",
            "37 moves for three, 54 for two, 90 for one",
        ),
    ] {
        let row = value(&format!("memory {args}"), label);
        assert!(row.ends_with(advice), "{row}");
    }
    run("memory 4 4 --pass 81", "").failure(2, &["5, 10, 15"]);
    run("chiitoitsu 1122m3344p5566s7z --pass 80", "").failure(2, &["--pass"]);
}

#[test]
fn the_wall_gives_the_draws_that_are_left_and_the_unseen_tiles() {
    let hand = "chiitoitsu 1122m3344p567s123z";
    for wall in 0..=69 {
        let by_wall = report(&format!("{hand} --wall {wall}"));
        let both = report(&format!("{hand} --wall {wall} --unseen {}", wall + 52));
        assert_eq!(figures_in(&by_wall), figures_in(&both));
        assert!(by_wall.contains("assumes no calls") && !both.contains("assumes no calls"));
        let first_figure = by_wall.lines().find(|line| line.contains('%')).unwrap();
        assert!(
            first_figure.contains(&format!(", with {} draw", wall / 4)),
            "{by_wall}"
        );
        assert!(!by_wall.contains("--wall"), "{by_wall}");
    }
    // With three copies among 40 tiles, 3 draws win in 1 - (37 * 36 * 35) / (40 * 39 * 38) of games.
    let after_calls = "chiitoitsu 1122m3344p5566s7z --wall 15 --unseen 40";
    assert_eq!(
        value(after_calls, "Win by the last draw"),
        "21.4%, with 3 draws left"
    );

    for flags in ["--wall 71", "--wall -1", "--wall 30 --turn 3"] {
        run(&format!("{hand} {flags}"), "").failure(2, &["--wall"]);
    }
    run(&format!("{hand} --wall 41 --unseen 40"), "").failure(1, &["53 to 93, not 40"]);
}

#[test]
fn a_poor_hand_with_few_tiles_unseen_has_a_figure_only_if_it_is_out_of_time() {
    let poor_hand = "chiitoitsu 19m19p19s1234567z --unseen 30";
    run(poor_hand, "").failure(1, &["from 39", "--wall in place of --unseen"]);
    assert_eq!(
        value(&format!("{poor_hand} --wall 18"), "Win by the last draw"),
        "0% (impossible), with 4 draws left"
    );
}

#[test]
fn thirteen_tiles_are_said_to_be_just_after_a_discard_wherever_that_counts_the_draws() {
    for (rest, is_said) in [
        ("--wall 1", true),
        ("--turn 9 --seat east", true),
        ("--unseen 90", true),
        ("--unseen 40", false),
        ("", false),
        ("1z --wall 1", false),
    ] {
        let report = report(&format!("chiitoitsu 1122m3344p5566s7z {rest}"));
        assert_eq!(
            report.contains("just after your discard"),
            is_said,
            "{report}"
        );
    }
}

#[test]
fn a_negative_number_is_out_of_its_flags_range() {
    for (game, flag, range) in [
        ("chiitoitsu 1122m3344p5566s7z", "--wall", "0..=69"),
        ("chiitoitsu 1122m3344p5566s7z", "--turn", "1..=18"),
        ("chiitoitsu 1122m3344p5566s7z", "--unseen", "0..=123"),
        ("chiitoitsu 1122m3344p5566s7z", "--within", "0.."),
        ("memory 4 4", "--within", "0.."),
        ("memory 4 4", "--remember", "0.."),
        ("memory", "--pairs", "0.."),
        ("batch memory", "--remember", "0.."),
    ] {
        run(&format!("{game} {flag} -1"), "").failure(2, &[flag, &format!("-1 is not in {range}")]);
    }
}

#[test]
fn a_turn_or_the_unseen_tiles_stand_for_a_wall_and_say_what_that_assumes() {
    let hand = "chiitoitsu 1122m3344p567s123z";
    for turn in 1..=18 {
        let by_wall = report(&format!("{hand} --wall {}", 73 - 4 * turn));
        for (flag, assumption) in [
            (
                format!("--turn {turn} --seat east"),
                "East's turn assumes no calls",
            ),
            (format!("--unseen {}", 125 - 4 * turn), "assume no calls"),
        ] {
            let report = report(&format!("{hand} {flag}"));
            assert!(report.contains(assumption), "{report}");
            assert_eq!(figures_in(&report), figures_in(&by_wall));
        }
    }
    for (flag, chance) in [
        ("--unseen 90", "3.3%, with 9 draws left"),
        (
            "--turn 18 --seat east",
            "0% (impossible), with 0 draws left",
        ),
        ("--unseen 52", "0% (impossible), with 0 draws left"),
    ] {
        assert_eq!(
            value(&format!("{hand} {flag}"), "Win by the last draw"),
            chance
        );
    }
    assert_eq!(
        value(
            &format!("{hand} --turn 12 --seat east"),
            "Win within 6 draws"
        ),
        "1.5%"
    );
    let after_calls = report(&format!("{hand} --unseen 51"));
    assert!(!after_calls.contains("last draw") && !after_calls.contains("you have"));
    assert!(after_calls.contains("Under 52 unseen, the draws left are not known: give --wall"));
    for flags in ["--turn 0", "--turn 19"] {
        run(&format!("{hand} {flags}"), "").failure(2, &["--turn"]);
    }
}

#[test]
fn within_adds_its_row_to_the_table_of_a_kept_wait() {
    for (flags, limit, row) in [
        ("--wall 28", 4, "14.4% 9.8% 5.0%"),
        ("--wall 28", 7, "24.3% 16.8% 8.8%"),
        ("--wall 28", 8, "27.4% 19.1% 10.0% (out of reach)"),
        (
            "--wall 0 --unseen 40",
            4,
            "27.7% 19.2% 10.0% (out of reach)",
        ),
        ("--unseen 20", 17, ">99.9% 98.4% 85.0%"),
        ("--unseen 20", 19, "100% 100% not known"),
    ] {
        let args = format!("chiitoitsu 1122m3344p5566s7z {flags} --within {limit}");
        let written = value(&args, &format!("won by draw {limit} "));
        assert!(written.split_whitespace().eq(row.split(' ')), "{written}");
    }
    assert!(!report("chiitoitsu 1122m3344p5566s7z --wall 3").contains("keep your wait"));
}

#[test]
fn nothing_is_called_certain_on_a_draw_that_will_never_come() {
    let args = "chiitoitsu 1122m3344p5566s7z --wall 4 --within 60";
    assert_eq!(
        value(args, "Win within 60 draws"),
        "100% in an endless round, but you have 1 left"
    );
}

#[test]
fn a_ready_hand_has_a_column_for_each_number_of_copies_left() {
    let row = value("chiitoitsu 1122m3344p5566s7z --unseen 80", "won by draw 7");
    assert!(
        row.split_whitespace().eq(["24.3%", "16.8%", "8.8%"]),
        "{row}"
    );
    let row = value("chiitoitsu 1122m3344p5566s7z --unseen 4", "won by draw 3");
    assert!(
        row.split_whitespace().eq(["100%", "100%", "75.0%"]),
        "{row}"
    );
}

#[test]
fn six_pairs_of_only_six_kinds_have_no_wait_to_keep() {
    let report = report("chiitoitsu 1177m2288p33s444z --turn 9 --seat east");
    assert!(report.contains("by each draw, at most"), "{report}");
    assert!(!report.contains("keep your wait"), "{report}");
}

#[test]
fn a_bound_is_rounded_outwards() {
    let args = "chiitoitsu 111m23456789m12p --unseen 121";
    assert_eq!(value(args, "Win within 12 draws"), "at most 0.2%");
    let unlimited = value(
        &format!("{args} --within 4294967295"),
        "Win within 4294967295 draws",
    );
    assert!(unlimited.starts_with("not known"), "{unlimited}");
    // The mean is 14.6875.
    let args = "chiitoitsu 111m22m3344p567s1z --unseen 39";
    assert_eq!(
        value(args, "Expected draws"),
        "at least 14.687, if the round had no end"
    );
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
        "wait_to_choose",
        report("chiitoitsu 1122m3344p5566s37z --turn 11 --seat east")
    );
    assert_snapshot!(
        "fullest_page",
        report("chiitoitsu 1122m3344p5566s37z --turn 1 --seat east --within 4")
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
            "chiitoitsu 1122m3344p5566s7z --unseen 12",
            25,
            "100% (certain)",
        ),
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
        .map(|pairs| format!("memory 2 {pairs} --remember 4294967295 --pass 95"));
    let hands = Shape::all().flat_map(|shape| {
        [
            "",
            "--unseen 123",
            "7z",
            "7z --unseen 39",
            "7z --turn 1 --seat east",
            "--turn 18 --seat east",
            "7z --unseen 122",
            "--wall 69",
            "--turn 1 --seat east",
            "--turn 1 --seat north --unseen 118",
            "--wall 66 --unseen 100",
            "7z --wall 69 --unseen 81",
            "7z --wall 0 --unseen 12",
            "--wall 69 --seen 9s",
            "--wall 69 --seen 7m",
            "7z --turn 2 --seat east --seen 777z",
        ]
        .map(|rest| format!("chiitoitsu {} {rest}", hand_of(shape)))
    });
    for game in boards.chain(hands) {
        let report = report(&format!("{game} --within 4294967295"));
        assert!(report.lines().count() <= 24, "{report}");
        assert_eq!(
            report.contains("four players"),
            game.starts_with("chiitoitsu")
        );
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
    run("chiitoitsu 2222m5555p8888s1z --unseen 20", "").failure(1, &["from 21", "--wall"]);
    run("memory -4 4", "").failure(1, &["\"-4\""]);
    run("chiitoitsu 東東 3344p 5566s 78z", "").failure(1, &["column 18", "8z"]);
    run("chiitoitsu 1122 m3344p5566s7z", "").failure(1, &["no suit"]);
}

#[test]
fn a_mean_is_rounded_as_the_library_rounds_it() {
    // It is exactly 32.3125.
    let report = report("chiitoitsu 1122m3344p567s12z --wall 35");
    assert!(report.contains(" 32.313,"), "{report}");
}
