//! The numbers compare, convert and display as Rust's own do.

use pairodds::board;
use pairodds::chiitoitsu::{Position, Shape};
use pairodds::memory::Board;

#[test]
fn numbers_and_boards_compare_by_value() {
    let keys = Position::all().map(|p| {
        let chance = p.shape().chance_within(p.unseen() / 2);
        (p.expected_draws(), p.exact_draws(), chance)
    });
    let keys: Vec<_> = keys.collect();
    for (a, b) in keys.iter().flat_map(|a| keys.iter().map(move |b| (a, b))) {
        let by_mean = f64::from(a.0).total_cmp(&b.0.to_f64());
        assert_eq!((a.0.cmp(&b.0), a.1.cmp(&b.1)), (by_mean, by_mean));
        assert_eq!(a.2.cmp(&b.2), f64::from(a.2).total_cmp(&b.2.to_f64()));
    }
    assert!(Board::all().is_sorted_by(|a, b| a < b));
    assert!(Board::all().is_sorted_by_key(|board| board.expected_moves().round::<1>()));
}

#[test]
fn every_number_honours_width_fill_and_alignment() {
    let shape = Shape::with_pairs(5).unwrap();
    let third = board!(2, 2).chance_within(2).unwrap();
    let numbers: &[(&dyn std::fmt::Display, &str)] = &[
        (&shape.expected_draws(), "40.3"),
        (&shape.exact_draws(), "403/10"),
        (&third, "0.333333333"),
        (&third.percent::<2>(), "33.33"),
    ];
    for (number, text) in numbers {
        assert_eq!(format!("{number:14}"), format!("{text:>14}"));
        assert_eq!(format!("{number:*<14}"), format!("{text:*<14}"));
        assert_eq!(format!("{number:^14}"), format!("{text:^14}"));
    }
    assert_eq!(format!("{:.2}", shape.exact_draws()), "403/10");
    assert_eq!(format!("{:.0}", third.percent::<2>()), "33.33");
}
