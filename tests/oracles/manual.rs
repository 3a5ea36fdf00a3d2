//! Holds the manual to what the tests work out.

/// Fails unless the manual's pages on the games have this text, however its lines are broken.
#[track_caller]
pub fn assert_the_manual_says(text: &str) {
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let pages = concat!(
        include_str!("../../src/docs/games.md"),
        include_str!("../../src/docs/at-a-table.md")
    );
    assert!(
        words(pages).contains(&words(text)),
        "the pages on the games should say:\n{text}"
    );
}
