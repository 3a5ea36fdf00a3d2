//! An empty figure, and a name that the output has twice, get one note a run.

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
fn an_empty_figure_is_explained_by_its_limit() {
    let boards = "pairs\n50\n51\n72\n";
    let says = ["empty", "line 3 ", "50 pairs"];
    assert_one_note("batch memory --stars --pass 80", boards, &says);
    let many_faces = "batch memory --remember 11 --pass 80";
    let says = ["empty", "line 3 ", "10 faces"];
    assert_one_note(many_faces, "pairs\n11\n12\n13\n", &says);
    assert_one_note(many_faces, "pairs\n11\n50\n", &says);
    assert_no_note(many_faces, "pairs\n51\n", "10 faces");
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
