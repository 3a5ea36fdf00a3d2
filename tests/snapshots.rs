//! Every generated table, one labelled entry a line.
//!
//! To accept a change, see `src/docs/internals.md`.

use insta::assert_snapshot;
use pairodds::chiitoitsu::{self, Hand, Round, Shape, Tiles, Wait};
use pairodds::memory::{self, Board};
use pairodds::{Chance, Expectation, Fraction, hand};

fn lines(entries: impl Iterator<Item = String>) -> String {
    entries.map(|entry| entry + "\n").collect()
}

fn float(value: Expectation) -> String {
    format!("{:#018x} {value}", value.to_bits())
}

fn draws(value: Expectation, exact: Fraction, residue: u32) -> String {
    format!("{} = {exact} = {residue} mod p", float(value))
}

fn label(shape: Shape) -> String {
    format!("pairs {}, singles {}", shape.pairs(), shape.singles())
}

/// The limits at which the chance changes, which between them fix it for every limit.
fn changes(label: String, within: impl Fn(u32) -> Chance) -> impl Iterator<Item = String> {
    (0..=2 * memory::MAX_CHANCE_PAIRS).filter_map(move |limit| {
        let before = limit
            .checked_sub(1)
            .map_or(0, |limit| within(limit).billionths());
        let chance = within(limit).billionths();
        (chance != before).then(|| format!("{label}, within {limit}: {chance}"))
    })
}

#[test]
fn memory_boards() {
    let entry =
        |board: Board| format!("pairs {}: {}", board.pairs(), float(board.expected_moves()));
    assert_snapshot!(lines(Board::all().map(entry)));
}

#[test]
fn memory_forgetful() {
    let boards = Board::all().take(memory::MAX_FORGETFUL_PAIRS as usize);
    let entries = boards.flat_map(|board| {
        (0..=board.pairs()).map(move |faces| {
            let moves = board.expected_moves_remembering(faces).unwrap();
            format!("pairs {}, faces {faces}: {}", board.pairs(), float(moves))
        })
    });
    assert_snapshot!(lines(entries));
}

/// A line holds a player's limits for 5%, 10%, and so on.
#[test]
fn memory_move_limits() {
    let boards = Board::all().take(memory::MAX_FORGETFUL_PAIRS as usize);
    let entries = boards.flat_map(|board| {
        (0..=memory::MAX_LIMIT_FACES).map(move |faces| {
            let limit = |step: u32| format!(" {}", board.move_limit(5 * step, faces).unwrap());
            let limits: String = (1..20).map(limit).collect();
            format!("pairs {}, faces {faces}:{limits}", board.pairs())
        })
    });
    assert_snapshot!(lines(entries));
}

/// A line holds the limits for three stars, two and one.
#[test]
fn memory_stars() {
    let boards = Board::all().take(memory::MAX_FORGETFUL_PAIRS as usize);
    let entry = |board: Board| {
        format!(
            "pairs {}: {:?}",
            board.pairs(),
            board.star_limits().unwrap()
        )
    };
    assert_snapshot!(lines(boards.map(entry)));
}

#[test]
fn memory_chances() {
    let entries = Board::all()
        .take(memory::MAX_CHANCE_PAIRS as usize)
        .flat_map(|board| {
            let within = move |moves| board.chance_within(moves).unwrap();
            changes(format!("pairs {}", board.pairs()), within)
        });
    assert_snapshot!(lines(entries));
}

#[test]
fn memory_positions() {
    let entries = memory::Position::all().map(|p| {
        let (left, known) = (p.pairs_left(), p.known_singles());
        format!(
            "pairs left {left}, known singles {known}: {}",
            float(p.expected_moves())
        )
    });
    assert_snapshot!(lines(entries));
}

#[test]
fn chiitoitsu_shapes() {
    let entries = Shape::all().map(|s| {
        let draws = draws(s.expected_draws(), s.exact_draws(), s.modular_draws());
        format!("{}: {draws}", label(s))
    });
    assert_snapshot!(lines(entries));
}

#[test]
fn chiitoitsu_chances() {
    let entries = Shape::all().flat_map(|s| changes(label(s), move |draws| s.chance_within(draws)));
    assert_snapshot!(lines(entries));
}

