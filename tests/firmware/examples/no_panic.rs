//! Holds every lookup, on values that the optimiser knows nothing about. The panic
//! handler calls a function that does not exist, so this links only if none of them can panic.

#![no_std]
#![no_main]

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        safe fn something_can_panic() -> !;
    }
    something_can_panic()
}

#[unsafe(no_mangle)]
extern "C" fn _start() {
    firmware::lookups::keep_every_lookup();
    // This can panic only by overflow, so it also shows that the overflow checks are on.
    #[cfg(feature = "control")]
    core::hint::black_box((|board: pairodds::memory::Board| board.pairs() + 1) as fn(_) -> u32);
}
