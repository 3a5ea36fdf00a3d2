//! Builds the images in `examples/`, and runs or inspects them.
//!
//! Each example belongs to one test, because cargo writes all its builds to the same path.

mod costs;
mod elf;
mod image;

use firmware::checksum;

use image::{AVR, BIG_ENDIAN, CORTEX_M0, CORTEX_M4F, Image, RISC_V};

#[test]
fn every_chip_gives_the_hosts_answers() {
    let host = [checksum::tables(), checksum::unicode()].map(|sum| sum.to_string());
    for (chip, features) in [
        (CORTEX_M0, "runtime"),
        (CORTEX_M4F, "runtime"),
        (RISC_V, "runtime"),
        (BIG_ENDIAN, "runtime"),
        (CORTEX_M0, "runtime,defaults"),
    ] {
        let printed = Image::new("checksum", chip, features).run(&[]);
        let (tables, unicode) = printed.trim().split_once(' ').unwrap();
        println!("{} with {features}: checksum {tables}", chip.target);
        assert_eq!(tables, host[0]);
        assert_eq!(unicode == host[1], features.contains("defaults"));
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
fn no_const_fn_can_panic() {
    for profile in ["checked-s", "checked-z", "checked-3"] {
        let link = |features| {
            Image {
                profile,
                ..Image::new("no_panic", CORTEX_M0, features)
            }
            .link(&[])
        };
        if let Err(errors) = link("link-only") {
            panic!("{profile}:\n{errors}");
        }
        let control = link("link-only,control").expect_err("the control must not link");
        assert!(
            control.contains("undefined symbol: something_can_panic"),
            "{control}"
        );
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
