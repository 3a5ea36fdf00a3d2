//! How long a game will last, put as percentages, percentiles and charts.

use std::ops::RangeInclusive;

use pairodds::Chance;

const BILLION: u32 = Chance::ONE.billionths();
const PER_MILLE: u32 = BILLION / 1000;

pub struct Distribution<'a> {
    /// The lengths that can happen.
    pub span: RangeInclusive<u32>,
    /// The chance to finish within a limit, if a table holds it.
    pub stored: &'a dyn Fn(u32) -> Option<Chance>,
    /// Whether the stored chances only bound the true ones from above. Then nothing is certain.
    pub is_bound: bool,
}

impl Distribution<'_> {
    /// The chance to finish within `limit`, in words.
    pub fn within(&self, limit: u32) -> Option<String> {
        self.percent(limit).map(|percent| match &*percent {
            "0%" => "0% (impossible)".into(),
            "100%" => "100% (certain)".into(),
            _ if self.is_bound => format!("at most {percent}"),
            _ => percent,
        })
    }

    /// Only what cannot happen is `0%`, and only what must is `100%`. A bound is rounded up.
    pub fn percent(&self, limit: u32) -> Option<String> {
        self.billionths(limit).map(|billionths| match limit {
            _ if limit < *self.span.start() => "0%".into(),
            _ if self.is_bound => tenths(billionths.div_ceil(PER_MILLE).max(1)),
            _ if limit >= *self.span.end() => "100%".into(),
            _ => in_doubt(billionths),
        })
    }

    /// The first limit that at least `per_mille` of the games meet.
    pub fn quantile(&self, per_mille: u32) -> u32 {
        let is_met = |&limit: &u32| self.billionths(limit) >= Some(per_mille * PER_MILLE);
        self.span.clone().find(is_met).unwrap_or(*self.span.end())
    }

    /// A bar for each run of lengths. The runs end at `ends`, and the last with the span.
    pub fn chart_of_runs(&self, ends: impl Iterator<Item = u32>) -> Vec<String> {
        let (fewest, most) = self.span.clone().into_inner();
        let ends = ends.filter(|end| (fewest..most).contains(end));
        let (mut first, within) = (fewest, |limit| self.billionths(limit).unwrap_or(0));
        chart(ends.chain([most]).map(|last| {
            let share = within(last) - within(first - 1);
            let label = match std::mem::replace(&mut first, last + 1) {
                first if first == last => first.to_string(),
                first => format!("{first}-{last}"),
            };
            match fewest == most {
                true => (label, "100%".into(), share),
                false => (label, in_doubt(share), share),
            }
        }))
    }

    /// A bar for the chance to finish within each of the limits.
    pub fn chart_of_limits(&self, limits: impl Iterator<Item = u32>) -> Vec<String> {
        let bar = |n: u32| Some((n.to_string(), self.percent(n)?, self.billionths(n)?));
        chart(limits.filter_map(bar))
    }

    fn billionths(&self, limit: u32) -> Option<u32> {
        match limit {
            _ if limit < *self.span.start() => Some(0),
            _ if limit >= *self.span.end() && !self.is_bound => Some(BILLION),
            _ => (self.stored)(limit).map(Chance::billionths),
        }
    }
}

/// Each bar has a label, a percentage and a height.
fn chart(bars: impl Iterator<Item = (String, String, u32)>) -> Vec<String> {
    const LONGEST_BAR: u64 = 48;
    let bars = Vec::from_iter(bars);
    let tallest = u64::from(bars.iter().map(|bar| bar.2).fold(1, u32::max));
    let line = |(label, percent, height)| {
        let length = (u64::from(height) * LONGEST_BAR + tallest / 2) / tallest;
        let bar = "█".repeat(length as usize);
        format!("  {label:>7}  {percent:>6}  {bar}")
            .trim_end()
            .to_owned()
    };
    bars.into_iter().map(line).collect()
}

/// The chance of something that may or may not happen, so never `0%` or `100%`.
fn in_doubt(billionths: u32) -> String {
    match billionths {
        ..PER_MILLE => "<0.1%".into(),
        _ if billionths > BILLION - PER_MILLE => ">99.9%".into(),
        _ => tenths((billionths + PER_MILLE / 2) / PER_MILLE),
    }
}

fn tenths(per_mille: u32) -> String {
    format!("{}.{}%", per_mille / 10, per_mille % 10)
}
