//! A total is left out, and a level with such a word in it is not.

use crate::doubtful_sheets::batch;
use crate::run;

const HAND: &str = "3377m2288p4469s5z";

#[test]
fn a_total_is_left_out_with_a_note() {
    for total in [
        "Total",
        "Subtotal",
        "TOTALS:",
        "\" Grand Total \"",
        "sum :",
        "合計：",
        "合计",
        "総計",
        "总计",
        "小計",
        "小计",
        "**Total**",
    ] {
        let sheet = format!("id,level,pairs\n1,a,4\n2,b,5\n,{total},9\n3,c,6\n");
        batch("memory", sheet, "4 5 6", &["note: line 4 "]);
    }
    batch("memory", "level,pairs\nTotal recall,4\n", "4", &["level"]);
    batch(
        "chiitoitsu",
        format!("id,hand\n1,{HAND}\nTotal,1\n"),
        "5",
        &["note: line 3 "],
    );
}

#[test]
fn a_hand_or_a_size_is_no_total() {
    batch(
        "chiitoitsu",
        format!("player,hand\nSum,{HAND}\n"),
        "5",
        &["player"],
    );
    let bad_draw = format!("player,hand,draw\nSum,{HAND},1m2m\n");
    batch("chiitoitsu", bad_draw, "-", &["error: line 2,"]);
    for sheet in ["name,size\nSum,4 4\n", "name,pairs,grid\nTotal,8,4x4\n"] {
        batch("memory", sheet, "8", &["name"]);
    }
    for sheet in [
        "name;pairs;seconds\nPond;8;30,5\nTotal;8;30,5\n",
        "name,size,note\nPond,4x4,\nTotal,16,mixed\n",
    ] {
        batch("memory", sheet, "8", &["line 3 is left out"]);
    }
}

#[test]
fn a_total_is_left_out_only_if_its_number_shows_that_it_is_one() {
    for (sheet, pairs) in [
        (",level,pairs\n0,Pond,6\n1,Lake,8\n2,Total,14\n", "6 8"),
        (
            "a,pairs\n1,4\nSubtotal,4\n2,8\nSubtotal,8\nGrand total,12\n",
            "4 8",
        ),
        (
            "a,pairs\n1,4\na,pairs\n2,6\nTotal,6\n3,8\nSum,14\nSum,18\n",
            "4 6 8",
        ),
        ("a,rows,cols\n1,2,2\n2,2,4\nTotal,4,6\n", "2 4"),
        ("a,pairs,seconds\n1,4,30\nTotal,,30\n", "4"),
        ("a,size\n1,2x2\n2,2x4\nTotal,12 cards\n", "2 4"),
        ("a,cards\n1,2 pairs\n2,8 (new)\nTotal,12\n", "2 4"),
        ("a,pairs\n1,1000\n2,1000\nTotal,2000\n", "1000 1000"),
    ] {
        batch("memory", sheet, pairs, &["is left out, as a total"]);
    }
    for (sheet, pairs) in [
        ("level,pairs\nCount,4\nSum,6\nLake,8\n", "4 - 8"),
        ("level,rows,cols\n1,2,2\n2,2,4\nSum,4,4\n", "2 4 -"),
        ("level,pairs\nTotal,4\nPond,4\n", "- 4"),
        ("level,pairs\nPond,4\nSum,5-7\n", "4 -"),
        ("level,size\nPond,4x4\nSum,5 pairs\n", "8 -"),
        ("level,pairs,theme\nA,4,animals\nB,4,sum\nC,6,x\n", "4 - 6"),
        ("level,pairs\nA,6\nMeadow total,6\n", "6 -"),
    ] {
        batch(
            "memory",
            sheet,
            pairs,
            &["error", "may be a total or a level"],
        );
    }
    let shifted = "level,theme,pairs\nPond,fish,4\nSum, hard,maths,8\n";
    batch(
        "memory",
        shifted,
        "4 -",
        &["error: line 3,", "past the header"],
    );
}

#[test]
fn a_subtotal_may_have_a_name() {
    for name in [
        "Meadow Total",
        "Total for Lake",
        "Sub-total:",
        "Bay (sum)",
        "草原小計",
    ] {
        let sheet = format!("id,level,pairs\n1,A,6\n2,B,8\n3,{name},14\n4,C,4\n5,Grand Total,18\n");
        batch(
            "memory",
            sheet,
            "6 8 4",
            &["line 4 is left", "line 6 is left"],
        );
    }
}

#[test]
fn a_word_in_a_name_or_a_note_makes_no_total() {
    for (rows, pairs) in [
        ("Total Recall,9,", "9"),
        ("Summer,10,", "10"),
        ("Possum,10,", "10"),
        ("The sum of fears,10,", "10"),
        ("C,10,total of 3 lives", "10"),
        ("Total,4x5,", "10"),
        ("Total,10 (4x5),", "10"),
        ("Total Recall,,", "-"),
    ] {
        let sheet = format!("level,pairs,note\nA,4,x\nB,6,x\n{rows}\n");
        batch("memory", &sheet, &format!("4 6 {pairs}"), &["note"]);
        assert!(!run("batch memory", sheet).err.contains("as a total"));
    }
}

#[test]
fn a_doubtful_total_costs_no_later_one() {
    // Line 3 is a total in the first sheet, and a level in the second.
    for totals in [
        "Lake Total,9\nGrand Total,15",
        "Lake Total,21\nGrand Total,21",
    ] {
        let sheet = format!("level,pairs\nA,6\nMeadow Total,6\nB,4\nC,5\n{totals}\n");
        let says = ["error: line 3,", "line 6 is left", "line 7 is left"];
        batch("memory", sheet, "6 - 4 5", &says);
    }
}
