//! The solver. Only `build.rs` and its tests load it; none of it ships in the library.
//!
//! Dependents run this code unoptimised and, in release builds, without overflow checks. So the
//! inner loops are plain, and any product that could overflow is either checked or proved to fit.

#[cfg(feature = "audit")]
pub mod audit;
pub mod chiitoitsu;
pub mod distribution;
pub mod fixed;
pub mod kept_singles;
pub mod memory;
pub mod move_limits;
pub mod ratio;
pub mod source;
#[cfg(feature = "unicode")]
pub mod symbols;
pub mod waits;
