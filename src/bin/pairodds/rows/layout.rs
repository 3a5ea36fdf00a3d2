//! How a sheet parts its cells.

use super::bars::Drawing;

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// Cells are parted by this separator, and quoted as RFC 4180 says.
    Csv(u8),
    Drawn(Drawing),
}

impl Layout {
    /// A sheet whose whole line is its one cell. The separator is CR, which no line holds.
    pub const ONE_COLUMN: Self = Self::Csv(b'\r');
    pub const TABS: Self = Self::Csv(b'\t');
    pub const CSV_WITH_BARS: Self = Self::Csv(b'|');

    pub fn has_bars(self) -> bool {
        matches!(self, Self::Drawn(_) | Self::CSV_WITH_BARS)
    }
}
