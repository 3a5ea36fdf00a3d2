//! A round as the player sees it: the wall or the turn and seat, and the tiles that are face up.

use insta::assert_snapshot;

use crate::run;

const READY: &str = "1122m3344p5566s7z";
const TWO_WAITS: &str = "1122m3344p5566s37z";

/// The cells of each row from `unseen` on, without those of a round that has no end.
#[track_caller]
fn rows(flags: &str, sheet: &str) -> Vec<String> {
    let out = run(&format!("batch chiitoitsu {flags}"), sheet).answers();
    let shorten = |row: &str| {
        let cells: Vec<&str> = row.split(',').collect();
        [&cells[7..8], &cells[12..]].concat().join(",")
    };
    out.lines().skip(1).map(shorten).collect()
}

#[test]
fn a_wall_is_read_by_its_name() {
    // 1 - (57 * 56) / (60 * 59).
    let sheet = format!("hand,Wall,turn,seat\n{READY},8,many,5\n");
    assert_eq!(rows("", &sheet), ["60,2,0.098305085"]);
    assert_eq!(rows("--column wall= --column turn=", &sheet), ["123"]);
    let out_of_time = "hand,wall\n111m222p3344s5566z,4\n111m222p3344s5566z,8\n";
    assert_eq!(rows("", out_of_time), ["56,1,0", "60,2,"]);
}

#[test]
fn a_turn_is_that_of_its_seat() {
    for (spellings, wanted) in [
        (["east", "E", "東", "1z"], "57,1,0.052631579"),
        (["South", "s", "南", "🀁"], "56,1,0.053571429"),
        (["WEST", "W", "西", "3z"], "55,0,0"),
        (["north", " N ", "北", "4h"], "54,0,0"),
    ] {
        for seat in spellings {
            let sheet = format!("hand,turn,seat\n{READY},17,{seat}\n");
            assert_eq!(rows("", &sheet), [wanted], "{seat}");
            assert_eq!(rows("--seat south", &sheet), [wanted], "{seat}");
        }
        let flag = format!("--seat {}", spellings[0]);
        assert_eq!(rows(&flag, &format!("hand,turn\n{READY},17\n")), [wanted]);
        assert_eq!(
            rows(&flag, &format!("hand,turn,seat\n{READY},17,\n")),
            [wanted]
        );

        let report = |flags| run(&format!("chiitoitsu {READY} {flags}"), "").success();
        let unseen = format!("; {} unseen", &wanted[..2]);
        assert!(report(format!("--turn 17 {flag}")).contains(&unseen));
    }
    let named = format!("hand,turn,wall\n{READY},17,60\n");
    assert_eq!(rows("--column turn=turn", &named), ["57,1,0.052631579"]);
    assert_eq!(
        rows("", &format!("hand,turn,unseen\n{READY},17,57\n")),
        ["57"]
    );
    assert_eq!(rows("", &format!("hand,seat,seat\n{READY},1,2\n")), ["123"]);
}

#[test]
fn columns_that_do_not_tell_a_round_stop_the_run() {
    for (names, cells, says, way_out) in [
        ("turn", "9", "--seat", "turn="),
        ("seen", "1m", "wall", "seen="),
        ("wall,seen,unseen", "37,1m,89", "one thing", "seen="),
    ] {
        let sheet = format!("hand,{names}\n{READY},{cells}\n");
        let says = ["error: line 1,", says, &format!("--column {way_out}")];
        assert_eq!(run("batch chiitoitsu", &sheet).failure(1, &says), "");
        run(&format!("batch chiitoitsu --column {way_out}"), &sheet).answers();
        run("solve chiitoitsu", &sheet).answers();
    }
}

