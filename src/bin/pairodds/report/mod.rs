//! Reports for a person: each fits a screen of 80 columns and 24 lines.

mod chiitoitsu;
mod distribution;
mod memory;

use std::fmt::Display;
use std::io::{self, Write};

pub use chiitoitsu::write as chiitoitsu;
pub use memory::write as memory;

/// `1 pair`, `2 pairs`.
fn counted(number: u32, noun: &str) -> String {
    let plural = if number == 1 { "" } else { "s" };
    format!("{number} {noun}{plural}")
}

/// A line of a report's two columns.
fn row(out: &mut impl Write, label: &str, value: impl Display) -> io::Result<()> {
    writeln!(out, "  {label:<22} {value}")
}
