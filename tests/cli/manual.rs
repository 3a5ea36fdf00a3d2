//! The examples in the README and the manual, run by a shell as they are printed.

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use crate::workbook::PAGE as WORKBOOK;
use crate::{Outcome, blocks, empty_folder, finish, run};

const README: &str = include_str!("../../README.md");
const CONTESTS: &str = include_str!("../../src/docs/contests.md");
const HAND_LOGS: &str = include_str!("../../src/docs/hand-logs.md");
const LEVELS: &str = include_str!("../../src/docs/levels.md");
const OUTPUT: &str = include_str!("../../src/docs/output.md");
const REPORTS: &str = include_str!("../../src/docs/reports.md");
const GAMES: &str = include_str!("../../src/docs/games.md");
const INPUT: &str = include_str!("../../src/docs/input.md");
const C: &str = include_str!("../../src/docs/c.md");
const PAGES_WITH_COMMANDS: [&str; 8] = [
    README, C, CONTESTS, HAND_LOGS, LEVELS, OUTPUT, REPORTS, WORKBOOK,
];

/// Each example has one of these good values in its input.
const TYPOS: [(&str, &str); 5] = [
    ("1122m", "1122x"),
    ("1m9m", "1m9x"),
    ("2x2", "3x3"),
    ("6x6", "6x"),
    ("Forest;4;4", "Forest;4;four"),
];

fn with_typos(text: &str) -> String {
    let mut text = text.to_string();
    for (good, bad) in TYPOS {
        text = text.replace(good, bad);
    }
    text
}

fn blocks_of_every_page(language: &str) -> Vec<&'static str> {
    PAGES_WITH_COMMANDS
        .map(|page| blocks(page, language))
        .concat()
}

/// Both streams come in `out`, as a terminal shows them.
pub fn shell(line: &str, folder: &Path) -> Outcome {
    let program = Path::new(env!("CARGO_BIN_EXE_pairodds"));
    let path = format!(
        "{}:{}",
        program.parent().unwrap().display(),
        env::var("PATH").unwrap()
    );
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("exec 2>&1; {line}")]);
    shell.env("PATH", path).current_dir(folder);
    shell.stdin(Stdio::piped()).stdout(Stdio::piped());
    finish(shell.spawn().unwrap(), b"")
}

/// Runs each command after `edit` has changed it and its files, which `cat` shows. Returns what the
/// page prints under it, beside what came of it. A file that a command writes counts as its output.
fn transcripts(folder: &Path, edit: fn(&str) -> String) -> Vec<(String, Outcome)> {
    let mut results: Vec<(String, Outcome)> = Vec::new();
    for block in blocks_of_every_page("console") {
        for step in block.split("$ ").skip(1) {
            let (line, printed) = step.split_once('\n').unwrap();
            match line.strip_prefix("cat ") {
                Some(file) if block.contains(&format!("> {file}\n")) => {
                    let (shown, outcome) = results.last_mut().unwrap();
                    *shown += printed;
                    outcome.out += &fs::read_to_string(folder.join(file)).unwrap();
                }
                Some(file) => fs::write(folder.join(file), edit(printed)).unwrap(),
                None => results.push((printed.to_string(), shell(&edit(line), folder))),
            }
        }
    }
    assert_eq!(results.len(), 17);
    results
}

/// Whether `out` has the printed lines, in order. `…` stands for any part of a line or, alone on
/// its line, lets the page leave out other lines.
fn shows(printed: &str, out: &str) -> bool {
    let is_whole = !printed.lines().any(|line| line == "…");
    if is_whole && printed.lines().count() != out.lines().count() {
        return false;
    }
    let mut lines = out.lines();
    let mut patterns = printed.lines().filter(|&line| line != "…");
    patterns.all(|pattern| lines.any(|line| fits(pattern, line)))
}

fn fits(pattern: &str, line: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('…') else {
        return pattern == line;
    };
    let Some(line) = line.strip_prefix(start) else {
        return false;
    };
    (0..=line.len()).any(|skipped| line.get(skipped..).is_some_and(|line| fits(rest, line)))
}

#[test]
fn each_transcript_shows_what_the_command_prints() {
    for (printed, outcome) in transcripts(&empty_folder("as-printed"), str::to_string) {
        let out = outcome.success();
        assert!(shows(&printed, &out), "{printed}\nis not in\n{out}");
    }
}

