//! `pairodds batch`: the figures that a person wants for each hand or board, as a table.
//!
//! `chiitoitsu` and `memory` look up the figures, and `table` decides which rows are written. `plan`
//! says once which cell goes in each column, and `row_writer` follows it.

mod cells;
mod chiitoitsu;
mod memory;
mod notation;
mod plan;
mod row_writer;
mod table;
mod tally;
mod unstored;
mod users_text;

use crate::args::{Batch, Game};
use crate::failure::Result;
use crate::output::Output;

pub fn run(asked: &Batch, out: &Output) -> Result<()> {
    match asked.input.game {
        Game::Chiitoitsu => chiitoitsu::run(asked, out),
        Game::Memory => memory::run(asked, out),
    }
}
