//! The code that the images in `examples/` share with each other, and with the host's tests.

#![no_std]

pub mod checksum;
pub mod inputs;
pub mod lookups;
pub mod probes;
