//! How long a game will last, put as percentages, percentiles and a chart.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use pairodds::Chance;

const BILLION: u32 = Chance::ONE.billionths();
const PER_MILLE: u32 = BILLION / 1000;
const LONGEST_BAR: u64 = 48;

pub struct Distribution {
    /// The lengths that can happen.
    span: RangeInclusive<u32>,
    /// Billionths, to finish within each length of the span.
    within: Vec<u32>,
}

impl Distribution {
    pub fn new(span: RangeInclusive<u32>, within: impl IntoIterator<Item = Chance>) -> Self {
        let within = within.into_iter().map(Chance::billionths).collect();
        Self { span, within }
    }

    /// The chance to finish within `limit`, as a percentage.
    pub fn within(&self, limit: u32) -> String {
        settled(&self.span, limit).map_or_else(|| percent(self.billionths(limit)), String::from)
    }

    /// The first limit that at least `per_mille` of the games meet.
    pub fn quantile(&self, per_mille: u32) -> u32 {
        let short = (self.within).partition_point(|&chance| chance < per_mille * PER_MILLE);
        self.span.start() + short as u32
    }

    /// A bar for each run of lengths. The runs end at `ends`, and the last with the span.
    pub fn chart(&self, ends: impl Iterator<Item = u32>, out: &mut impl Write) -> io::Result<()> {
        let (fewest, most) = self.span.clone().into_inner();
        let mut first = fewest;
        let mut bars = Vec::new();
        for last in ends
            .filter(|end| (fewest..most).contains(end))
            .chain([most])
        {
            let label = if first == last {
                first.to_string()
            } else {
                format!("{first}-{last}")
            };
            bars.push((label, self.billionths(last) - self.billionths(first - 1)));
            first = last + 1;
        }

        let tallest = u64::from(bars.iter().map(|bar| bar.1).max().unwrap_or(BILLION));
        for (label, share) in &bars {
            let bar =
                "█".repeat(((u64::from(*share) * LONGEST_BAR + tallest / 2) / tallest) as usize);
            let share = if bars.len() == 1 {
                "100%".to_owned()
            } else {
                percent(*share)
            };
            writeln!(
                out,
                "{}",
                format!("  {label:>7}  {share:>6}  {bar}").trim_end()
            )?;
        }
        Ok(())
    }

    fn billionths(&self, limit: u32) -> u32 {
        match limit.checked_sub(*self.span.start()) {
            None => 0,
            Some(step) => *self.within.get(step as usize).unwrap_or(&BILLION),
        }
    }
}

/// The chance to finish within `limit`, where the span alone decides it.
pub fn settled(span: &RangeInclusive<u32>, limit: u32) -> Option<&'static str> {
    match limit {
        _ if limit < *span.start() => Some("0% (impossible)"),
        _ if limit >= *span.end() => Some("100% (certain)"),
        _ => None,
    }
}

/// The chance of something that may or may not happen, so never `0%` or `100%`.
fn percent(billionths: u32) -> String {
    match billionths {
        ..PER_MILLE => "<0.1%".to_owned(),
        _ if billionths > BILLION - PER_MILLE => ">99.9%".to_owned(),
        _ => {
            let tenths = (billionths + PER_MILLE / 2) / PER_MILLE;
            format!("{}.{}%", tenths / 10, tenths % 10)
        }
    }
}
