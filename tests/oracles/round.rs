//! A seeded four-player round, in which one seat plays for seven pairs and wins only by self-draw.
//! The other three never win.

use fastrand::Rng;
use pairodds::chiitoitsu::{self, Bounds, Hand14, Tiles};

use crate::common::counts;

const DEAD_WALL: usize = 14;
const MOST_KANS: u32 = 4;
const FIRST_HONOUR: usize = 27;

#[derive(Clone, Copy)]
pub enum Opponents {
    ThrowWhatTheyDraw,
    KeepConnectedTiles,
    /// They keep connected tiles, and take this share of their chances to chi, pon or kan.
    Call(f32),
}

/// What the player sees after a draw.
#[derive(Clone, Copy)]
pub struct Turn {
    pub hand: Hand14,
    pub unseen: [u8; 34],
    pub wall: u32,
    pub calls_so_far: u32,
}

impl Turn {
    pub fn visible(&self) -> Tiles {
        Tiles::from_counts(&self.unseen.map(|copies| 4 - copies)).unwrap()
    }

    pub fn advice(&self) -> Option<(usize, Bounds)> {
        let round = chiitoitsu::Round::new(self.visible(), self.wall).unwrap();
        round.advise(self.hand).unwrap()
    }

    pub fn unseen_tiles(&self) -> u32 {
        self.unseen.iter().map(|&copies| u32::from(copies)).sum()
    }
}

#[derive(Default)]
pub struct Record {
    /// Those that ended in a discard.
    pub turns: Vec<Turn>,
    pub has_won: bool,
    pub chis: u32,
    pub pons: u32,
    pub kans: u32,
}

impl Record {
    pub fn calls(&self) -> u32 {
        self.chis + self.pons + self.kans
    }
}

struct Round<'a> {
    player: usize,
    opponents: Opponents,
    rng: &'a mut Rng,
    live_wall: Vec<usize>,
    dead_wall: Vec<usize>,
    hands: [[u8; 34]; 4],
    /// The discards, the called sets and the dora indicators.
    face_up: [u8; 34],
    record: Record,
}

/// Seat 0 deals. `choose` gives the player's discard, or `None` for a win.
pub fn play(
    player: usize,
    opponents: Opponents,
    rng: &mut Rng,
    mut choose: impl FnMut(&Turn, &mut Rng) -> Option<usize>,
) -> Record {
    let mut round = Round::deal(player, opponents, rng);
    let mut seat = 0;
    while let Some(drawn) = round.live_wall.pop() {
        round.hands[seat][drawn] += 1;
        let mut discard = if seat == player {
            let turn = round.view();
            let Some(discard) = choose(&turn, round.rng) else {
                round.record.has_won = true;
                break;
            };
            round.record.turns.push(turn);
            discard
        } else {
            round.opponents_turn(seat, drawn)
        };
        round.throw(seat, discard);
        while let Some(caller) = round.call(seat, discard) {
            seat = caller;
            discard = round.least_connected(seat);
            round.throw(seat, discard);
        }
        seat = (seat + 1) % 4;
    }
    round.record
}

impl<'a> Round<'a> {
    fn deal(player: usize, opponents: Opponents, rng: &'a mut Rng) -> Self {
        let mut tiles: Vec<usize> = (0..136).map(|tile| tile / 4).collect();
        rng.shuffle(&mut tiles);
        let mut take = |count: usize| tiles.split_off(tiles.len() - count);
        let hands = [(); 4].map(|()| counts(&take(13)));
        let dora_indicator = take(1);
        let dead_wall = take(DEAD_WALL - 1);
        Self {
            player,
            opponents,
            rng,
            live_wall: tiles,
            dead_wall,
            hands,
            face_up: counts(&dora_indicator),
            record: Record::default(),
        }
    }

    fn view(&self) -> Turn {
        let held = self.hands[self.player];
        Turn {
            hand: Hand14::from_counts(&held).unwrap(),
            unseen: std::array::from_fn(|kind| 4 - held[kind] - self.face_up[kind]),
            wall: self.live_wall.len() as u32,
            calls_so_far: self.record.calls(),
        }
    }

    fn throw(&mut self, seat: usize, kind: usize) {
        self.hands[seat][kind] -= 1;
        self.face_up[kind] += 1;
    }

    fn opponents_turn(&mut self, seat: usize, drawn: usize) -> usize {
        if let Opponents::ThrowWhatTheyDraw = self.opponents {
            return drawn;
        }
        if self.record.kans < MOST_KANS && self.show(seat, &[drawn; 4]) {
            self.finish_a_kan(seat);
        }
        self.least_connected(seat)
    }

    /// The held kind with the fewest copies and near neighbours. Chance settles a tie.
    fn least_connected(&mut self, seat: usize) -> usize {
        let hand = &self.hands[seat];
        let connections = |kind: usize| {
            let mut sum = 3 * hand[kind];
            for (distance, weight) in [(1, 2), (2, 1)] {
                if kind < FIRST_HONOUR && kind % 9 >= distance {
                    sum += weight * hand[kind - distance];
                }
                if kind < FIRST_HONOUR && kind % 9 + distance < 9 {
                    sum += weight * hand[kind + distance];
                }
            }
            sum
        };
        let held = (0..34).filter(|&kind| hand[kind] > 0);
        held.min_by_key(|&kind| (connections(kind), self.rng.u16(..)))
            .unwrap()
    }

    /// The opponent who takes this discard, if any.
    fn call(&mut self, thrower: usize, kind: usize) -> Option<usize> {
        let Opponents::Call(_) = self.opponents else {
            return None;
        };
        let others = [1, 2, 3].map(|step| (thrower + step) % 4);
        for seat in others {
            if self.record.kans < MOST_KANS && self.show(seat, &[kind; 3]) {
                self.finish_a_kan(seat);
                return Some(seat);
            }
            if self.show(seat, &[kind; 2]) {
                self.record.pons += 1;
                return Some(seat);
            }
        }
        let next = others[0];
        let runs = (kind.saturating_sub(2)..=kind).filter(|&low| low < FIRST_HONOUR && low % 9 < 7);
        for low in runs {
            let rest: Vec<usize> = (low..low + 3).filter(|&other| other != kind).collect();
            if self.show(next, &rest) {
                self.record.chis += 1;
                return Some(next);
            }
        }
        None
    }

    /// Lays these tiles face up, if an opponent holds them and wants to. Nobody calls once the wall
    /// is empty, or with no tile to throw afterwards.
    fn show(&mut self, seat: usize, tiles: &[usize]) -> bool {
        let Opponents::Call(share) = self.opponents else {
            return false;
        };
        let hand = self.hands[seat];
        let holds_them = counts(tiles)
            .iter()
            .zip(hand)
            .all(|(&needed, held)| needed <= held);
        let has_more = usize::from(hand.iter().sum::<u8>()) > tiles.len();
        let may_call = seat != self.player && !self.live_wall.is_empty() && holds_them && has_more;
        if !may_call || self.rng.f32() >= share {
            return false;
        }
        for &kind in tiles {
            self.throw(seat, kind);
        }
        true
    }

    /// The caller draws from the dead wall, which takes the live wall's last tile in its place and
    /// shows one more indicator.
    fn finish_a_kan(&mut self, seat: usize) {
        self.record.kans += 1;
        self.hands[seat][self.dead_wall.pop().unwrap()] += 1;
        self.dead_wall.insert(0, self.live_wall.remove(0));
        self.face_up[self.dead_wall.pop().unwrap()] += 1;
    }
}
