//! `batch --append` gives the sheet back, with every cell in its row and column.

use crate::run;

pub const NAMES: &str =
    "odds.pairs,odds.fewest_moves,odds.most_moves,odds.expected_moves,odds.remembering_1";
const ONE_PAIR: &str = "1,1,1,1.0,1.0";
const NO_FIGURES: &str = ",,,,";
const ARGS: &str = "batch memory --append --remember 1";

/// `N` stands for the names, `1P` for the figures of one pair, and `NF` for none. A second run must
/// write the same.
#[track_caller]
fn appends(sheet: &str, status: i32, wanted: &str) {
    let wanted = wanted.replace(",N\n", &format!(",{NAMES}\n"));
    let wanted = wanted.replace("1P", ONE_PAIR).replace("NF", NO_FIGURES);
    assert_eq!(run(ARGS, sheet).failure(status, &[]), wanted);
    assert_eq!(run(ARGS, &wanted).failure(status, &[]), wanted);
}

#[test]
fn every_row_comes_back_in_its_place() {
    appends(
        "\nTitle\n,,\n```\nLevel,Pairs,\n\nWorld 1\nA,1,\"x\r\ny\"\nNA,NA\nlevel,PAIRS\nB,1\nTotal,2\n```\n",
        0,
        "\nTitle\n,,\nLevel,Pairs,,N\n,,,NF\nWorld 1,,,NF\nA,1,\"x\ny\",1P\nNA,NA,,NF\n\
         Level,Pairs,,N\nB,1,,1P\nTotal,2,,NF\n",
    );
    appends(
        "pairs,a\n1,x,;\n,,NA\n",
        0,
        "pairs,a,N\n1,x,1P,\";\"\n,,NF,NA\n",
    );
    appends(
        "pairs\n1\n~~~\tbig\n",
        1,
        "pairs,N\n1,1P\n\"~~~\tbig\",NF\n",
    );
    appends("pairs\n", 1, "pairs,N\n");
    appends("size\n1,2\nbig\n", 1, "size,N\n\"1,2\",1P\nbig,NF\n");
}

#[test]
fn a_title_comes_back_whatever_it_holds() {
    for (title, back) in [
        (
            "\"Spring, and\nsummer\",by Ann",
            "\"Spring, and\nsummer\",by Ann",
        ),
        ("\"Spring,by Ann", "\"\"\"Spring\",by Ann"),
        (
            "=A1,-1+1,+$A$1,+E1,-1:2,-10%",
            "'=A1,'-1+1,'+$A$1,'+E1,'-1:2,-10%",
        ),
    ] {
        let wanted = format!("{back}\na,pairs,N\nx,1,1P\n");
        appends(&format!("{title}\na,pairs\n\"x\",1\n"), 0, &wanted);
    }
}

#[test]
fn a_second_table_comes_back_with_no_figures() {
    appends(
        "a,pairs\nx,1\n\nstage,seconds,by\n1,30,Ann\na,pairs\ny,1\n",
        1,
        "a,pairs,N\nx,1,1P\n,,NF\nstage,seconds,NF,by\n1,30,NF,Ann\na,pairs,NF\ny,1,NF\n",
    );
    let left_open = run(ARGS, "a,pairs\nx,1\na,cards\ny,2\n\"z,2\n");
    let out = left_open.failure(1, &["line 3, column 1: this may be a second", "left open"]);
    assert!(out.ends_with("\ny,2,,,,,\n"), "{out}");
}

