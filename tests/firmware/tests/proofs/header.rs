//! The C headers: free of warnings, equal to the library on the host and on an AVR, and small.

use std::fs;
use std::process::Command;

use firmware::inputs::{beside, up_to};
use pairodds::chiitoitsu::{HAND_TILES, MAX_UNSEEN, Shape};
use pairodds::memory::{
    Board, MAX_CHANCE_PAIRS, MAX_FORGETFUL_PAIRS, MAX_LIMIT_FACES, MAX_PAIRS, MAX_POSITION_PAIRS,
    Position,
};

use crate::elf::Elf;
use crate::headers::Headers;
use crate::manual::{assert_says, grouped, skip};
use crate::tools::{serial_output, succeed};

/// As in `every_call.c`.
const MOST_MOVES_FOR_A_STAR: u32 = 1000;
const SANITIZED: &str = "-O1 -fsanitize=address,undefined -fno-sanitize-recover=all";
const AVR: &str = "-Os -mmcu=atmega328p";
const LINTER: &str =
    "cppcheck --quiet --std=c99 --enable=warning,style,portability --error-exitcode=1";

fn checksum(answers: impl Iterator<Item = Option<u32>>) -> String {
    let add = |sum: u32, answer: Option<u32>| {
        (sum ^ answer.unwrap_or(u32::MAX))
            .wrapping_mul(16_777_619)
            .wrapping_add(1)
    };
    format!("{:08x}\n", answers.fold(0, add))
}

fn memory_checksums(max_pairs: u32) -> String {
    let board = |pairs| Board::with_pairs(pairs).ok().filter(|_| pairs <= max_pairs);
    let both = |first, second| beside(up_to(first), move |_| second);
    let position = |(left, known)| {
        Position::new(left, known)
            .ok()
            .filter(|_| left <= max_pairs)
    };
    [
        checksum(up_to(MAX_PAIRS).map(|pairs| Some(board(pairs)?.expected_moves().thousandths()))),
        checksum(
            up_to(MAX_PAIRS)
                .map(|pairs| Some(board(pairs)?.expected_moves().round::<1>().scaled())),
        ),
        checksum(
            both(MAX_FORGETFUL_PAIRS, MAX_FORGETFUL_PAIRS).map(|(pairs, faces)| {
                Some(
                    board(pairs)?
                        .expected_moves_remembering(faces)
                        .ok()?
                        .thousandths(),
                )
            }),
        ),
        checksum(
            both(MAX_CHANCE_PAIRS, 2 * MAX_CHANCE_PAIRS)
                .map(|(pairs, moves)| Some(board(pairs)?.chance_within(moves).ok()?.billionths())),
        ),
        checksum(
            both(MAX_POSITION_PAIRS, MAX_POSITION_PAIRS)
                .map(|state| Some(position(state)?.expected_moves().thousandths())),
        ),
    ]
    .concat()
}

fn limit_checksum(max_pairs: u32) -> String {
    let board = |pairs| Board::with_pairs(pairs).ok().filter(|_| pairs <= max_pairs);
    let keys = beside(beside(up_to(MAX_FORGETFUL_PAIRS), |_| 100), |_| {
        MAX_LIMIT_FACES
    });
    let limits =
        keys.map(|((pairs, percent), faces)| board(pairs)?.move_limit(percent, faces).ok());
    let star_limits = beside(up_to(MAX_FORGETFUL_PAIRS), |_| 3).map(|(pairs, stars)| {
        let [three, two, one] = board(pairs)?.star_limits().ok()?;
        match stars {
            1 => Some(one),
            2 => Some(two),
            3 => Some(three),
            _ => None,
        }
    });
    let stars = beside(up_to(MAX_FORGETFUL_PAIRS), |_| MOST_MOVES_FOR_A_STAR)
        .map(|(pairs, moves)| board(pairs)?.stars_earned(moves).ok());
    checksum(
        limits
            .chain(star_limits)
            .chain(stars)
            .chain([Some(max_pairs)]),
    )
}

fn seven_pairs_checksums() -> String {
    let shapes = || {
        beside(up_to(HAND_TILES / 2), |_| HAND_TILES)
            .map(|(pairs, singles)| Shape::new(pairs, singles).ok())
    };
    [
        checksum(shapes().map(|shape| Some(shape?.modular_draws()))),
        checksum(shapes().map(|shape| Some(shape?.expected_draws().thousandths()))),
        checksum(
            beside(shapes(), |_| MAX_UNSEEN)
                .map(|(shape, draws)| Some(shape?.chance_within(draws).billionths())),
        ),
    ]
    .concat()
}

