//! `pairodds export`: the tables as CSV. No field ever needs quoting.

use std::fmt::Display;

use pairodds::chiitoitsu::{self, MAX_POSITION_DRAWS, Shape, Wait};
use pairodds::memory::{self, Board};
use pairodds::{Chance, Expectation, Fraction};

use crate::args::Table;

type Numbers = std::ops::RangeInclusive<u32>;

const MOVES: &str = "expected_moves,expected_moves_bits";
const DRAWS: &str = "expected_draws,expected_draws_bits,numerator,denominator,modular_draws";

pub fn text(table: Table) -> String {
    let (boards, shapes, positions) = (Board::all(), Shape::all(), chiitoitsu::Position::all());
    match table {
        Table::MemoryBoards => csv(format!("pairs,{MOVES}"), boards, |b| {
            format!("{},{}\n", b.pairs(), mean(b.expected_moves()))
        }),
        Table::MemoryChances => csv("pairs,moves,billionths", boards, |b| {
            let span = b.fewest_moves()..=b.most_moves();
            chances(b.pairs(), span, |moves| b.chance_within(moves).ok())
        }),
        Table::MemoryPositions => {
            let names = format!("pairs_left,known_singles,{MOVES}");
            csv(names, memory::Position::all(), |p| {
                let moves = mean(p.expected_moves());
                format!("{},{},{moves}\n", p.pairs_left(), p.known_singles())
            })
        }
        Table::MemoryForgetful => csv(format!("pairs,faces,{MOVES}"), boards, |b| {
            let moves = |faces| b.expected_moves_remembering(faces).ok().map(mean);
            rows(b.pairs(), 0..=b.pairs(), moves)
        }),
        Table::MemoryMoveLimits => csv("pairs,faces,percent,moves", boards, |b| {
            let key = |faces| format!("{},{faces}", b.pairs());
            let player = |faces| rows(key(faces), 0..=100, |n| b.move_limit(n, faces).ok());
            (0..=memory::MAX_LIMIT_FACES).map(player).collect()
        }),
        Table::ChiitoitsuShapes => csv(
            format!("pairs,singles,spares,shanten,{DRAWS}"),
            shapes,
            |s| {
                let draws = draws(s.expected_draws(), s.exact_draws(), s.modular_draws());
                format!("{},{},{},{draws}\n", key(s), s.spares(), s.shanten())
            },
        ),
        Table::ChiitoitsuChances => csv("pairs,singles,draws,billionths", shapes, |s| {
            let span = s.fewest_draws()..=s.most_draws();
            chances(key(s), span, |draws| Some(s.chance_within(draws)))
        }),
        Table::ChiitoitsuPositions => {
            csv(format!("pairs,singles,unseen,{DRAWS}"), positions, |p| {
                let draws = draws(p.expected_draws(), p.exact_draws(), p.modular_draws());
                format!("{},{},{draws}\n", key(p.shape()), p.unseen())
            })
        }
        Table::ChiitoitsuPositionChances => {
            csv("pairs,singles,unseen,draws,billionths", positions, |p| {
                let key = format!("{},{}", key(p.shape()), p.unseen());
                chances(key, 1..=MAX_POSITION_DRAWS, |n| p.chance_within(n).ok())
            })
        }
        Table::ChiitoitsuWaits => csv("copies,unseen,draws,billionths", Wait::all(), |w| {
            let key = format!("{},{}", w.copies(), w.unseen());
            chances(key, 1..=MAX_POSITION_DRAWS, |n| w.chance_within(n).ok())
        }),
    }
}

fn csv<T>(names: impl Display, all: impl Iterator<Item = T>, rows: impl Fn(T) -> String) -> String {
    format!("{names}\n{}", String::from_iter(all.map(rows)))
}

/// A row for each of the numbers that has a value.
fn rows<T: Display>(key: impl Display, all: Numbers, value: impl Fn(u32) -> Option<T>) -> String {
    let row = |number| Some(format!("{key},{number},{}\n", value(number)?));
    all.filter_map(row).collect()
}

fn chances(key: impl Display, limits: Numbers, within: impl Fn(u32) -> Option<Chance>) -> String {
    rows(key, limits, |limit| within(limit).map(Chance::billionths))
}

fn key(shape: Shape) -> String {
    format!("{},{}", shape.pairs(), shape.singles())
}

fn mean(expected: Expectation) -> String {
    format!("{expected},{:#018x}", expected.to_bits())
}

/// The fraction takes two columns, because a spreadsheet reads `8/3` as a date.
fn draws(expected: Expectation, exact: Fraction, residue: u32) -> String {
    let (numerator, denominator) = (exact.numerator(), exact.denominator());
    format!("{},{numerator},{denominator},{residue}", mean(expected))
}
