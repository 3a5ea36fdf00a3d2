//! Someone who types at a real terminal.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};

use crate::command;
use crate::streams::without_hanging;

/// Types the text, and gives the first line of one stream while the terminal is still open.
fn first_reply(args: &str, typed: &str, from_errors: bool) -> String {
    let terminal = nix::pty::openpty(None, None).unwrap();
    let mut child = command(args).stdin(terminal.slave).spawn().unwrap();
    let mut keyboard = File::from(terminal.master);
    keyboard.write_all(typed.as_bytes()).unwrap();

    let stream: Box<dyn Read + Send> = match from_errors {
        true => Box::new(child.stderr.take().unwrap()),
        false => Box::new(child.stdout.take().unwrap()),
    };
    let (reply, _still_open) = without_hanging(move || {
        let mut lines = BufReader::new(stream).lines();
        (lines.next().unwrap().unwrap(), lines)
    });
    // One Ctrl-D is enough.
    keyboard.write_all(b"\x04").ok();
    without_hanging(move || child.wait().unwrap());
    reply
}

#[test]
fn a_bad_first_line_is_answered_at_once() {
    for (args, typed) in [
        ("solve chiitoitsu", "\n1122m3344p\n"),
        ("batch memory", "4x\n"),
        // Shorter than a byte order mark.
        ("solve memory", "x\n"),
    ] {
        let reply = first_reply(args, typed, true);
        assert!(
            reply.starts_with("error: line ") && reply.contains("--column"),
            "{reply}"
        );
    }
}

#[test]
fn a_header_may_be_typed() {
    assert_eq!(first_reply("solve memory", "\npairs\n1\n", false), "1.0");
}