/// Each program that `every_call.c` can be, by its macro, with what it must print.
fn programs(max_pairs: Option<u32>) -> Vec<(&'static str, String)> {
    let most = max_pairs.unwrap_or(MAX_PAIRS);
    let mut programs = vec![
        ("MEMORY", memory_checksums(most)),
        ("LIMITS", limit_checksum(most)),
    ];
    if max_pairs.is_none() {
        programs.push(("CHIITOITSU", seven_pairs_checksums()));
    }
    programs
}

#[test]
fn every_call_gives_what_the_library_gives() {
    for max_pairs in [Some(1), Some(18), Some(41), None] {
        let headers = Headers::write("every-call", max_pairs);
        for (part, wanted) in programs(max_pairs) {
            for compiler in ["gcc -std=c99", "g++ -std=c++11"] {
                let program =
                    headers.compile(&format!("{compiler} {SANITIZED} -D{part}"), "every_call.c");
                // Nothing is allocated, and the leak checker cannot run in some containers.
                let printed = succeed(Command::new(program).env("ASAN_OPTIONS", "detect_leaks=0"));
                assert_eq!(printed.unwrap(), wanted, "{compiler}, {part} {max_pairs:?}");

                let program =
                    headers.compile(&format!("avr-{compiler} {AVR} -D{part}"), "every_call.c");
                assert_eq!(
                    serial_output(&program, "atmega328p"),
                    wanted,
                    "avr-{compiler}, {part} {max_pairs:?}"
                );
            }
        }
    }
}

/// Its far reads are code of their own.
#[test]
fn every_call_gives_the_same_on_an_atmega2560() {
    let headers = Headers::write("mega", None);
    for (part, wanted) in programs(None) {
        for compiler in ["avr-gcc -std=c99", "avr-g++ -std=c++11"] {
            let compiler = format!("{compiler} -Os -mmcu=atmega2560 -D{part}");
            let program = headers.compile(&compiler, "every_call.c");
            assert_eq!(serial_output(&program, "atmega2560"), wanted, "{compiler}");
        }
    }
}

/// The stand-in's section exists only if a table is put in it, and is named only if it is read.
#[test]
fn the_tables_go_to_progmem_wherever_the_includer_has_it() {
    let headers = Headers::write("progmem", None);
    fs::write(
        headers.0.join("progmem.h"),
        include_str!("../../c/progmem.h"),
    )
    .unwrap();
    for (part, wanted) in programs(None) {
        for compiler in ["gcc -std=c99", "g++ -std=c++11"] {
            let compiler = format!("{compiler} -O2 -include progmem.h -D{part}");
            let program = headers.compile(&compiler, "every_call.c");
            assert_eq!(
                succeed(&mut Command::new(&program)).unwrap(),
                wanted,
                "{compiler}"
            );
            let symbols = succeed(Command::new("nm").arg(&program)).unwrap();
            assert!(symbols.contains("__start_flash"), "{compiler}");
        }
    }
}

#[test]
fn the_includers_readers_may_be_casts_signed_or_not_or_have_none() {
    let headers = Headers::write("casts", None);
    for (name, readers) in [
        ("casts.h", include_str!("../../c/casts.h")),
        ("signed_casts.h", include_str!("../../c/signed_casts.h")),
        ("no_casts.h", include_str!("../../c/no_casts.h")),
    ] {
        fs::write(headers.0.join(name), readers).unwrap();
        for (part, wanted) in programs(None) {
            for compiler in ["gcc -std=c99 -Os", "g++ -std=c++11 -O2"] {
                let compiler = format!("{compiler} -include {name} -D{part}");
                let program = headers.compile(&compiler, "every_call.c");
                let printed = succeed(&mut Command::new(&program)).unwrap();
                assert_eq!(printed, wanted, "{compiler}");
            }
        }
    }
}

