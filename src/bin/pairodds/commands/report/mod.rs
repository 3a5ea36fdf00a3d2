//! Reports for a person: each fits a screen of 80 columns and 24 lines.

mod chart;
pub mod chiitoitsu;
pub mod memory;
mod page;
