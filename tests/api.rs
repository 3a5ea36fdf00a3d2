//! Every public item with its full type. A released item that changes stops this file compiling.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use pairodds::chiitoitsu::{
    self, Bounds, Hand, Hand14, HandError, HandErrorKind, Kinds, KindsIter, Round, Shape, Tiles,
    Wait,
};
use pairodds::memory::{self, Board};
use pairodds::{Chance, Decimal, Expectation, Fraction, board, hand};

/// Requires each function to have exactly this type, and to be a `const fn`.
macro_rules! const_fns {
    ($($owner:ty { $($name:ident $(::<$generic:literal>)? ($($argument:ty),*) -> $result:ty;)* })*) => {
        $($(const _: () = {
            let _: fn($($argument),*) -> $result = <$owner>::$name$(::<$generic>)?;
            #[allow(dead_code, reason = "it only has to compile")]
            const fn in_a_const_fn() {
                let _ = <$owner>::$name$(::<$generic>)?($(any::<$argument>()),*);
            }
        };)*)*
    };
}

const fn any<T>() -> T {
    panic!("only its type is wanted")
}

const_fns! {
    Expectation {
        to_bits(Expectation) -> u64;
        to_f64(Expectation) -> f64;
        thousandths(Expectation) -> u32;
        round::<1>(Expectation) -> Decimal<1>;
    }
    Chance {
        billionths(Chance) -> u32;
        to_f64(Chance) -> f64;
        percent::<1>(Chance) -> Decimal<1>;
    }
    Decimal<1> {
        scaled(Decimal<1>) -> u32;
    }
    Fraction {
        numerator(Fraction) -> u64;
        denominator(Fraction) -> u64;
    }
    Board {
        new(u32, u32) -> Result<Board, memory::Error>;
        with_pairs(u32) -> Result<Board, memory::Error>;
        pairs(Board) -> u32;
        fewest_moves(Board) -> u32;
        most_moves(Board) -> u32;
        expected_moves(Board) -> Expectation;
        expected_moves_remembering(Board, u32) -> Result<Expectation, memory::Error>;
        chance_within(Board, u32) -> Result<Chance, memory::Error>;
        move_limit(Board, u32, u32) -> Result<u32, memory::Error>;
        stars_earned(Board, u32) -> Result<u32, memory::Error>;
        star_limits(Board) -> Result<[u32; 3], memory::Error>;
    }
    memory::Position {
        new(u32, u32) -> Result<memory::Position, memory::Error>;
        pairs_left(memory::Position) -> u32;
        known_singles(memory::Position) -> u32;
        expected_moves(memory::Position) -> Expectation;
    }
    Hand {
        from_ascii(&[u8]) -> Result<Hand, HandError>;
        from_counts(&[u8; 34]) -> Result<Hand, HandError>;
        counts(Hand) -> [u8; 34];
        shape(Hand) -> Shape;
        draw(Hand, usize) -> Option<Hand14>;
    }
    Hand14 {
        from_ascii(&[u8]) -> Result<Hand14, HandError>;
        from_counts(&[u8; 34]) -> Result<Hand14, HandError>;
        counts(Hand14) -> [u8; 34];
        best_discards(Hand14) -> Kinds;
        discards_given(Hand14, &[u8; 34]) -> Kinds;
        best_position(Hand14) -> Option<chiitoitsu::Position>;
        discard(Hand14, usize) -> Option<Hand>;
    }
    Tiles {
        from_ascii(&[u8]) -> Result<Tiles, HandError>;
        from_counts(&[u8; 34]) -> Result<Tiles, HandError>;
        counts(Tiles) -> [u8; 34];
        with(Tiles, usize) -> Option<Tiles>;
    }
    Round {
        new(Tiles, u32) -> Result<Round, chiitoitsu::Error>;
        with_unseen(Round, u32) -> Result<Round, chiitoitsu::Error>;
        draws_left(Round) -> u32;
        unseen(Round) -> u32;
        copies_left(Round) -> [u8; 34];
        chance(Round, Hand) -> Result<Bounds, chiitoitsu::Error>;
        advise(Round, Hand14) -> Result<Option<(usize, Bounds)>, chiitoitsu::Error>;
    }
    Bounds {
        at_least(Bounds) -> Chance;
        at_most(Bounds) -> Chance;
    }
    Kinds {
        contains(Kinds, usize) -> bool;
        is_empty(Kinds) -> bool;
    }
    HandError {
        kind(HandError) -> HandErrorKind;
        offset(HandError) -> usize;
    }
    Shape {
        new(u32, u32) -> Result<Shape, chiitoitsu::Error>;
        with_pairs(u32) -> Result<Shape, chiitoitsu::Error>;
        pairs(Shape) -> u32;
        singles(Shape) -> u32;
        spares(Shape) -> u32;
        shanten(Shape) -> u32;
        fewest_draws(Shape) -> u32;
        most_draws(Shape) -> u32;
        modular_draws(Shape) -> u32;
        expected_draws(Shape) -> Expectation;
        exact_draws(Shape) -> Fraction;
        chance_within(Shape, u32) -> Chance;
    }
    chiitoitsu::Position {
        new(Shape, u32) -> Result<chiitoitsu::Position, chiitoitsu::Error>;
        at_best(Shape, u32) -> Result<chiitoitsu::Position, chiitoitsu::Error>;
        shape(chiitoitsu::Position) -> Shape;
        unseen(chiitoitsu::Position) -> u32;
        modular_draws(chiitoitsu::Position) -> u32;
        expected_draws(chiitoitsu::Position) -> Expectation;
        exact_draws(chiitoitsu::Position) -> Fraction;
        chance_within(chiitoitsu::Position, u32) -> Result<Chance, chiitoitsu::Error>;
    }
    Wait {
        new(u32, u32) -> Result<Wait, chiitoitsu::Error>;
        copies(Wait) -> u32;
        unseen(Wait) -> u32;
        chance_within(Wait, u32) -> Result<Chance, chiitoitsu::Error>;
    }
}

