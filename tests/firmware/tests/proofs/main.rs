//! Builds the images in `examples/`, and runs or inspects them.
//!
//! One test builds an example in a given profile, because cargo writes such builds to one path.

mod costs;
mod elf;
mod image;
mod manual;
mod no_panic;

use firmware::checksum::Checksums;

use image::{AVR, BIG_ENDIAN, CORTEX_M0, CORTEX_M4F, Image, RISC_V};

#[test]
fn every_chip_gives_the_hosts_answers() {
    let host = Checksums.to_string();
    let host = host.rsplit_once('\n').unwrap();
    for (chip, features) in [
        (CORTEX_M0, "runtime"),
        (CORTEX_M4F, "runtime"),
        (RISC_V, "runtime"),
        (BIG_ENDIAN, "runtime"),
        (CORTEX_M0, "runtime,defaults"),
    ] {
        let printed = Image::new("checksum", chip, features).run(&[]);
        let (lookups, unicode) = printed.trim().rsplit_once('\n').unwrap();
        assert_eq!(lookups, host.0, "{}", chip.target);
        assert_eq!(unicode == host.1, features.contains("defaults"));
    }
}

#[test]
fn the_library_builds_where_usize_has_16_bits() {
    for features in ["", "defaults"] {
        let mut cargo = AVR.cargo("build");
        image::succeed(cargo.args(["--lib", "--release", "--features", features])).unwrap();
    }
}

#[test]
fn the_toy_plays_each_board_from_under_a_kilobyte_of_tables() {
    let toy = Image::new("toy", CORTEX_M0, "runtime");
    let games = ["3x4", "4x4", "6x6"].map(|board| toy.run(&["-append", board]));
    insta::assert_snapshot!("toy", games.join("\n"));

    let elf = toy.link(&[]).unwrap();

    let tables = elf.symbol("toy::MOVES_LEFT").size + elf.symbol("toy::PERCENTILES").size;
    println!("the toy: {tables} B of tables, {} B of flash", elf.flash);
    assert!(tables < 1000);
    assert_eq!(elf.names_with(&["pairodds"]), [""; 0]);
    assert_eq!(elf.names_with(elf::SOFT_FLOAT), [""; 0]);
}
