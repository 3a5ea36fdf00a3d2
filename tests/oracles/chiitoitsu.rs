use std::collections::{BTreeSet, HashMap, HashSet};

use num::{BigInt, BigRational, BigUint};
use pairodds::chiitoitsu::{Hand, MAX_POSITION_DRAWS, MAX_UNSEEN, Position, Shape};
use pairodds::{Expectation, Fraction};
use shanten_dp::{Mode, calc_shanten, make_tile_limits};

use crate::common::{counts, varied_hand};
use crate::exact::{Lengths, assert_chances_agree, assert_nearest};

/// The game at any size, played for the most pairs and then the most kinds, with every order of
/// the wall counted.
pub struct Game {
    kinds: u32,
    pairs_to_win: u32,
    known: HashMap<(u32, u32, u32), Lengths>,
}

impl Game {
    pub fn new(kinds: u32, pairs_to_win: u32) -> Self {
        let known = HashMap::new();
        Self {
            kinds,
            pairs_to_win,
            known,
        }
    }

    /// The best `(pairs, singles)` that fit in the hand, out of these.
    fn keep(&self, pairs: u32, singles: u32) -> (u32, u32) {
        let room = (2 * self.pairs_to_win - 1).saturating_sub(2 * pairs);
        (pairs, singles.min(room))
    }

    /// The draws that change the hand: how many tiles, and what is then kept.
    fn improvements(&self, pairs: u32, singles: u32) -> Vec<(u32, (u32, u32))> {
        let of_singles = (0..singles).map(|_| (3, self.keep(pairs + 1, singles - 1)));
        let of_other_kinds =
            (pairs + singles..self.kinds).map(|_| (4, self.keep(pairs, singles + 1)));
        (of_singles.chain(of_other_kinds))
            .filter(|&(_, kept)| kept != (pairs, singles))
            .collect()
    }

    fn useful_tiles(&self, pairs: u32, singles: u32) -> u32 {
        self.improvements(pairs, singles)
            .iter()
            .map(|draw| draw.0)
            .sum()
    }

    pub fn lengths(&mut self, pairs: u32, singles: u32, wall: u32) -> Lengths {
        if pairs == self.pairs_to_win {
            return Lengths::game_over((1..=wall).map(BigUint::from).product());
        }
        if let Some(lengths) = self.known.get(&(pairs, singles, wall)) {
            return lengths.clone();
        }
        let useless = (wall - self.useful_tiles(pairs, singles), (pairs, singles));
        let mut lengths = Lengths::default();
        for (tiles, kept) in self
            .improvements(pairs, singles)
            .into_iter()
            .chain([useless])
        {
            if tiles > 0 {
                lengths.add(tiles, 1, &self.lengths(kept.0, kept.1, wall - 1));
            }
        }
        self.known.insert((pairs, singles, wall), lengths.clone());
        lengths
    }
}

fn to_rational(fraction: Fraction) -> BigRational {
    BigRational::new_raw(fraction.numerator().into(), fraction.denominator().into())
}

fn assert_entry(stored: (Expectation, Fraction, u32), exact: &BigRational, state: Position) {
    let (float, fraction, residue) = stored;
    assert_nearest(float, exact, state);
    assert_eq!(
        to_rational(fraction).into_raw(),
        exact.clone().into_raw(),
        "{state:?}"
    );
    let modulus = BigInt::from(1_000_000_007);
    let inverse = exact.denom().modinv(&modulus).unwrap();
    assert_eq!(
        BigInt::from(residue),
        exact.numer() * inverse % modulus,
        "{state:?}"
    );
}

#[test]
fn every_position_has_the_mean_and_the_chances_of_all_orders_of_its_wall() {
    let mut game = Game::new(34, 7);
    for p in Position::all() {
        let games = game.lengths(p.shape().pairs(), p.shape().singles(), p.unseen());
        let stored = (p.expected_draws(), p.exact_draws(), p.modular_draws());
        assert_entry(stored, &games.mean(), p);
        let within = |draws| (draws <= MAX_POSITION_DRAWS).then(|| p.chance_within(draws).unwrap());
        games.assert_chances(within, p);
    }
}

