//! The numbers that the lookups return.

mod chance;
mod decimal;
mod expectation;
mod fraction;

pub use chance::Chance;
pub use decimal::Decimal;
pub use expectation::Expectation;
pub use fraction::Fraction;
