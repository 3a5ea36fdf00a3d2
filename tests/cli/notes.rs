//! A figure that could be taken amiss gets one note a run.

use crate::run;

const READY: &str = "1122m3344p5566s7z";

/// The notes that hold this text, from a run that succeeds.
#[track_caller]
fn notes(args: &str, sheet: &str, about: &str) -> Vec<String> {
    let outcome = run(args, sheet);
    let all = outcome.err.lines().filter(|line| line.contains(about));
    let notes = all.map(String::from).collect();
    outcome.answers();
    notes
}

#[track_caller]
fn assert_one_note(args: &str, sheet: &str, says: &[&str]) {
    let notes = notes(args, sheet, says[0]);
    assert_eq!(notes.len(), 1, "{args}: {notes:?}");
    assert!(says.iter().all(|part| notes[0].contains(part)), "{notes:?}");
}

#[track_caller]
fn assert_no_note(args: &str, sheet: &str, about: &str) {
    assert_eq!(notes(args, sheet, about), [""; 0]);
}

#[test]
fn a_wall_or_turn_that_is_not_read_gets_its_flag() {
    for (flags, names, flag) in [
        ("", "hand,a,wall", "--column wall=wall"),
        ("--keep wall", "hand,turn,Wall", "--column wall=wall"),
        ("--column hand=tehai", "tehai,Turn,a", "--column turn=turn"),
    ] {
        let sheet = format!("{names}\n{READY},9,13\n{READY},9,13\n");
        let args = format!("batch chiitoitsu {flags}");
        assert_one_note(&args, &sheet, &["is not read", flag]);
        assert_no_note(&format!("{args} {flag}"), &sheet, "is not read");
    }
    assert_no_note(
        "solve chiitoitsu",
        &format!("hand,wall\n{READY},13\n"),
        "is not read",
    );
}

#[test]
fn a_turn_is_said_to_be_the_dealers() {
    let sheet = format!("hand,n\n{READY},9\n{READY},10\n");
    let says = [
        "dealer",
        "West and North have one draw fewer",
        "--column wall=",
    ];
    assert_one_note("batch chiitoitsu --column turn=n", &sheet, &says);
    assert_no_note("batch chiitoitsu --column wall=n", &sheet, "dealer");
}

#[test]
fn the_first_line_whose_sizes_disagree_is_named() {
    for (sheet, says) in [
        ("size,pairs\n3x4,6\n4x4,6\n6x6,6\n", "\"size\" says 4 x 4"),
        ("pairs,cards\n6,12\n6,13\n", "\"cards\" says 13 cards"),
        (
            "cards,rows,columns\n12,3,4\n12,2,5\n",
            "--column rows=rows --column cols=columns",
        ),
        (
            "pairs,cards,Grid Size\n6,12,small\n6,12,2x7\n",
            "--column \"size=grid size\"",
        ),
        (
            "pairs,width,height\n6,,\n6,4294967295,4294967295\n",
            "4294967295 x",
        ),
    ] {
        for args in ["solve memory", "batch memory"] {
            assert_one_note(args, sheet, &["disagree", "line 3 ", "for 6 pairs", says]);
        }
    }
    let stale = "level,size,pairs\nLake,4x4,6\n";
    assert_one_note("batch memory --keep size", stale, &["disagree"]);
    for flag in ["--column pairs=pairs", "--column size=size"] {
        assert_no_note(&format!("batch memory {flag}"), stale, "disagree");
    }
    assert_no_note("batch memory", "size,pairs\n5x5,12\n", "disagree");
}

#[test]
fn an_empty_figure_is_explained_by_its_limit() {
    let boards = "pairs\n50\n51\n72\n";
    let says = ["empty", "line 3 ", "50 pairs"];
    assert_one_note("batch memory --stars --pass 80", boards, &says);
    let many_faces = "batch memory --remember 11 --pass 80";
    let says = ["empty", "line 3 ", "10 faces"];
    assert_one_note(many_faces, "pairs\n11\n12\n13\n", &says);
    assert_no_note("batch memory --remember 11", "pairs\n12\n", "empty");

    // Five pairs and two singles can use 3 * 2 + 4 * 27 tiles.
    let spare = "hand,unseen\n111m2233p4455s67z,114\n111m2233p4455s67z,113\n111m2233p4455s67z,80\n";
    let says = [
        "empty",
        "line 3 ",
        "spare",
        "from 114",
        "pairodds chiitoitsu",
    ];
    assert_one_note("batch chiitoitsu", spare, &says);
    // The report has nothing for these either.
    let too_few = format!("hand,unseen\n{READY},3\n{READY},2\n111m2233p4455s67z,8\n");
    assert_one_note(
        "batch chiitoitsu",
        &too_few,
        &["empty", "line 3 ", "from 3 unseen"],
    );
}

#[test]
fn a_kept_name_that_the_output_has_already_is_named() {
    let sheet = "Line,level,Pairs,one_star\n1,Pond,6,9\n2,Lake,8,9\n";
    for (flags, name) in [
        ("--keep pairs --keep line", "\"pairs\""),
        ("--keep line", "\"line\""),
        ("--keep level --keep level", "\"level\""),
        ("--keep one_star --stars", "\"one_star\""),
    ] {
        assert_one_note(&format!("batch memory {flags}"), sheet, &["twice", name]);
    }
    assert_no_note("batch memory --keep one_star", sheet, "twice");
    let hands = format!("hand\n{READY}\n");
    assert_one_note("batch chiitoitsu --keep hand", &hands, &["twice"]);
}

#[test]
fn a_total_beside_an_index_is_answered_with_a_note() {
    for sheet in [
        ",level,pairs\n0,Pond,6\n1,Total,6\n2,Sum,12\n",
        "id,pairs,level\n0,6,Pond\n\"1\",6,TOTAL:\n2,12,Sum\n",
    ] {
        let args = "batch memory --column pairs=pairs";
        assert_one_note(args, sheet, &["total", "line 3 "]);
        assert_eq!(run(args, sheet).out.lines().count(), 4);
    }
    for no_total in ["1,Total,4x4,8", "1st,Total,,8", "1,Pond,Total,8"] {
        assert_no_note(
            "batch memory",
            &format!("a,b,c,pairs\n{no_total}\n"),
            "total",
        );
    }
}
