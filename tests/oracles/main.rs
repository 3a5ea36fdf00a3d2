//! Every table entry, against answers that share no code with the generator.

mod best_play;
mod bot;
mod bounds;
mod chiitoitsu;
#[cfg(feature = "cli")]
mod command;
#[path = "../common/mod.rs"]
mod common;
mod discards;
mod exact;
mod forgetful;
mod kept_singles;
mod manual;
mod memory;
mod move_limits;
mod other_players;
mod played_games;
#[cfg(feature = "cli")]
mod reports;
mod round;
mod rounding;
mod table_games;
mod waits;
