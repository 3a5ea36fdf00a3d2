//! The `pairodds` command. It uses the library's public API alone.
//!
//! A row goes through `rows`, `sheets`, `entries` and `commands`. Each calls only those before it.

mod args;
mod commands;
mod entries;
mod failure;
mod form;
mod output;
mod own_words;
mod percents;
mod phrases;
mod rows;
mod sheets;
mod tile_words;
mod usual;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;

use args::Command;
use commands::{batch, c_header, export, report, solve, workbook};
use failure::{Failure, Result};
use output::Output;

fn main() -> ExitCode {
    let out = output::open();
    let outcome = run(&out);
    // The output is flushed after bad input too, so that the earlier answers come before the error.
    let flushed = out.borrow_mut().flush().map_err(Failure::Output);
    match outcome.and(flushed) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn run(out: &Output) -> Result<()> {
    let command = match Command::try_parse() {
        Ok(command) => command,
        Err(usage) if usage.use_stderr() => return Err(Failure::Usage(usage)),
        Err(help) => return Ok(help.print()?),
    };
    let text = match command {
        Command::Solve(asked) => return solve::run(&asked, out),
        Command::Batch(asked) => return batch::run(&asked, out),
        Command::Workbook(asked) => return workbook::run(&asked),
        Command::Memory(asked) => report::memory::report(&asked)?,
        Command::Chiitoitsu(asked) => report::chiitoitsu::report(&asked)?,
        Command::Export { table } => export::text(table),
        Command::CHeader { game, max_pairs } => c_header::text(game, max_pairs)?,
    };
    Ok(out.borrow_mut().write_all(text.as_bytes())?)
}