#[test]
fn chiitoitsu_positions() {
    let entries = chiitoitsu::Position::all().map(|p| {
        let draws = draws(p.expected_draws(), p.exact_draws(), p.modular_draws());
        format!("{}, unseen {}: {draws}", label(p.shape()), p.unseen())
    });
    assert_snapshot!(lines(entries));
}

/// The chances within 1 draw, 2 draws, and so on.
fn by_draws(within: impl Fn(u32) -> Result<Chance, chiitoitsu::Error>) -> String {
    (1..=chiitoitsu::MAX_POSITION_DRAWS)
        .map(|draws| format!(" {}", within(draws).unwrap().billionths()))
        .collect()
}

#[test]
fn chiitoitsu_position_chances() {
    let entries = chiitoitsu::Position::all().map(|p| {
        let chances = by_draws(|draws| p.chance_within(draws));
        format!("{}, unseen {}:{chances}", label(p.shape()), p.unseen())
    });
    assert_snapshot!(lines(entries));
}

#[test]
fn chiitoitsu_waits() {
    let entries = Wait::all().map(|wait| {
        let chances = by_draws(|draws| wait.chance_within(draws));
        format!(
            "copies {}, unseen {}:{chances}",
            wait.copies(),
            wait.unseen()
        )
    });
    assert_snapshot!(lines(entries));
}

/// The lower bounds at a wall of 0, of 1, and so on.
fn by_walls(hand: Hand, visible: [u8; 34]) -> String {
    let visible = Tiles::from_counts(&visible).unwrap();
    let chance = |wall| {
        let bounds = Round::new(visible, wall).unwrap().chance(hand).unwrap();
        format!(" {}", bounds.at_least().billionths())
    };
    (0..=chiitoitsu::MAX_WALL).map(chance).collect()
}

#[test]
fn chiitoitsu_kept_singles() {
    // The singles come first, and a digit in base 4 is the copies that are left of each.
    let entries_of = |hand: Hand| {
        let shape = hand.shape();
        (0..4_u32.pow(shape.singles())).filter_map(move |digits| {
            let digit = |place| (digits >> (2 * place)) as u8 & 3;
            let copies: Vec<u8> = (0..shape.singles()).rev().map(digit).collect();
            if !copies.is_sorted() {
                return None;
            }
            let mut visible = hand.counts();
            for (count, left) in visible.iter_mut().zip(&copies) {
                *count = 4 - left;
            }
            let chances = by_walls(hand, visible);
            let pairs = shape.pairs();
            Some(format!("pairs {pairs}, copies {copies:?}:{chances}"))
        })
    };
    let hands = [hand!("123m1122334455p"), hand!("12345m11223344p")];
    assert_snapshot!(lines(hands.into_iter().flat_map(entries_of)));
}

/// Under four pairs, a single has three copies left or counts as having none.
#[test]
fn chiitoitsu_kept_whole_singles() {
    let entries_of = |hand: Hand| {
        let shape = hand.shape();
        (0..=shape.singles()).map(move |whole| {
            // The singles come first, and the first few of them lose a copy.
            let mut visible = hand.counts();
            visible[..(shape.singles() - whole) as usize].fill(2);
            let chances = by_walls(hand, visible);
            format!("pairs {}, whole singles {whole}:{chances}", shape.pairs())
        })
    };
    let hands = [
        hand!("123456789m1234p"),
        hand!("123456789m12p11s"),
        hand!("123456789m1122s"),
        hand!("1234567m112233s"),
    ];
    assert_snapshot!(lines(hands.into_iter().flat_map(entries_of)));
}

#[test]
#[cfg(feature = "unicode")]
fn symbols() {
    let map: phf::Map<char, &str> = include!(concat!(env!("OUT_DIR"), "/symbols.rs"));
    let sorted: std::collections::BTreeMap<_, _> = map.entries().collect();
    let entry =
        |(symbol, ascii): (&char, _)| format!("U+{:05X} {symbol:?}: {ascii:?}", *symbol as u32);
    assert_snapshot!(lines(sorted.into_iter().map(entry)));
}