#[test]
fn nothing_warns_when_no_function_is_used_and_the_linter_is_content() {
    let headers = Headers::write("unused", None);
    for compiler in ["gcc -std=c99", "g++ -std=c++11"] {
        for level in ["-O0", "-O2"] {
            headers.compile(&format!("{compiler} {level}"), "one_call.c");
            headers.compile(&format!("avr-{compiler} {AVR} {level}"), "one_call.c");
        }
    }
    // The linter is slow over a long table, and the code is the same around a short one.
    let headers = Headers::write("lint", Some(2));
    for (define, program) in [
        ("MEMORY", "every_call.c"),
        ("LIMITS", "every_call.c"),
        ("CHIITOITSU", "every_call.c"),
        ("CALL=pairodds_memory_thousandths(a)", "one_call.c"),
    ] {
        headers.feed(&format!("{LINTER} -D{define}"), program);
    }
}

#[test]
fn the_manuals_example_runs_as_printed_and_gives_nothing_for_a_board_that_it_lacks() {
    let page = include_str!("../../../../src/docs/c.md");
    let (_, from_the_example) = page.split_once("```c\n").unwrap();
    let (example, _) = from_the_example.split_once("```").unwrap();
    assert!(page.contains("pairodds header memory --max-pairs 18 > pairodds_memory.h"));
    let headers = Headers::write("manual", Some(18));
    fs::rename(
        headers.0.join("memory.h"),
        headers.0.join("pairodds_memory.h"),
    )
    .unwrap();
    fs::write(headers.0.join("example.c"), example).unwrap();

    let covered = "124 3\n124 2\n124 2\n124 1\n124 0\n285 0\n";
    for compiler in ["gcc -std=c99", "g++ -std=c++11"] {
        let program = headers.compile(compiler, "manual.c");
        let printed = succeed(&mut Command::new(program)).unwrap();
        assert_eq!(printed, format!("{covered}0 -1\n0 -1\n0 -1\n"));
    }
    headers.feed(LINTER, "manual.c");
}

/// The image of a program that works out one expression.
fn avr_image(headers: &Headers, chip: &str, call: &str) -> Elf {
    let compiler = format!("avr-gcc -std=c99 -Os -mmcu={chip} -DCALL={call}");
    Elf::read(&headers.compile(&compiler, "one_call.c"))
}

/// Holds the manual to a figure, if avr-gcc is the one that it names.
#[track_caller]
fn assert_says_of_avr_gcc(text: &str) {
    let version = succeed(Command::new("avr-gcc").arg("-dumpversion")).unwrap();
    if version.starts_with("5.4.") {
        assert_says("built by avr-gcc 5.4");
        assert_says(text);
    } else {
        skip(text, &format!("avr-gcc {}", version.trim()));
    }
}

#[test]
fn each_function_takes_the_flash_that_the_manual_says_and_no_ram() {
    let [small, whole] = [Some(18), None].map(|max_pairs| Headers::write("costs", max_pairs));
    let without = avr_image(&whole, "atmega328p", "a").flash;
    // An unused table would be in this image too.
    assert!(without < 300, "{without}");
    let flash = |headers, call: &str| {
        let image = avr_image(headers, "atmega328p", call);
        assert_eq!(image.static_ram, 0, "{call}");
        image.flash - without
    };

    let mut rows = String::new();
    for (function, arguments) in [
        ("memory_thousandths", "a"),
        ("memory_tenths", "a"),
        ("memory_stars_earned", "a,b"),
        ("memory_star_limit", "a,b"),
        ("memory_thousandths_remembering", "a,b"),
        ("memory_position_thousandths", "a,b"),
        ("memory_billionths_within", "a,b"),
        ("memory_move_limit", "a,b,c"),
        ("chiitoitsu_thousandths", "a,b"),
        ("chiitoitsu_modular", "a,b"),
        ("chiitoitsu_billionths_within", "a,b,c"),
    ] {
        let call = format!("pairodds_{function}({arguments})");
        let [small, whole] = [&small, &whole].map(|headers| grouped(flash(headers, &call)));
        rows += &format!("| `pairodds_{function}` | {small} B | {whole} B |\n");
    }
    assert!((36..=200).contains(&flash(&small, "pairodds_memory_thousandths(a)")));
    assert_says_of_avr_gcc(&rows);
}

#[test]
fn stars_and_par_for_18_pairs_take_at_most_430_bytes_of_an_attiny45() {
    let headers = Headers::write("stars", Some(18));
    let call = "pairodds_memory_stars_earned(a,b)+pairodds_memory_tenths(c)";
    let image = avr_image(&headers, "attiny45", call);
    assert!(image.flash <= 430, "{}", image.flash);
    assert_eq!(image.static_ram, 0);
    assert_says_of_avr_gcc(&format!("takes {} B of an ATtiny45", image.flash));
}
