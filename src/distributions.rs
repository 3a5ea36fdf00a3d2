//! How both games store their chances.

use crate::Chance;
use crate::layout::read;

/// For each state, the chance to finish within each limit.
///
/// As the limit grows the chance stays at 0, rises through a band, and then stays at 1. Only the
/// bands are stored.
pub struct Distributions<const STATES: usize, const CHANCES: usize> {
    /// A band's first limit, its length, and where it starts in `billionths`.
    pub bands: [(u8, u8, u16); STATES],
    pub billionths: [u32; CHANCES],
}

impl<const STATES: usize, const CHANCES: usize> Distributions<STATES, CHANCES> {
    #[inline]
    pub const fn chance(&self, state: usize, limit: u32) -> Chance {
        let (first_limit, length, start) = read(&self.bands, state);
        match limit.checked_sub(first_limit as u32) {
            None => Chance::ZERO,
            Some(step) if step >= length as u32 => Chance::ONE,
            Some(step) => {
                let index = step.wrapping_add(start as u32);
                Chance(read(&self.billionths, index as usize))
            }
        }
    }
}

/// Declares a `static` for the distributions that `build.rs` wrote under this name.
macro_rules! distributions {
    (static $table:ident: [_; $states:expr] = $name:literal) => {
        static $table: $crate::distributions::Distributions<
            { $states },
            { generated!($name, "_length") },
        > = $crate::distributions::Distributions {
            bands: generated!($name, "_bands"),
            billionths: generated!($name),
        };
    };
}
pub(crate) use distributions;
