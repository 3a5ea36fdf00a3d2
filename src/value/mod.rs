//! The numbers that the lookups return.

mod chance;
mod expectation;
mod fraction;

pub use chance::Chance;
pub use expectation::Expectation;
pub use fraction::Fraction;
