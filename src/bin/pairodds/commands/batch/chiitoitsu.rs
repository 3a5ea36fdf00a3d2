//! The columns of `batch chiitoitsu`.

use std::collections::BTreeMap;

use pairodds::Chance;
use pairodds::chiitoitsu::{MAX_HIDDEN, Position, Shape};

use super::cells::Cells;
use super::notation::Notation;
use super::table::{self, GameColumns};
use super::unstored::Unstored;
use crate::args::Batch;
use crate::entries::hand_list::{HandList, Rules};
use crate::entries::hand_sheet::HandSheet;
use crate::entries::situation::{Assumed, Outlook, Situation, Standing};
use crate::failure::{Failure, NoteOnce, Result};
use crate::output::Output;
use crate::own_words::{BOUNDS, OF_THE_HAND, OF_THE_LAST_DRAW, WITHIN};
use crate::sheets::columns::Role;
use crate::sheets::header::Header;
use crate::usual::USUAL_DRAWS;

fn names(has_last_draw: bool, has_bounds: bool) -> Vec<String> {
    let mut names = OF_THE_HAND.map(String::from).to_vec();
    names.extend(USUAL_DRAWS.map(|limit| format!("{WITHIN}{limit}")));
    if has_last_draw {
        names.extend(OF_THE_LAST_DRAW.map(String::from));
    }
    if has_bounds {
        names.extend(BOUNDS.map(String::from));
    }
    names
}

/// All that a row's usual figures depend on.
#[derive(Clone, Copy)]
struct State {
    /// The hand's shape after any best discard, or `None` for a win.
    shape: Option<Shape>,
    unseen: u32,
    is_a_useful_tile_seen: bool,
}

/// A `State` in a form that a map can order: its shape's pairs and singles, and then its other
/// fields.
type Key = (Option<(u32, u32)>, u32, bool);

impl State {
    fn key(self) -> Key {
        let shape = self.shape.map(|shape| (shape.pairs(), shape.singles()));
        (shape, self.unseen, self.is_a_useful_tile_seen)
    }
}

pub fn run(asked: &Batch, out: &Output) -> Result<()> {
    refuse_the_flags_for_memory(asked)?;
    let list = HandList::new(Rules::Batch);
    let sheet = HandSheet::WithRounds(asked.seat);
    let columns = Columns {
        sheet,
        has_last_draw: false,
        has_bounds: false,
        formatted: BTreeMap::new(),
        unstored: Unstored::default(),
        assumed_unseen_tiles: NoteOnce::default(),
        assumed_wall: NoteOnce::default(),
    };
    table::write(asked, &sheet, list, columns, out)
}

struct Columns {
    sheet: HandSheet,
    has_last_draw: bool,
    has_bounds: bool,
    /// The figures of each state that has been met. Formatting is much of a row's time, and the
    /// states are few.
    formatted: BTreeMap<Key, Cells>,
    unstored: Unstored,
    assumed_unseen_tiles: NoteOnce,
    assumed_wall: NoteOnce,
}

impl GameColumns for Columns {
    type Entry = Situation;

    fn start(&mut self, header: Option<&Header>) -> Vec<String> {
        if let Some(header) = header {
            self.has_last_draw = self.sheet.tells_the_wall(header);
            self.has_bounds = header.reads(Role::Seen);
        }
        names(self.has_last_draw, self.has_bounds)
    }

    fn add(&mut self, line: u64, situation: Situation, cells: &mut Cells) {
        cells.push(situation.held);
        cells.push_if_stored(situation.discards());
        match situation.assumed {
            Assumed::Nothing => {}
            Assumed::UnseenTiles => self.assumed_unseen_tiles.say(format_args!(
                "line {line} assumes no calls, so that its unseen tiles are the wall and \
                 {MAX_HIDDEN} more; after a call, give their number in a column called unseen"
            )),
            Assumed::Wall => self.assumed_wall.say(format_args!(
                "line {line} assumes no calls, as any turn does; \
                 after a call, give the wall in a column called wall"
            )),
        }
        let state = State {
            shape: situation.held.shape(),
            unseen: situation.unseen,
            is_a_useful_tile_seen: situation.is_a_useful_tile_seen(),
        };
        let of_the_state = self.formatted.entry(state.key()).or_insert_with(|| {
            if state.is_a_useful_tile_seen {
                self.unstored.explain_seen_tiles(line);
            } else if let Some(shape) = state.shape {
                self.unstored.explain_a_hand(line, shape, state.unseen);
            }
            figures(state, cells.notation())
        });
        cells.extend(of_the_state);
        if self.has_last_draw {
            self.add_the_last_draw(&situation, cells);
        }
    }
}

impl Columns {
    fn add_the_last_draw(&self, situation: &Situation, cells: &mut Cells) {
        let (at_least, at_most) = match situation.standing {
            Standing::OutsideARound => (None, None),
            Standing::WonInARound => (Some(Chance::ONE), Some(Chance::ONE)),
            Standing::Playing(Outlook { bounds, .. }) => {
                (Some(bounds.at_least()), Some(bounds.at_most()))
            }
        };
        cells.push_if_stored(situation.draws_left);
        cells.push_if_stored(at_least.filter(|_| at_least == at_most));
        if self.has_bounds {
            cells.push_if_stored(at_least);
            cells.push_if_stored(at_most);
        }
    }
}

fn refuse_the_flags_for_memory(asked: &Batch) -> Result<()> {
    let flag = if asked.pass.is_some() {
        "--pass"
    } else if asked.stars {
        "--stars"
    } else if !asked.remember.is_empty() {
        "--remember"
    } else {
        return Ok(());
    };
    Err(Failure::usage(format!(
        "{flag} is only for 'pairodds batch memory'"
    )))
}

fn figures(state: State, notation: Notation) -> Cells {
    let mut cells = Cells::new(notation);
    match state.shape {
        Some(shape) => {
            cells.push(shape.pairs());
            cells.push(shape.singles());
            cells.push(shape.spares());
            cells.push(shape.shanten());
            cells.push(state.unseen);
            cells.push_if_stored(position(state).map(Position::expected_draws));
        }
        // A win is no shape, so no table has it. It has seven pairs, and needs no draw.
        None => {
            for figure in ["7", "0", "0", "-1"] {
                cells.push(figure);
            }
            cells.push(state.unseen);
            cells.push("0.0");
        }
    }
    for limit in USUAL_DRAWS {
        cells.push_if_stored(chance_within(state, limit));
    }
    cells
}

/// The position whose figures are exact for this state. A cell cannot say "at most", so where the
/// tables have only a bound there is none.
fn position(state: State) -> Option<Position> {
    let position = Position::new(state.shape?, state.unseen).ok();
    position.filter(|_| !state.is_a_useful_tile_seen)
}

fn chance_within(state: State, limit: u32) -> Option<Chance> {
    match state.shape {
        Some(_) => position(state)?.chance_within(limit).ok(),
        None => Some(Chance::ONE),
    }
}
