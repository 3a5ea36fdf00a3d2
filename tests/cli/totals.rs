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
        format!("player,hand\nTotal,{HAND}\n"),
        "5",
        &["player"],
    );
    let bad_draw = format!("player,hand,draw\nTotal,{HAND},1m2m\n");
    batch("chiitoitsu", bad_draw, "-", &["error: line 2,"]);
    for sheet in ["name,size\nTotal,4 4\n", "name,pairs,grid\nTotal,8,4x4\n"] {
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
fn a_label_comes_before_its_sum() {
    let sheet = "level,pairs,scoring\nLake,8,total\nSea,6,best\nBoss,5-7,Total\n";
    batch("memory", sheet, "8 6 -", &["error: line 4,"]);
    let answers = run("solve memory", sheet).failure(1, &["line 4"]);
    assert!(answers.starts_with("12.39") && answers.lines().count() == 2);
    let mistyped = format!("hand,scoring\n{HAND},best\n1122m3344p5566s7,total\n");
    batch("chiitoitsu", mistyped, "5 -", &["error: line 3,"]);

    for rows in [
        "level,pairs,note\nLake,8,\nWorld 1,Total,8\n",
        "level,pairs,note\nLake,8,\nWorld 1,,Total\n",
        "level,pairs,note\nLake,8,\nTotal,8,total\n",
        "world,level,pairs\nA,Lake,8\nA,Subtotal,10\n",
        "size,level,pairs\n4x4,Lake,8\n-,Total,14\n",
        "size,level,pairs\n4x4,Lake,8\n—,Total,14\n",
        "size,level,pairs\n4x4,Lake,8\nTBD,Total,14\n",
    ] {
        batch("memory", rows, "8", &["line 3 is left out"]);
    }
}

#[test]
fn its_sum_is_not_checked() {
    for total in ["10", "16", "0", "5-7", "", "TBD", "20 cards"] {
        let sheet = format!("level,pairs\nA,4\nB,6 (new)\nTotal,{total}\nC,8\n");
        batch("memory", &sheet, "4 6 8", &["line 4 is left out"]);
        assert_eq!(run("solve memory", sheet).answers().lines().count(), 3);
    }
}

#[test]
fn a_row_whose_cells_have_shifted_is_no_total() {
    let shifted = "level,theme,pairs\nPond,fish,4\nTotal, hard,maths,8\n";
    let says = ["error: line 3,", "past the header"];
    batch("memory", shifted, "4 -", &says);
}

#[test]
fn any_other_row_gets_the_figures_of_its_size() {
    for row in [
        "Total Recall,10,",
        "Meadow total,10,",
        "Sum,10,",
        "Dim Sum,10,",
        "Average,10,",
        "草原小計,10,",
        "C,10,sum",
        "3,10,20 cards total",
        "Total,4x5,",
        "Total,10 (4x5),",
    ] {
        let sheet = format!("level,pairs,note\nA,4,x\nB,6,x\n{row}\n");
        batch("memory", &sheet, "4 6 10", &["note"]);
        assert!(!run("batch memory", sheet).err.contains("total"));
    }
    let mistyped = format!("player,hand\nAnn,{HAND}\nSum,1122m3344p5566s7\n");
    batch("chiitoitsu", mistyped, "5 -", &["error: line 3,"]);
}
