//! The `pairodds` command. It uses the library's public API alone.

mod args;
mod commands;
mod failure;
mod files;
mod text;

use std::cell::RefCell;
use std::io::{self, BufWriter, StdoutLock, Write};
use std::process::ExitCode;

use clap::Parser;

use args::Command;
use commands::{batch, c_header, export, report, solve};
use failure::{Failure, Result};

/// A command writes to this, and its input flushes it before any wait.
type Output = RefCell<BufWriter<StdoutLock<'static>>>;

fn main() -> ExitCode {
    let mut out = RefCell::new(BufWriter::with_capacity(1 << 16, io::stdout().lock()));
    let outcome = run(&mut out);
    // Also after bad input, so that the answers before it come before the message.
    let flushed = out.get_mut().flush().map_err(Into::into);
    match outcome.and(flushed) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn run(out: &mut Output) -> Result<()> {
    let text = match Command::try_parse() {
        Ok(Command::Solve { input, strict }) => return solve::run(&input, strict, out),
        Ok(Command::Batch { input, pass }) => return batch::run(&input, pass, out),
        Ok(Command::Memory(asked)) => report::memory::report(&asked)?,
        Ok(Command::Chiitoitsu(asked)) => report::chiitoitsu::report(&asked)?,
        Ok(Command::Export { table }) => export::text(table),
        Ok(Command::CHeader { game, max_pairs }) => c_header::text(game, max_pairs)?,
        Err(help) if !help.use_stderr() => return Ok(help.print()?),
        Err(usage) => return Err(Failure::Usage(usage)),
    };
    Ok(out.get_mut().write_all(text.as_bytes())?)
}
