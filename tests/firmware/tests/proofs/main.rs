//! Builds the images in `examples/`, and runs or inspects them.
//!
//! One test builds an example in a given profile, because cargo writes such builds to one path.

mod costs;
mod elf;
mod header;
mod headers;
mod image;
mod manual;
mod no_panic;
mod placement;
mod tools;

use firmware::checksum::Checksums;
use pairodds::hand;
use pairodds::memory::Board;

use image::{AVR, BIG_ENDIAN, CORTEX_M0, CORTEX_M4F, Image, RISC_V};
use manual::{assert_says, grouped, roughly};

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
        tools::succeed(cargo.args(["--lib", "--release", "--features", features])).unwrap();
    }
}

#[test]
fn the_toy_plays_each_board_from_about_a_kilobyte_of_tables() {
    let toy = Image::new("toy", CORTEX_M0, "runtime");
    let games = ["3x4", "4x4", "6x6"].map(|board| toy.run(&["-append", board]));
    insta::assert_snapshot!("toy", games.join("\n"));

    let elf = toy.link(&[]).unwrap();
    let stars = "pairodds::memory::board::STAR_LIMITS";
    assert_eq!(elf.names_with(&["pairodds::memory"]), [stars]);
    let tables = elf.symbol("toy::MOVES_LEFT").size + elf.symbol(stars).size;
    assert!(tables < 1100);
    let tables = grouped(tables);
    assert_eq!(elf.names_with(elf::SOFT_FLOAT), [""; 0]);
    let whole = roughly(elf.flash);
    assert_says(&format!(
        "from {tables} B of tables. The whole image takes {whole}"
    ));
}

#[test]
fn a_decimal_is_printed_with_no_float_routine() {
    let [ours, control] = ["runtime", "runtime,control"].map(|features| {
        let image = Image::new("display", CORTEX_M0, features);
        assert_eq!(image.run(&[]), "par  12.4\n55% Decimal(55.02)\n");
        image.link(&[]).unwrap()
    });
    assert_eq!(ours.names_with(elf::SOFT_FLOAT), [""; 0]);
    assert_ne!(control.names_with(elf::SOFT_FLOAT), [""; 0]);
    assert_says(&format!("adds {}", roughly(control.flash - ours.flash)));
}

#[test]
fn defmt_logs_each_type_with_no_other_feature_and_no_float_routine() {
    let image = Image::new("log", CORTEX_M0, "runtime,defmt");
    let frames = image.run(&[]);
    assert_eq!(
        image.link(&[]).unwrap().names_with(elf::SOFT_FLOAT),
        [""; 0]
    );

    let table = defmt_decoder::Table::parse(&std::fs::read(image.path()).unwrap());
    let table = table.unwrap().unwrap();
    let messages = frames.lines().map(|frame| {
        let bytes = frame
            .split_whitespace()
            .map(|hex| u8::from_str_radix(hex, 16).unwrap());
        let (frame, _) = table.decode(&bytes.collect::<Vec<_>>()).unwrap();
        format!("{}\n", frame.display_message())
    });
    insta::assert_snapshot!("log", messages.collect::<String>());
}

#[test]
fn an_avr_prints_the_hosts_figures_from_flash_and_has_no_room_for_a_lookup() {
    let image = Image::new("uno", AVR, "avr");
    let elf = image.link(&[]).unwrap();
    let pars = Board::all()
        .take(18)
        .map(|board| format!("{}\n", board.expected_moves().round::<1>()));
    let win = hand!("1122m3344p567s12z")
        .shape()
        .chance_within(18)
        .percent::<2>();
    assert_eq!(
        tools::serial_output(&image.path(), "atmega328p"),
        pars.collect::<String>() + &format!("{win}%\n")
    );
    assert_says(&format!(
        "takes {} B of flash and {} B of RAM",
        grouped(elf.flash),
        elf.static_ram
    ));

    let errors = Image::new("uno", AVR, "avr,control").link(&[]).unwrap_err();
    assert!(errors.contains("region `data'"), "{errors}");
}
