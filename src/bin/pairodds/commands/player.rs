//! A Memory player who keeps only some faces in mind, as the report and `batch` both see them.

use pairodds::memory::{Board, MAX_FORGETFUL_PAIRS};
use pairodds::{Chance, Expectation};

#[derive(Clone, Copy)]
pub struct Player {
    pub board: Board,
    pub faces: u32,
}

impl Player {
    /// With a face for each pair there is never anything to forget.
    pub fn is_perfect(self) -> bool {
        self.faces >= self.board.pairs()
    }

    pub fn expected_moves(self) -> Option<Expectation> {
        self.board.expected_moves_remembering(self.faces).ok()
    }

    /// The fewest moves that are enough in this share of games, if a table tells them.
    pub fn move_limit(self, percent: u32) -> Option<u32> {
        let board = self.board;
        if !self.is_perfect() || board.pairs() > MAX_FORGETFUL_PAIRS {
            return board.move_limit(percent, self.faces).ok();
        }
        // The limits stop at a few faces, but a perfect player's chances go further.
        let billionths = Chance::ONE.billionths() / 100 * percent;
        (board.fewest_moves()..=board.most_moves()).find(|&moves| {
            let chance = board.chance_within(moves);
            chance.is_ok_and(|chance| chance.billionths() >= billionths)
        })
    }
}
