//! The rows that lack figures. Each is named as it comes, and the bad ones fail the run at its end.

use crate::failure::{Failure, NoteOnce, Result};

pub struct Tally {
    /// What a message calls an entry.
    noun: &'static str,
    /// How many rows are meant as entries, the bad ones included.
    rows: u64,
    bad_rows: u64,
    /// How many rows have only some of their figures, because of a bad cell.
    flawed_rows: u64,
    note_on_no_entry: NoteOnce,
}

impl Tally {
    pub fn new(noun: &'static str) -> Self {
        Self {
            noun,
            rows: 0,
            bad_rows: 0,
            flawed_rows: 0,
            note_on_no_entry: NoteOnce::default(),
        }
    }

    pub fn count_an_entry(&mut self) {
        self.rows += 1;
    }

    pub fn report_bad_cells(&mut self, bad_cells: Vec<Failure>) {
        self.rows += 1;
        self.flawed_rows += 1;
        for failure in bad_cells {
            failure.report();
        }
    }

    pub fn report_a_bad_row(&mut self, failure: Failure) {
        self.rows += 1;
        self.bad_rows += 1;
        failure.report();
    }

    pub fn note_a_row_with_no_entry(&mut self, line: u64) {
        self.note_on_no_entry.say(format_args!(
            "line {line} has no {} and gets no figures, like any later heading or draft",
            self.noun
        ));
    }

    pub fn finish(self) -> Result<()> {
        let mut causes = Vec::new();
        if self.bad_rows > 0 {
            causes.push(format!(
                "rows left empty: {} of {}",
                self.bad_rows, self.rows
            ));
        }
        if self.flawed_rows > 0 {
            let flawed = self.flawed_rows;
            causes.push(format!(
                "rows with a bad limit or goal: {flawed} of {}",
                self.rows
            ));
        }
        if causes.is_empty() {
            return Ok(());
        }
        Err(Failure::Input(causes.join("; ")))
    }
}
