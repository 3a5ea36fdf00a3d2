//! The published cases of Nowcoder's "Chiitoitsu" and TopCoder's "PerfectMemory".

use pairodds::memory::Board;
use pairodds::{board, hand};

#[test]
fn seven_pairs_samples_give_the_published_residues() {
    let first = hand!("1m9m1p9p1s9s1z2z3z4z5z6z7z").shape();
    let second = hand!("1m1m4m5m1p4m2m2m2p2p2s2s2z").shape();
    assert_eq!(first.modular_draws(), 927_105_416);
    assert_eq!(second.modular_draws(), 100_000_041);
}

#[test]
fn memory_examples_are_within_the_contests_tolerance() {
    for (rows, cols, published, correctly_rounded) in [
        (1, 2, 1.0, 0x3ff0_0000_0000_0000),
        (2, 2, 2.6666666666666665, 0x4005_5555_5555_5555),
        (2, 3, 4.333333333333334, 0x4011_5555_5555_5555),
        (4, 4, 12.392984792984793, 0x4028_c935_4d83_63d9),
        (50, 50, 2016.6207229777651, 0x409f_827b_9ecd_e580),
    ] {
        let moves = Board::new(rows, cols).unwrap().expected_moves();
        assert!((moves.to_f64() - published).abs() < 1e-9, "{rows} x {cols}");
        assert_eq!(moves.to_bits(), correctly_rounded, "{rows} x {cols}");
    }
}

#[test]
fn a_side_may_pass_the_contests_fifty() {
    assert_eq!(board!(1, 2500), board!(50, 50));
}
