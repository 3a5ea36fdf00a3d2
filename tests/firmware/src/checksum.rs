//! Everything that the library can answer, folded into numbers that chips can compare.

use core::fmt::{self, Write};
use core::hint::black_box;

use pairodds::chiitoitsu::Hand;

use crate::lookups::LOOKUPS;

/// FNV-1a, over text, so that neither byte order nor the width of `usize` is part of the input.
struct Checksum(u32);

impl Checksum {
    const EMPTY: Self = Self(0x811c_9dc5);

    fn add(&mut self, value: impl fmt::Debug) {
        write!(self, "{value:?};").unwrap();
    }
}

impl Write for Checksum {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            self.0 = (self.0 ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        }
        Ok(())
    }
}

/// A line for each lookup, and a last one for hands that only the `unicode` feature can read.
pub struct Checksums;

impl fmt::Display for Checksums {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for lookup in LOOKUPS {
            let mut sum = Checksum::EMPTY;
            (lookup.call_on_every_input)(&mut |answer| sum.add(answer));
            writeln!(f, "{} {}", lookup.name, sum.0)?;
        }
        let mut sum = Checksum::EMPTY;
        for text in black_box([
            "🀇🀇🀈🀈🀙🀙🀐🀐🀀🀀🀆🀆🀄\u{fe0f}",
            "１１２２ｍ\u{3000}3344筒，5566索中",
            "1122m3344p5566s🀢",
        ]) {
            sum.add(text.parse::<Hand>());
        }
        write!(f, "unicode {}", sum.0)
    }
}
