//! The command line's grammar, and its `--help`.

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{ArgGroup, Args, Parser, ValueEnum, value_parser};
use pairodds::chiitoitsu::{MAX_UNSEEN, MAX_WALL};
use pairodds::memory::MAX_PAIRS;

use crate::entries::seat::{MAX_TURN, Seat};
use crate::form::Form;
use crate::percents::STORED_PERCENTS;
use crate::phrases::shortened;
use crate::rows::text;
use crate::sheets::columns::{GivenName, ROLES, Role};
use crate::sheets::request::Request;
use crate::tile_words::TileWords;

const INPUT_HELP: &str = "\
A list has a hand or a board on each line, as 1122m3344p5566s7z or 4x4.
A sheet is CSV, TSV or Markdown, with a header that names a column such as hand, pairs or size.";
const MOMENT_HELP: &str = "\
In mid-round, 13 tiles are taken to be just after your discard, so three others draw first.
At any other moment, give the wall as it was at that discard, or all 14 tiles once you draw.
Before your first discard, give no wall: East and South have 18 draws, West and North 17.";

/// Exact odds for mahjong's seven pairs and for the card game Memory
#[derive(Parser)]
#[command(bin_name = "pairodds", version, after_help = list_of_tables())]
pub enum Command {
    /// Give the contest's answer for each hand or board in a list or a sheet
    #[command(after_help = format!("{INPUT_HELP}\n{ROLES}"))]
    Solve(Solve),
    /// Write the odds for each hand or board in a list or a sheet, as CSV
    #[command(after_help = format!("{INPUT_HELP}\n{ROLES}"))]
    Batch(Batch),
    /// Report on a Memory board
    #[command(
        override_usage = "pairodds memory [OPTIONS] <ROWS> <COLS>\n       pairodds memory [OPTIONS] --pairs <N>"
    )]
    Memory(MemoryReport),
    /// Report on a mahjong hand's way to seven pairs
    #[command(override_usage = "pairodds chiitoitsu <HAND>... [OPTIONS]", after_help = MOMENT_HELP)]
    Chiitoitsu(ChiitoitsuReport),
    /// Write a workbook whose formulas look up the figures of each Memory level that you type
    Workbook(Workbook),
    /// Write a table as CSV
    Export { table: ExportedTable },
    /// Write a game's tables as a C header
    #[command(name = "header")]
    CHeader {
        game: Game,
        /// For Memory, leave out the boards with more pairs than this
        #[arg(long, value_name = "N", value_parser = pairs_of_a_board, allow_negative_numbers = true)]
        max_pairs: Option<u32>,
    },
}

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    pub input: Input,
    /// Accept only what the contest's own input may hold
    #[arg(long, conflicts_with = "given_names")]
    pub strict: bool,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Batch {
    #[command(flatten)]
    pub input: Input,
    /// Copy this column of the sheet into the output; give it once for each column
    #[arg(long, value_name = "NAME", value_parser = column_name)]
    pub keep: Vec<String>,
    /// For a file: write the sheet itself, with every cell in its place, and the figures on its right
    /// or in the place of an earlier run's
    #[arg(long, conflicts_with = "keep")]
    append: bool,
    /// For the clipboard: write only the figures of --append, row for row and with tabs, for one paste
    /// into empty columns, right of the cells that were copied
    #[arg(long, conflicts_with_all = ["keep", "append"])]
    beside: bool,
    /// The decimal mark of the figures. Without it they have points, or commas where --append or
    /// --beside is given a sheet with semicolons
    #[arg(long, value_name = "MARK", ignore_case = true)]
    pub decimal: Option<DecimalMark>,
    /// For Memory, add the most moves that earn three stars, two and one. --pass and --remember do
    /// not change them
    #[arg(long)]
    pub stars: bool,
    /// For Memory, a player who keeps this many faces in mind, in place of 2, 4 and 7; give it once
    /// for each player
    #[arg(long, value_name = "FACES")]
    pub remember: Vec<u32>,
    /// For Memory, add the move limits that this share of games meets: 5, 10 and so on to 95. A
    /// level's own limits are then judged by that share, in place of 80
    #[arg(long, value_name = "PERCENT", value_parser = stored_percent)]
    pub pass: Option<u32>,
    /// For hands, the seat of each turn that has none in the sheet: east, south, west or north
    #[arg(long, value_name = "WIND", value_parser = seat)]
    pub seat: Option<Seat>,
}

