//! The one list of lookups. The checksums, the costs and the no-panic image all come from it, and
//! a test fails if it leaves out a `const fn` of the library.

use core::fmt::Debug;
use core::hint::black_box;

use pairodds::chiitoitsu::{
    self, Hand, Hand14, MAX_POSITION_DRAWS, MAX_UNSEEN, Round, Shape, Tiles, Wait, kind_index,
    kind_name,
};
use pairodds::memory::{self, Board, MAX_CHANCE_PAIRS, MAX_FORGETFUL_PAIRS, MAX_PAIRS};
use pairodds::{Expectation, Fraction};

use crate::inputs::{self, beside, up_to};

/// Is shown each answer, or `None` for an input that was refused.
pub type Watcher<'a> = &'a mut dyn FnMut(Option<&dyn Debug>);

pub struct Lookup {
    /// The function's name, which the linker keeps.
    pub name: &'static str,
    pub budget: Option<Budget>,
    pub call_on_every_input: fn(Watcher),
}

/// What a lookup may cost on a Cortex-M0. Each has a row in the manual.
#[derive(Clone, Copy)]
pub struct Budget {
    pub row: &'static str,
    pub instructions: u32,
    /// How many different counts of instructions its valid inputs may take.
    pub paths: usize,
    pub flash: u64,
    pub stack: u64,
}

const fn budget(row: &'static str, instructions: u32, flash: u64) -> Budget {
    Budget {
        row,
        instructions,
        paths: 1,
        flash,
        stack: 64,
    }
}

/// Below a band of chances, on it, and above it.
const BAND: usize = 3;

