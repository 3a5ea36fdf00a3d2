//! `batch --keep` copies the user's text, and it stays text.

use std::io::Write;

use crate::{command, refuses, run};

/// What stands between the `line` and the figures of a sheet's one row, which has one pair.
#[track_caller]
fn kept(sheet: &str) -> String {
    let out = run("batch memory --keep name", sheet).answers();
    let (_names, row) = out.split_once('\n').unwrap();
    let (_line, rest) = row.split_once(',').unwrap();
    rest.strip_suffix(",1,1,1,1.0,1.0,1.0,1.0\n")
        .expect(&out)
        .into()
}

#[test]
fn kept_columns_follow_the_line_in_the_order_given_and_in_bad_rows_too() {
    let sheet = "Level,World,Pairs,Note\nPond,1,1,easy\nLake,2,many\n";
    let outcome = run("batch memory --keep note --keep LEVEL", sheet);
    let out = outcome.failure(1, &[r#"read "Pairs"; ignored "World" (see"#]);
    let rows: Vec<&str> = out.lines().collect();
    assert!(rows[0].starts_with("line,Note,Level,pairs,fewest_moves,"));
    assert_eq!(
        rows[1..],
        ["2,easy,Pond,1,1,1,1.0,1.0,1.0,1.0", "3,,Lake,,,,,,,"]
    );

    let out = run(
        "batch chiitoitsu --keep player",
        "player,hand\n東,1122m3344p5566s77z\n",
    )
    .success();
    assert!(out.starts_with("line,player,hand,discards,"));
    assert!(out.contains("\n2,東,1122m3344p5566s77z,,7,"));
}

#[test]
fn a_cell_is_quoted_wherever_a_spreadsheet_could_split_it() {
    for (cell, written) in [
        ("a,b", "\"a,b\""),
        ("\"two themes; pick one\"", "\"two themes; pick one\""),
        ("\"x;=1+2;\"", "\"x;=1+2;\""),
        ("a\tb", "\"a\tb\""),
        (r#""""""""""a""""""""""#, r#""""""""""a""""""""""#),
        (" \"say \"\"hi\"\"\" ", "\"say \"\"hi\"\"\""),
        ("\u{a0}\"a;b\"", "\"a;b\""),
        ("5\" tall", "\"5\"\" tall\""),
        (" \"", "\"\"\"\""),
        ("\"two\r\nlines\"", "\"two\nlines\""),
        ("  Pond ", "Pond"),
        ("\" Pond \"", " Pond "),
        ("NA", "NA"),
        ("**Pond**", "**Pond**"),
        ("\"\"", ""),
    ] {
        assert_eq!(kept(&format!("pairs;name\n1;{cell}\n")), written);
    }
}

#[test]
fn a_cell_between_bars_loses_its_escapes_and_the_marks_that_enclose_it() {
    for (cell, written) in [
        ("Red \\| blue", "Red | blue"),
        ("**_Pond_**", "Pond"),
        ("*a* or *b*", "*a* or *b*"),
        ("_private", "_private"),
        ("***", "***"),
        ("\"a\"", "\"\"\"a\"\"\""),
        ("`=1+1`", "'=1+1"),
    ] {
        assert_eq!(
            kept(&format!("| **Name** | pairs |\n|-|-|\n| {cell} | 1 |\n")),
            written
        );
    }
    assert_eq!(kept("name|pairs\n\"a|b\"|1\n"), "a|b");
}

#[test]
fn only_markdown_jira_and_org_have_emphasis() {
    for document in [
        "name | pairs\n-|-\n__init__ | 1\n",
        " | name | pairs\n-|-|-\n0 | __init__ | 1\n",
        "||name||pairs||\n|__init__|1|\n",
        "| name | pairs |\n|---+---|\n| __init__ | 1 |\n",
    ] {
        assert_eq!(kept(document), "init", "{document}");
    }
    for printout in [
        "name|pairs\n__init__|1\n",
        " name | pairs\n---+---\n __init__ | 1\n",
        "+---+---+\n| name | pairs |\n+---+---+\n| __init__ | 1 |\n",
        // Only its top tells this one, as rich and tabulate draw it, from Org's.
        "+---+---+\n| name | pairs |\n|---+---|\n| __init__ | 1 |\n",
    ] {
        assert_eq!(kept(printout), "__init__", "{printout}");
    }
}

#[test]
fn no_cell_or_name_can_be_a_formula() {
    for formula in [
        "=1+1", "+A1", "-1+1", "@SUM(A1)", " =1", "--", "-.", "-1.2.3", "-inf", "＝1+1", "＋A1",
        "－1", " ＠A", "+$A$1", "+E1", "-1:2", "-1e", "-5%%", "-$",
    ] {
        assert_eq!(
            kept(&format!("name,pairs\n\"{formula}\",1\n")),
            format!("'{formula}")
        );
    }
    assert_eq!(kept("name,pairs\n\"\r=1\",1\n"), "\"'\n=1\"");
    assert_eq!(kept("name,pairs\n\"\t1\",1\n"), "\"'\t1\"");
    assert_eq!(kept("name;pairs\n=A(1,2);1\n"), "\"'=A(1,2)\"");
    assert_eq!(kept("name;pairs\n-1.234,5;1\n"), "\"-1.234,5\"");
    for harmless in [
        "-", "－", "-3", "+2.5", "+10%", "-$5.00", "-5 €", "-1.5E-9", "1-1", "a=b", "Ａ＝1",
    ] {
        assert_eq!(kept(&format!("name,pairs\n{harmless},1\n")), harmless);
    }
    let out = run("batch memory --keep =x", "=X,pairs\na,1\n").success();
    assert!(out.starts_with("line,'=X,pairs,"));
}

#[test]
fn bytes_that_are_not_utf8_are_copied_as_they_are() {
    let mut child = command("batch memory --keep name").spawn().unwrap();
    let sheet = b"name,pairs\n\"caf\xe9, \xff\",1\n";
    child.stdin.take().unwrap().write_all(sheet).unwrap();
    let out = child.wait_with_output().unwrap().stdout;
    assert!(out.ends_with(b"\n2,\"caf\xe9, \xff\",1,1,1,1.0,1.0,1.0,1.0\n"));
}

#[test]
fn a_name_that_the_header_lacks_or_has_twice_stops_the_run() {
    let args = "batch memory --keep name";
    refuses(
        args,
        "Levels\nlevel,pairs\n1,8\n",
        (2, 1),
        "no column \"name\"",
    );
    refuses(args, "name,pairs,Name\n1,8,2\n", (1, 12), "a second column");
    assert_eq!(
        run(args, "4x4\n").failure(1, &["no header", "\"name\""]),
        ""
    );
    run("batch memory --keep=", "pairs\n8\n").failure(2, &["--keep"]);
    run("solve memory --keep name", "").failure(2, &["--keep"]);
}
