//! The file or stream that is read. No run may feed on its own output, which would fill the disk.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Seek};
use std::path::Path;

use same_file::Handle;

use crate::failure::{Failure, Result};
use crate::phrases::file_name;

pub struct Source {
    pub name: String,
    pub bytes: Box<dyn Read>,
    pub is_typed: bool,
}

impl Source {
    /// Opens a file, or standard input for `-`.
    pub fn open(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            return Self::new("standard input".into(), io::stdin(), Handle::stdin());
        }
        let name = file_name(path);
        let file = File::open(path).map_err(|error| unreadable(&name, error))?;
        let handle = file.try_clone().and_then(Handle::from_file);
        Self::new(name, file, handle)
    }

    fn new(
        name: String,
        stream: impl Read + IsTerminal + 'static,
        handle: io::Result<Handle>,
    ) -> Result<Self> {
        let most_bytes = match RegularFile::of(handle) {
            Some(input) if RegularFile::of(Handle::stdout()).as_ref() == Some(&input) => {
                let cause = "it is also the output: write to another file";
                return Err(unreadable(&name, cause));
            }
            // The output may still reach the file's end through a pipe, as `>>` does in PowerShell.
            Some(input) if input.length > 0 => input.unread_bytes(),
            // A stream has no length, and a file under `/proc` reports 0 whatever it holds.
            _ => u64::MAX,
        };
        Ok(Self {
            name,
            is_typed: stream.is_terminal(),
            bytes: Box::new(stream.take(most_bytes)),
        })
    }
}

/// A file that keeps what is written to it. A terminal or a socket does not, and may rightly be both
/// the input and the output.
#[derive(PartialEq)]
struct RegularFile {
    handle: Handle,
    /// Some network drives give every file the same id, so that only the length tells two files
    /// apart.
    length: u64,
}

impl RegularFile {
    /// `None` if the handle is not a regular file's, or if the system has given no handle.
    fn of(handle: io::Result<Handle>) -> Option<Self> {
        let handle = handle.ok()?;
        // On Windows, `is_file` holds for a pipe too, whose length is the bytes that are waiting.
        #[cfg(windows)]
        if !winapi_util::file::typ(handle.as_file()).ok()?.is_disk() {
            return None;
        }
        let metadata = handle.as_file().metadata().ok()?;
        let length = metadata.len();
        metadata.is_file().then_some(Self { handle, length })
    }

    /// The bytes that are left to read. Another program may have read the start of standard input.
    fn unread_bytes(&self) -> u64 {
        let start = self.handle.as_file().stream_position().unwrap_or(0);
        self.length.saturating_sub(start)
    }
}

pub fn unreadable(name: &str, cause: impl Display) -> Failure {
    Failure::Input(format!("cannot read {name}: {cause}"))
}
