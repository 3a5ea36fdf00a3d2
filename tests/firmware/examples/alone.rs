//! Linked with one lookup as its entry point, this holds all that the lookup needs and no more.

#![no_std]
#![no_main]

use firmware as _;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
