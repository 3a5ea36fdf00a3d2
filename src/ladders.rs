//! How both games store their chances.

use crate::Chance;
use crate::layout::{BILLION, read};

/// For each state, the chance to finish within each limit.
///
/// As the limit grows the chance stays at 0, climbs a run of rungs, and then stays at 1. Only the
/// rungs are stored.
pub struct Ladders<const STATES: usize, const RUNGS: usize> {
    /// The limit on a run's first rung, the run's length, and where it starts in `rungs`.
    pub runs: [(u8, u8, u16); STATES],
    /// Billionths.
    pub rungs: [u32; RUNGS],
}

impl<const STATES: usize, const RUNGS: usize> Ladders<STATES, RUNGS> {
    #[inline]
    pub const fn chance(&self, state: usize, limit: u32) -> Chance {
        let (first_limit, length, start) = read(&self.runs, state);
        Chance(match limit.checked_sub(first_limit as u32) {
            None => 0,
            Some(step) if step >= length as u32 => BILLION,
            Some(step) => read(&self.rungs, step.wrapping_add(start as u32) as usize),
        })
    }
}
