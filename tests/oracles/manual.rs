//! Holds the manual to what the tests work out.

/// Fails unless the page on the games has this text, however its lines are broken.
#[track_caller]
pub fn assert_the_manual_says(text: &str) {
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let page = include_str!("../../src/docs/games.md");
    assert!(
        words(page).contains(&words(text)),
        "the page on the games should say:\n{text}"
    );
}
