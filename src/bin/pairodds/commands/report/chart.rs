//! Bar charts of how long a game will last.

use super::page::Page;
use crate::commands::odds::{Lengths, Odds};

const LONGEST_BAR: u64 = 48;

pub struct Bar {
    pub label: String,
    pub odds: Odds,
}

/// Draws a bar for each run of game lengths. The runs end at `ends`, and the last ends with the
/// longest game.
pub fn of_runs(page: &mut Page, lengths: &Lengths, ends: impl Iterator<Item = u32>) {
    let (shortest, longest) = lengths.possible.clone().into_inner();
    let ends = ends.filter(|end| (shortest..longest).contains(end));
    let mut bars = Vec::new();
    let mut first = shortest;
    for last in ends.chain([longest]) {
        let label = if first == last {
            first.to_string()
        } else {
            format!("{first}-{last}")
        };
        if let Some(odds) = lengths.between(first, last) {
            bars.push(Bar { label, odds });
        }
        first = last + 1;
    }
    draw(page, &bars);
}

/// Draws the bars. The likeliest is the longest, and the others are to its scale.
pub fn draw(page: &mut Page, bars: &[Bar]) {
    let billionths = |bar: &Bar| u64::from(bar.odds.billionths());
    let likeliest = bars.iter().map(billionths).fold(1, u64::max);
    for bar in bars {
        let length = (billionths(bar) * LONGEST_BAR + likeliest / 2) / likeliest;
        let blocks = "█".repeat(length as usize);
        let line = format!("  {:>7}  {:>6}  {blocks}", bar.label, bar.odds.percent());
        page.line(line.trim_end());
    }
}
