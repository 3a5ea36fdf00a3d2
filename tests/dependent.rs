//! What a crate that depends on this one sees from cargo.

use std::fs;
use std::path::Path;
use std::process::Command;

/// Runs `cargo check` on a library of this source, and gives its errors.
fn check(source: &str) -> Result<(), String> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("dependent");
    let manifest = format!(
        "package = {{ name = 'dependent', edition = '2021' }}\n\
         lib.path = 'lib.rs'\n\
         dependencies.pairodds = {{ path = {:?}, default-features = false }}\n\
         [workspace]",
        env!("CARGO_MANIFEST_DIR")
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
fn the_macros_refuse_bad_input_in_cargo_check_and_say_why_at_the_call() {
    let source = |calls: &[&str]| {
        let lines: String = calls
            .iter()
            .map(|call| format!("let _ = pairodds::{call};\n"))
            .collect();
        format!("#![no_std] pub fn unused<T>() {{ {lines} }}")
    };
    assert_eq!(
        check(&source(&["board!(4, 4)", "hand!(\"1122m3344p5566s7z\")"])),
        Ok(())
    );

    let cases = [
        ("board!(3, 3)", "an even number of cards"),
        ("board!(0, 4)", "at least 2 cards"),
        ("board!(2147483650, 2)", "at most 2500 cards"),
        (r#"hand!("1122m3344p5566s")"#, "13 tiles"),
        (r#"hand!("1122m3344p5566s77z")"#, "discard one"),
        (r#"hand!("33333m1234p5678s")"#, "only 4 of each tile"),
        (r#"hand!("1122m3344p5566s中")"#, "ASCII"),
    ];
    let errors = check(&source(&cases.map(|case| case.0))).unwrap_err();
    for (line, (call, reason)) in (1..).zip(cases) {
        let is_its_error =
            |text: &str| text.starts_with(&format!("lib.rs:{line}:")) && text.contains(reason);
        assert!(errors.lines().any(is_its_error), "{call}:\n{errors}");
    }
}
