//! The `pairodds` command. It uses the library's public API alone.

mod args;
mod batch;
mod export;
mod failure;
mod header;
mod input;
mod pasted;
mod report;
mod sides;
mod solve;
mod turn;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;

use args::Command;
use failure::Result;

fn main() -> ExitCode {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let outcome = run(&mut out);
    // Also after bad input, so that the answers before it come before the message.
    let flushed = out.flush().map_err(Into::into);
    match outcome.and(flushed) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn run(out: &mut impl Write) -> Result<()> {
    match Command::try_parse() {
        Ok(Command::Solve { game, file, strict }) => solve::run(game, &file, strict, out),
        Ok(Command::Batch { game, file }) => batch::run(game, &file, out),
        Ok(Command::Memory(asked)) => report::memory::write(&asked, out),
        Ok(Command::Chiitoitsu(asked)) => report::chiitoitsu::write(&asked, out),
        Ok(Command::Export { table }) => Ok(export::write(table, out)?),
        Ok(Command::Header { game, max_pairs }) => header::write(game, max_pairs, out),
        Err(help) if !help.use_stderr() => Ok(help.print()?),
        Err(usage) => Err(usage.into()),
    }
}
