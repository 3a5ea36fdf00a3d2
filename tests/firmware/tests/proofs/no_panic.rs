//! No `const fn` of the library can panic.

use std::fs;
use std::path::Path;

use crate::image::{CORTEX_M0, Image};

#[test]
fn no_lookup_can_panic() {
    for level in ["'s'", "'z'", "3"] {
        let link = |features| {
            let image = Image::new("no_panic", CORTEX_M0, features);
            Image {
                profile: "checked",
                opt_level: Some(level),
                ..image
            }
            .link(&[])
        };
        if let Err(errors) = link("link-only,opaque") {
            panic!("opt-level {level}:\n{errors}");
        }
        let control = link("link-only,opaque,control").expect_err("the control must not link");
        assert!(
            control.contains("undefined symbol: something_can_panic"),
            "{control}"
        );
    }
}

/// The full name of each `pub const fn` that the types in this module have.
fn const_fns(path: &Path, module: &str) -> Vec<(String, String)> {
    if path.is_dir() {
        let inner = |entry: std::io::Result<fs::DirEntry>| {
            let path = entry.unwrap().path();
            match path.file_stem().unwrap().to_str().unwrap() {
                "bin" | "docs" | "generate" => Vec::new(),
                "mod" | "lib" => const_fns(&path, module),
                name => const_fns(&path, &format!("{module}::{name}")),
            }
        };
        return fs::read_dir(path).unwrap().flat_map(inner).collect();
    }
    let word = |text: &str| text.split(['<', '(', ' ']).next().unwrap().to_owned();
    let (mut owner, mut found) = (String::new(), Vec::new());
    for line in fs::read_to_string(path).unwrap().lines() {
        if let Some(rest) = line.strip_prefix("impl") {
            owner = word(
                rest.split_once(if rest.starts_with('<') { "> " } else { " " })
                    .unwrap()
                    .1,
            );
        } else if let Some(rest) = line.strip_prefix("    pub const fn ") {
            found.push((format!("{module}::{owner}"), word(rest)));
        }
    }
    found
}

#[test]
fn the_lookups_call_every_const_fn() {
    let image = Image {
        profile: "unoptimised",
        ..Image::new("alone", CORTEX_M0, "link-only")
    };
    let elf = image
        .link(&["-Clink-arg=--entry=keep_every_lookup"])
        .unwrap();
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../src");
    let functions = const_fns(&source, "pairodds");
    assert!(functions.contains(&("pairodds::memory::board::Board".into(), "new".into())));
    for (owner, name) in functions {
        let is_it = |symbol: &&str| {
            let rest = symbol.split_once(&owner).unwrap().1;
            rest.starts_with([':', '<', '>']) && rest.split("::").any(|part| part == name)
        };
        assert!(
            elf.names_with(&[&owner]).iter().any(is_it),
            "{owner}::{name} is missing from src/lookups.rs"
        );
    }
}
