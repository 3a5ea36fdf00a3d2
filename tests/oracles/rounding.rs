//! Every entry at every number of places, against exact arithmetic.

use num::{BigRational, ToPrimitive};
use pairodds::chiitoitsu::{self, MAX_POSITION_DRAWS, MAX_UNSEEN, Shape};
use pairodds::memory::Board;
use pairodds::{Chance, Decimal, Expectation};

#[track_caller]
fn assert_rounded<const PLACES: u32>(rounded: Decimal<PLACES>, exact: &BigRational) {
    let scale = 10_u32.pow(PLACES);
    let scaled = (exact.numer() * scale * 2_u32 + exact.denom()) / (exact.denom() * 2_u32);
    assert_eq!(Some(rounded.scaled()), scaled.to_u32(), "{exact}");
    let as_float = f64::from(rounded.scaled()) / f64::from(scale);
    assert_eq!(
        rounded.to_string(),
        format!("{as_float:.0$}", PLACES as usize)
    );
}

/// Every table's oracle calls this for each of its entries.
pub fn assert_rounds_as(mean: Expectation, exact: &BigRational) {
    assert_rounded(mean.round::<0>(), exact);
    assert_rounded(mean.round::<1>(), exact);
    assert_rounded(mean.round::<2>(), exact);
    assert_rounded(mean.round::<3>(), exact);
    assert_eq!(mean.thousandths(), mean.round::<3>().scaled());
}

#[test]
fn an_exact_tie_goes_up_although_its_float_lies_below_it() {
    let mean_of = |numerator, denominator| {
        let mut positions = chiitoitsu::Position::all();
        let position = positions.find(|position| {
            let exact = position.exact_draws();
            (exact.numerator(), exact.denominator()) == (numerator, denominator)
        });
        position.unwrap().expected_draws()
    };
    assert_eq!(mean_of(91, 20).round::<1>().to_string(), "4.6");
    assert_eq!(mean_of(3447, 80).thousandths(), 43_088);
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
