//! Pipes, full disks, endless input, and a program that waits for each answer.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Seek, Write};
use std::path::Path;
use std::process::Child;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::{command, finish, run};

/// Runs `step` while the command's input stays open. The deadline only turns a hang into a failure.
pub fn without_hanging<T: Send + 'static>(step: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(step()));
    receiver
        .recv_timeout(Duration::from_secs(60))
        .expect("the command is waiting for more input")
}

fn send(child: &mut Child, text: &str) {
    child
        .stdin
        .as_mut()
        .unwrap()
        .write_all(text.as_bytes())
        .unwrap();
}

#[test]
fn each_answer_comes_before_more_input_is_needed() {
    for (game, typed, answer) in [
        ("memory", "1 2\n", "1.0\n"),
        ("memory", "Levels\npairs\n1\n", "1.0\n"),
        ("chiitoitsu", "9\n1122m3344p5566s7z\r", "Case #1: 31\n"),
    ] {
        let mut child = command(&format!("solve {game}")).spawn().unwrap();
        send(&mut child, typed);
        let mut out = BufReader::new(child.stdout.take().unwrap());
        let line = without_hanging(move || {
            let mut line = String::new();
            out.read_line(&mut line).map(|_| line)
        });
        assert_eq!(line.unwrap(), answer);
        finish(child, b"");
    }
}

/// Linux interrupts a read that has a timeout when its process is stopped and continued.
#[test]
#[cfg(target_os = "linux")]
fn an_interrupted_read_is_tried_again() {
    use nix::sys::signal::{Signal, kill};

    let (mut ours, theirs) = std::os::unix::net::UnixStream::pair().unwrap();
    theirs
        .set_read_timeout(Some(Duration::from_secs(60)))
        .unwrap();
    let stdin = std::os::fd::OwnedFd::from(theirs);
    let child = command("solve memory").stdin(stdin).spawn().unwrap();
    let id = nix::unistd::Pid::from_raw(child.id() as i32);
    ours.write_all(b"1 2\n").unwrap();
    for (state, signal) in [(") S ", Signal::SIGSTOP), (") T ", Signal::SIGCONT)] {
        let stat = move || fs::read_to_string(format!("/proc/{id}/stat")).unwrap();
        without_hanging(move || while !stat().contains(state) {});
        kill(id, signal).unwrap();
    }
    ours.write_all(b"1 2\n").unwrap();
    drop(ours);
    assert_eq!(child.wait_with_output().unwrap().stdout, b"1.0\n1.0\n");
}

#[test]
fn a_line_may_have_64_kib() {
    let line = |length: usize| format!("1 2{}\r\n", " ".repeat(length - 3));
    assert_eq!(run("solve memory", line(1 << 16)).success(), "1.0\n");
    let with_no_end = line(1 << 16).replace("\r\n", "");
    assert_eq!(run("solve memory", with_no_end).success(), "1.0\n");
    run("solve memory", line((1 << 16) + 1)).failure(1, &["line 1, column 65537"]);
}

#[test]
fn an_endless_line_or_quotation_is_refused_at_the_limit() {
    for (start, endless, cause) in [
        (
            "",
            " ",
            "line 1, column 65537: the line is longer than 64 KiB",
        ),
        (
            "n,m,hand\n",
            ",",
            "line 2, column 65537: the line is longer than 64 KiB",
        ),
        (
            "n,m,hand\n1,\"",
            "\n",
            "line 2, column 3: this quote is still open after 64 KiB",
        ),
    ] {
        for args in ["solve memory", "batch chiitoitsu"] {
            let mut child = command(args).spawn().unwrap();
            let mut stdin = child.stdin.take().unwrap();
            let block = endless.repeat(4096);
            stdin.write_all(start.as_bytes()).unwrap();
            without_hanging(move || while stdin.write_all(block.as_bytes()).is_ok() {});
            let output = child.wait_with_output().unwrap();
            let message = String::from_utf8(output.stderr).unwrap();
            assert!(
                output.status.code() == Some(1) && message.contains(cause),
                "{message}"
            );
        }
    }
}

