//! The choice of output. The reader needs it too, since `--append` and `--beside` want every row.

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// A row for each entry, as `solve` and plain `batch` write.
    NewTable,
    /// The sheet itself, with the figures in it. It takes the sheet's place, and will be read again.
    Append,
    /// Only the figures of `Append`, row for row, to be pasted into a spreadsheet.
    Beside,
}
