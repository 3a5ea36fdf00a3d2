//! Reports for a person: each fits a screen of 80 columns and 24 lines.

mod chart;
pub mod chiitoitsu;
mod distribution;
pub mod memory;

use std::collections::BTreeSet;
use std::fmt::{self, Display};

/// The numbers that always have a row, and the one that was asked for, in order and once each.
fn in_order(usual: [u32; 3], asked: Option<u32>) -> BTreeSet<u32> {
    usual.into_iter().chain(asked).collect()
}

/// Labels and their values, in two columns.
#[derive(Default)]
struct Figures(Vec<(String, String)>);

impl Figures {
    const NARROWEST_LABELS: usize = 22;

    fn add(&mut self, label: impl Display, value: impl Display) {
        self.0.push((label.to_string(), value.to_string()));
    }
}

impl Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let labels = self.0.iter().map(|(label, _)| label.len());
        let width = labels.fold(Self::NARROWEST_LABELS, usize::max);
        (self.0.iter()).try_for_each(|(label, value)| writeln!(f, "  {label:<width$} {value}"))
    }
}
