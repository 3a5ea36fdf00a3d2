//! Every row of every table is the library's.

use pairodds::Expectation;
use pairodds::chiitoitsu::{self, Shape, Wait};
use pairodds::memory::{self, Board};

use crate::run;

macro_rules! row {
    ($($cell:expr),*) => { [$($cell.to_string()),*].join(",") };
}

#[track_caller]
fn assert_table(name: &str, header: &str, rows: impl Iterator<Item = String>) {
    let csv = run(&format!("export {name}"), "").success();
    let wanted: Vec<String> = [header.to_owned()].into_iter().chain(rows).collect();
    assert_eq!(csv.lines().count(), wanted.len(), "{name}");
    for (line, wanted) in csv.lines().zip(wanted) {
        assert_eq!(line, wanted, "{name}");
    }
}

/// A decimal that reads back as the bits beside it.
fn mean(value: Expectation) -> String {
    format!("{:?},0x{:016x}", value.to_f64(), value.to_bits())
}

#[test]
fn memory_tables() {
    assert_table(
        "memory-boards",
        "pairs,expected_moves,expected_moves_bits",
        Board::all().map(|b| row![b.pairs(), mean(b.expected_moves())]),
    );
    let boards = || Board::all().map(|board| (board, board.pairs()));
    assert_table(
        "memory-chances",
        "pairs,moves,billionths",
        boards().flat_map(|(board, n)| {
            (n..2 * n).filter_map(move |moves| {
                Some(row![
                    n,
                    moves,
                    board.chance_within(moves).ok()?.billionths()
                ])
            })
        }),
    );
    assert_table(
        "memory-forgetful",
        "pairs,faces,expected_moves,expected_moves_bits",
        boards()
            .take(memory::MAX_FORGETFUL_PAIRS as usize)
            .flat_map(|(board, n)| {
                (0..=n).map(move |faces| {
                    row![
                        n,
                        faces,
                        mean(board.expected_moves_remembering(faces).unwrap())
                    ]
                })
            }),
    );
    assert_table(
        "memory-move-limits",
        "pairs,faces,percent,moves",
        boards().take(50).flat_map(|(board, n)| {
            let keys = (0..=10).flat_map(|faces| (1..20).map(move |step| (faces, 5 * step)));
            keys.map(move |(faces, percent)| {
                row![n, faces, percent, board.move_limit(percent, faces).unwrap()]
            })
        }),
    );
    assert_table(
        "memory-stars",
        "pairs,three_stars,two_stars,one_star",
        boards().take(50).map(|(board, n)| {
            let [three, two, one] = board.star_limits().unwrap();
            row![n, three, two, one]
        }),
    );
    assert_table(
        "memory-positions",
        "pairs_left,known_singles,expected_moves,expected_moves_bits",
        memory::Position::all()
            .map(|p| row![p.pairs_left(), p.known_singles(), mean(p.expected_moves())]),
    );
}

#[test]
fn seven_pairs_tables() {
    const DRAWS: &str = "expected_draws,expected_draws_bits,numerator,denominator,modular_draws";
    let key = |shape: Shape| row![shape.pairs(), shape.singles()];
    let draws = |p: chiitoitsu::Position| {
        let exact = row![p.exact_draws().numerator(), p.exact_draws().denominator()];
        row![mean(p.expected_draws()), exact, p.modular_draws()]
    };
    assert_table(
        "chiitoitsu-shapes",
        &format!("pairs,singles,spares,shanten,{DRAWS}"),
        Shape::all().map(|s| {
            let dealt = chiitoitsu::Position::new(s, chiitoitsu::MAX_UNSEEN).unwrap();
            row![key(s), s.spares(), s.shanten(), draws(dealt)]
        }),
    );
    assert_table(
        "chiitoitsu-chances",
        "pairs,singles,draws,billionths",
        Shape::all().flat_map(|s| {
            (s.fewest_draws()..=s.most_draws())
                .map(move |draws| row![key(s), draws, s.chance_within(draws).billionths()])
        }),
    );
    assert_table(
        "chiitoitsu-position-chances",
        "pairs,singles,unseen,draws,billionths",
        chiitoitsu::Position::all().flat_map(|p| {
            (1..=chiitoitsu::MAX_POSITION_DRAWS).map(move |draws| {
                let billionths = p.chance_within(draws).unwrap().billionths();
                row![key(p.shape()), p.unseen(), draws, billionths]
            })
        }),
    );
    assert_table(
        "chiitoitsu-waits",
        "copies,unseen,draws,billionths",
        Wait::all().flat_map(|wait| {
            (1..=chiitoitsu::MAX_POSITION_DRAWS).map(move |draws| {
                let billionths = wait.chance_within(draws).unwrap().billionths();
                row![wait.copies(), wait.unseen(), draws, billionths]
            })
        }),
    );
    assert_table(
        "chiitoitsu-positions",
        &format!("pairs,singles,unseen,{DRAWS}"),
        chiitoitsu::Position::all().map(|p| row![key(p.shape()), p.unseen(), draws(p)]),
    );
}
