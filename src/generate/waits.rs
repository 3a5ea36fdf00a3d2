//! A ready hand that keeps its wait, whatever it draws.

use std::collections::BTreeMap;

use super::distribution::{Distribution, Outcome};
use super::source::{Row, Source};
use crate::layout::chiitoitsu::{MAX_POSITION_DRAWS, wait_index, waits};

pub fn tables() -> [Source; 3] {
    // A wait with no copy left never ends, and has no row.
    let live_waits = || waits().filter(|&(copies, _)| copies > 0);

    // A state is a wait, or `None` once it has won.
    let mut solved = BTreeMap::from([(None, Distribution::FINISHED)]);
    for (copies, unseen) in live_waits() {
        let draw = |ways, next| Outcome {
            ways,
            cost: 1,
            next,
        };
        let wins = draw(copies, None);
        let is_discarded = draw(unseen - copies, Some((copies, unseen - 1)));
        let distribution = Distribution::before([wins, is_discarded], |next| &solved[&next]);
        solved.insert(Some((copies, unseen)), distribution);
    }

    let rows = live_waits().map(|(copies, unseen)| Row {
        index: wait_index(copies, unseen),
        label: format!("copies {copies}, unseen {unseen}"),
        value: &solved[&Some((copies, unseen))],
    });
    Source::distributions("chiitoitsu_wait_chances", MAX_POSITION_DRAWS, rows)
}
