//! The ways that the command can fail, and the one place that tells the user.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue};

use crate::phrases::shortened;

pub type Result<T> = std::result::Result<T, Failure>;

pub enum Failure {
    Usage(clap::Error),
    Input(String),
    Output(io::Error),
}

impl Failure {
    pub fn input(cause: impl Display) -> Self {
        Self::Input(cause.to_string())
    }

    pub fn usage(cause: impl Display) -> Self {
        Self::Usage(clap::Error::raw(clap::error::ErrorKind::Format, cause))
    }

    /// Adds a hint to a failure of the input.
    pub fn with_hint(self, hint: impl Display) -> Self {
        match self {
            Self::Input(cause) => Self::Input(format!("{cause}; {hint}")),
            other => other,
        }
    }

    pub fn report(self) -> ExitCode {
        let (status, message) = match self {
            // The program that reads the output has closed it, as `head` does once it has seen
            // enough.
            Self::Output(error) if error.kind() == ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Output(error) => (1, format!("error: cannot write the output: {error}\n")),
            Self::Input(cause) => (1, format!("error: {}\n", escape(&cause))),
            Self::Usage(error) => {
                let text = with_short_arguments(error).to_string();
                (2, text.lines().map(|line| escape(line) + "\n").collect())
            }
        };
        // If standard error cannot be written either, only the exit status can tell of the failure.
        let _ = io::stderr().write_all(message.as_bytes());
        ExitCode::from(status)
    }
}

/// Tells the user how their input was read. Any text of theirs in it must be escaped already.
pub fn note(text: impl Display) {
    let _ = writeln!(io::stderr(), "note: {text}");
}

/// A note that many rows may call for. It is printed only for the first of them.
#[derive(Default)]
pub struct NoteOnce {
    is_said: bool,
}

impl NoteOnce {
    pub fn say(&mut self, text: impl Display) {
        if !self.is_said {
            self.is_said = true;
            note(text);
        }
    }
}

/// Shortens the arguments that a usage error repeats. clap would repeat one whole, however long it
/// is.
fn with_short_arguments(mut error: clap::Error) -> clap::Error {
    let parts = [
        ContextKind::InvalidSubcommand,
        ContextKind::InvalidArg,
        ContextKind::InvalidValue,
    ];
    for part in parts {
        let Some(ContextValue::String(argument)) = error.get(part) else {
            continue;
        };
        let short = shortened(argument);
        if short != *argument {
            error.insert(part, ContextValue::String(short));
            // clap's tip would repeat the long argument too.
            error.insert(ContextKind::Suggested, ContextValue::None);
        }
    }
    error
}

/// Escapes control characters, so that input which a message quotes cannot drive the terminal.
fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for symbol in text.chars() {
        if symbol.is_control() {
            escaped.extend(symbol.escape_default());
        } else {
            escaped.push(symbol);
        }
    }
    escaped
}

/// An error in reading gets its file's name where it arises, so a bare I/O error is one in writing.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}
