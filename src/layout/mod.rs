//! Which states each table holds, and at which index.
//!
//! Both `build.rs` and the library load this module, so the writer and the reader cannot disagree.
//! Arithmetic on a lookup's path wraps. No valid state makes it wrap; spelling it so leaves no
//! panic path in programs that are built with overflow checks.

pub mod chiitoitsu;
pub mod memory;
pub mod round;

/// A chance of 1, in the unit that the tables store.
pub const BILLION: u32 = 1_000_000_000;

/// `table[index]`, without a panic path.
///
/// Every index comes from a validated state, so the fallback is never taken. It is there for the
/// compiler, which cannot always see that.
#[inline]
pub const fn read<T: Copy, const N: usize>(table: &[T; N], index: usize) -> T {
    if index < N { table[index] } else { table[0] }
}
