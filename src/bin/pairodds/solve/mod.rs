//! `pairodds solve`: contest input in, one answer a line out.

mod cells;
mod chiitoitsu;
mod lines;
mod memory;

use std::io::Write;
use std::path::Path;

use crate::args::Game;
use crate::failure::Result;
use lines::Lines;

pub fn run(game: Game, file: &Path, strict: bool, out: &mut impl Write) -> Result<()> {
    let lines = Lines::open(file, strict)?;
    match game {
        Game::Chiitoitsu => chiitoitsu::solve(lines, strict, out),
        Game::Memory => memory::solve(lines, strict, out),
    }
}
