//! What the output copies from a sheet.

use super::old_figures::OwnWords;

#[derive(Clone, Copy)]
pub enum Copied<'a> {
    /// By their names in lower case.
    Columns(&'a [String]),
    /// Every row, in its place.
    Sheet(OwnWords),
}
