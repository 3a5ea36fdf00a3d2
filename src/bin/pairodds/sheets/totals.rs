//! Rows that sum up a sheet. A word alone does not make one, since a level may be called `Sum`.
//!
//! Two things decide: the row's `Label`, and the `Fit` of its sizes to the rows above it.

use super::columns::{Column, Role};
use super::games::{Amount, Game};
use super::header::Header;
use super::record::Record;
use super::words::has_a_letter;
use crate::failure::Failure;
use crate::phrases::{quoted, shortened};
use crate::rows::cell::{Cell, is_a_mark};
use crate::rows::text::{is_space, trimmed};

const WORDS: [&str; 11] = [
    "total",
    "totals",
    "subtotal",
    "grand total",
    "sum",
    "合計",
    "合计",
    "総計",
    "总计",
    "小計",
    "小计",
];

pub enum Total {
    No,
    Yes,
    /// It may also be a level.
    Maybe(Failure),
}

#[derive(Clone, Copy)]
enum Label {
    /// A cell is just one of the words.
    Word,
    /// That word is `sum`, which may also be a level's theme.
    Sum,
    /// The first cell of text starts or ends with one, as `Meadow total` does.
    Name,
}

/// What a row's size is. A row with several has the last of these that any of them has.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Missing,
    SumOfSeveralRows,
    SameAsOneRow,
    Other,
}

/// The sizes so far, in each column that has any.
pub struct Sums<'a> {
    game: &'a dyn Game,
    columns: Vec<ColumnSums<'a>>,
}

/// A row that may be a total or a level is counted both ways, so that it costs no later total.
struct ColumnSums<'a> {
    column: &'a Column,
    /// The latest row's, which is not added yet.
    latest: Amount,
    with_doubtful_rows: Runs,
    without_doubtful_rows: Runs,
}

/// The runs of rows that a total may stand for.
#[derive(Default)]
struct Runs {
    all: Run,
    /// It differs from `all` where two files are joined.
    since_the_header: Run,
    since_the_last_total: Run,
}

#[derive(Clone, Copy, Default)]
struct Run {
    rows: u64,
    sum: u64,
}

impl<'a> Sums<'a> {
    pub fn new(game: &'a dyn Game, header: &'a Header) -> Self {
        let of_sizes = header.read_columns().filter(|at| at.role.is_of_a_size());
        let columns = of_sizes.map(ColumnSums::new).collect();
        Self { game, columns }
    }

    /// Adds the row to the sums, unless it is their total.
    pub fn add(&mut self, record: Record, of_its_entry: Option<Amount>) -> Total {
        match (&mut self.columns[..], of_its_entry) {
            // Such a row has a hand, so its cells need not be searched for the word.
            ([], Some(_)) => return Total::No,
            // To read the cell again would take a fifth of the row's time.
            ([only], Some(amount)) => only.latest = amount,
            (columns, _) => {
                for sums in columns {
                    sums.latest = sums.amount_in(record, self.game);
                }
            }
        }
        let total = self.total(record);
        for sums in &mut self.columns {
            sums.add(&total);
        }
        total
    }

    pub fn start_under_a_header(&mut self) {
        for sums in &mut self.columns {
            sums.with_doubtful_rows.start_under_a_header();
            sums.without_doubtful_rows.start_under_a_header();
        }
    }

    fn total(&self, record: Record) -> Total {
        let fits = self.columns.iter().map(ColumnSums::fit);
        let fit = fits.max().unwrap_or(Fit::Missing);
        let Some((label, cell)) = label_of(record, fit) else {
            return Total::No;
        };
        // If its cells have shifted, its size is not known.
        if record.check_cells().is_err() || self.has_a_hand_or_a_grid(record) {
            return Total::No;
        }
        let is_sure = match fit {
            Fit::Missing | Fit::SumOfSeveralRows => true,
            Fit::SameAsOneRow => matches!(label, Label::Word),
            Fit::Other => false,
        };
        match self.columns.iter().find(|sums| sums.fit() == fit) {
            Some(sums) if !is_sure => Total::Maybe(cell.failure(format!(
                "{} may be a total or a level, since {}: \
                 delete the row, or give the level another name",
                quoted(&cell.lossy()),
                sums.doubt()
            ))),
            _ => Total::Yes,
        }
    }

    fn has_a_hand_or_a_grid(&self, record: Record) -> bool {
        record.row.cells().enumerate().any(|(index, cell)| {
            let role = record.header.role_at(index);
            self.game.is_a_hand_or_a_grid(role, &cell.lossy())
        })
    }
}

impl<'a> ColumnSums<'a> {
    fn new(column: &'a Column) -> Self {
        Self {
            column,
            latest: Amount::Missing,
            with_doubtful_rows: Runs::default(),
            without_doubtful_rows: Runs::default(),
        }
    }

