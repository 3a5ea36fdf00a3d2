//! The chance to win by the last draw, which is the first figure of a report from mid-round.

use pairodds::Chance;
use pairodds::chiitoitsu::kind_name;

use crate::commands::odds::Odds;
use crate::commands::report::page::Page;
use crate::entries::situation::Outlook;
use crate::phrases::counted;

const LABEL: &str = "Win by the last draw";

/// `stored` is what the tables say if no useful tile is seen. A hand that is ready has a lower bound
/// too, and so two rows.
pub fn add(page: &mut Page, stored: &str, draws_left: u32, outlook: Option<&Outlook>) {
    let draws = counted(draws_left, "draw");
    if let Some(outlook) = outlook {
        let (at_least, at_most) = (outlook.bounds.at_least(), outlook.bounds.at_most());
        if let Some((kind, copies)) = outlook.wait.filter(|_| at_least != at_most) {
            let if_kept = match at_least {
                Chance::ZERO => Odds::Impossible,
                _ => Odds::InDoubt(at_least.billionths()),
            };
            let if_kept = if_kept.percent();
            page.row(
                LABEL,
                format!("{if_kept} if the wait is kept, with {draws} left"),
            );
            let if_changed = Odds::AtMost(at_most.billionths()).in_words();
            let wait = kind_name(kind).unwrap_or_default();
            page.row(
                "  if it is changed",
                format!("{if_changed}; {wait} has {copies} left"),
            );
            return;
        }
    }
    page.row(LABEL, format!("{stored}, with {draws} left"));
}