#[test]
fn a_drawn_or_fenced_table_comes_back_alone() {
    let drawn = "|a|pairs|\n|-|-|\n|x|1|\n";
    for sheet in [
        format!("{drawn}\n|players|2|\n|-|-|\n|1|30|\n"),
        format!("{drawn}\n## Times\n|stage|seconds|\n|-|-|\n|1|30|\n\nThe end\n"),
        format!("{drawn}|stage|seconds|\n|-|-|\n|1|30|\n"),
        format!("{drawn}\ncards, big\n|1|30|\n"),
        "||a||pairs||\n|x|1|\n||stage||seconds||\n|1|30|\n".into(),
        "```\na,pairs\nx,1\n```\n\n## Times\n```csv\nstage,seconds\n1,30\n```\n".into(),
    ] {
        let out = run(ARGS, &sheet).failure(1, &["a second header", "ends with the first"]);
        assert_eq!(out, format!("a,pairs,{NAMES}\nx,1,{ONE_PAIR}\n"), "{sheet}");
    }
    // The empty row that shows the second header is outside the fences, and does not come back.
    let out = run(ARGS, "```\na,pairs\n```\nx,1\n\nstage,seconds\n1,30\n").failure(1, &[]);
    assert_eq!(out, format!("a,pairs,{NAMES}\nx,1,{ONE_PAIR}\n"));
    // These rows may be the first table's own, so they are not lost.
    appends(
        &format!("{drawn}| | |\n|Boss|big|\n|y|1|\n\n|players|2|\n|-|-|\n|1|30|\n"),
        1,
        "a,pairs,N\nx,1,1P\n,,NF\nBoss,big,NF\ny,1,NF\n",
    );
    appends(
        "```\na,pairs\nx,1\n```\n\nMore:\n```\na,pairs\nWorld 2\ny,1\n```\n",
        0,
        "a,pairs,N\nx,1,1P\na,pairs,N\nWorld 2,,NF\ny,1,1P\n",
    );
}

#[test]
fn the_next_run_knows_a_second_table_again() {
    for (sheet, back) in [
        ("a,pairs\nx,1\ncards;big\n1,30", "cards;big"),
        ("a,pairs\nx,1\ncards|big\n1,30", "cards|big"),
        ("a,pairs\nx,1\ncards;=1+1\n1,30", "\"cards;=1+1\""),
        ("a|pairs\nx|1\ncards, big\n1|30", "\"cards, big\""),
        ("a|pairs\nx|1\n**cards**|big\n1|30", "cards,big,NF"),
        (
            "a,pairs\nx,1\n~~~\nstage,seconds\n1,30",
            "~~~\nstage,seconds,NF",
        ),
    ] {
        appends(sheet, 1, &format!("a,pairs,N\nx,1,1P\n{back}\n1,30,NF\n"));
    }
    appends(
        "|a*|pairs|\n|-|-|\n|x|1|\n|a|seconds|\n|1|30|\n",
        1,
        "a*,pairs,N\nx,1,1P\na*,seconds,NF\n1,30,NF\n",
    );
    let with_tabs = run(ARGS, "a\tpairs\nx\t1\ncards, big\n1\t30\n").failure(1, &[]);
    assert!(
        with_tabs.ends_with("\ncards, big\n1\t30\t\t\t\t\t\n"),
        "{with_tabs}"
    );
    assert_eq!(run(ARGS, &with_tabs).failure(1, &["line 3"]), with_tabs);
}

#[test]
fn a_byte_order_mark_or_a_nul_hides_no_formula() {
    for (name, back) in [
        ("\"\u{feff}=1+1\"", "'\u{feff}=1+1"),
        ("\" \u{feff}\u{feff}@a\"", "' \u{feff}\u{feff}@a"),
        ("\0=1+1", "'\0=1+1"),
        ("\0 \0+A1", "'\0 \0+A1"),
        ("\u{feff}\u{feff}=1+1", "\u{feff}'\u{feff}=1+1"),
    ] {
        let wanted = format!("{back},pairs,N\nx,1,1P\n");
        appends(&format!("{name},pairs\nx,1\n"), 0, &wanted);
    }
}

#[test]
fn a_second_table_keeps_its_cells_under_the_first_ones_old_figures() {
    appends(
        "a,pairs,odds.pairs\nx,1,6\n,,\nstage,seconds,tries\n1,30,2\n",
        1,
        "a,pairs,N\nx,1,1P\n,,NF\nstage,seconds,tries,,,,\n1,30,2,,,,\n",
    );
    appends(
        "a,pairs,odds.pairs\nx,1,6\na,pairs,note\ny,1,2\n",
        1,
        "a,pairs,N\nx,1,1P\na,pairs,note,,,,\ny,1,2,,,,\n",
    );
}

#[test]
fn a_drawn_table_comes_back_as_csv_without_its_rules_and_its_text() {
    appends(
        "| **Level** | Pairs |\n|---|---|\n| a \\| b | *1* |\n| | |\n\nA footnote\n",
        0,
        "Level,Pairs,N\na | b,1,1P\n,,NF\n",
    );
}

