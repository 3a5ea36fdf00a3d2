//! Reports for a person: each fits a screen of 80 columns and 24 lines.

pub mod chiitoitsu;
mod distribution;
pub mod memory;

use std::collections::BTreeSet;

/// The numbers that always have a row, and the one that was asked for, in order and once each.
fn in_order(usual: [u32; 3], asked: Option<u32>) -> BTreeSet<u32> {
    usual.into_iter().chain(asked).collect()
}

/// Sets lines of `label<TAB>value` in two columns. Other lines stay as they are.
fn aligned(lines: &[String]) -> String {
    const NARROWEST_LABELS: usize = 22;
    let labels = lines.iter().filter_map(|line| line.find('\t'));
    let width = labels.fold(NARROWEST_LABELS, usize::max);
    let align = |line: &String| match line.split_once('\t') {
        Some((label, value)) => format!("  {label:<width$} {value}\n"),
        None => format!("{line}\n"),
    };
    lines.iter().map(align).collect()
}
