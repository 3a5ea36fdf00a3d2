//! The command, end to end.

mod advice;
mod append;
mod append_again;
mod batch;
mod beside;
mod decimals;
mod doubtful_sheets;
mod drafts;
mod drawn_tables;
mod export;
mod header;
mod kept_columns;
#[cfg(unix)]
mod manual;
mod messages;
mod notes;
mod one_reading;
mod own_limits;
mod refusals;
mod reports;
mod rounds;
mod saved_files;
mod seeded_sheets;
mod sheets;
mod sizes;
mod solve;
mod streams;
#[cfg(unix)]
mod terminal;
mod totals;
mod twisted_sheets;
mod workbook;
mod workbook_formulas;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

/// Both samples of the seven-pairs contest, and their answers.
const HANDS: &str = "2\n1m9m1p9p1s9s1z2z3z4z5z6z7z\n1m1m4m5m1p4m2m2m2p2p2s2s2z\n";
const CASES: &str = "Case #1: 927105416\nCase #2: 100000041\n";

#[derive(Debug)]
struct Outcome {
    status: Option<i32>,
    out: String,
    err: String,
}

/// The command with these space-separated arguments, and a pipe on each stream.
fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pairodds"));
    command.args(args.split(' ').filter(|arg| !arg.is_empty()));
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

fn run(args: &str, input: impl AsRef<[u8]>) -> Outcome {
    finish(command(args).spawn().unwrap(), input.as_ref())
}

fn finish(mut child: Child, input: &[u8]) -> Outcome {
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The command may rightly stop reading.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    Outcome {
        status: output.status.code(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

impl Outcome {
    /// The output of a run that succeeded and had nothing else to say.
    #[track_caller]
    fn success(self) -> String {
        assert_eq!((self.status, self.err.as_str()), (Some(0), ""));
        self.out
    }

    /// The output of a run that succeeded, perhaps with notes.
    #[track_caller]
    fn answers(self) -> String {
        assert!(
            self.err.lines().all(|line| line.starts_with("note: ")),
            "{self:?}"
        );
        self.failure(0, &[])
    }

    /// The output of a run that ended with this status, saying all of these things.
    #[track_caller]
    fn failure(self, status: i32, says: &[&str]) -> String {
        assert_eq!(self.status, Some(status), "{self:?}");
        assert!(
            says.iter().all(|part| self.err.contains(part)),
            "{self:?} lacks {says:?}"
        );
        assert!(
            !self.err.contains(|c: char| c.is_control() && c != '\n'),
            "{self:?}"
        );
        self.out
    }
}

fn empty_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// The code blocks of this language in a page of the manual.
fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let opening = format!("```{language}\n");
    let starts = page.split(opening.as_str()).skip(1);
    starts.filter_map(|rest| rest.split("```").next()).collect()
}

/// Asserts that the input fails at this line and column, for this cause, with nothing answered.
#[track_caller]
fn refuses(args: &str, input: impl AsRef<[u8]>, (line, column): (u32, u32), cause: &str) {
    let place = format!("error: line {line}, column {column}: ");
    assert_eq!(run(args, input).failure(1, &[&place, cause]), "");
}

#[test]
fn bad_usage_exits_with_2() {
    for args in [
        "",
        "solve",
        "solve go",
        "memory",
        "memory 4",
        "chiitoitsu",
        "export all",
    ] {
        assert_eq!(run(args, "").failure(2, &["\n"]), "", "{args}");
    }
    run("memory 4 4 --within many", "").failure(2, &["many"]);
    // The parser drops most control characters by itself, but not these.
    run("export a\tb\rc\u{9b}", "").failure(2, &["a\\tb\\rc\\u{9b}"]);
}

#[test]
fn each_command_has_its_help() {
    let commands = [
        "",
        "solve",
        "batch",
        "memory",
        "chiitoitsu",
        "workbook",
        "export",
        "header",
    ];
    let pages = commands.map(|name| run(&format!("{name} --help"), "").success());
    insta::assert_snapshot!("help", pages.join("\n----\n"));
}

#[test]
fn version_goes_to_standard_output() {
    let version = concat!("pairodds ", env!("CARGO_PKG_VERSION"), "\n");
    assert_eq!(run("--version", "").success(), version);
}