#[test]
fn the_position_after_the_deal_has_its_shapes_chances() {
    for shape in Shape::all() {
        let dealt = Position::new(shape, MAX_UNSEEN).unwrap();
        for draws in 0..=MAX_POSITION_DRAWS {
            assert_eq!(dealt.chance_within(draws), Ok(shape.chance_within(draws)));
        }
    }
}

#[test]
fn a_spare_never_does_better_than_the_shape_without_it() {
    for p in Position::all() {
        let bound =
            Position::new(Shape::with_pairs(p.shape().pairs()).unwrap(), p.unseen()).unwrap();
        assert!(p.exact_draws() >= bound.exact_draws(), "{p:?}");
        for draws in 0..=MAX_POSITION_DRAWS {
            assert!(
                p.chance_within(draws).unwrap() <= bound.chance_within(draws).unwrap(),
                "{p:?}"
            );
        }
    }
}

#[test]
fn every_shape_has_its_exact_mean_and_its_chances_to_the_nearest_billionth() {
    let mut game = Game::new(34, 7);
    for s in Shape::all() {
        let games = game.lengths(s.pairs(), s.singles(), MAX_UNSEEN);
        let stored = (s.expected_draws(), s.exact_draws(), s.modular_draws());
        assert_entry(stored, &games.mean(), Position::new(s, MAX_UNSEEN).unwrap());
        games.assert_chances(|draws| Some(s.chance_within(draws)), s);
        assert_eq!(
            games.shortest_and_longest(),
            (s.fewest_draws(), s.most_draws()),
            "{s:?}"
        );
    }
}

#[test]
fn the_states_are_all_that_real_hands_and_walls_allow_and_in_order() {
    let mut shapes = BTreeSet::new();
    for quads in 0..=3 {
        for triplets in 0..=4 {
            for twos in 0..=6 {
                if let Some(singles) = 13_u32.checked_sub(4 * quads + 3 * triplets + 2 * twos) {
                    shapes.insert((quads + triplets + twos, singles));
                }
            }
        }
    }
    let key = |shape: Shape| (shape.pairs(), shape.singles());
    assert!(Shape::all().map(key).eq(shapes.iter().copied()));

    let game = Game::new(34, 7);
    let walls = |(p, s)| (game.useful_tiles(p, s)..=123).map(move |wall| ((p, s), wall));
    let stored = Position::all().map(|position| (key(position.shape()), position.unseen()));
    assert!(stored.eq(shapes.into_iter().flat_map(walls)));
}

#[test]
fn positions_without_spares_follow_the_closed_form() {
    let whole = |n: u32| BigRational::from(BigInt::from(n));
    for position in Position::all().filter(|position| position.shape().spares() == 0) {
        let waits = (3..=3 * position.shape().singles()).step_by(6);
        let product: BigRational = waits.map(|k| whole(k) / whole(k + 1)).product();
        let closed_form = whole(position.unseen() + 1) * (whole(1) - product);
        assert_eq!(
            to_rational(position.exact_draws()),
            closed_form,
            "{position:?}"
        );
    }
}

#[test]
fn chances_rise_to_one_and_agree_with_the_expectations() {
    for shape in Shape::all() {
        let chances = (0..=MAX_UNSEEN).map(|draws| shape.chance_within(draws));
        assert_chances_agree(&Vec::from_iter(chances), shape.expected_draws());
    }
}

#[test]
fn shanten_agrees_with_shanten_dp_on_hands_of_every_shape() {
    let mut rng = fastrand::Rng::with_seed(1);
    let limits = make_tile_limits(false);
    let mut shapes_met = HashSet::new();
    for _ in 0..20_000 {
        let counts = counts(&varied_hand(13, &mut rng));
        let hand = Hand::from_counts(&counts).unwrap();
        let theirs = calc_shanten(&counts, &limits, 4, Mode::SEVEN_PAIRS, false, true).unwrap();
        assert_eq!(Some(hand.shape().shanten() as i8), theirs, "{hand}");
        shapes_met.insert(hand.shape());
    }
    assert_eq!(shapes_met, Shape::all().collect());
}
