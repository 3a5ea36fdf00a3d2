//! How a header is found, and what it does to the rows under it.

use crate::{CASES, refuses, run};

/// Puts the contest's two sample hands in place of `A` and `B`.
fn with_hands(sheet: &str) -> String {
    (sheet.replace('A', "19m19p19s1234567z")).replace('B', "1122445m122p22s2z")
}

#[test]
fn hands_are_found_by_their_columns_name() {
    for sheet in [
        "hands\nA\nB\n",
        "club night 2026\r\n\r\nNo.;Player; Hand ;Note\r\n1;East;A;\r\n;;;\r\n2;South;B;\"late;\r\n\r\n\"\"very\"\"\"\r\n",
        "id,hand\n1,\"19m,19p,19s,1234567z\"\n2,B\n",
        "tiles\n19m,19p,19s,1234567z\n'1122445m', '122p', '22s', '2z'\n",
        "hand,tiles\nA,13\nB,13\n",
        "\"player\nname\",hand\n5\" tiles,A\nhand,B\n",
        "id,hand,\n1,A,no name\n2,B,,,\n",
        "id,hand\n1,\"[\"\"19m19p\"\", \"\"19s1234567z\"\"]\"\n2,https://tenhou.net/2/?q=B\n",
        "hand,draw,draw,unseen\nA,1m,x,y\nB\n",
    ] {
        assert_eq!(
            run("solve chiitoitsu", with_hands(sheet)).answers(),
            CASES,
            "{sheet:?}"
        );
    }
    let other_bytes = [
        b"note\ttiles\ncaf\xe9\0\t",
        with_hands("A\n\tB\n").as_bytes(),
    ]
    .concat();
    assert_eq!(run("solve chiitoitsu", other_bytes).answers(), CASES);
}

#[test]
fn boards_are_found_by_any_choice_of_columns() {
    for sheet in [
        "rows,cols\n4,4\n",
        "Columns;Rows;Seconds\n2;8;30,5\n",
        "N\tM\n4\t4\n",
        ",rows,cols\n0,4.0,4.0\n",
        "level,grid\neasy,2 x 8\n",
        "size\n4,4\n",
        "Level,Grid Size\nPond,4x4\n",
        "Board  Size\n4x4\n",
        "grid size,board\n2x8,4x4\n",
        "board,id\n\"4,4\",1\n",
        "grid,cards\n1x17,16\n",
        "cards,pairs\n16,8\n",
        "Pairs,,\nLevel,Rows,Cols\n1,4,4\n",
        &format!("{}pairs\n8\n", "title\n".repeat(19)),
    ] {
        assert_eq!(
            run("solve memory", sheet).answers(),
            "12.392984792984793\n",
            "{sheet:?}"
        );
    }
}

#[test]
fn without_a_header_the_first_line_is_bad_and_the_columns_are_named() {
    let refuses_hands = |sheet, place| {
        refuses(
            "solve chiitoitsu",
            with_hands(sheet),
            place,
            "hand, hands, tiles, 手牌",
        )
    };
    refuses_hands("my hands\nA\n", (1, 1));
    refuses(
        "solve chiitoitsu",
        with_hands("2026\nhand\nA\n"),
        (2, 1),
        "above all data",
    );
    refuses(
        "solve memory",
        format!("{}pairs\n8\n", "title\n".repeat(20)),
        (1, 1),
        "first 20 lines",
    );
    let outcome = run("solve chiitoitsu", with_hands("A\nB\nhand\n"));
    assert_eq!(outcome.failure(1, &["line 3,"]), CASES);
}

#[test]
fn a_doubtful_row_is_placed_in_its_cell() {
    let refuses_hands =
        |sheet, place, cause| refuses("solve chiitoitsu", with_hands(sheet), place, cause);
    refuses_hands(
        "id,hand\n1,19m,19p,19s,1234567z\n",
        (2, 7),
        "past the header's 2",
    );
    refuses_hands("id,hand\n1,\n2,A\n", (2, 1), "under hand is empty");
    refuses_hands("id,hand\n1\n", (2, 1), "under hand is empty");
    refuses_hands("id,hand\r\n\r\n\"東\r\n東\",\"11?\"\r\n2,A", (4, 7), "'?'");
    refuses_hands("hand,id,Hand\nA,1,B\n", (1, 9), "a second column");

    let refuses_boards = |sheet, place, cause| refuses("solve memory", sheet, place, cause);
    refuses_boards("rows,rows,cols\n2,4,4\n", (1, 6), "a second column");
    refuses_boards("rows,cols\n4,\n", (2, 1), "under cols is empty");
    refuses_boards("rows,cols\n4,4.5\n", (2, 3), "whole number");
    refuses_boards("cards\n25\n", (2, 1), "even");
    refuses_boards("pairs\n4 4\n", (2, 3), "holds one");
    refuses_boards("size\n16\n", (2, 1), "holds two");
    for sheet in ["cards\n2.000\n", "cards\n1,250\n", "size;id\n1,250;1\n"] {
        refuses_boards(sheet, (2, 1), "thousands separator");
    }
    run("solve memory", "Levels\npairs\n\n").failure(1, &["line 2 is a header", "no board"]);
}

#[test]
fn an_open_quote_never_swallows_rows() {
    for rest in ["B,x\n", "B,\"x\"\n", "B,says \"hi\"\nA,\n"] {
        for command in ["solve chiitoitsu", "batch chiitoitsu"] {
            let sheet = with_hands(&format!("hand,note\nA,\"open\n{rest}"));
            refuses(command, sheet, (2, 19), "left open");
        }
    }
}
