//! Calls each lookup that has a budget on all its inputs, while the host watches QEMU's trace.

#![no_std]
#![no_main]

use core::fmt::Debug;
use core::hint::black_box;

use firmware::lookups::LOOKUPS;

/// Tells the host that a call has ended.
#[inline(never)]
#[unsafe(no_mangle)]
fn returned(answer: Option<&dyn Debug>) {
    if answer.is_some() {
        accepted();
    }
}

/// Tells the host that the call was a valid one.
#[inline(never)]
#[unsafe(no_mangle)]
fn accepted() {
    black_box(());
}

#[cortex_m_rt::entry]
fn main() -> ! {
    for lookup in LOOKUPS.iter().filter(|lookup| lookup.budget.is_some()) {
        (lookup.call_on_every_input)(&mut returned);
    }
    semihosting::process::exit(0)
}
