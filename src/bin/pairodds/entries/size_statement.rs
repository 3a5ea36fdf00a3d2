//! One size that a row states, and the errors that it can meet. Each says how to mend the row.

use pairodds::memory::Board;

use super::sizes::Size;
use crate::failure::{Failure, Result};
use crate::phrases::quoted;
use crate::sheets::columns::Column;
use crate::sheets::record::Record;

const READ_ONLY_THE_PAIRS: &str = "read no other size, with --column pairs=pairs";

/// A size, and the columns that give it.
pub struct Statement<'a> {
    pub size: Size,
    pub is_doubtful: bool,
    pub columns: &'a [Column],
}

impl Statement<'_> {
    /// Whether this size is the one to go by. A size that is not doubtful is surer. Otherwise a
    /// count is surer than a grid, which may have a hole.
    pub fn is_surer_than(&self, other: &Self) -> bool {
        if self.is_doubtful != other.is_doubtful {
            return other.is_doubtful;
        }
        other.size.is_a_grid() && !self.size.is_a_grid()
    }

    /// The board of this size, which must be the surest of its row.
    pub fn board(&self, record: Record) -> Result<Board> {
        if self.is_doubtful {
            let cause = format!(
                "found {}, but the other text beside it may make that another size: \
                 give the size alone{}",
                self.size,
                self.advice_on_gaps()
            );
            return Err(self.failure(record, cause));
        }
        self.size.board().map_err(|cause| {
            let failure = self.failure(record, cause);
            // The error for an odd grid asks for a column of pairs, which the user's own `--column`
            // would leave unread.
            if self.columns[0].is_named_outright && self.size.needs_a_hole() {
                failure.with_hint(format!("then {READ_ONLY_THE_PAIRS}"))
            } else {
                failure
            }
        })
    }

    pub fn disagreement_with(&self, other: &Self, record: Record) -> Failure {
        let cause = if std::ptr::eq(self.columns, other.columns) {
            format!(
                "the sizes in this cell disagree, as {} and {}: correct one{}",
                self.size,
                other.size,
                other.advice_on_gaps()
            )
        } else {
            format!(
                "the sizes disagree: {}, but {}; correct one{}",
                self.in_words(),
                other.in_words(),
                self.advice_on_choosing(other)
            )
        };
        self.failure(record, cause)
    }

    /// How to give a grid with gaps. One with two gaps or more agrees with no count, so it must not
    /// be read at all.
    fn advice_on_gaps(&self) -> String {
        match (self.size.is_a_grid(), self.columns) {
            (false, _) => String::new(),
            (true, [_]) => {
                " or, for a grid with gaps, write just a count in its place, such as 9 pairs".into()
            }
            (true, _) => format!(
                " or, for a grid with gaps, give every row its pairs and {READ_ONLY_THE_PAIRS}"
            ),
        }
    }

    /// How to choose between two sizes that disagree. Only one that is enough alone can be chosen.
    fn advice_on_choosing(&self, other: &Self) -> String {
        if self.flags() == other.flags() {
            return ", or delete or rename one of the two columns".into();
        }
        let is_enough =
            |statement: &&Self| !statement.is_doubtful && statement.size.board().is_ok();
        let choices = [self, other].into_iter().filter(is_enough);
        let flags: Vec<String> = choices.map(Self::flags).collect();
        if flags.is_empty() {
            return String::new();
        }
        format!(", or choose with {}", flags.join(" or "))
    }

    fn failure(&self, record: Record, cause: String) -> Failure {
        match record.cell(&self.columns[0]) {
            Some(cell) => cell.failure(cause),
            None => record.row.whole().failure(cause),
        }
    }

    /// The size with its columns, as in `"rows" with "cols" says 4 x 4`.
    fn in_words(&self) -> String {
        let names = self.columns.iter().map(|column| quoted(&column.name));
        let names = names.collect::<Vec<_>>().join(" with ");
        format!("{names} says {}", self.size)
    }

    /// The `--column` flags that choose this size. Its names are usual ones, so only a space in
    /// them needs the shell's quotes.
    fn flags(&self) -> String {
        let flag = |Column { role, name, .. }: &Column| {
            if name.contains(' ') {
                format!("--column \"{role}={name}\"")
            } else {
                format!("--column {role}={name}")
            }
        };
        self.columns.iter().map(flag).collect::<Vec<_>>().join(" ")
    }
}
