//! A Memory player who keeps only some faces in mind, as the report and `batch` both see them.

use pairodds::memory::{Board, MAX_FORGETFUL_PAIRS};
use pairodds::{Chance, Expectation};

use super::odds::{Lengths, Odds};
use crate::percents::STORED_PERCENTS;

/// What is known of a player's chance to clear a board in time.
pub enum Prospect {
    Exact(Odds),
    /// The chance lies between two percentages, and may equal the lower.
    Step {
        least: u32,
        most: u32,
    },
}

#[derive(Clone, Copy)]
pub struct Player {
    pub board: Board,
    pub faces: u32,
}

impl Player {
    /// Whether the player has a face for each pair, and so never has anything to forget.
    fn is_perfect(self) -> bool {
        self.faces >= self.board.pairs()
    }

    pub fn expected_moves(self) -> Option<Expectation> {
        self.board.expected_moves_remembering(self.faces).ok()
    }

    pub fn chance_within(self, moves: u32) -> Option<Prospect> {
        if self.is_perfect() || moves < self.board.fewest_moves() {
            let odds = Lengths::of_a_perfect_player(self.board).within(moves)?;
            return Some(Prospect::Exact(odds));
        }
        // No table has the chances of a player who forgets, but the move limits tell their step.
        let mut least = 0;
        for percent in STORED_PERCENTS {
            if moves < self.move_limit(percent)? {
                return Some(Prospect::Step {
                    least,
                    most: percent,
                });
            }
            least = percent;
        }
        Some(Prospect::Step { least, most: 100 })
    }

    /// The fewest moves that are enough in this share of games, if a table tells them.
    pub fn move_limit(self, percent: u32) -> Option<u32> {
        let board = self.board;
        if !self.is_perfect() || board.pairs() > MAX_FORGETFUL_PAIRS {
            return board.move_limit(percent, self.faces).ok();
        }
        // Move limits are stored only for a few faces, but this player's follow from the perfect
        // player's chances.
        let billionths = Chance::ONE.billionths() / 100 * percent;
        (board.fewest_moves()..=board.most_moves()).find(|&moves| {
            let chance = board.chance_within(moves);
            chance.is_ok_and(|chance| chance.billionths() >= billionths)
        })
    }
}
