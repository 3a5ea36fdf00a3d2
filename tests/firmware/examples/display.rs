//! Prints a par and a percentage through `core::fmt`, for a board that is chosen at run time.

#![no_std]
#![no_main]

use core::hint::black_box;

use pairodds::board;
use semihosting::{println, process};

#[cortex_m_rt::entry]
fn main() -> ! {
    let board = black_box(board!(4, 4));
    #[cfg(not(feature = "control"))]
    println!("par {:>5.1}", board.expected_moves().round::<1>());
    #[cfg(feature = "control")]
    println!("par {:>5.1}", board.expected_moves());
    if let Ok(chance) = board.chance_within(12) {
        println!("{}% {:?}", chance.percent::<0>(), chance.percent::<2>());
    }
    process::exit(0)
}