#[derive(Args)]
pub struct Input {
    pub game: Game,
    /// The input, or - for standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
    /// Name a sheet's column outright, as pairs=Count
    #[arg(long = "column", value_name = "ROLE=NAME", value_parser = given_name)]
    pub given_names: Vec<GivenName>,
}

impl Solve {
    pub fn request(&self) -> Request<'_> {
        Request {
            file: &self.input.file,
            given_names: &self.input.given_names,
            kept_names: &[],
            form: Form::NewTable,
        }
    }
}

impl Batch {
    pub fn form(&self) -> Form {
        if self.append {
            Form::Append
        } else if self.beside {
            Form::Beside
        } else {
            Form::NewTable
        }
    }

    pub fn request(&self) -> Request<'_> {
        Request {
            file: &self.input.file,
            given_names: &self.input.given_names,
            kept_names: &self.keep,
            form: self.form(),
        }
    }
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct MemoryReport {
    /// Rows and columns, as 4 4 or 4x4
    #[arg(value_name = "ROWS COLS", required_unless_present = "pairs")]
    pub size: Vec<String>,
    /// The number of pairs, in place of rows and columns
    #[arg(long, value_name = "N", conflicts_with = "size")]
    pub pairs: Option<u32>,
    /// Add the chance to clear it within this many moves
    #[arg(long, value_name = "N")]
    pub within: Option<u32>,
    /// Add a player who keeps this many faces in mind, and their chance for --within
    #[arg(long, value_name = "FACES")]
    pub remember: Option<u32>,
    /// Give the move limits that this share of games meets, in place of 80: 5, 10 and so on to 95
    #[arg(long, value_name = "PERCENT", value_parser = stored_percent)]
    pub pass: Option<u32>,
}

