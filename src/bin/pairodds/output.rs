//! Standard output, behind a buffer.

use std::cell::RefCell;
use std::io::{self, BufWriter, StdoutLock};

pub type Writer = BufWriter<StdoutLock<'static>>;

/// The buffered output, which is shared: a command writes to it, and the command's input flushes it
/// before any wait.
pub type Output = RefCell<Writer>;

pub fn open() -> Output {
    RefCell::new(BufWriter::with_capacity(1 << 16, io::stdout().lock()))
}