/// Requires each of the types to have these traits, and those of every public type.
macro_rules! traits {
    ($($($type:ty),+: [$($bounds:tt)*];)*) => {
        $(const _: () = {
            const fn has<T: Copy + Debug + Eq + Hash + Send + Sync + 'static + $($bounds)*>() {}
            $(has::<$type>();)+
            #[cfg(feature = "defmt")]
            {
                const fn can_be_logged<T: defmt::Format>() {}
                $(can_be_logged::<$type>();)+
            }
        };)*
    };
}

traits! {
    Expectation, Chance: [Ord + Display + Into<f64>];
    Fraction, Decimal<1>: [Ord + Display];
    Board: [Ord];
    Shape, memory::Position, chiitoitsu::Position, Wait, Round, Bounds: [];
    Hand, Hand14, Tiles: [Display + FromStr<Err = HandError>];
    Tiles: [Default + From<Hand> + From<Hand14>];
    HandErrorKind: [Display];
    Kinds: [Display + IntoIterator<Item = usize, IntoIter = KindsIter>];
    memory::Error, chiitoitsu::Error, HandError: [Error];
}

/// Requires each variant to have exactly these fields.
macro_rules! variants {
    ($($owner:ty { $($variant:ident { $($field:ident: $type:ty),* })* })*) => {
        $(const _: fn() = || {
            type Owner = $owner;
            $(let _ = Owner::$variant { $($field: any::<$type>()),* };)*
        };)*
    };
}

variants! {
    memory::Error {
        NoCards { rows: u32, cols: u32 }
        OddCards { rows: u32, cols: u32 }
        TooManyCards { rows: u32, cols: u32 }
        PairsOutOfRange { pairs: u32 }
        TooLargeForChances { pairs: u32 }
        TooLargeForForgetful { pairs: u32 }
        TooManyPairsLeft { pairs_left: u32 }
        TooManyKnownSingles { pairs_left: u32, known_singles: u32 }
        PercentNotStored { percent: u32 }
        TooManyFaces { faces: u32 }
    }
    chiitoitsu::Error {
        TooManyPairs { pairs: u32 }
        SinglesOutOfRange { pairs: u32, singles: u32 }
        TooManyUnseen { unseen: u32 }
        TooManyDraws { draws: u32 }
        TooFewUnseen { shape: Shape, unseen: u32 }
        TooManyCopies { copies: u32 }
        FewerUnseenThanCopies { copies: u32, unseen: u32 }
        WallTooLong { wall: u32 }
        TooManyVisible { visible: u32, wall: u32 }
        HandNotVisible { kind: usize }
        UnseenOutOfRange { unseen: u32, wall: u32, most: u32 }
    }
    HandErrorKind {
        TileCount { found: usize }
        TileCountAfterDraw { found: usize }
        FifthCopy { rank: u8, suit: char }
        NoSuchHonour { rank: u8 }
        DigitsWithoutSuit {}
        SuitWithoutDigits {}
        MisplacedRed {}
        BonusTile { found: char }
        UnknownCharacter { found: char }
        NotAscii { byte: u8 }
    }
}

const _: Option<&str> = chiitoitsu::kind_name(0);
const _: Option<usize> = chiitoitsu::kind_index("1m");
const _: Tiles = Tiles::EMPTY;
const _: (Board, Hand) = (board!(4, 4), hand!("1122m3344p5566s7z"));

#[test]
fn the_constants_keep_their_values() {
    for (constant, released) in [
        (memory::MAX_CARDS, 2500_u32),
        (memory::MAX_PAIRS, 1250),
        (memory::MAX_CHANCE_PAIRS, 128),
        (memory::MAX_POSITION_PAIRS, 32),
        (memory::MAX_FORGETFUL_PAIRS, 50),
        (memory::MAX_LIMIT_FACES, 10),
        (chiitoitsu::MAX_POSITION_DRAWS, 18),
        (chiitoitsu::HAND_TILES, 13),
        (chiitoitsu::TILE_KINDS, 34),
        (chiitoitsu::MAX_COPIES, 4),
        (chiitoitsu::MAX_PAIRS, 6),
        (chiitoitsu::MAX_UNSEEN, 123),
        (chiitoitsu::MAX_WALL, 69),
        (chiitoitsu::MIN_HIDDEN, 12),
        (chiitoitsu::MAX_HIDDEN, 52),
        (chiitoitsu::MODULUS, 1_000_000_007),
        (Chance::ZERO.billionths(), 0),
        (Chance::ONE.billionths(), 1_000_000_000),
    ] {
        assert_eq!(constant, released);
    }
}

#[test]
fn every_list_of_states_can_be_cloned_and_reversed() {
    fn check<T: PartialEq>(all: impl DoubleEndedIterator<Item = T> + Clone) {
        let forwards: Vec<T> = all.clone().collect();
        assert!(all.rev().eq(forwards.into_iter().rev()));
    }
    check::<Board>(Board::all());
    check::<memory::Position>(memory::Position::all());
    check::<Shape>(Shape::all());
    check::<chiitoitsu::Position>(chiitoitsu::Position::all());
    check::<Wait>(Wait::all());
}
