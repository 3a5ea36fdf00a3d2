//! The table for a ready hand: its chances with each number of copies left.

use pairodds::chiitoitsu::Wait;

use crate::commands::odds::Lengths;
use crate::commands::report::page::Page;
use crate::entries::situation::Situation;

pub fn add_table(page: &mut Page, situation: &Situation, limits: impl IntoIterator<Item = u32>) {
    page.line("If you keep your wait    3 copies left  2 copies    1 copy");
    for limit in limits {
        let [three, two, one] =
            [3, 2, 1].map(|copies| chance_of_a_wait(copies, situation.unseen, limit));
        let mut row = format!("  won by draw {limit:<10} {three:>13} {two:>9} {one:>9}");
        if situation.draws_left.is_some_and(|left| left < limit) {
            row += "  (out of reach)";
        }
        page.line(row);
    }
}

fn chance_of_a_wait(copies: u32, unseen: u32, limit: u32) -> String {
    let lengths = Lengths {
        // At worst, every other tile comes first.
        possible: 1..=unseen - copies + 1,
        stored: Box::new(move |limit| Wait::new(copies, unseen).ok()?.chance_within(limit).ok()),
        is_bound: false,
    };
    match lengths.within(limit) {
        Some(odds) => odds.percent(),
        None => "not known".into(),
    }
}
