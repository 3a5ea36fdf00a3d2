//! The manual. It exists only for rustdoc, which also runs its examples as tests.

#[doc = include_str!("games.md")]
pub mod games {}

#[doc = include_str!("accuracy.md")]
pub mod accuracy {}

#[doc = include_str!("notation.md")]
pub mod notation {}

#[doc = include_str!("command-line.md")]
pub mod command_line {}

#[doc = include_str!("input.md")]
pub mod input {}

#[doc = include_str!("firmware.md")]
pub mod firmware {}

#[doc = include_str!("c.md")]
pub mod c {}

#[doc = include_str!("firmware-costs.md")]
pub mod firmware_costs {}

#[doc = include_str!("performance.md")]
pub mod performance {}

#[doc = include_str!("internals.md")]
pub mod internals {}

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
mod readme {}
