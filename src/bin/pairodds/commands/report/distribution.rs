//! How long a game will last, put as percentages, percentiles and a chart.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use pairodds::Chance;

use super::chart::{self, BILLION, Bar, PER_MILLE, percent, settled};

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
        settled(&self.span, limit).unwrap_or_else(|| percent(self.billionths(limit)))
    }

    /// The first limit that at least `per_mille` of the games meet.
    pub fn quantile(&self, per_mille: u32) -> u32 {
        let short = (self.within).partition_point(|&chance| chance < per_mille * PER_MILLE);
        self.span.start() + short as u32
    }

    /// A bar for each run of lengths. The runs end at `ends`, and the last with the span.
    pub fn chart(
        &self,
        turns: &str,
        ends: impl Iterator<Item = u32>,
        out: &mut impl Write,
    ) -> io::Result<()> {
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
            bars.push(Bar {
                label,
                billionths: self.billionths(last) - self.billionths(first - 1),
                is_settled: (first, last) == (fewest, most),
            });
            first = last + 1;
        }
        chart::draw(
            &format!("{turns} taken, as a share of all games"),
            &bars,
            out,
        )
    }

    fn billionths(&self, limit: u32) -> u32 {
        match limit.checked_sub(*self.span.start()) {
            None => 0,
            Some(step) => *self.within.get(step as usize).unwrap_or(&BILLION),
        }
    }
}
