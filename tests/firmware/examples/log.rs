//! Logs the library's types through `defmt`, as a line of hex for each frame.

#![no_std]
#![no_main]

use pairodds::chiitoitsu::{Hand, Hand14, Round, Shape, Tiles, Wait};
use pairodds::memory::{self, Board};
use pairodds::{board, hand};
use semihosting::{print, println, process};

#[defmt::global_logger]
struct Hex;

// SAFETY: the image has one thread and no interrupts, so frames cannot interleave.
unsafe impl defmt::Logger for Hex {
    fn acquire() {}

    unsafe fn write(bytes: &[u8]) {
        bytes.iter().for_each(|byte| print!("{byte:02x} "));
    }

    unsafe fn flush() {}

    unsafe fn release() {
        println!();
    }
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let board = board!(4, 4);
    let par = board.expected_moves();
    defmt::println!(
        "{} {} {} {}",
        board,
        par,
        par.round::<0>(),
        par.round::<1>()
    );
    if let Ok(chance) = board.chance_within(12) {
        defmt::println!(
            "{} {} {}",
            chance,
            chance.percent::<2>(),
            chance.percent::<3>()
        );
    }
    defmt::println!("{} {}", memory::Position::new(3, 1), Board::new(3, 3));

    let hand = hand!("1122m3344p567s12z");
    defmt::println!(
        "{} {} {}",
        hand,
        hand.shape().exact_draws(),
        Shape::new(7, 0)
    );
    if let Ok(hand) = Hand14::from_ascii(b"1122m3344p5566s37z") {
        defmt::println!("{} {} {}", hand, hand.best_discards(), hand.best_position());
    }
    defmt::println!("{} {}", Hand::from_ascii(b"8z"), Wait::new(2, 80));
    if let Ok(Ok(round)) = Tiles::from_ascii(b"1122m3344p567s112z").map(|seen| Round::new(seen, 37))
    {
        defmt::println!("{} {}", round, round.chance(hand));
    }
    process::exit(0)
}
