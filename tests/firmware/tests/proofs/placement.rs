//! The C headers' tables stay in flash, and are read rightly wherever the linker puts them.

use std::fs;
use std::process::Command;

use pairodds::chiitoitsu::Shape;
use pairodds::memory::{Board, Position};

use crate::elf::Elf;
use crate::headers::Headers;
use crate::tools::{serial_output, succeed};

/// What `crowded.c` prints.
fn figures(has_all_tables: bool, from_the_crowd: u32) -> String {
    let board = Board::with_pairs(8).unwrap();
    let shape = Shape::with_pairs(4).unwrap();
    let mut figures = vec![
        board.expected_moves().thousandths(),
        board.star_limits().unwrap()[0],
    ];
    if has_all_tables {
        figures.extend([
            board.expected_moves().round::<1>().scaled(),
            board.expected_moves_remembering(4).unwrap().thousandths(),
            last_move_limit(),
            board.chance_within(12).unwrap().billionths(),
            Position::new(8, 5).unwrap().expected_moves().thousandths(),
            shape.modular_draws(),
            shape.expected_draws().thousandths(),
            shape.chance_within(18).billionths(),
        ]);
    }
    figures.push(from_the_crowd);
    let lines: Vec<String> = figures
        .iter()
        .map(|figure| format!("{figure:08x}\n"))
        .collect();
    lines.concat()
}

fn last_move_limit() -> u32 {
    Board::with_pairs(50).unwrap().move_limit(95, 10).unwrap()
}

#[test]
fn an_atmega2560_reads_both_the_tables_and_the_users_data_past_64_kib() {
    let headers = Headers::write("crowded", None);
    for (crowd, wanted) in [
        ("-DPICTURES", figures(false, 7)),
        ("-DALL_TABLES", figures(true, last_move_limit())),
        ("-DALL_TABLES -DFONT", figures(true, 7)),
    ] {
        for files in ["crowded.c crowd.c", "crowd.c crowded.c"] {
            for linking in ["", "-flto"] {
                for language in ["avr-gcc -std=c99", "avr-g++ -std=c++11"] {
                    let compiler = format!("{language} -Os -mmcu=atmega2560 {linking} {crowd}");
                    let program = headers.compile(&compiler, files);
                    let image = Elf::read(&program);
                    assert!(image.flash > 1 << 16 && image.static_ram < 32, "{compiler}");
                    let printed = serial_output(&program, "atmega2560");
                    assert_eq!(printed, wanted, "{compiler} {files}");
                }
            }
        }
    }
}

/// No simulator here has that core. Its flash appears among its data, from the address 16384.
#[test]
fn a_reduced_core_attiny_adds_the_offset_of_its_flash_once() {
    let headers = Headers::write("tiny", Some(18));
    for language in ["avr-gcc -std=c99", "avr-g++ -std=c++11"] {
        let compiler = format!("{language} -Os -mmcu=attiny40 -DCALL=pairodds_memory_tenths(a)");
        let image = Elf::read(&headers.compile(&compiler, "one_call.c"));
        assert_eq!(image.static_ram, 0);

        let assembly = headers.compile(&format!("{compiler} -S"), "one_call.c");
        let assembly = fs::read_to_string(assembly).unwrap();
        let is_an_address = |line: &&str| line.contains("tenths") && line.contains("hi8(");
        let addresses: Vec<&str> = assembly.lines().filter(is_an_address).collect();
        assert!(
            matches!(addresses[..], [only] if only.contains("+16384)")),
            "{assembly}"
        );
    }
}

/// The host stands in for both, with no header of the core's included first.
#[test]
fn a_teensy_4_and_an_esp8266_need_no_include_before_the_header() {
    let headers = Headers::write("cores", None);
    let stand_in = include_str!("../../c/progmem.h");
    fs::write(headers.0.join("pgmspace.h"), stand_in).unwrap();
    for (core, section) in [
        ("-D__IMXRT1062__ -DTEENSYDUINO", ".progmem"),
        ("-DARDUINO_ARCH_ESP8266", "flash"),
    ] {
        for language in ["gcc -std=c99", "g++ -std=c++11"] {
            let compiler = format!("{language} -O2 -DCALL=pairodds_memory_tenths(a) {core}");
            let program = headers.compile(&compiler, "one_call.c");
            let symbols = succeed(Command::new("objdump").arg("-t").arg(program)).unwrap();
            let table = symbols
                .lines()
                .find(|line| line.contains("tenths"))
                .unwrap();
            assert!(
                table.contains(&format!(" O {section}")),
                "{compiler}: {table}"
            );
        }
    }
}
