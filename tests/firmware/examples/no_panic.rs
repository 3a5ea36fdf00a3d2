//! Calls every `const fn` of the API on values that the optimiser knows nothing about. The panic
//! handler calls a function that does not exist, so this links only if none of them can panic.

#![no_std]
#![no_main]

use core::hint::black_box;

use pairodds::chiitoitsu::{self, Hand, HandError, HandErrorKind, Shape};
use pairodds::memory::{self, Board};
use pairodds::{Chance, Expectation, Fraction};

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        safe fn something_can_panic() -> !;
    }
    something_can_panic()
}

/// Taking a function's address makes the compiler emit it whole, for any arguments.
macro_rules! keep {
    ($($owner:ty: $($function:ident)*;)*) => {
        $($(black_box(<$owner>::$function as *const ());)*)*
    };
}

#[unsafe(no_mangle)]
extern "C" fn _start() {
    keep! {
        Expectation: to_bits to_f64 thousandths;
        Chance: billionths to_f64;
        Fraction: numerator denominator;
        Board: new with_pairs pairs expected_moves chance_within;
        memory::Position: new pairs_left known_singles expected_moves;
        memory::Error: rule;
        Hand: from_ascii from_counts counts shape;
        HandError: kind offset;
        HandErrorKind: rule;
        Shape: new with_pairs pairs singles spares shanten;
        Shape: modular_draws expected_draws exact_draws chance_within;
        chiitoitsu::Position: new shape unseen modular_draws expected_draws exact_draws;
    }
    // This can panic only by overflow, so it also shows that the overflow checks are on.
    #[cfg(feature = "control")]
    black_box((|board: Board| board.pairs() + 1) as fn(Board) -> u32);
}
