//! Chances as percentages and as bars.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use pairodds::Chance;

pub const BILLION: u32 = Chance::ONE.billionths();
pub const PER_MILLE: u32 = BILLION / 1000;
const LONGEST_BAR: u64 = 48;

pub struct Bar {
    pub label: String,
    pub billionths: u32,
    pub is_settled: bool,
}

pub fn draw(title: &str, bars: &[Bar], out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "\n{title}")?;
    let tallest = u64::from(bars.iter().map(|bar| bar.billionths).fold(1, u32::max));
    for bar in bars {
        let length = (u64::from(bar.billionths) * LONGEST_BAR + tallest / 2) / tallest;
        let share = match bar.is_settled {
            true => format!("{}%", bar.billionths / (BILLION / 100)),
            false => percent(bar.billionths),
        };
        let line = format!(
            "  {:>7}  {share:>6}  {}",
            bar.label,
            "█".repeat(length as usize)
        );
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

/// The chance to finish within `limit`, where the lengths that a game can have decide it.
pub fn settled(lengths: &RangeInclusive<u32>, limit: u32) -> Option<String> {
    match limit {
        _ if limit < *lengths.start() => Some("0% (impossible)".into()),
        _ if limit >= *lengths.end() => Some("100% (certain)".into()),
        _ => None,
    }
}

/// The chance of something that may or may not happen, so never `0%` or `100%`.
pub fn percent(billionths: u32) -> String {
    match billionths {
        ..PER_MILLE => "<0.1%".to_owned(),
        _ if billionths > BILLION - PER_MILLE => ">99.9%".to_owned(),
        _ => to_a_tenth(billionths),
    }
}

pub fn at_most(billionths: u32) -> String {
    format!("at most {}", to_a_tenth(billionths.max(PER_MILLE)))
}

fn to_a_tenth(billionths: u32) -> String {
    let tenths = (billionths + PER_MILLE / 2) / PER_MILLE;
    format!("{}.{}%", tenths / 10, tenths % 10)
}