#[derive(Args)]
#[command(allow_negative_numbers = true, group = ArgGroup::new("clock").args(["wall", "turn"]))]
pub struct ChiitoitsuReport {
    /// The tiles left in the live wall, as your client shows them at your discard: 0 to 69
    #[arg(long, value_name = "N", value_parser = wall_on_a_screen)]
    pub wall: Option<u32>,
    /// The tiles still unseen: 136, less every tile that you can see. After a call, give it beside
    /// --wall, unless --seen has every tile that is face up
    #[arg(long, value_name = "N", value_parser = unseen_tiles)]
    pub unseen: Option<u32>,
    #[command(flatten)]
    pub tiles: TileWords,
    /// In place of --wall, your turn in a round with no calls, from 1 to 18. It needs --seat,
    /// since West and North have one draw fewer
    #[arg(
        long,
        value_name = "N",
        value_parser = value_parser!(u32).range(1..=i64::from(MAX_TURN)),
        requires = "seat"
    )]
    pub turn: Option<u32>,
    /// Your seat, for --turn: east, which deals, south, west or north
    #[arg(long, value_name = "WIND", value_parser = seat, requires = "clock")]
    pub seat: Option<Seat>,
    /// Add the chance to win within this many draws
    #[arg(long, value_name = "N")]
    pub within: Option<u32>,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Workbook {
    /// The new file. One that exists is never replaced
    #[arg(value_name = "FILE.xlsx", value_parser = PathBufValueParser::new().try_map(xlsx_file))]
    pub file: PathBuf,
    /// A player who keeps this many faces in mind, in place of 2, 4 and 7; give it once for each player
    #[arg(long, value_name = "FACES")]
    pub remember: Vec<u32>,
    /// Add the move limits that this share of games meets: 5, 10 and so on to 95. A level's own
    /// limits are then judged by that share, in place of 80
    #[arg(long, value_name = "PERCENT", value_parser = stored_percent)]
    pub pass: Option<u32>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Game {
    /// Mahjong's seven pairs
    Chiitoitsu,
    /// The card game Memory
    Memory,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum DecimalMark {
    /// As in 12.5
    Point,
    /// As in 12,5
    Comma,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ExportedTable {
    /// Expected moves for each number of pairs
    MemoryBoards,
    /// The chance to clear a board within each limit
    MemoryChances,
    /// Expected moves from the middle of a game
    MemoryPositions,
    /// Expected moves for a player who keeps only some faces in mind
    MemoryForgetful,
    /// The moves that are enough for each share of such a player's games
    MemoryMoveLimits,
    /// The most moves that earn three stars, two and one
    MemoryStars,
    /// Expected draws for each shape of hand
    ChiitoitsuShapes,
    /// The chance to win within each limit
    ChiitoitsuChances,
    /// Expected draws from the middle of a game
    ChiitoitsuPositions,
    /// The chance to win within each limit, from the middle of a game
    ChiitoitsuPositionChances,
    /// The chance that a kept wait wins within each limit
    ChiitoitsuWaits,
}

fn given_name(text: &str) -> Result<GivenName, String> {
    let (role, name) = text.split_once('=').unwrap_or_default();
    let name = column_name(name).ok();
    match Role::from_str(role.trim(), true) {
        Ok(role) => Ok(GivenName { role, name }),
        Err(_) => Err(format!("write it as in pairs=Count.\n{ROLES}")),
    }
}

/// The name as a header's is compared: in lower case, and with no padding.
fn column_name(text: &str) -> Result<String, &'static str> {
    let name = text::name(text).to_lowercase();
    if name.is_empty() {
        return Err("give the name that the column has in the sheet's header");
    }
    Ok(name)
}

fn xlsx_file(path: PathBuf) -> Result<PathBuf, &'static str> {
    let name = path.to_string_lossy().to_ascii_lowercase();
    if !name.ends_with(".xlsx") {
        return Err("a workbook's name must end in .xlsx");
    }
    Ok(path)
}

fn stored_percent(text: &str) -> Result<u32, &'static str> {
    match text.trim_end_matches('%').parse() {
        Ok(percent) if STORED_PERCENTS.contains(&percent) => Ok(percent),
        _ => Err("limits are stored for 5, 10, 15 and so on to 95"),
    }
}

fn seat(text: &str) -> Result<Seat, String> {
    Seat::parse(text).map_err(|fault| fault.cause)
}

/// A client shows one more before the first draw. The round refuses that, and says what to give.
fn wall_on_a_screen(text: &str) -> Result<u32, String> {
    match text.parse() {
        Ok(wall) if wall <= MAX_WALL + 1 => Ok(wall),
        _ => Err(format!("{} is not in 0..={MAX_WALL}", shortened(text))),
    }
}

/// The most depends on the hand, so a count that is only too large is refused beside that.
fn unseen_tiles(text: &str) -> Result<u32, String> {
    text.parse()
        .map_err(|_| format!("{} is not in 0..={MAX_UNSEEN}", shortened(text)))
}

fn pairs_of_a_board(text: &str) -> Result<u32, String> {
    match text.parse() {
        Ok(pairs @ 1..=MAX_PAIRS) => Ok(pairs),
        _ => Err(format!("a board has 1 to {MAX_PAIRS} pairs")),
    }
}

fn list_of_tables() -> String {
    let mut text = String::from("Tables to export:");
    let tables = ExportedTable::value_variants().iter();
    for table in tables.filter_map(ExportedTable::to_possible_value) {
        text += &format!("\n  {}", table.get_name());
    }
    text
}
