//! Why a figure's cell is empty. Each cause is said once, at the first line that meets it.

use pairodds::chiitoitsu::{MAX_UNSEEN, Position, Shape};
use pairodds::memory::{Board, MAX_CHANCE_PAIRS, MAX_FORGETFUL_PAIRS, MAX_LIMIT_FACES};

use crate::entries::situation::too_few_unseen;
use crate::failure::NoteOnce;

#[derive(Default)]
pub struct Unstored {
    too_many_pairs: NoteOnce,
    too_many_faces: NoteOnce,
    no_chances: NoteOnce,
    undecided: NoteOnce,
    seen_tiles: NoteOnce,
    spare: NoteOnce,
    too_few_unseen: NoteOnce,
}

impl Unstored {
    pub fn explain_a_board(&mut self, line: u64, board: Board) {
        if board.pairs() > MAX_FORGETFUL_PAIRS {
            self.too_many_pairs.say(format_args!(
                "line {line} has empty figures: stars and players who forget are stored \
                 for up to {MAX_FORGETFUL_PAIRS} pairs"
            ));
        }
    }

    /// Explains a missing figure that rests on a player's move limits. On a board that is too large
    /// for those, `explain_a_board` has said why.
    pub fn explain_a_player(&mut self, line: u64, board: Board) {
        if board.pairs() <= MAX_FORGETFUL_PAIRS {
            self.too_many_faces.say(format_args!(
                "line {line} has empty figures: the limits and chances of a player who forgets \
                 are stored for up to {MAX_LIMIT_FACES} faces"
            ));
        }
    }

    pub fn explain_a_chance(&mut self, line: u64) {
        self.no_chances.say(format_args!(
            "line {line} has an empty chance: those are stored for up to {MAX_CHANCE_PAIRS} pairs"
        ));
    }

    pub fn explain_an_undecided_limit(&mut self, line: u64) {
        self.undecided.say(format_args!(
            "line {line} has empty figures: they depend on a limit or goal that is undecided"
        ));
    }

    pub fn explain_seen_tiles(&mut self, line: u64) {
        self.seen_tiles.say(format_args!(
            "line {line} has empty figures: a tile that its hand could use is seen, \
             so it has only the two bounds at the end of its row"
        ));
    }

    pub fn explain_a_hand(&mut self, line: u64, shape: Shape, unseen: u32) {
        let has_figures = |&unseen: &u32| Position::new(shape, unseen).is_ok();
        if has_figures(&unseen) {
            return;
        }
        if Position::at_best(shape, unseen).is_err() {
            let cause = too_few_unseen(shape, unseen);
            self.too_few_unseen
                .say(format_args!("line {line} has empty figures: {cause}"));
        } else if let Some(fewest) = (unseen..=MAX_UNSEEN).find(has_figures) {
            self.spare.say(format_args!(
                "line {line} has empty figures: with a spare, its hand has them only from {fewest} \
                 unseen tiles, not {unseen}; the report, 'pairodds chiitoitsu', gives bounds"
            ));
        }
    }
}
