//! Pipes, full disks, endless input, and someone typing.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::Child;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::{command, finish, run};

/// Runs `step` while the command's input stays open. The deadline only turns a hang into a failure.
fn without_hanging<T: Send + 'static>(step: impl FnOnce() -> T + Send + 'static) -> T {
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

#[test]
fn a_line_may_have_4096_bytes_and_an_endless_one_is_refused_at_once() {
    assert_eq!(
        run("solve memory", format!("{:4096}\r\n", "1 2")).success(),
        "1.0\n"
    );
    for game in ["memory", "chiitoitsu"] {
        let mut child = command(&format!("solve {game}")).spawn().unwrap();
        send(&mut child, &" ".repeat(4097));
        let mut stderr = child.stderr.take().unwrap();
        let message = without_hanging(move || {
            let mut message = String::new();
            stderr.read_to_string(&mut message).map(|_| message)
        });
        assert!(
            message
                .unwrap()
                .contains("line 1, column 4097: the line is longer than 4096")
        );
        finish(child, b"").failure(1, &[]);
    }
}

#[test]
fn lines_are_whole_and_numbered_rightly_across_many_reads() {
    let input = "1 2\r\n".repeat(100_000) + "oops";
    let out = run("solve memory", input).failure(1, &["line 100001, column 1"]);
    assert!(out == "1.0\n".repeat(100_000));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for args in ["solve memory", "export memory-chances"] {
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
        let full = std::fs::File::options()
            .write(true)
            .open("/dev/full")
            .unwrap();
        let child = command(args).stdout(full).spawn().unwrap();
        finish(child, b"4 4").failure(1, &["cannot write the output"]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn ten_million_hands_fit_in_16_mib() {
    let mut child = command("solve chiitoitsu")
        .stdout(std::process::Stdio::null())
        .spawn()
        .unwrap();
    let hands = "1122m3344p5566s7z\n".repeat(10_000);
    (0..1000).for_each(|_| send(&mut child, &hands));

    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))
        .unwrap();
    let kib: u32 = peak.trim_end_matches("kB").trim().parse().unwrap();
    assert!(kib < 16 * 1024, "{kib} KiB");
    finish(child, b"").success();
}
