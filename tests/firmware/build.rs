//! Gives an image that boots the memory map of its board.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=link");
    let board = match env::var("TARGET").unwrap() {
        _ if !cfg!(feature = "runtime") => return,
        target if target.starts_with("thumb") => "cortex-m",
        target if target.starts_with("riscv") => "riscv",
        // The big-endian image runs as a process, which needs no map.
        _ => return,
    };
    let root = env::var("CARGO_MANIFEST_DIR").unwrap();
    println!("cargo::rustc-link-search={root}/link/{board}");
    println!("cargo::rustc-link-arg-examples=-Tlink.x");
    if cfg!(feature = "defmt") {
        println!("cargo::rustc-link-arg-examples=-Tdefmt.x");
    }
}
