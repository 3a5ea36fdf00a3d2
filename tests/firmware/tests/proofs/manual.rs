//! Holds the manual's figures to what was just measured.

use std::fs;
use std::io::Write;
use std::path::Path;

use crate::tools::rustc;

/// The compiler that the figures are for. Another one gives others, which only the budgets bound.
const COMPILER: &str = "1.95";

/// Fails unless a page of the manual has this text, however its lines are broken.
#[track_caller]
pub fn assert_says(text: &str) {
    println!("{text}");
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let pages = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../src/docs")).unwrap();
    let pages = pages.map(|page| fs::read_to_string(page.unwrap().path()).unwrap());
    let manual = words(&pages.collect::<String>());

    assert!(manual.contains(&format!("built by Rust {COMPILER}")));
    let compiler = rustc(&["--version"]);
    if !compiler.starts_with(&format!("rustc {COMPILER}.")) {
        return skip(text, &compiler);
    }
    assert!(
        manual.contains(&words(text)),
        "the manual is stale; it should say:\n{text}"
    );
}

/// Says that a figure goes unchecked.
#[expect(
    clippy::explicit_write,
    reason = "the harness hides a passing test's `eprintln!`"
)]
pub fn skip(text: &str, compiler: &str) {
    let start = text.lines().next().unwrap_or_default();
    let warning = format!("the manual's figures are not for {compiler}, so this is not checked");
    writeln!(std::io::stderr(), "warning: {warning}: {start}").unwrap();
}

/// A number under a million, as the manual writes it.
pub fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{thousands},{:03}", number % 1000),
    }
}

/// For a size that holds so much of `core` that its last bytes move with the checkout's path.
pub fn roughly(bytes: u64) -> String {
    format!("about {} KB", (bytes + 500) / 1000)
}