#[test]
fn the_mark_of_a_footnote_spoils_no_second_run() {
    let args = "batch memory --append --column moves=limit";
    let first = run(args, "|Level*|Pairs*|Limit*|\n|-|-|-|\n|A*|6*|12*|\n").answers();
    assert!(first.starts_with("Level*,Pairs,Limit,") && first.contains("\nA*,6,12,6,"));
    assert_eq!(run(args, &first).answers(), first);
}

#[test]
fn a_sheet_with_tabs_comes_back_with_tabs() {
    let out = run(ARGS, "level\tpairs\r\na\t1\r\n\t\r\n\"b\tc, d\"\t1").answers();
    let wanted = format!("level,pairs,{NAMES}\na,1,{ONE_PAIR}\n,,{NO_FIGURES}\nB,1,{ONE_PAIR}\n");
    assert_eq!(out, wanted.replace(',', "\t").replace('B', "\"b\tc, d\""));
}

#[test]
fn a_sheet_with_semicolons_keeps_them_and_gets_decimal_commas() {
    let out = run(ARGS, "pairs;bonus;note\n1;-2,5;1.5\n1;1,5;a,=1\n").answers();
    let names = NAMES.replace(',', ";");
    let figures = "1;1;1;1,0;1,0";
    let wanted =
        format!("pairs;bonus;note;{names}\n1;-2,5;1.5;{figures}\n1;1,5;\"a,=1\";{figures}\n");
    assert_eq!(out, wanted);
    assert_eq!(run(ARGS, &out).answers(), out);
}

#[test]
fn a_byte_order_mark_comes_back() {
    appends("\u{feff}T\npairs\n1\n", 0, "\u{feff}T\npairs,N\n1,1P\n");
    let utf_16 = "\u{feff}pairs\n1\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes);
    let out = run(ARGS, utf_16.collect::<Vec<u8>>()).success();
    assert!(out.starts_with("\u{feff}pairs,"), "{out}");
    for args in ["batch memory", "batch memory --beside"] {
        assert!(run(args, "\u{feff}pairs\n1\n").success().is_ascii());
    }
}

#[test]
fn the_reader_takes_the_guard_off_a_cell_or_a_name_that_it_reads() {
    for (args, sheet, guarded) in [
        ("chiitoitsu", "hand,draw\n1122m3344p5566s7z,+1z\n", ",'+1z,"),
        (
            "memory --column moves=+max",
            "pairs,+max\n6,12\n",
            ",'+max,",
        ),
    ] {
        let args = format!("batch {args} --append");
        let first = run(&args, sheet).success();
        assert!(first.contains(guarded), "{first}");
        assert_eq!(run(&args, &first).success(), first);
    }
    // It is no guard before a plain number.
    appends("pairs\n'1\n", 1, "pairs,N\n'1,NF\n");
}

#[test]
fn each_cell_stays_text_and_stays_the_same() {
    appends(
        "=name,pairs,a\n=1+1,\t1,-\n\" b \",1,\"say \"\"hi\"\"\"\n",
        0,
        "'=name,pairs,a,N\n'=1+1,1,-,1P\n\" b \",1,\"say \"\"hi\"\"\",1P\n",
    );
}

#[test]
fn a_row_with_two_readings_loses_nothing_and_stays_bad() {
    for (sheet, row) in [
        ("a,pairs,b\nx,1,y,,=z\n", "x,1,y,NF,,'=z"),
        ("a,pairs,b\nRoom 1, 2,1,\n", "Room 1,2,1,NF,"),
        ("a,pairs,b\n\",\",1\n", "\",\",1,,NF,\"\"\",\"\",1\""),
        ("a|pairs|b\n-|-|-\n|1\n", "1,,,NF,|1"),
        ("||a||pairs||b||\n||1|2|\n", ",1,2,NF,||1|2|"),
    ] {
        appends(sheet, 1, &format!("a,pairs,b,N\n{row}\n"));
    }
}

#[test]
fn figures_are_written_where_their_columns_stand() {
    let old = "ODDS.chance,level,odds.pairs,pairs,odds.bookie,odds.line,odds.limit_x,odds.hand";
    let new = NAMES.strip_prefix("odds.pairs,").unwrap();
    appends(
        &format!("{old}\n1,A,6,1,a,b,c,1m\n1,World,6,,,,,\n1,,6,,,,,\n,B,,1\n"),
        0,
        &format!(
            "{old},{new}\n,A,1,1,a,b,c,,1,1,1.0,1.0\n,World,,,,,,,,,,\n,,,,,,,,,,,\n\
             ,B,1,1,,,,,1,1,1.0,1.0\n"
        ),
    );
}

