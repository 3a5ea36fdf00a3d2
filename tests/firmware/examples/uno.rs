//! Prints par on an ATmega328P, the chip of an Arduino Uno.
//!
//! A plain `static` would be copied to its 2 KB of RAM, so the entries are re-packed into flash.

#![no_std]
#![no_main]
#![feature(asm_experimental_arch)]

use core::fmt::{self, Write};

use pairodds::memory::Board;
use pairodds::{Decimal, board, hand};

const BOARDS: usize = 18;

avr_progmem::progmem! {
    /// From 1 pair up.
    static progmem PAR: [Decimal<1>; BOARDS] = {
        let mut table = [board!(1, 2).expected_moves().round(); BOARDS];
        let mut index = 0;
        while index < BOARDS {
            let Ok(board) = Board::with_pairs(index as u32 + 1) else {
                panic!("a board has up to 1,250 pairs");
            };
            table[index] = board.expected_moves().round();
            index += 1;
        }
        table
    };
}

const WIN_WITHIN_18: Decimal<2> = hand!("1122m3344p567s12z")
    .shape()
    .chance_within(18)
    .percent();

struct Serial;

impl Serial {
    const STATUS: *mut u8 = 0xc0 as _;
    const CONTROL: *mut u8 = 0xc1 as _;
    const DATA: *mut u8 = 0xc6 as _;
    const TRANSMIT: u8 = 1 << 3;
    const READY: u8 = 1 << 5;
}

impl Write for Serial {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            // SAFETY: these are the UART's registers, and nothing else uses them.
            unsafe {
                Self::CONTROL.write_volatile(Self::TRANSMIT);
                while Self::STATUS.read_volatile() & Self::READY == 0 {}
                Self::DATA.write_volatile(byte);
            }
        }
        Ok(())
    }
}

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    for par in PAR.iter() {
        let _ = writeln!(Serial, "{par}");
    }
    let _ = writeln!(Serial, "{WIN_WITHIN_18}%");
    #[cfg(feature = "control")]
    core::hint::black_box(core::hint::black_box(board!(4, 4)).expected_moves());
    halt()
}

/// The simulator ends when the chip sleeps with its interrupts off.
fn halt() -> ! {
    loop {
        // SAFETY: neither instruction touches memory.
        unsafe { core::arch::asm!("cli", "sleep") };
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    halt()
}
