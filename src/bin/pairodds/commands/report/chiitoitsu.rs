use std::io::{self, Write};

use pairodds::chiitoitsu::{Hand14, MAX_POSITION_DRAWS, MAX_UNSEEN, MODULUS, Position, Shape};

use super::chart::{self, Bar, at_most, percent, settled};
use super::distribution::Distribution;
use super::{Figures, in_order};
use crate::args::ChiitoitsuReport;
use crate::commands::USUAL_DRAWS;
use crate::failure::{Failure, Result};
use crate::text::turn::{Tiles, Turn};
use crate::text::{Fault, column_after, counted};

const SOLITAIRE: &str =
    "Solitaire model: no opponents, calls or other wins; all useful tiles unseen.";

pub fn write(asked: &ChiitoitsuReport, out: &mut impl Write) -> Result<()> {
    let text = asked.hand.join(" ");
    let tiles = Tiles::parse(&text).map_err(|Fault { offset, cause }| {
        let column = column_after(text[..offset].as_bytes());
        Failure::input(format_args!("column {column} of {text:?}: {cause}"))
    })?;
    let mut turn = Turn::first(tiles);
    if let Some(unseen) = asked.unseen {
        turn = turn.with_unseen(unseen).map_err(Failure::Input)?;
    }
    let Some(shape) = turn.shape() else {
        return Ok(writeln!(
            out,
            "Seven pairs from {tiles}: this hand has won."
        )?);
    };
    let position = position_or_bound(shape, turn.unseen)?;

    write!(out, "Seven pairs from {tiles}: ")?;
    if let Tiles::Fourteen(hand) = tiles {
        discards(hand, out)?;
    }
    let parts = [
        (shape.pairs(), "pair"),
        (shape.singles(), "single"),
        (shape.spares(), "spare"),
    ];
    write!(
        out,
        "{}",
        parts.map(|(number, noun)| counted(number, noun)).join(", ")
    )?;
    let is_whole_game = matches!((tiles, asked.unseen), (Tiles::Thirteen(_), None));
    if !is_whole_game {
        write!(out, "; {} unseen", turn.unseen)?;
    }
    let needed = counted(shape.fewest_draws(), "useful draw");
    writeln!(
        out,
        "\nShanten {}: a win takes {needed}.\n",
        shape.shanten()
    )?;

    Ok(match is_whole_game {
        true => whole_game(position, asked.within, out),
        false => rest_of_round(shape, position, asked.within, out),
    }?)
}

/// The shape's own position or, once it has none, that of as many pairs with no spare.
fn position_or_bound(shape: Shape, unseen: u32) -> Result<Position> {
    let spareless = Shape::with_pairs(shape.pairs()).map_err(Failure::input)?;
    (Position::new(shape, unseen).or(Position::new(spareless, unseen))).map_err(|_| {
        let too_few = (0..MAX_UNSEEN).take_while(|&few| Position::new(spareless, few).is_err());
        Failure::input(format_args!(
            "a hand with {} has figures from {} unseen tiles, not {unseen}: \
             count every tile that you cannot see, not only the live wall",
            counted(shape.pairs(), "pair"),
            too_few.count()
        ))
    })
}

fn discards(hand: Hand14, out: &mut impl Write) -> io::Result<()> {
    let (kinds, counts) = (hand.best_discards(), hand.counts());
    let best: Vec<usize> = (0..counts.len())
        .filter(|&kind| kinds.contains(kind))
        .collect();
    writeln!(
        out,
        "discard {}{kinds}",
        if best.len() > 1 { "any of " } else { "" }
    )?;
    if best.iter().all(|&kind| counts[kind] == 1) {
        writeln!(
            out,
            "They are equal here. At a table, throw the one with the fewest copies left."
        )?;
    }
    write!(out, "That leaves ")
}

fn whole_game(dealt: Position, within: Option<u32>, out: &mut impl Write) -> io::Result<()> {
    const DRAWS_PER_BAR: u32 = 14;
    let shape = dealt.shape();
    let span = shape.fewest_draws()..=shape.most_draws();
    let distribution =
        Distribution::new(span.clone(), span.map(|draws| shape.chance_within(draws)));

    let mut rows = chances(within, |limit| distribution.within(limit));
    add_mean(dealt, &mut rows);
    write!(out, "{rows}")?;
    let ends = (1..=MAX_UNSEEN / DRAWS_PER_BAR).map(|bar| bar * DRAWS_PER_BAR);
    distribution.chart("Draws", ends, out)?;
    writeln!(out, "\n{SOLITAIRE}")
}

fn rest_of_round(
    shape: Shape,
    position: Position,
    within: Option<u32>,
    out: &mut impl Write,
) -> io::Result<()> {
    const DRAWS_PER_BAR: usize = 3;
    let is_bound = position.shape() != shape;
    let span = shape.fewest_draws()..=match is_bound {
        true => u32::MAX,
        false => shape.most_draws() - (MAX_UNSEEN - position.unseen()),
    };

    let mut rows = chances(within, |limit| match position.chance_within(limit) {
        Ok(chance) if is_bound => settled(&span, limit).unwrap_or(at_most(chance.billionths())),
        Ok(chance) => settled(&span, limit).unwrap_or(percent(chance.billionths())),
        Err(_) => format!("not known: stored for at most {MAX_POSITION_DRAWS} draws"),
    });
    if is_bound {
        rows.add(
            "Expected draws",
            format_args!("at least {:.3}", position.expected_draws()),
        );
    } else {
        add_mean(position, &mut rows);
    }
    write!(out, "{rows}")?;

    let bars = (0..).step_by(DRAWS_PER_BAR).skip(1).map_while(|draws| {
        let billionths = position.chance_within(draws).ok()?.billionths();
        Some(Bar {
            label: draws.to_string(),
            billionths: if draws < *span.start() { 0 } else { billionths },
            is_settled: settled(&span, draws).is_some(),
        })
    });
    let title = format!(
        "Chance to have won by each draw{}",
        if is_bound { ", at most" } else { "" }
    );
    chart::draw(&title, &bars.collect::<Vec<_>>(), out)?;

    writeln!(out, "\n{SOLITAIRE}")?;
    writeln!(
        out,
        "Once copies of a single are gone, the chances are at most these."
    )?;
    if is_bound {
        writeln!(
            out,
            "This late, a spare has only bounds: the figures of as many pairs with no spare."
        )?;
    }
    Ok(())
}

fn chances(within: Option<u32>, chance: impl Fn(u32) -> String) -> Figures {
    let mut rows = Figures::default();
    for limit in in_order(USUAL_DRAWS, within) {
        rows.add(
            format_args!("Win within {}", counted(limit, "draw")),
            chance(limit),
        );
    }
    rows
}

fn add_mean(position: Position, rows: &mut Figures) {
    rows.add(
        "Expected draws",
        format_args!("{:.3}", position.expected_draws()),
    );
    rows.add("  as a fraction", position.exact_draws());
    rows.add(format_args!("  modulo {MODULUS}"), position.modular_draws());
}