#[test]
fn every_column_that_a_run_writes_is_emptied_by_one_that_does_not() {
    let sheet = "pairs,limit,hand,wall,seen\n6,12,1122m3344p5566s37z,37,7z\n";
    let memory = "batch memory --append --stars --pass 80 --remember 11 --column moves=limit";
    let hands = "batch chiitoitsu --append";
    for (first, second) in [(memory, hands), (hands, memory)] {
        let first = run(first, sheet).answers();
        let out = run(second, &first).answers();
        let (names, cells) = out.trim_end().split_once('\n').unwrap();
        let old = names.split(',').zip(cells.split(',')).skip(5);
        let old_count = first.lines().next().unwrap().split(',').count() - 5;
        for (name, cell) in old.take(old_count) {
            assert_eq!(cell.is_empty(), name != "odds.pairs", "{name}");
        }
    }
}

#[test]
fn old_figures_never_decide_what_a_row_is() {
    appends("pairs,odds.pairs\n1,Total\n", 0, "pairs,N\n1,1P\n");
    appends(
        "a,pairs,odds.pairs,odds.fewest_moves\nx,1\n\nTotal,all,#REF!\ny,1\n",
        0,
        "a,pairs,N\nx,1,1P\n,,NF\nTotal,all,NF\ny,1,1P\n",
    );
    appends(
        "a,size,odds.pairs,odds.fewest_moves\nx,1x2,6,6,\nWorld,,6,6\nstage,seconds,6,6\n1,1x2,6,6\n",
        1,
        "a,size,N\nx,1x2,1P\nWorld,,NF\nstage,seconds,NF\n1,1x2,NF\n",
    );
}

#[test]
fn a_row_whose_cells_have_shifted_keeps_those_under_old_figures_too() {
    let header = "a,size,odds.pairs,odds.fewest_moves,limit,note";
    let new = "odds.most_moves,odds.expected_moves,odds.remembering_1";
    for (row, back) in [
        (
            "Lake,6x6,18,18,60,hard, really",
            "Lake,6x6,18,18,60,hard,,,,really",
        ),
        ("Lake,6x6, big,,,,", "Lake,6x6,big,,,,,,,"),
        ("Lake,6x6, big", "Lake,6x6,big,,,,,,,\"Lake,6x6, big\""),
    ] {
        let wanted = format!("{header},{new}\n{back}\n");
        appends(&format!("{header}\n{row}\n"), 1, &wanted);
    }
}

#[test]
fn the_copy_of_a_bad_row_of_several_lines_stops_no_later_run() {
    for sheet in [
        "name\tpairs\todds.pairs\todds.fewest_moves\n\"a\nb\"\t4\thard\nLake\t8\t\t\n",
        "name,pairs,odds.pairs,note,art\n,4,\"a\nb\",\nLake,8,,,\n",
    ] {
        let first = run(ARGS, sheet).failure(1, &["1 of 2"]);
        assert!(first.contains("12.39"), "{first}");
        assert_eq!(run(ARGS, &first).failure(1, &["1 of 2"]), first);
    }
}

#[test]
fn a_column_of_figures_cannot_be_read() {
    for flag in ["pairs=odds.pairs", "moves=odds.pairs"] {
        let outcome = run(
            &format!("{ARGS} --column {flag}"),
            "pairs,odds.pairs\n1,1\n",
        );
        assert_eq!(outcome.failure(1, &["cannot be read"]), "");
    }
}

#[test]
fn it_needs_a_sheet_and_goes_with_no_keep() {
    assert_eq!(
        run(ARGS, "4x4\n").failure(1, &["no sheet for --append"]),
        ""
    );
    let hands = run("batch chiitoitsu --append", "1122m3344p5566s7z\n");
    assert_eq!(hands.failure(1, &["no sheet for --append"]), "");
    run("batch memory --append --keep a", "").failure(2, &["--keep"]);
    run("batch memory --beside", "4x4\n").failure(1, &["no sheet", "--beside"]);
    run("batch memory --beside --keep a", "").failure(2, &["--keep"]);
    run("batch memory --beside --append", "").failure(2, &["--append"]);
    run("solve memory --append", "").failure(2, &["--append"]);
}
