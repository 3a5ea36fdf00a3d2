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
    for seed in (0..20).chain([u64::MAX]) {
        assert_eq!(audit::run(&solution, seed), Ok(()));
    }
}

#[test]
fn the_audit_rejects_any_one_wrong_entry_and_prints_its_seed() {
    let mut solution = chiitoitsu::solve();
    for (seed, state) in (0..).zip(chiitoitsu::states()) {
        solution.0.get_mut(&state).unwrap().draws.numerator += 1;
        let Err(message) = audit::run(&solution, seed) else {
            panic!("a wrong entry at {state} passed");
        };
        assert!(message.ends_with(&format!("PAIRODDS_AUDIT_SEED={seed}")));
        solution.0.get_mut(&state).unwrap().draws.numerator -= 1;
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