    fn amount_in(&self, record: Record, game: &dyn Game) -> Amount {
        let Column { role, index, .. } = *self.column;
        if let Some(number) = record.row.bare_number(index).filter(|_| role != Role::Size) {
            return Amount::Known(u64::from(number) * self.unit());
        }
        match record.cell(self.column) {
            Some(cell) => game.amount(role, &cell.lossy()),
            None => Amount::Missing,
        }
    }

    /// The amount that a 1 stands for in this column.
    fn unit(&self) -> u64 {
        if self.column.role == Role::Pairs {
            2
        } else {
            1
        }
    }

    fn add(&mut self, total: &Total) {
        match total {
            Total::Yes => self.with_doubtful_rows.end_at_a_total(),
            Total::No | Total::Maybe(_) => self.with_doubtful_rows.add(self.latest),
        }
        match total {
            Total::Yes | Total::Maybe(_) => self.without_doubtful_rows.end_at_a_total(),
            Total::No => self.without_doubtful_rows.add(self.latest),
        }
    }

    fn fit(&self) -> Fit {
        match self.latest {
            Amount::Missing => Fit::Missing,
            Amount::Hidden => Fit::Other,
            Amount::Known(amount) => {
                let fit = self.with_doubtful_rows.fit(amount);
                fit.min(self.without_doubtful_rows.fit(amount))
            }
        }
    }

    /// Why the latest amount does not show a total.
    fn doubt(&self) -> String {
        let name = shortened(&self.column.name);
        let sum = self.with_doubtful_rows.since_the_last_total.sum;
        match (self.latest, self.fit()) {
            (Amount::Known(amount), Fit::Other) => format!(
                "the rows above it come to {} under {name}, and not to {}",
                sum / self.unit(),
                amount / self.unit()
            ),
            (Amount::Known(_), _) => format!("it only repeats the row above it under {name}"),
            _ => format!("its cell under {name} is no plain size"),
        }
    }
}

impl Runs {
    fn add(&mut self, amount: Amount) {
        let Amount::Known(amount) = amount else {
            return;
        };
        for run in [
            &mut self.all,
            &mut self.since_the_header,
            &mut self.since_the_last_total,
        ] {
            run.rows += 1;
            run.sum = run.sum.saturating_add(amount);
        }
    }

    fn end_at_a_total(&mut self) {
        self.since_the_last_total = Run::default();
    }

    fn start_under_a_header(&mut self) {
        self.since_the_header = Run::default();
        self.since_the_last_total = Run::default();
    }

    fn fit(&self, amount: u64) -> Fit {
        let fit = |run: Run| match run.rows {
            _ if run.sum != amount => Fit::Other,
            0 | 1 => Fit::SameAsOneRow,
            _ => Fit::SumOfSeveralRows,
        };
        let of_a_part = fit(self.since_the_header).min(fit(self.since_the_last_total));
        fit(self.all).min(of_a_part)
    }
}

/// A name counts only beside a size that fits, so `Total Recall,8` is a level.
fn label_of(record: Record<'_>, fit: Fit) -> Option<(Label, Cell<'_>)> {
    if let Some(cell) = record.row.find_as_written(is_just_a_word) {
        let is_sum = unpadded(cell.text()).eq_ignore_ascii_case(b"sum");
        return Some((if is_sum { Label::Sum } else { Label::Word }, cell));
    }
    if matches!(fit, Fit::Missing | Fit::Other) {
        return None;
    }
    let unread = (0..record.row.width()).filter(|&index| record.header.role_at(index).is_none());
    let mut cells = unread.filter_map(|index| record.row.filled_cell(index));
    let name = cells.find(|cell| has_a_letter(&cell.lossy()))?;
    starts_or_ends_with_a_word(&name.lossy()).then_some((Label::Name, name))
}

fn is_just_a_word(cell: &[u8]) -> bool {
    let label = unpadded(cell);
    let is_the_label = |word: &&str| label.eq_ignore_ascii_case(word.as_bytes());
    WORDS.iter().any(is_the_label)
}

/// A label may end in a colon, or be in Markdown's bold.
fn unpadded(cell: &[u8]) -> &[u8] {
    trimmed(cell, |symbol| {
        matches!(symbol, ':' | '：' | '"') || is_a_mark(symbol) || is_space(symbol)
    })
}

/// `Summer` does not. Chinese and Japanese put no space between words.
fn starts_or_ends_with_a_word(name: &str) -> bool {
    let name = name.to_lowercase();
    let parts = name.split(|symbol: char| !symbol.is_alphanumeric());
    let name = parts.filter(|part| !part.is_empty()).collect::<Vec<_>>();
    let name = name.join(" ");
    WORDS.iter().any(|word| {
        let space = if word.is_ascii() { " " } else { "" };
        name == *word
            || name.starts_with(&format!("{word}{space}"))
            || name.ends_with(&format!("{space}{word}"))
    })
}
