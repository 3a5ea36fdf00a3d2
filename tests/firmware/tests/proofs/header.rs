//! The C headers: free of warnings, equal to the library on the host and on an AVR, and small.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use firmware::inputs::{beside, up_to};
use pairodds::chiitoitsu::{HAND_TILES, MAX_UNSEEN, Shape};
use pairodds::memory::{
    Board, MAX_CHANCE_PAIRS, MAX_FORGETFUL_PAIRS, MAX_LIMIT_FACES, MAX_PAIRS, MAX_POSITION_PAIRS,
    Position,
};

use crate::elf::Elf;
use crate::manual::{assert_says, skip};
use crate::tools::{serial_output, succeed};

const WARNINGS: &str = "-Wall -Wextra -Wpedantic -Wconversion -Werror";
const SANITIZED: &str = "-O1 -fsanitize=address,undefined -fno-sanitize-recover=all";
const AVR: &str = "-Os -mmcu=atmega328p";

/// The command that `PAIRODDS` names, as CI has built it already, or else one built here.
fn command(scratch: &Path) -> Command {
    if let Some(built) = std::env::var_os("PAIRODDS") {
        return Command::new(built);
    }
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."));
    cargo.args([
        "run",
        "--quiet",
        "--locked",
        "--features=cli",
        "--target-dir",
    ]);
    cargo.arg(scratch.join("command")).arg("--");
    cargo
}

/// A folder with both headers in it.
struct Headers(PathBuf);

impl Headers {
    fn write(test: &str, max_pairs: Option<u32>) -> Self {
        let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
        let folder = scratch.join(format!("{test}-{}", max_pairs.unwrap_or(0)));
        fs::create_dir_all(&folder).unwrap();
        for (game, max_pairs) in [("memory", max_pairs), ("chiitoitsu", None)] {
            let mut pairodds = command(scratch);
            pairodds.args(["header", game]);
            pairodds.args(max_pairs.map(|pairs| format!("--max-pairs={pairs}")));
            let header = succeed(&mut pairodds).unwrap();
            fs::write(folder.join(game).with_extension("h"), header).unwrap();
        }
        Self(folder)
    }

    /// Runs a compiler or a linter on one of the programs in `c/`.
    fn feed(&self, command: &str, program: &str) {
        let mut words = command.split_whitespace();
        let mut tool = Command::new(words.next().unwrap());
        tool.current_dir(&self.0).args(words).arg("-I.");
        macro_rules! define {
            ($($limit:ident),*) => { $(tool.arg(format!("-D{}={}", stringify!($limit), $limit));)* };
        }
        define!(
            MAX_PAIRS,
            MAX_FORGETFUL_PAIRS,
            MAX_CHANCE_PAIRS,
            MAX_LIMIT_FACES,
            MAX_POSITION_PAIRS,
            HAND_TILES,
            MAX_UNSEEN
        );
        tool.arg(
            Path::new(env!("CARGO_MANIFEST_DIR"))
                .join("c")
                .join(program),
        );
        succeed(&mut tool).unwrap_or_else(|errors| panic!("{command}:\n{errors}"));
    }

    fn compile(&self, compiler: &str, program: &str) -> PathBuf {
        self.feed(&format!("{compiler} {WARNINGS} -o program"), program);
        self.0.join("program")
    }
}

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
    checksum(limits.chain([Some(max_pairs)]))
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
                    serial_output(&program),
                    wanted,
                    "avr-{compiler}, {part} {max_pairs:?}"
                );
            }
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
fn nothing_warns_when_no_function_is_used_and_the_linter_is_content() {
    let headers = Headers::write("unused", None);
    for compiler in ["gcc -std=c99", "g++ -std=c++11"] {
        for level in ["-O0", "-O2"] {
            headers.compile(&format!("{compiler} {level}"), "par.c");
            headers.compile(&format!("avr-{compiler} {AVR} {level}"), "par.c");
        }
    }
    // The linter is slow over a long table, and the code is the same around a short one.
    let headers = Headers::write("lint", Some(2));
    let linter = "cppcheck --quiet --std=c99 --enable=warning,style,portability --error-exitcode=1";
    for (define, program) in [
        ("MEMORY", "every_call.c"),
        ("LIMITS", "every_call.c"),
        ("CHIITOITSU", "every_call.c"),
        ("PAR", "par.c"),
    ] {
        headers.feed(&format!("{linter} -D{define}"), program);
    }
}

#[test]
fn par_for_18_pairs_takes_at_most_200_bytes_of_an_avr() {
    let headers = Headers::write("par", Some(18));
    let [without, with] = ["", "-DPAR"]
        .map(|par| Elf::read(&headers.compile(&format!("avr-gcc -std=c99 {AVR} {par}"), "par.c")));
    let flash = with.flash - without.flash;
    assert!((36..=200).contains(&flash), "{flash}");
    assert_eq!(with.static_ram, 0);
    // An unused table would be in both images.
    assert!(without.flash < 300, "{}", without.flash);
    let version = succeed(Command::new("avr-gcc").arg("-dumpversion")).unwrap();
    let figure = format!("takes {flash} B of flash and no RAM, built by avr-gcc 5.4");
    match version.starts_with("5.4.") {
        true => assert_says(&figure),
        false => skip(&figure, &format!("avr-gcc {}", version.trim())),
    }
}
