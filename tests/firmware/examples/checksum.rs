//! Prints the checksums, for the host to compare with its own.

#![no_std]
#![no_main]

use firmware::checksum::Checksums;
use semihosting::{println, process};

#[cfg_attr(all(target_arch = "arm", target_endian = "little"), cortex_m_rt::entry)]
#[cfg_attr(target_arch = "riscv32", riscv_rt::entry)]
#[cfg_attr(target_endian = "big", unsafe(export_name = "_start"))]
fn main() -> ! {
    println!("{}", Checksums);
    process::exit(0)
}
