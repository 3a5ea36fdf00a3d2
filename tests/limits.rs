//! Any `u32` gives a value, or an error that names the value and the limit.

use pairodds::chiitoitsu::{self, Shape, Wait};
use pairodds::chiitoitsu::{Round, Tiles};
use pairodds::memory::{self, Board, Error, MAX_CARDS, MAX_PAIRS};

/// The small numbers, and those near each power of two, where products and casts wrap.
fn numbers() -> impl Iterator<Item = u32> {
    let near =
        |bit: u32| (0..16).map(move |step| (1_u32 << bit).wrapping_add(step).wrapping_sub(3));
    (0..140)
        .chain(
            [MAX_PAIRS, MAX_CARDS, u32::MAX - 2]
                .into_iter()
                .flat_map(|limit| limit..=limit + 2),
        )
        .chain((8..32).flat_map(near))
}

fn number_pairs() -> impl Iterator<Item = (u32, u32)> {
    numbers().flat_map(|a| numbers().map(move |b| (a, b)))
}

#[test]
fn a_board_is_judged_by_its_true_product() {
    for (rows, cols) in number_pairs() {
        let right = match u64::from(rows) * u64::from(cols) {
            0 => Err(Error::NoCards { rows, cols }),
            cards if cards > MAX_CARDS.into() => Err(Error::TooManyCards { rows, cols }),
            cards if cards % 2 == 1 => Err(Error::OddCards { rows, cols }),
            cards => Ok(cards as u32 / 2),
        };
        assert_eq!(Board::new(rows, cols).map(Board::pairs), right);
    }
}

#[test]
fn constructors_accept_exactly_the_listed_states() {
    for n in numbers() {
        assert_eq!(
            Board::with_pairs(n).ok(),
            Board::all().find(|b| b.pairs() == n)
        );
        let contest_shape = Shape::all().find(|s| (s.pairs(), s.spares()) == (n, 0));
        assert_eq!(Shape::with_pairs(n).ok(), contest_shape);
    }
    let positions: Vec<_> = chiitoitsu::Position::all().collect();
    for (shape, n) in Shape::all().flat_map(|shape| numbers().map(move |n| (shape, n))) {
        let listed = positions
            .iter()
            .find(|p| (p.shape(), p.unseen()) == (shape, n));
        assert_eq!(chiitoitsu::Position::new(shape, n).ok(), listed.copied());
    }

    let shapes = number_pairs().filter_map(|(a, b)| Shape::new(a, b).ok());
    assert!(shapes.eq(Shape::all()));
    let positions = number_pairs().filter_map(|(a, b)| memory::Position::new(a, b).ok());
    assert!(positions.eq(memory::Position::all()));
    let waits = number_pairs().filter_map(|(a, b)| Wait::new(a, b).ok());
    assert!(waits.eq(Wait::all()));
}

#[test]
fn lookups_answer_up_to_their_limits_and_no_further() {
    for board in Board::all() {
        let pairs = board.pairs();
        let refusal =
            (pairs > memory::MAX_FORGETFUL_PAIRS).then_some(Error::TooLargeForForgetful { pairs });
        assert_eq!(board.expected_moves_remembering(1).err(), refusal);
        assert_eq!(board.star_limits().err(), refusal);
        assert_eq!(board.stars_earned(60).err(), refusal);
    }
    let position = chiitoitsu::Position::all().next().unwrap();
    for draws in numbers() {
        let refusal = (draws > chiitoitsu::MAX_POSITION_DRAWS)
            .then_some(chiitoitsu::Error::TooManyDraws { draws });
        assert_eq!(position.chance_within(draws).err(), refusal);
        assert!(Wait::all().all(|wait| wait.chance_within(draws).err() == refusal));
    }
}

#[test]
fn a_move_limit_is_refused_for_the_first_of_its_arguments_that_is_not_stored() {
    for pairs in [1, 50, 51, MAX_PAIRS] {
        for (percent, faces) in number_pairs() {
            let refusal = match (pairs, percent, percent % 5, faces) {
                (51.., ..) => Some(Error::TooLargeForForgetful { pairs }),
                (_, 0 | 100.., ..) | (_, _, 1.., _) => Some(Error::PercentNotStored { percent }),
                (.., 11..) => Some(Error::TooManyFaces { faces }),
                _ => None,
            };
            let board = Board::with_pairs(pairs).unwrap();
            assert_eq!(board.move_limit(percent, faces).err(), refusal);
        }
    }
}

#[test]
fn at_best_is_the_shapes_own_position_or_else_that_with_no_spare() {
    use chiitoitsu::Position;
    for (shape, unseen) in Shape::all().flat_map(|shape| numbers().map(move |n| (shape, n))) {
        let spareless = Position::new(Shape::with_pairs(shape.pairs()).unwrap(), unseen);
        let at_best = Position::at_best(shape, unseen);
        assert_eq!(at_best, Position::new(shape, unseen).or(spareless));
        assert!(at_best.is_ok() || !(39..=123).contains(&unseen));
    }
}

/// This many tiles, from the first kinds.
fn first_tiles(count: u32) -> Tiles {
    let copies = |kind: usize| count.saturating_sub(4 * kind as u32).min(4) as u8;
    Tiles::from_counts(&std::array::from_fn(copies)).unwrap()
}

