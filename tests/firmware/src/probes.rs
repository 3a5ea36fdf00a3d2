//! Functions that are linked alone, to see what they bring into an image.

use pairodds::board;

#[cfg(feature = "from-str")]
#[unsafe(no_mangle)]
pub fn str_shape(text: &str) -> Option<pairodds::chiitoitsu::Shape> {
    Some(text.parse::<pairodds::chiitoitsu::Hand>().ok()?.shape())
}

#[unsafe(no_mangle)]
pub fn par_in_a_const() -> u32 {
    const PAR: u32 = board!(6, 6).expected_moves().thousandths();
    PAR
}

/// Does all that a lookup must not, to show that the checks would notice.
#[unsafe(no_mangle)]
pub fn control(moves: u32, games: u32) -> f64 {
    use core::sync::atomic::{AtomicU8, Ordering::Relaxed};
    static LAST: AtomicU8 = AtomicU8::new(0);
    let last = LAST.load(Relaxed);
    LAST.store(moves.checked_div(games).unwrap_or(0) as u8, Relaxed);
    f64::from(last) * 0.1
}