#[test]
fn lines_are_whole_and_numbered_rightly_across_many_reads() {
    let input = "1 2\r\n".repeat(100_000) + "oops";
    let out = run("solve memory", input).failure(1, &["line 100001, column 1"]);
    assert!(out == "1.0\n".repeat(100_000));
}

#[test]
fn a_file_that_is_also_the_output_is_refused() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let path = folder.join("both.csv");
    // What `>>` and `>` leave of the file.
    for text in ["pairs\n6\n", ""] {
        for args in [
            "batch memory --append both.csv",
            "batch memory --append",
            "solve memory ./both.csv",
            "solve memory --strict",
        ] {
            fs::write(&path, text).unwrap();
            let mut command = command(args);
            command
                .current_dir(folder)
                .stdin(File::open(&path).unwrap());
            command.stdout(File::options().append(true).open(&path).unwrap());
            let output = command.output().unwrap();
            let message = String::from_utf8(output.stderr).unwrap();
            assert!(message.contains("write to another file"), "{message}");
            assert_eq!(output.status.code(), Some(1));
            assert_eq!(fs::read_to_string(&path).unwrap(), text);
        }
    }
}

#[test]
fn a_file_is_read_only_as_far_as_it_went_when_it_was_opened() {
    // The answers are more than a pipe holds, so the command is still at the file's start when it grows.
    const BOARDS: usize = 100_000;
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let path = folder.join("growing.txt");
    for (args, lines_read_before) in [
        ("solve memory growing.txt", 0),
        ("solve memory", 0),
        ("solve memory", 5),
    ] {
        fs::write(&path, "2 2\n".repeat(BOARDS)).unwrap();
        let mut stdin = File::open(&path).unwrap();
        stdin.seek_relative(4 * lines_read_before as i64).unwrap();
        let mut command = command(args);
        let mut child = command.current_dir(folder).stdin(stdin).spawn().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        answers.next().unwrap().unwrap();
        let mut file = File::options().append(true).open(&path).unwrap();
        file.write_all(b"2 2\n").unwrap();
        assert_eq!(1 + answers.count(), BOARDS - lines_read_before, "{args}");
        assert!(child.wait().unwrap().success());
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_that_reports_no_length_is_read_to_its_end() {
    // This file holds the environment of the process that reads it.
    let path = "/proc/self/environ";
    assert_eq!(fs::metadata(path).unwrap().len(), 0);
    let mut command = command(&format!("batch memory {path}"));
    command.env_clear().env("Title", "\npairs,note\n6,\n8,");
    let out = finish(command.spawn().unwrap(), b"").answers();
    assert!(out.contains("\n3,6,") && out.contains("\n4,8,"), "{out}");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for args in ["solve memory", "batch memory", "export memory-chances"] {
        let mut child = command(args).spawn().unwrap();
        drop(child.stdout.take());
        assert_eq!(
            finish(child, "4 4\n".repeat(100_000).as_bytes()).success(),
            ""
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for args in [
        "solve memory",
        "memory 4 4",
        "export chiitoitsu-shapes",
        "--help",
    ] {
        let full = File::options().write(true).open("/dev/full").unwrap();
        let child = command(args).stdout(full).spawn().unwrap();
        finish(child, b"4 4").failure(1, &["cannot write the output"]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn input_many_times_larger_fits_in_16_mib() {
    for (args, header, row) in [
        ("solve chiitoitsu", "", "1122m3344p5566s7z\n".to_owned()),
        (
            "batch chiitoitsu",
            "hand,note\n",
            format!("1122m3344p5566s7z,\"{:200}\n\"\n", ""),
        ),
        (
            "batch memory --beside",
            "pairs\n6\n",
            format!("{:200}\n", ""),
        ),
    ] {
        let mut child = command(args)
            .stdout(std::process::Stdio::null())
            .spawn()
            .unwrap();
        send(&mut child, header);
        let mebibyte = row.repeat((1 << 20) / row.len());
        (0..64).for_each(|_| send(&mut child, &mebibyte));

        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        let kib: u32 = peak.unwrap().trim_end_matches("kB").trim().parse().unwrap();
        assert!(kib < 16 * 1024, "{kib} KiB");
        finish(child, b"").answers();
    }
}