#[test]
fn a_round_has_a_wall_and_12_to_52_more_tiles_unseen() {
    for visible in 0..=136 {
        for wall in (0..=71).chain([256, u32::MAX]) {
            let wanted = if wall >= 70 {
                Err(chiitoitsu::Error::WallTooLong { wall })
            } else if visible + wall + 12 > 136 {
                Err(chiitoitsu::Error::TooManyVisible { visible, wall })
            } else {
                Ok((136 - visible).min(wall + 52))
            };
            assert_eq!(
                Round::new(first_tiles(visible), wall).map(Round::unseen),
                wanted
            );
        }
    }
}

#[test]
fn a_round_can_be_told_any_number_of_unseen_tiles_that_it_can_have() {
    for (visible, wall, most) in [(13, 69, 121), (13, 0, 52), (60, 37, 76), (87, 37, 49)] {
        let round = Round::new(first_tiles(visible), wall).unwrap();
        for unseen in (0..=137).chain([256 + most, u32::MAX]) {
            let wanted = if (wall + 12..=most).contains(&unseen) {
                Ok(unseen)
            } else {
                Err(chiitoitsu::Error::UnseenOutOfRange { unseen, wall, most })
            };
            let fewest = round.with_unseen(wall + 12).unwrap();
            assert_eq!(round.with_unseen(unseen).map(Round::unseen), wanted);
            assert_eq!(fewest.with_unseen(unseen).map(Round::unseen), wanted);
        }
    }
}

#[test]
fn a_tile_can_be_added_unless_it_is_a_fifth_copy_or_of_no_kind() {
    let hand = pairodds::hand!("1111m999p55s1777z");
    for kind in (0..=40).chain([64, 256, usize::MAX]) {
        let mut counts = hand.counts();
        let wanted = (1..34).contains(&kind).then(|| {
            counts[kind] += 1;
            counts
        });
        assert_eq!(hand.draw(kind).map(|drawn| drawn.counts()), wanted);
        assert_eq!(
            hand.draw(kind).map(Tiles::from),
            Tiles::from(hand).with(kind)
        );
        assert_eq!(Tiles::from(hand).with(kind).map(Tiles::counts), wanted);
    }
    assert_eq!(Tiles::EMPTY.counts(), [0; 34]);
    assert_eq!(Tiles::default(), Tiles::EMPTY);
}

#[test]
fn a_hand_that_is_not_visible_is_refused_for_its_first_missing_kind() {
    let hand = pairodds::hand!("1199m1199p1199s7z");
    let drawn = hand.draw(27).unwrap();
    for kind in (0..34).filter(|&kind| drawn.counts()[kind] > 0) {
        let mut visible = [1; 34];
        visible[..kind].copy_from_slice(&drawn.counts()[..kind]);
        visible[kind] = drawn.counts()[kind] - 1;
        let round = Round::new(Tiles::from_counts(&visible).unwrap(), 37).unwrap();
        let refusal = chiitoitsu::Error::HandNotVisible { kind };
        assert_eq!(round.advise(drawn), Err(refusal));
        assert_eq!(
            round.chance(hand).err(),
            Some(refusal).filter(|_| kind != 27)
        );
    }
}

#[test]
fn messages_name_the_value_and_the_limit() {
    fn message<T>(result: Result<T, impl std::error::Error>) -> String {
        result.err().unwrap().to_string()
    }
    let position = |pairs, singles, unseen| {
        chiitoitsu::Position::new(Shape::new(pairs, singles).unwrap(), unseen)
    };
    let too_large = Board::with_pairs(memory::MAX_CHANCE_PAIRS + 1).unwrap();
    let messages = [
        message(Board::new(0, u32::MAX)),
        message(Board::new(1, 1)),
        message(Board::new(2, MAX_CARDS / 2 + 1)),
        message(Board::new(2_147_483_650, 2)),
        message(Board::with_pairs(MAX_PAIRS + 1)),
        message(too_large.chance_within(0)),
        message(too_large.expected_moves_remembering(4)),
        message(memory::Position::new(memory::MAX_POSITION_PAIRS + 1, 0)),
        message(memory::Position::new(3, 4)),
        message(Shape::with_pairs(chiitoitsu::MAX_PAIRS + 1)),
        message(Shape::new(0, 12)),
        message(Shape::new(6, u32::MAX)),
        message(position(6, 1, chiitoitsu::MAX_UNSEEN + 1)),
        message(position(5, 3, 8)),
        message(position(6, 0, 70)),
        message(position(6, 1, 90).unwrap().chance_within(u32::MAX)),
        message(pairodds::board!(4, 4).move_limit(99, 4)),
        message(pairodds::board!(4, 4).move_limit(80, 11)),
        message(Wait::new(4, 80)),
        message(Wait::new(3, 2)),
        message(Round::new(first_tiles(13), 70)),
        message(Round::new(first_tiles(100), 30)),
        message(Round::new(first_tiles(13), 30).unwrap().with_unseen(83)),
        message(
            Round::new(first_tiles(13), 30)
                .unwrap()
                .chance(pairodds::hand!("1122m3344p5566s7z")),
        ),
    ];
    insta::assert_snapshot!(messages.join("\n"));
}
