//! An error is short, and speaks of what the user wrote.

use crate::{refuses, run};

#[test]
fn an_error_repeats_only_the_start_of_a_long_text() {
    let letters = "é".repeat(20_000);
    let digits = "7".repeat(20_000);
    for (args, input) in [
        ("batch memory".into(), letters.clone()),
        ("batch memory".into(), digits.clone()),
        ("batch memory".into(), format!("4 4 {letters}")),
        ("batch memory".into(), format!("{digits}.000 4")),
        ("batch memory".into(), format!("pairs\n{letters}")),
        ("batch chiitoitsu".into(), digits.clone()),
        ("solve chiitoitsu --strict".into(), letters.clone()),
        ("solve memory --strict".into(), format!("4{:20000}4", "")),
        (
            format!("batch memory --column pairs={letters}"),
            String::new(),
        ),
        (
            format!("solve memory --column pairs={digits}x"),
            format!("{digits}x,b\n,4"),
        ),
        (
            format!("solve memory --column pairs={letters}"),
            format!("{digits},{letters},b\n,,4"),
        ),
        (format!("batch memory {letters}"), String::new()),
        (format!("chiitoitsu {letters}"), String::new()),
        (format!("chiitoitsu --{letters}"), String::new()),
        (format!("memory 4 {letters}"), String::new()),
        (format!("memory 4 4 --within {digits}"), String::new()),
        (letters.clone(), String::new()),
    ] {
        let error = run(&args, input).err;
        assert!(
            error.contains("error: ") && error.contains("..."),
            "{error}"
        );
        assert!(error.chars().count() < 500, "{error}");
    }
}

#[test]
fn a_word_with_an_x_in_it_is_quoted_whole() {
    for (cell, column, word) in [
        ("Extra", 1, "Extra"),
        ("Xmas special", 1, "Xmas"),
        ("4 boxes", 3, "boxes"),
        ("4 xtra", 4, "xtra"),
        ("4.5x4", 1, "4.5"),
    ] {
        let found = format!("found \"{word}\"");
        refuses("solve memory", format!("size\n{cell}"), (2, column), &found);
    }
}

#[test]
fn a_count_of_cards_is_not_called_a_grid() {
    for cards in [0, 9, 2502] {
        let cause =
            format!("found {cards} cards, but a board has an even number of cards, from 2 to 2500");
        refuses("solve memory", format!("cards\n{cards}"), (2, 1), &cause);
    }
}

#[test]
fn an_odd_grid_gets_the_hint_about_a_hole_wherever_it_stands() {
    for input in ["5x5", "size\n5x5", "rows,cols\n5,5"] {
        run("batch memory", input).failure(1, &["5 x 5", "a hole", "--pairs 12"]);
    }
    assert!(!run("batch memory", "1x1").err.contains("hole"));
}

#[test]
fn a_header_in_another_encoding_that_lacks_a_name_is_told_to_be_utf_8() {
    for (flag, sheet) in [
        ("--column size=Größe", &b"Level;Gr\xf6\xdfe\nA;4x4\n"[..]),
        ("--column size=Größe", b"Gr\xf6\xdfe;2\n4x4;3\n"),
        ("--column moves=Züge", b"size;Z\xfcge\n4x4;20\n"),
        ("--keep Züge", b"size;Z\xfcge\n4x4;20\n"),
    ] {
        let args = format!("batch memory {flag}");
        run(&args, sheet).failure(1, &["no column", "save the sheet as UTF-8"]);
        let saved_again: String = sheet.iter().copied().map(char::from).collect();
        run(&args, saved_again).answers();
        assert!(!run(&args, "size;other\n4x4;20\n").err.contains("UTF-8"));
    }
}
