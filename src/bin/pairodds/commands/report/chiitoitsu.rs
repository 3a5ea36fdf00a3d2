//! `pairodds chiitoitsu`: one hand, from the deal or from the middle of a round.

use pairodds::chiitoitsu::{MAX_POSITION_DRAWS, MAX_UNSEEN, MODULUS, Position, Shape, Wait};

use super::distribution::Distribution;
use super::{aligned, in_order};
use crate::args::ChiitoitsuReport;
use crate::commands::USUAL_DRAWS;
use crate::failure::{Failure, Result};
use crate::text::turn::{Tiles, Turn};
use crate::text::{column_after, counted};

const SOLITAIRE: &str =
    "Solitaire model: no opponents, calls or other wins; all useful tiles unseen.";
const EQUAL: &str = "They are equal here. At a table, throw the one with the fewest copies left.";
const AT_MOST: &str =
    "In solitaire, lost copies only lower these. At a table they can also be higher.";
const LATE_SPARE: &str =
    "This late, a spare has only bounds: the figures of as many pairs with no spare.";

/// The three other hands and the dead wall, from which nobody draws.
const NEVER_DRAWN: u32 = 52;

pub fn report(asked: &ChiitoitsuReport) -> Result<String> {
    let text = asked.hand.join(" ");
    let tiles = Tiles::parse(&text).map_err(|fault| {
        let column = column_after(&text.as_bytes()[..fault.offset]);
        Failure::Input(format!("column {column} of {text:?}: {}", fault.cause))
    })?;
    // The dealer's first turn shows 14 tiles and the dora indicator, and each later one four more.
    let given = asked.unseen.or(asked.turn.map(|turn| 125 - 4 * turn));
    let turn @ Turn { unseen, .. } = Turn::new(tiles, given).map_err(Failure::Input)?;
    let Some(shape) = turn.shape() else {
        return Ok(format!("Seven pairs from {tiles}: this hand has won.\n"));
    };

    let is_dealt = given.is_none() && turn.discards().is_none();
    let position = Position::at_best(shape, unseen).map_err(|_| too_few(shape, unseen))?;
    let draws = Distribution {
        span: shape.fewest_draws()..=position.shape().most_draws() - (MAX_UNSEEN - unseen),
        stored: &|draws| match is_dealt {
            true => Some(shape.chance_within(draws)),
            false => position.chance_within(draws).ok(),
        },
        is_bound: position.shape() != shape,
    };
    let left = given.and_then(|unseen| Some(unseen.checked_sub(NEVER_DRAWN)? / 4));
    let mut lines = chances(&draws, asked.within, left);
    lines.extend(mean(position, draws.is_bound, left));
    let last = left.unwrap_or(MAX_POSITION_DRAWS);
    let limits = (1..=last).filter(|&draw| draw % 3 == 0 || draw == last);
    if is_dealt {
        lines.push("\nDraws taken, as a share of all games".into());
        lines.extend(draws.chart_of_runs((0..MAX_UNSEEN).step_by(14)));
    } else if last > 0 && shape.shanten() == 0 {
        lines.push("\nIf you keep your wait    3 copies left  2 copies    1 copy".into());
        lines.extend(limits.map(|limit| kept_wait(unseen, limit)));
    } else if last > 0 {
        let at_most = if draws.is_bound { ", at most" } else { "" };
        lines.push(format!("\nChance to have won by each draw{at_most}"));
        lines.extend(draws.chart_of_limits(limits));
    }
    lines.push(format!("\n{SOLITAIRE}"));
    lines.extend((!is_dealt).then(|| AT_MOST.into()));
    lines.extend(draws.is_bound.then(|| LATE_SPARE.into()));
    Ok(title(turn, shape, is_dealt) + &aligned(&lines))
}

fn title(Turn { tiles, unseen }: Turn, shape: Shape, is_dealt: bool) -> String {
    let mut title = format!("Seven pairs from {tiles}: ");
    if let Tiles::Fourteen(hand) = tiles {
        let (kinds, copies) = (hand.best_discards(), hand.counts());
        title += &match Vec::from_iter(kinds.iter())[..] {
            [_] => format!("discard {kinds}"),
            [kind, ..] if copies[kind] == 1 => format!("discard any of {kinds}\n{EQUAL}"),
            _ => format!("discard any of {kinds}"),
        };
        title += "\nThat leaves ";
    }
    let pairs = counted(shape.pairs(), "pair");
    let singles = counted(shape.singles(), "single");
    title += &format!("{pairs}, {singles}, {}", counted(shape.spares(), "spare"));
    if !is_dealt {
        title += &format!("; {unseen} unseen");
    }
    let needed = counted(shape.fewest_draws(), "useful draw");
    format!(
        "{title}\nShanten {}: a win takes {needed}.\n\n",
        shape.shanten()
    )
}

fn too_few(shape: Shape, unseen: u32) -> Failure {
    let too_few = (0..).take_while(|&few| Position::at_best(shape, few).is_err());
    let (pairs, fewest) = (counted(shape.pairs(), "pair"), too_few.count());
    Failure::input(format_args!(
        "a hand with {pairs} has figures from {fewest} unseen tiles, not {unseen}: \
         count every tile that you cannot see, not only the live wall"
    ))
}

/// `left` is the draws that remain, if the unseen tiles are those of a four-player table.
fn chances(draws: &Distribution, within: Option<u32>, left: Option<u32>) -> Vec<String> {
    let unknown = format!("not known: stored for at most {MAX_POSITION_DRAWS} draws");
    let by_the_last = left.and_then(|left| {
        let (chance, left) = (draws.within(left)?, counted(left, "draw"));
        Some(format!("Win by the last draw\t{chance}, with {left} left"))
    });
    let rows = in_order(USUAL_DRAWS, within).into_iter().map(|limit| {
        let label = format!("Win within {}", counted(limit, "draw"));
        match (draws.within(limit), left.filter(|&left| left < limit)) {
            (chance, None) => format!("{label}\t{}", chance.unwrap_or(unknown.clone())),
            (None, Some(left)) => format!("{label}\t{unknown}; {left} left"),
            (Some(chance), Some(left)) => {
                format!("{label}\t{chance}, but you have {left} left")
            }
        }
    });
    by_the_last.into_iter().chain(rows).collect()
}

fn mean(position: Position, is_bound: bool, left: Option<u32>) -> Vec<String> {
    let (mean, exact) = (position.expected_draws(), position.exact_draws());
    let proviso = left.map_or("", |_| ", if the round had no end");
    if is_bound {
        // A lower bound is rounded down.
        let thousandths = u128::from(exact.numerator()) * 1000 / u128::from(exact.denominator());
        let least = thousandths as f64 / 1000.0;
        return vec![format!("Expected draws\tat least {least:.3}{proviso}")];
    }
    vec![
        format!("Expected draws\t{mean:.3}{proviso}"),
        format!("  as a fraction\t{exact}"),
        format!("  modulo {MODULUS}\t{}", position.modular_draws()),
    ]
}

fn kept_wait(unseen: u32, limit: u32) -> String {
    let [three, two, one] = [3, 2, 1].map(|copies| {
        let draws = Distribution {
            span: 1..=unseen - copies + 1,
            stored: &|draws| Wait::new(copies, unseen).ok()?.chance_within(draws).ok(),
            is_bound: false,
        };
        draws.percent(limit).unwrap_or_default()
    });
    format!("  won by draw {limit:<10} {three:>13} {two:>9} {one:>9}")
}
