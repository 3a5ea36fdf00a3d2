//! Each constructor and its lookup as one function, under a name that the linker keeps.

use pairodds::board;
use pairodds::chiitoitsu::{self, Hand, Shape};
use pairodds::memory::{self, Board};

macro_rules! measured {
    ($($function:item)*) => { $(#[inline(never)] #[unsafe(no_mangle)] $function)* };
}

measured! {
    pub fn board_moves(rows: u32, cols: u32) -> Option<u64> {
        Some(Board::new(rows, cols).ok()?.expected_moves().to_bits())
    }

    pub fn shape_residue(pairs: u32) -> Option<u32> {
        Some(Shape::with_pairs(pairs).ok()?.modular_draws())
    }

    pub fn shape_draws(pairs: u32, singles: u32) -> Option<u64> {
        Some(Shape::new(pairs, singles).ok()?.expected_draws().to_bits())
    }

    pub fn position_moves(pairs_left: u32, known_singles: u32) -> Option<u64> {
        let position = memory::Position::new(pairs_left, known_singles).ok()?;
        Some(position.expected_moves().to_bits())
    }

    pub fn position_draws(pairs: u32, singles: u32, unseen: u32) -> Option<u64> {
        let position = chiitoitsu::Position::new(Shape::new(pairs, singles).ok()?, unseen).ok()?;
        Some(position.expected_draws().to_bits())
    }

    pub fn board_chance(rows: u32, cols: u32, moves: u32) -> Option<u32> {
        Some(Board::new(rows, cols).ok()?.chance_within(moves).ok()?.billionths())
    }

    pub fn shape_chance(pairs: u32, singles: u32, draws: u32) -> Option<u32> {
        Some(Shape::new(pairs, singles).ok()?.chance_within(draws).billionths())
    }

    pub fn hand_shape(text: &[u8]) -> Option<Shape> {
        Some(Hand::from_ascii(text).ok()?.shape())
    }

    pub fn str_shape(text: &str) -> Option<Shape> {
        Some(text.parse::<Hand>().ok()?.shape())
    }

    pub fn par_in_a_const() -> u32 {
        const PAR: u32 = board!(6, 6).expected_moves().thousandths();
        PAR
    }

    /// Does all that the others must not, to show that the checks would notice.
    pub fn control(moves: u32, games: u32) -> f64 {
        use core::sync::atomic::{AtomicU8, Ordering::Relaxed};
        static LAST: AtomicU8 = AtomicU8::new(0);
        let last = LAST.load(Relaxed);
        LAST.store(moves.checked_div(games).unwrap_or(0) as u8, Relaxed);
        f64::from(last) * 0.1
    }
}