#[test]
fn each_transcript_fails_on_a_typo() {
    for (_, outcome) in transcripts(&empty_folder("with-typos"), with_typos) {
        let out = outcome.failure(1, &[]);
        assert!(out.contains("error: "), "{out}");
    }
}

#[test]
fn each_command_that_is_shown_without_its_output_succeeds() {
    let blocks = blocks_of_every_page("sh");
    let mut lines: Vec<&str> = blocks.into_iter().flat_map(str::lines).collect();
    lines.retain(|line| line.starts_with("pairodds "));
    assert_eq!(lines.len(), 9);
    for line in lines {
        shell(line, &empty_folder("commands")).success();
    }
}

#[test]
fn the_export_starts_as_it_is_shown() {
    let out = run("export memory-boards", "").success();
    assert!(out.starts_with(blocks(CONTESTS, "csv")[0]));
}

/// What a line for the clipboard says, and what it leaves there.
fn through_the_clipboard(line: &str, copied: &str) -> (String, String) {
    let folder = empty_folder("clipboard");
    fs::write(folder.join("copied"), copied).unwrap();
    let mut line = line.to_string();
    for (paste, copy) in [
        ("pbpaste", "pbcopy"),
        ("wl-paste", "wl-copy"),
        ("Get-Clipboard", "Set-Clipboard"),
    ] {
        line = line
            .replace(paste, "cat copied")
            .replace(copy, "cat > pasted");
    }
    let said = shell(&line, &folder).success();
    (said, fs::read_to_string(folder.join("pasted")).unwrap())
}

#[test]
fn each_line_for_the_clipboard_runs_as_printed() {
    let blocks = [blocks(OUTPUT, "sh"), blocks(OUTPUT, "powershell")].concat();
    let mut lines: Vec<&str> = blocks.into_iter().flat_map(str::lines).collect();
    lines.retain(|line| line.contains("--beside"));
    assert_eq!(lines.len(), 3);
    for line in lines {
        let (said, pasted) = through_the_clipboard(line, "size\tlimit\n6x6\t24");
        assert_eq!(said, "");
        assert!(
            pasted.contains("\n18\t")
                && pasted.contains("\t28.533")
                && pasted.ends_with("\tluck\n"),
            "{pasted}"
        );

        let (names, _) = pasted.split_once('\n').unwrap();
        let (said, pasted) = through_the_clipboard(line, "size\tlimit\n6x\t24");
        assert!(said.starts_with("error: line 2,"), "{said}");
        let no_figures = "\t".repeat(names.matches('\t').count());
        assert_eq!(pasted, format!("{names}\n{no_figures}\n"));
    }
}

#[test]
fn the_sheets_that_are_shown_hold_6_and_8_pairs() {
    let [csv, markdown] = blocks(INPUT, "text")[..] else {
        panic!("the page should show two sheets");
    };
    for sheet in [csv, markdown] {
        let out = run("batch memory", sheet).answers();
        let pairs: Vec<_> = out
            .lines()
            .filter_map(|row| row.split(',').nth(1))
            .collect();
        assert_eq!(pairs, ["pairs", "6", "8"]);
    }
    run("batch memory", with_typos(csv)).failure(1, &["line 4", "four"]);
}

#[test]
fn the_limits_that_the_text_quotes_are_the_commands() {
    assert!(README.contains("37, 54 and 90 moves on that lake"));
    let lake = run("batch memory --stars", "6x6").success();
    assert!(lake.ends_with(",37,54,90\n"), "{lake}");

    assert!(LEVELS.contains("| 37 takes 7, 54 takes 4, 90 takes 2 |"));
    let sheet = "pairs,n\n18,17\n18,24\n18,30\n18,37\n18,54\n18,90\n";
    let out = run("batch memory --column moves=n", sheet).success();
    let verdicts =
        "…,needs_n\n…,impossible\n…,luck\n…,over 10 faces\n…,7 faces\n…,4 faces\n…,2 faces";
    assert!(shows(verdicts, &out), "{out}");

    let for_a_child = "memory 3 4 --remember 1 --pass 95";
    let says = format!("`pairodds {for_a_child}` allows\n  26 moves, where one star allows 14.");
    assert!(GAMES.contains(&says));
    let report = run(for_a_child, "").success();
    let rows = "…\n…1 face…allow 26 moves…\n…14 for one";
    assert!(shows(rows, &report), "{report}");
}