macro_rules! lookups {
    ($(
        $(#[within($budget:expr)])?
        #[for_each($input:pat in $inputs:expr => $($passed:expr),*)]
        fn $name:ident($($argument:ident: $type:ty),*) -> $answer:ty $body:block
    )*) => {
        $(
            #[inline(never)]
            #[unsafe(no_mangle)]
            fn $name($($argument: $type),*) -> $answer $body
        )*

        pub const LOOKUPS: &[Lookup] = &[$(Lookup {
            name: stringify!($name),
            budget: [$(Some($budget),)? None][0],
            call_on_every_input: |watch| {
                for $input in $inputs {
                    let answer = $name($(black_box($passed)),*);
                    watch(answer.as_ref().map(|answer| answer as _));
                }
            },
        }),*];

        /// Taking a function's address makes the compiler emit it whole, for any arguments.
        #[unsafe(no_mangle)]
        pub fn keep_every_lookup() {
            $(black_box($name as *const ());)*
        }
    };
}

/// What a constructor made. The no-panic image hides it from the optimiser, so that the proof of a
/// lookup does not lean on the constructor beside it.
fn made<T, E>(result: Result<T, E>) -> Option<T> {
    if cfg!(feature = "opaque") {
        black_box(result).ok()
    } else {
        result.ok()
    }
}

fn figures(mean: Expectation) -> impl Debug {
    (
        mean.to_f64().to_bits(),
        mean.thousandths(),
        mean.round::<1>(),
    )
}

fn terms(exact: Fraction) -> (u64, u64) {
    (exact.numerator(), exact.denominator())
}

lookups! {
    #[within(budget("`Board::new`, `expected_moves`", 40, 10_200))]
    #[for_each((rows, cols) in inputs::sides() => rows, cols)]
    fn board_moves(rows: u32, cols: u32) -> Option<u64> {
        Some(made(Board::new(rows, cols))?.expected_moves().to_bits())
    }

    #[within(Budget { paths: 2, ..budget("`Board::new`, `expected_moves_remembering`", 60, 11_000) })]
    #[for_each((pairs, faces) in beside(1..=MAX_FORGETFUL_PAIRS + 1, |pairs| pairs) => 2, pairs, faces)]
    fn forgetful_moves(rows: u32, cols: u32, faces: u32) -> Option<u64> {
        Some(made(made(Board::new(rows, cols))?.expected_moves_remembering(faces))?.to_bits())
    }

    #[within(Budget { paths: BAND, ..budget("`Board::new`, `chance_within`", 80, 10_500) })]
    #[for_each((pairs, moves) in beside(1..=MAX_CHANCE_PAIRS + 1, |pairs| 2 * pairs) => 2, pairs, moves)]
    fn board_chance(rows: u32, cols: u32, moves: u32) -> Option<u32> {
        Some(made(made(Board::new(rows, cols))?.chance_within(moves))?.billionths())
    }

    #[within(budget("`Board::new`, `move_limit`", 70, 21_500))]
    #[for_each(((pairs, percent), faces) in inputs::move_limits() => 2, pairs, percent, faces)]
    fn move_limit(rows: u32, cols: u32, percent: u32, faces: u32) -> Option<u32> {
        made(made(Board::new(rows, cols))?.move_limit(percent, faces))
    }

    #[within(budget("`Board::new`, `star_limits`", 45, 500))]
    #[for_each(pairs in up_to(MAX_FORGETFUL_PAIRS) => 2, pairs)]
    fn star_limits(rows: u32, cols: u32) -> Option<[u32; 3]> {
        made(made(Board::new(rows, cols))?.star_limits())
    }

    // A path for each number of stars.
    #[within(Budget { paths: 4, ..budget("`Board::new`, `stars_earned`", 55, 500) })]
    #[for_each((pairs, moves) in beside(1..=MAX_FORGETFUL_PAIRS + 1, |pairs| 5 * pairs) => 2, pairs, moves)]
    fn stars_earned(rows: u32, cols: u32, moves: u32) -> Option<u32> {
        made(made(Board::new(rows, cols))?.stars_earned(moves))
    }

    #[within(budget("`memory::Position::new`, `expected_moves`", 40, 4_700))]
    #[for_each((left, known) in inputs::memory_positions() => left, known)]
    fn position_moves(left: u32, known: u32) -> Option<u64> {
        Some(made(memory::Position::new(left, known))?.expected_moves().to_bits())
    }

    #[within(budget("`Shape::with_pairs`, `modular_draws`", 25, 256))]
    #[for_each(pairs in up_to(chiitoitsu::MAX_PAIRS) => pairs)]
    fn shape_residue(pairs: u32) -> Option<u32> {
        Some(made(Shape::with_pairs(pairs))?.modular_draws())
    }

    #[within(budget("`Shape::new`, `expected_draws`", 40, 512))]
    #[for_each((pairs, singles) in inputs::shapes() => pairs, singles)]
    fn shape_draws(pairs: u32, singles: u32) -> Option<u64> {
        Some(made(Shape::new(pairs, singles))?.expected_draws().to_bits())
    }

    #[within(Budget { paths: BAND, ..budget("`Shape::new`, `chance_within`", 80, 14_000) })]
    #[for_each(((pairs, singles), draws) in beside(inputs::real_shapes(), |_| MAX_UNSEEN) => pairs, singles, draws)]
    fn shape_chance(pairs: u32, singles: u32, draws: u32) -> Option<u32> {
        Some(made(Shape::new(pairs, singles))?.chance_within(draws).billionths())
    }

    #[within(budget("`Shape::new`, `Position::new`, `expected_draws`", 64, 7_000))]
    #[for_each(((pairs, singles), unseen) in inputs::positions() => pairs, singles, unseen)]
    fn position_draws(pairs: u32, singles: u32, unseen: u32) -> Option<u64> {
        let shape = made(Shape::new(pairs, singles))?;
        Some(made(chiitoitsu::Position::new(shape, unseen))?.expected_draws().to_bits())
    }

    #[within(Budget { paths: 2 * BAND, ..budget("`Shape::new`, `Position::new`, `chance_within`", 100, 53_500) })]
    #[for_each((p, draws) in beside(chiitoitsu::Position::all(), |_| MAX_POSITION_DRAWS)
        => p.shape().pairs(), p.shape().singles(), p.unseen(), draws)]
    fn position_chance(pairs: u32, singles: u32, unseen: u32, draws: u32) -> Option<u32> {
        let position = made(chiitoitsu::Position::new(made(Shape::new(pairs, singles))?, unseen))?;
        Some(made(position.chance_within(draws))?.billionths())
    }

    // With no copy left, no table is read. Each other number of copies has its own run in it.
    #[within(Budget { paths: 1 + 3 * BAND, ..budget("`Wait::new`, `chance_within`", 70, 30_000) })]
    #[for_each(((copies, unseen), draws) in beside(inputs::waits(), |_| MAX_POSITION_DRAWS) => copies, unseen, draws)]
    fn wait_chance(copies: u32, unseen: u32, draws: u32) -> Option<u32> {
        Some(made(made(Wait::new(copies, unseen))?.chance_within(draws))?.billionths())
    }

    #[within(Budget { stack: 416, ..budget("`Hand::from_ascii` on 26 bytes, `shape`", 3_000, 2_176) })]
    #[for_each(text in inputs::contest_texts() => &text)]
    fn text_shape(text: &[u8]) -> Option<Shape> {
        Some(made(Hand::from_ascii(text))?.shape())
    }

    #[within(Budget { stack: 192, ..budget("`Hand::from_counts`, `shape`", 600, 1_024) })]
    #[for_each(counts in inputs::counts() => &counts)]
    fn counts_shape(counts: &[u8; 34]) -> Option<Shape> {
        Some(made(Hand::from_counts(counts))?.shape())
    }

    #[within(Budget { paths: usize::MAX, stack: 288, ..budget("`Round::new`, `chance`", 1_200, 114_000) })]
    #[for_each((hand, visible, wall) in inputs::rounds() => hand, visible, wall)]
    fn round_chance(hand: Hand, visible: Tiles, wall: u32) -> Option<(u32, u32)> {
        let bounds = made(made(Round::new(visible, wall))?.chance(hand))?;
        Some((bounds.at_least().billionths(), bounds.at_most().billionths()))
    }

    #[within(Budget { paths: usize::MAX, stack: 448, ..budget("`Round::new`, `advise`", 2_100, 115_500) })]
    #[for_each((hand, visible, wall) in inputs::rounds_after_a_draw() => hand, visible, wall)]
    fn round_advice(hand: Hand14, visible: Tiles, wall: u32) -> Option<(usize, u32, u32)> {
        let (discard, bounds) = made(made(Round::new(visible, wall))?.advise(hand))??;
        Some((discard, bounds.at_least().billionths(), bounds.at_most().billionths()))
    }

    #[for_each((counts, wall) in inputs::counts().zip(0..) => &counts, wall)]
    fn rest_of_round(counts: &[u8; 34], wall: u32) -> Option<impl Debug> {
        let round = made(Round::new(made(Tiles::from_counts(counts))?, wall))?;
        let after_a_call = round.with_unseen(black_box(60));
        Some((round.draws_left(), round.unseen(), round.copies_left(), after_a_call, kind_name(wall as usize)))
    }

    #[for_each((counts, kind) in inputs::counts().zip((0..36).cycle()) => &counts, kind)]
    fn one_more_tile(counts: &[u8; 34], kind: usize) -> Option<impl Debug> {
        Some((made(Hand::from_counts(counts))?.draw(kind), made(Tiles::from_counts(counts))?.with(kind)))
    }

    #[for_each((hand, visible, wall) in inputs::every_set_of_copies().chain(inputs::every_number_of_whole_singles()) => hand, visible, wall)]
    fn kept_singles(hand: Hand, visible: Tiles, wall: u32) -> Option<impl Debug> {
        made(made(Round::new(visible, wall))?.chance(hand))
    }

    #[for_each(counts in inputs::counts_after_a_draw() => &counts)]
    fn discards(counts: &[u8; 34]) -> Option<impl Debug> {
        let hand = made(Hand14::from_counts(counts))?;
        let discards = black_box(hand.best_discards());
        let unseen = core::array::from_fn(|kind| [3, 0, 255, 1][kind & 3]);
        let by_the_rule = hand.discards_given(black_box(&unseen));
        Some((discards, discards.contains(black_box(21)), discards.is_empty(), by_the_rule, hand.best_position(), hand.discard(black_box(21))))
    }

    // These two are always inlined, so only their addresses give them a symbol.
    #[for_each(counts in inputs::counts() => &counts)]
    fn whole_from_counts(counts: &[u8; 34]) -> Option<impl Debug> {
        let thirteen = black_box::<fn(_) -> _>(Hand::from_counts)(counts);
        Some((thirteen, black_box::<fn(_) -> _>(Hand14::from_counts)(counts)))
    }

    #[for_each(pairs in up_to(MAX_PAIRS) => pairs)]
    fn rest_of_board(pairs: u32) -> Option<impl Debug> {
        Some(black_box(Board::with_pairs(pairs)).map_err(memory::Error::rule).map(|board| {
            let chance = board.chance_within(pairs).map(|chance| (chance.to_f64().to_bits(), chance.percent::<2>()));
            let span = (board.pairs(), board.fewest_moves(), board.most_moves());
            (span, figures(board.expected_moves()), chance)
        }))
    }

    #[for_each(((pairs, singles), unseen) in inputs::positions() => pairs, singles, unseen)]
    fn rest_of_position(pairs: u32, singles: u32, unseen: u32) -> Option<impl Debug> {
        let p = made(chiitoitsu::Position::at_best(made(Shape::new(pairs, singles))?, unseen))?;
        let s = p.shape();
        let span = (s.spares(), s.shanten(), s.fewest_draws(), s.most_draws());
        let dealt = (terms(s.exact_draws()), s.modular_draws());
        Some((span, dealt, terms(p.exact_draws()), p.modular_draws(), figures(p.expected_draws())))
    }

    #[for_each(name in ["1m", "5pr", "0s", "C", "", "11m", "8z"] => name)]
    fn index_of_a_tile(name: &str) -> Option<usize> {
        kind_index(name)
    }

    #[for_each(text in inputs::TEXTS.map(str::as_bytes) => text)]
    fn rest_of_hand(text: &[u8]) -> Option<impl Debug> {
        let cause = |error: chiitoitsu::HandError| (error.kind().rule(), error.offset());
        let thirteen = black_box(Hand::from_ascii(text)).map(Hand::counts).map_err(cause);
        let any = black_box(Tiles::from_ascii(text)).map(Tiles::counts).map_err(cause);
        Some((any, thirteen, black_box(Hand14::from_ascii(text)).map(Hand14::counts).map_err(cause)))
    }
}
