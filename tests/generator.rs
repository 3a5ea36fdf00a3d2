//! The build's own guards can fail. Only this test loads the generator; no oracle does.

#![cfg(feature = "audit")]

#[expect(dead_code, reason = "the guards are only a part of it")]
#[path = "../src/generate/mod.rs"]
mod generate;
#[path = "../src/layout/mod.rs"]
mod layout;

use generate::fixed::{Bounded, ONE};
use generate::{audit, chiitoitsu};

#[test]
fn the_audit_passes_the_solution_whatever_the_seed() {
    let solution = chiitoitsu::solve();
    for seed in (0..100).chain([u64::MAX]) {
        assert_eq!(audit::run(&solution, seed), Ok(()));
    }
}

#[test]
fn the_audit_rejects_one_corrupted_entry_and_prints_its_seed() {
    // The first is met only in passing, and the second only by a deal with a spare.
    for position in [(6, 1, 100), (2, 8, 123)] {
        let mut solution = chiitoitsu::solve();
        solution.get_mut(&position).unwrap().draws.numerator += 1;
        let message = audit::run(&solution, 7).unwrap_err();
        assert!(message.ends_with("PAIRODDS_AUDIT_SEED=7"), "{message}");
    }
}

#[test]
#[should_panic(expected = "rounding cannot be proved")]
fn a_float_that_could_round_either_way_fails_the_build() {
    let halfway_to_the_next_float = ONE + (ONE >> 53);
    Bounded {
        low: halfway_to_the_next_float - 1,
        error: 2,
    }
    .nearest_f64();
}

#[test]
#[should_panic(expected = "rounding cannot be proved")]
fn a_chance_that_could_round_either_way_fails_the_build() {
    Bounded {
        low: ONE / 2_000_000_000,
        error: 1,
    }
    .nearest_billionth();
}
