//! How long a game will last, and how its chances are written.

use std::ops::RangeInclusive;

use pairodds::Chance;
use pairodds::memory::Board;

const BILLION: u32 = Chance::ONE.billionths();
const PER_MILLE: u32 = BILLION / 1000;

/// A chance, with what is known of it beyond its rounded figure.
#[derive(Clone, Copy, PartialEq)]
pub enum Odds {
    Impossible,
    Certain,
    /// A chance in billionths, of something that may or may not happen, even where it is rounded to
    /// 0 or 1.
    InDoubt(u32),
    /// An upper bound on the true chance, in billionths.
    AtMost(u32),
}

impl Odds {
    pub fn billionths(self) -> u32 {
        match self {
            Self::Impossible => 0,
            Self::Certain => BILLION,
            Self::InDoubt(billionths) | Self::AtMost(billionths) => billionths,
        }
    }

    pub fn to_f64(self) -> f64 {
        f64::from(self.billionths()) / f64::from(BILLION)
    }

    /// The odds as a percentage. Only what cannot happen is `0%`, and only what must is `100%`. An
    /// upper bound is rounded up.
    pub fn percent(self) -> String {
        match self {
            Self::Impossible => "0%".into(),
            Self::Certain => "100%".into(),
            Self::InDoubt(billionths) if billionths < PER_MILLE => "<0.1%".into(),
            Self::InDoubt(billionths) if billionths > BILLION - PER_MILLE => ">99.9%".into(),
            Self::InDoubt(billionths) => as_a_percentage((billionths + PER_MILLE / 2) / PER_MILLE),
            Self::AtMost(billionths) => as_a_percentage(billionths.div_ceil(PER_MILLE).max(1)),
        }
    }

    pub fn in_words(self) -> String {
        let percent = self.percent();
        match self {
            Self::Impossible => format!("{percent} (impossible)"),
            Self::Certain => format!("{percent} (certain)"),
            Self::InDoubt(_) => percent,
            Self::AtMost(_) => format!("at most {percent}"),
        }
    }
}

/// A lower bound as a percentage, rounded down. The caller gives a bound of 0 only for what cannot
/// happen.
pub fn at_least_in_words(bound: Chance) -> String {
    match bound.billionths() {
        0 => "0%".into(),
        1..PER_MILLE => "more than 0%".into(),
        billionths => format!("at least {}", as_a_percentage(billionths / PER_MILLE)),
    }
}

fn as_a_percentage(per_mille: u32) -> String {
    format!("{}.{}%", per_mille / 10, per_mille % 10)
}

/// The moves or draws that one game can take, and how likely each is.
pub struct Lengths {
    pub possible: RangeInclusive<u32>,
    /// The chance to finish within a limit, if a table holds it.
    pub stored: Box<dyn Fn(u32) -> Option<Chance>>,
    /// Whether the stored chances only bound the true ones from above. Then nothing is certain.
    pub is_bound: bool,
}

impl Lengths {
    pub fn of_a_perfect_player(board: Board) -> Self {
        Self {
            possible: board.fewest_moves()..=board.most_moves(),
            stored: Box::new(move |moves| board.chance_within(moves).ok()),
            is_bound: false,
        }
    }

    /// The odds to finish within `limit`, if they are known.
    pub fn within(&self, limit: u32) -> Option<Odds> {
        if limit < *self.possible.start() {
            return Some(Odds::Impossible);
        }
        if limit >= *self.possible.end() && !self.is_bound {
            return Some(Odds::Certain);
        }
        let billionths = (self.stored)(limit)?.billionths();
        if self.is_bound {
            Some(Odds::AtMost(billionths))
        } else {
            Some(Odds::InDoubt(billionths))
        }
    }

    /// The odds that the game takes from `first` to `last` moves or draws.
    pub fn between(&self, first: u32, last: u32) -> Option<Odds> {
        if (first..=last) == self.possible {
            return Some(Odds::Certain);
        }
        let shorter = self.within(first - 1)?.billionths();
        Some(Odds::InDoubt(self.within(last)?.billionths() - shorter))
    }

    /// The first limit that at least `per_mille` of the games meet, if the chances are known.
    pub fn quantile(&self, per_mille: u32) -> Option<u32> {
        for limit in self.possible.clone() {
            if self.within(limit)?.billionths() >= per_mille * PER_MILLE {
                return Some(limit);
            }
        }
        None
    }
}
