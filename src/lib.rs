//! Exact answers to two pair-collecting games, looked up in tables that are solved at build time.
//!
//! - [`memory`]: how many moves it takes to clear a Memory board, with a perfect memory or a poor one.
//! - [`chiitoitsu`]: how many draws a mahjong hand needs to reach seven pairs.
//!
//! ```
//! use pairodds::{board, hand};
//!
//! const MOVES: u32 = board!(4, 4).expected_moves().thousandths();
//! assert_eq!(MOVES, 12_393);
//!
//! let shape = hand!("1122m3344p567s12z").shape();
//! assert_eq!(shape.chance_within(18).billionths(), 94_200_305);
//! ```
//!
//! A constructor validates its input. After that a lookup is a few comparisons and loads, with no
//! loop or division. Reading tiles, or listing them by kind, takes one pass over them. All of it is
//! `const fn`, and none of it can panic. The crate is `no_std`, and uses no `alloc` and no `unsafe`.
//! Every stored number is the exact value, correctly rounded. The [manual](docs) has the rest.
//!
//! # Features
//!
//! | feature | default | adds |
//! |---|---|---|
//! | `audit` | yes | a check of every seven-pairs expectation against a random deal, at build time |
//! | `unicode` | yes | Unicode tiles, kanji and full-width text in a [`Hand`]'s `FromStr` |
//! | `defmt` | no | `defmt::Format` for every public type; for firmware, since it needs a logger to link |
//! | `cli` | no | the `pairodds` command |
//!
//! With `default-features = false` the crate has no dependencies, and the tables are the same.
//!
//! [`Hand`]: chiitoitsu::Hand

#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs, missing_debug_implementations)]

/// The expression that `build.rs` wrote under this name.
macro_rules! generated {
    ($($name:literal),+) => {
        include!(concat!(env!("OUT_DIR"), "/", $($name,)+ ".rs"))
    };
}

/// A rule that names a limit. A `const fn` cannot format the constant, so its value is spelled
/// out, and the build fails if the two differ.
macro_rules! naming {
    ($before:literal, $limit:expr => $value:literal, $after:literal) => {{
        const _: () = assert!($limit == $value, "this rule names an old limit");
        concat!($before, $value, $after)
    }};
}

pub mod chiitoitsu;
#[cfg(doc)]
pub mod docs;
pub mod memory;

mod distributions;
mod layout;
mod text;
mod value;

pub use value::{Chance, Decimal, Expectation, Fraction};
