//! The command line's grammar, and its `--help`.

use std::path::PathBuf;

use clap::{Parser, ValueEnum};

/// Exact odds for mahjong's seven pairs and for the card game Memory
#[derive(Parser)]
#[command(version, after_help = after_help())]
pub enum Command {
    /// Answer a contest's input: a hand or a board on each line
    Solve {
        game: Game,
        /// The input, or - for standard input
        #[arg(default_value = "-")]
        file: PathBuf,
        /// Accept only what the contest's own input may hold
        #[arg(long)]
        strict: bool,
    },
    /// Report on a Memory board
    #[command(override_usage = "pairodds memory [OPTIONS] <ROWS> <COLS>")]
    Memory {
        /// Rows and columns, as 4 4 or 4x4
        #[arg(
            value_name = "ROWS COLS",
            required = true,
            allow_negative_numbers = true
        )]
        size: Vec<String>,
        /// Add the chance to clear it within this many moves
        #[arg(long, value_name = "N")]
        within: Option<u32>,
    },
    /// Report on a mahjong hand's way to seven pairs
    Chiitoitsu {
        /// Thirteen tiles, as 1122m 3344p 567s 12z
        #[arg(required = true)]
        hand: Vec<String>,
        /// Add the chance to win within this many draws
        #[arg(long, value_name = "N")]
        within: Option<u32>,
    },
    /// Write a table as CSV
    Export { table: Table },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Game {
    /// An optional count, then a hand a line; prints "Case #1: 927105416"
    Chiitoitsu,
    /// A board a line, as 4 4; prints its expected moves
    Memory,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Table {
    /// Expected moves for each number of pairs
    MemoryBoards,
    /// The chance to clear a board within each limit
    MemoryChances,
    /// Expected moves from the middle of a game
    MemoryPositions,
    /// Expected draws for each shape of hand
    ChiitoitsuShapes,
    /// The chance to win within each limit
    ChiitoitsuChances,
    /// Expected draws from the middle of a game
    ChiitoitsuPositions,
}

fn after_help() -> String {
    let tables = Table::value_variants().iter();
    let names = tables.filter_map(ValueEnum::to_possible_value);
    names.fold("Tables to export:".into(), |text, table| {
        text + "\n  " + table.get_name()
    })
}
