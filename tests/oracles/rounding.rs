//! Every entry at every number of places, against exact arithmetic on the stored value.

use num::{BigRational, ToPrimitive};
use pairodds::chiitoitsu::{self, MAX_POSITION_DRAWS, MAX_UNSEEN, Shape};
use pairodds::memory::{self, Board};
use pairodds::{Chance, Decimal};

#[track_caller]
fn assert_rounded<const PLACES: u32>(rounded: Decimal<PLACES>, exact: &BigRational) {
    let scale = 10_u32.pow(PLACES);
    // No value is negative, so away from zero is up.
    let scaled = (exact * BigRational::from_integer(scale.into())).round();
    assert_eq!(Some(rounded.scaled()), scaled.to_u32(), "{exact}");
    let as_float = f64::from(rounded.scaled()) / f64::from(scale);
    assert_eq!(
        rounded.to_string(),
        format!("{as_float:.0$}", PLACES as usize)
    );
}

#[test]
fn every_expectation_rounds_half_up() {
    let forgetful = |board: Board| {
        (0..=board.pairs()).map_while(move |faces| board.expected_moves_remembering(faces).ok())
    };
    let all = (Board::all().map(Board::expected_moves))
        .chain(Board::all().flat_map(forgetful))
        .chain(memory::Position::all().map(memory::Position::expected_moves))
        .chain(Shape::all().map(Shape::expected_draws))
        .chain(chiitoitsu::Position::all().map(chiitoitsu::Position::expected_draws));
    for mean in all {
        let exact = BigRational::from_float(mean.to_f64()).unwrap();
        assert_rounded(mean.round::<0>(), &exact);
        assert_rounded(mean.round::<1>(), &exact);
        assert_rounded(mean.round::<2>(), &exact);
        assert_rounded(mean.round::<3>(), &exact);
        assert_eq!(mean.thousandths(), mean.round::<3>().scaled());
    }
}

#[test]
fn every_chance_rounds_half_up() {
    let boards = Board::all().flat_map(|board| {
        (0..=board.most_moves()).map_while(move |moves| board.chance_within(moves).ok())
    });
    let shapes = Shape::all()
        .flat_map(|shape| (0..=MAX_UNSEEN).map(move |draws| shape.chance_within(draws)));
    let positions = chiitoitsu::Position::all().flat_map(|position| {
        (0..=MAX_POSITION_DRAWS).map(move |draws| position.chance_within(draws).unwrap())
    });
    let all: std::collections::BTreeSet<Chance> = boards.chain(shapes).chain(positions).collect();
    for chance in all {
        let exact = BigRational::new(chance.billionths().into(), 10_000_000.into());
        assert_rounded(chance.percent::<0>(), &exact);
        assert_rounded(chance.percent::<1>(), &exact);
        assert_rounded(chance.percent::<2>(), &exact);
        assert_rounded(chance.percent::<3>(), &exact);
    }
}