#[test]
fn a_round_that_cannot_be_says_what_to_give_instead() {
    let most_of_the_set = "3456789m 1256789p 1234789s ".repeat(3).replace(' ', "+");
    for (names, cells, says) in [
        ("wall", "70", "before your first, give none"),
        ("wall,unseen", "30,30", "42 to 82, not 30"),
        ("wall,unseen", "30,83", "42 to 82, not 83"),
        ("turn,seat,unseen", "9,E,90", "49 to 89, not 90"),
        ("turn,seat", "18,west", "West has turns 1 to 17"),
        ("wall,seen", "30,111m", "a fifth 1m"),
        ("wall,seen", "30,8z", "honours"),
        (
            "wall,seen",
            &format!("60,{most_of_the_set}"),
            "at most 64 tiles are visible, not 76",
        ),
    ] {
        let sheet = format!("hand,{names}\n{READY},{cells}\n");
        run("batch chiitoitsu", sheet).failure(1, &["error: line 2,", says, "1 of 1"]);
        let flag = |(name, cell)| format!(" --{name} {cell}");
        let flags: String = names.split(',').zip(cells.split(',')).map(flag).collect();
        assert_eq!(
            run(&format!("chiitoitsu {READY}{flags}"), "").failure(1, &[says]),
            ""
        );
    }
    for (names, cells, says) in [
        ("turn,seat", "9,", "no seat"),
        ("turn,seat", "9,2", "from 0 or from 1"),
        ("turn,seat", "9,5z", "a seat is a wind"),
        ("turn,seat", "9,EE", "a seat is a wind"),
        ("wall,seen", ",1m", "need a wall"),
    ] {
        let sheet = format!("hand,{names}\n{READY},{cells}\n");
        run("batch chiitoitsu", sheet).failure(1, &["error: line 2,", says]);
    }
}

#[test]
fn flags_that_do_not_tell_a_round_are_bad_usage() {
    for (args, says) in [
        ("chiitoitsu HAND --seen 1m", "--wall"),
        ("chiitoitsu HAND --seat west", "--turn"),
        ("chiitoitsu HAND --wall 9 --seen 1m --unseen 61", "--unseen"),
        ("chiitoitsu HAND --turn 9 --seat 3", "from 0 or from 1"),
        ("batch memory --seat west", "only for"),
        ("batch chiitoitsu --column hand=", "needs a name"),
        (
            "batch chiitoitsu --column seen=a --column unseen=b",
            "one of them",
        ),
    ] {
        run(&args.replace("HAND", READY), "").failure(2, &[says]);
    }
}

#[test]
fn seen_tiles_give_the_rules_discard_and_two_bounds() {
    let sheet = format!(
        "hand,wall,seen\n{TWO_WAITS},37,337z\n{TWO_WAITS},37,3z\n{TWO_WAITS},37,\n\
         1122m3344p567s123z,37,5s6s\n111m2233p4455s67z,69,9m\n111m2233p4455s67z,69,1m\n\
         1122m3344p5566s77z,37,1m\n{READY},,\n"
    );
    let outcome = run("batch chiitoitsu", &sheet);
    assert_eq!(outcome.err.matches("note: line 2 has empty").count(), 1);
    assert_snapshot!("seen_in_a_sheet", outcome.answers());

    let report = |flags| run(&format!("chiitoitsu {TWO_WAITS} --wall 37 {flags}"), "").success();
    assert_snapshot!("a_wait_with_two_copies", report("--seen 337z"));
    assert_eq!(
        report("--seen [\"W\",\"W\",\"C\"]"),
        report("--seen 西西中")
    );
    assert!(report("--seen 333777z").contains(" 0% if the wait is kept"));
    assert!(report("--seen 3z").contains(" 27.7%, with 9 draws left"));
}

#[test]
fn a_drawn_tile_may_follow_a_pasted_list() {
    let list = r#"["1m","1m","2m","2m","3p","3p","4p","4p","5s","5s","6s","6s","C"]"#;
    let counts = "[2,2,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,1]";
    let report = |hand: &str| run(&format!("chiitoitsu {hand}"), "");
    for list in [list, counts, &list.replace('"', "'")] {
        for draw in [" 3z", "+W", " \"W\""] {
            let pasted = format!("{list}{draw}");
            assert_eq!(report(&pasted).success(), report(TWO_WAITS).success());
            assert!(
                run("batch chiitoitsu", pasted)
                    .success()
                    .contains(TWO_WAITS)
            );
        }
        report(&format!("{list} 33z")).failure(1, &["a draw is one tile"]);
        let column = format!("column {} ", list.len() + 3);
        report(&format!("{list} 8z")).failure(1, &[&column]);
        // In a file, a second cell may be a seat.
        run("batch chiitoitsu", format!("{list}\tW")).failure(1, &["may be a seat"]);
    }
}
