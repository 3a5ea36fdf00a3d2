//! What a crate that depends on this one sees from cargo.

use std::fs;
use std::path::Path;
use std::process::Command;

/// Runs `cargo check` on a library of this source, and gives its errors.
fn check(name: &str, source: &str) -> Result<(), String> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    // Any path can be written in TOML's escapes, which are not Rust's.
    let escape = |symbol| format!("\\U{:08X}", u32::from(symbol));
    let path: String = env!("CARGO_MANIFEST_DIR").chars().map(escape).collect();
    let manifest = format!(
        "package = {{ name = 'dependent', edition = '2021' }}\n\
         lib.path = 'lib.rs'\n\
         dependencies.pairodds = {{ path = \"{path}\", default-features = false }}\n\
         [workspace]"
    );
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    fs::write(folder.join("lib.rs"), source).unwrap();
    let output = Command::new(env!("CARGO"))
        .args([
            "check",
            "--offline",
            "--message-format=short",
            "--color=never",
        ])
        .args(["--target-dir", "target"])
        .current_dir(folder)
        .output()
        .unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    output.status.success().then_some(()).ok_or(errors)
}

#[test]
fn the_macros_work_whatever_names_the_caller_has() {
    let source = r#"
        #![no_std]
        #![allow(warnings)]
        static error: u8 = 0;
        static board: u8 = 0;
        static hand: u8 = 0;
        const CHECKED_BOARD: u32 = 4;
        const CHECKED_HAND: &::core::primitive::str = "1122m3344p5566s7z";
        struct Ok;
        struct Err;
        struct str;
        mod core {}
        macro_rules! panic { () => {} }
        pub fn unused<T>() {
            let _ = (pairodds::board!(CHECKED_BOARD, 4), pairodds::hand!(CHECKED_HAND));
        }
    "#;
    assert_eq!(check("names", source), Ok(()));
}

#[test]
fn the_macros_refuse_bad_input_in_cargo_check_and_say_why_at_the_call() {
    let source = |calls: &[&str]| {
        let lines: String = calls
            .iter()
            .map(|call| format!("let _ = pairodds::{call};\n"))
            .collect();
        format!("#![no_std] pub fn unused<T>() {{ {lines} }}")
    };
    let cases = [
        ("board!(3, 3)", "use `Board::with_pairs`"),
        ("board!(0, 4)", "at least 2 cards"),
        ("board!(2147483650, 2)", "at most 2500 cards"),
        (r#"hand!("1122m3344p5566s")"#, "13 tiles"),
        (r#"hand!("1122m3344p5566s77z")"#, "discard one"),
        (r#"hand!("33333m1234p5678s")"#, "only 4 of each tile"),
        (r#"hand!("1122m3344p5566s中")"#, "ASCII"),
    ];
    let errors = check("bad-input", &source(&cases.map(|case| case.0))).unwrap_err();
    for (line, (call, reason)) in (1..).zip(cases) {
        let is_its_error =
            |text: &str| text.starts_with(&format!("lib.rs:{line}:")) && text.contains(reason);
        assert!(errors.lines().any(is_its_error), "{call}:\n{errors}");
    }
}

#[test]
fn a_changed_copy_that_is_dropped_gets_a_warning() {
    let source = "#![deny(unused_must_use)] use pairodds::chiitoitsu::*;
        pub fn a(round: Round) -> Result<(), Error> { round.with_unseen(70)?; Ok(()) }
        pub fn b(visible: Tiles) -> Option<()> { visible.with(33)?; None }
        pub fn c(hand: Hand) -> Option<()> { hand.draw(33)?; None }
        pub fn d(hand: Hand14) -> Option<()> { hand.discard(33)?; None }";
    let errors = check("dropped", source).unwrap_err();
    for name in ["Round", "Tiles", "Hand14", "Hand"] {
        assert!(
            errors.contains(&format!("{name}` that must be used")),
            "{errors}"
        );
    }
}
