//! Arguments for the lookups: every valid one, and some on the far side of each limit.

use pairodds::chiitoitsu::{self, HAND_TILES, Hand, Hand14, MAX_UNSEEN, MAX_WALL, Shape, Tiles};
use pairodds::hand;
use pairodds::memory::{self, MAX_CARDS};

/// Numbers at which a product, or a cast to a 16-bit `usize`, would wrap.
const HUGE: [u32; 4] = [65_535, 65_546, (1 << 31) + 2, u32::MAX];

pub fn up_to(limit: u32) -> impl Iterator<Item = u32> + Clone {
    (0..=limit + 1).chain(HUGE)
}

/// Each of the states, with each number that `limit` allows it.
pub fn beside<T: Copy>(
    states: impl Iterator<Item = T>,
    limit: impl Fn(T) -> u32,
) -> impl Iterator<Item = (T, u32)> {
    states.flat_map(move |state| up_to(limit(state)).map(move |number| (state, number)))
}

pub fn sides() -> impl Iterator<Item = (u32, u32)> {
    beside(up_to(MAX_CARDS), |rows| MAX_CARDS / rows.max(1))
}

pub fn memory_positions() -> impl Iterator<Item = (u32, u32)> {
    let limit = memory::MAX_POSITION_PAIRS;
    beside(up_to(limit), move |left| left.min(limit))
}

/// Pairs, a percentage and faces.
pub fn move_limits() -> impl Iterator<Item = ((u32, u32), u32)> {
    let percents = (0..=100).step_by(5).chain([81, u32::MAX]);
    let boards = 1..=memory::MAX_FORGETFUL_PAIRS + 1;
    let keys = boards.flat_map(move |pairs| percents.clone().map(move |percent| (pairs, percent)));
    beside(keys, |_| memory::MAX_LIMIT_FACES)
}

pub fn waits() -> impl Iterator<Item = (u32, u32)> {
    beside((0..=chiitoitsu::MAX_COPIES).chain([u32::MAX]), |_| {
        MAX_UNSEEN
    })
}

pub fn shapes() -> impl Iterator<Item = (u32, u32)> {
    beside(up_to(chiitoitsu::MAX_PAIRS), |_| HAND_TILES)
}

pub fn real_shapes() -> impl Iterator<Item = (u32, u32)> {
    Shape::all().map(|shape| (shape.pairs(), shape.singles()))
}

pub fn positions() -> impl Iterator<Item = ((u32, u32), u32)> {
    beside(real_shapes(), |_| MAX_UNSEEN)
}

/// Three hands of each shape, as their tiles' kinds.
fn hands() -> impl Iterator<Item = impl Iterator<Item = usize>> {
    Shape::all().flat_map(|shape| {
        [0, 11, 21].map(|first_kind| {
            (0..shape.pairs() + shape.singles())
                .chain(0..shape.pairs())
                .chain((0..shape.spares()).map(|spare| spare / 2))
                .map(move |kind| (first_kind + kind) as usize)
        })
    })
}

pub fn contest_texts() -> impl Iterator<Item = [u8; 26]> {
    hands().map(|kinds| {
        let mut text = [0; 26];
        for (tile, kind) in text.chunks_mut(2).zip(kinds) {
            tile.copy_from_slice(&[b"123456789"[kind % 9], b"mpsz"[kind / 9]]);
        }
        text
    })
}

pub fn counts() -> impl Iterator<Item = [u8; 34]> {
    let real = hands().map(|kinds| {
        let mut counts = [0; 34];
        kinds.for_each(|kind| counts[kind] += 1);
        counts
    });
    real.chain([0, 4, 5, 255].map(|copies| [copies; 34]))
}

pub fn counts_after_a_draw() -> impl Iterator<Item = [u8; 34]> {
    counts().flat_map(|counts| {
        (0..34).map(move |drawn| {
            let mut counts = counts;
            counts[drawn] = counts[drawn].saturating_add(1);
            counts
        })
    })
}

/// A hand of each shape, the tiles that are visible, and a wall. The first of its singles has 0 to 3
/// copies seen.
pub fn rounds() -> impl Iterator<Item = (Hand, Tiles, u32)> {
    let hands = counts()
        .step_by(3)
        .flat_map(|held| Hand::from_counts(&held));
    hands.flat_map(|hand| {
        [
            (0, 69),
            (1, 37),
            (3, 37),
            (2, 12),
            (1, 8),
            (1, 4),
            (0, 3),
            (0, 70),
        ]
        .into_iter()
        .filter_map(move |(seen, wall)| {
            let mut visible = hand.counts();
            if let Some(single) = visible.iter_mut().find(|copies| **copies == 1) {
                *single += seen;
            }
            Some((hand, Tiles::from_counts(&visible).ok()?, wall))
        })
    })
}

/// The same rounds, once the hand has drawn a tile of the first suit, the second or the last.
pub fn rounds_after_a_draw() -> impl Iterator<Item = (Hand14, Tiles, u32)> {
    let drawn = rounds().zip([0, 12, 33].into_iter().cycle());
    drawn.filter_map(|((hand, visible, wall), kind)| {
        Some((hand.draw(kind)?, visible.with(kind)?, wall))
    })
}

/// Five pairs and four, with each number of copies seen of each single, at each wall.
pub fn every_set_of_copies() -> impl Iterator<Item = (Hand, Tiles, u32)> {
    let rounds_of = |hand: Hand| {
        let singles = hand.shape().singles() as usize;
        let visible = (0..4_u32.pow(singles as u32)).filter_map(move |digits| {
            let mut counts = hand.counts();
            for (single, count) in counts[..singles].iter_mut().enumerate() {
                *count += (digits >> (2 * single)) as u8 & 3;
            }
            let is_new = counts[..singles].is_sorted();
            Tiles::from_counts(&counts).ok().filter(|_| is_new)
        });
        visible.flat_map(move |visible| (0..=MAX_WALL).map(move |wall| (hand, visible, wall)))
    };
    let hands = [hand!("123m1122334455p"), hand!("12345m11223344p")];
    hands.into_iter().flat_map(rounds_of)
}

/// No pairs up to three, with a copy seen of each number of singles, at each wall.
pub fn every_number_of_whole_singles() -> impl Iterator<Item = (Hand, Tiles, u32)> {
    let rounds_of = |hand: Hand| {
        let visible = (0..=hand.shape().singles() as usize).filter_map(move |seen| {
            let mut counts = hand.counts();
            counts[..seen].fill(2);
            Tiles::from_counts(&counts).ok()
        });
        visible.flat_map(move |visible| (0..=MAX_WALL).map(move |wall| (hand, visible, wall)))
    };
    let hands = [
        hand!("123456789m1234p"),
        hand!("123456789m12p11s"),
        hand!("123456789m1122s"),
        hand!("1234567m112233s"),
    ];
    hands.into_iter().flat_map(rounds_of)
}

pub const TEXTS: [&str; 8] = [
    "338m2299p44r5s166z+5rs",
    "338m2299p4r45s166z",
    "2222m5555p8888s1z",
    "1m 1m 5pr 0P, 99s E E S S P P C",
    "05555p1234m5678s",
    "1122m3344p5566s8z",
    "1122m3344p5566s77z",
    "1122m3344p5566s中",
];
