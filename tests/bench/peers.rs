//! Each group does one job in several ways, on the same inputs. Compare rows within a group.

use std::hint::black_box;

use divan::Bencher;
use divan::counter::ItemsCount;
use fastrand::Rng;
use pairodds::chiitoitsu::{Hand, Hand14};
use pairodds::memory::{Board, MAX_PAIRS};

/// Too many for the branch predictor to learn by heart.
const INPUTS: usize = 50_000;

fn main() {
    divan::main();
}

/// Times a pass over the inputs. Every row of a group must give the same answers as `ours`.
fn pass<I, O: PartialEq>(
    bencher: Bencher,
    inputs: &[I],
    ours: impl Fn(&I) -> O,
    job: impl Fn(&I) -> O,
) {
    assert!(inputs.iter().all(|input| job(input) == ours(input)));
    bencher
        .counter(ItemsCount::new(inputs.len()))
        .bench_local(|| {
            for input in black_box(inputs) {
                black_box(job(input));
            }
        });
}

#[divan::bench_group(sample_count = 2000)]
mod board_lookup {
    use super::*;

    /// Rows and columns.
    fn inputs() -> Vec<[u32; 2]> {
        let mut rng = Rng::with_seed(1);
        let sides = std::iter::repeat_with(|| (rng.u32(1..=50), rng.u32(1..=50)));
        let even = sides.filter(|(rows, cols)| rows * cols % 2 == 0);
        even.map(|(rows, cols)| [rows, cols]).take(INPUTS).collect()
    }

    fn ours(&[rows, cols]: &[u32; 2]) -> u64 {
        Board::new(rows, cols).map_or(0, |board| board.expected_moves().to_bits())
    }

    #[divan::bench]
    fn pairodds(bencher: Bencher) {
        pass(bencher, &inputs(), ours, ours);
    }

    static TABLE: [u64; MAX_PAIRS as usize] = {
        let mut table = [0; MAX_PAIRS as usize];
        let mut index = 0;
        while let Ok(board) = Board::with_pairs(index as u32 + 1) {
            table[index] = board.expected_moves().to_bits();
            index += 1;
        }
        table
    };

    /// The same job with no validation.
    #[divan::bench]
    fn bare_index(bencher: Bencher) {
        pass(bencher, &inputs(), ours, |&[rows, cols]| {
            TABLE[(rows * cols / 2 - 1) as usize]
        });
    }
}

mod board_50_by_50 {
    use super::*;

    /// The lookup has no row here: on one repeated input it would flatter `board_lookup`'s figure.
    #[divan::bench]
    fn f64_dp(bencher: Bencher) {
        let stored = pairodds::board!(50, 50).expected_moves().to_f64();
        assert!((solve(1250) - stored).abs() < 1e-9);
        bencher.bench(|| solve(black_box(1250)));
    }

    /// The usual contest solution: bottom up, over three rolling rows, with one division a state.
    fn solve(pairs: usize) -> f64 {
        let mut rows = [(); 3].map(|()| vec![0.0; pairs + 3]);
        rows[0] = (0..pairs + 3).map(|known| known as f64).collect();
        for unseen in 1..=pairs {
            rows.rotate_right(1);
            let [row, one_fewer, two_fewer] = &mut rows;
            let new = 2.0 * unseen as f64;
            let mut previous = 0.0;
            for known in 0..=pairs - unseen {
                let (k, cards) = (known as f64, new + known as f64);
                let per_way = 1.0 / (cards * (cards - 1.0));
                let after_new =
                    k + (1.0 + k) * one_fewer[known] + (new - 2.0) * two_fewer[known + 2];
                previous = 1.0 + new * after_new * per_way + k * (cards - 1.0) * per_way * previous;
                row[known] = previous;
            }
        }
        rows[0][0]
    }
}

macro_rules! text_to_shape {
    ($group:ident, $spell:expr) => {
        mod $group {
            use super::*;

            #[divan::bench]
            fn pairodds(bencher: Bencher) {
                pass(bencher, &hands($spell), from_ascii, from_ascii);
            }

            #[divan::bench]
            fn pairodds_from_str(bencher: Bencher) {
                pass(bencher, &hands($spell), from_ascii, |text| {
                    shape(text.parse().unwrap())
                });
            }

            #[divan::bench]
            fn riichi_elements(bencher: Bencher) {
                pass(bencher, &hands($spell), from_ascii, |text| {
                    let tiles = riichi_elements::tile::tiles_from_str(text);
                    count(tiles.map(|tile| tile.normal_encoding().into()))
                });
            }
        }
    };
}

text_to_shape!(contest_text_to_shape, |text| text);
text_to_shape!(compact_text_to_shape, |text| text
    .parse::<Hand>()
    .unwrap()
    .to_string());

#[divan::bench_group(sample_count = 500)]
mod counts_to_shanten {
    use shanten_dp::{Mode, calc_shanten, make_tile_limits};

    use super::*;

    fn inputs(tiles: usize) -> Vec<[u8; 34]> {
        let count = |kinds: Vec<u8>| {
            let mut counts = [0; 34];
            kinds
                .iter()
                .for_each(|&kind| counts[usize::from(kind)] += 1);
            counts
        };
        deals(tiles).map(count).collect()
    }

    /// Validates the counts, and tallies the pairs and the kinds.
    fn plain<const TILES: u32>(counts: &[u8; 34]) -> Option<i8> {
        let (mut tiles, mut pairs, mut kinds) = (0, 0, 0);
        for &copies in counts {
            if copies > 4 {
                return None;
            }
            tiles += u32::from(copies);
            pairs += i8::from(copies >= 2);
            kinds += i8::from(copies >= 1);
        }
        (tiles == TILES).then_some(6 - pairs + (7 - kinds).max(0))
    }

    #[divan::bench]
    fn plain_loop(bencher: Bencher) {
        pass(bencher, &inputs(13), plain::<13>, plain::<13>);
    }

    /// The same with no early return, which lets the compiler vectorise it.
    fn branchless<const TILES: u8>(counts: &[u8; 34]) -> Option<i8> {
        let (mut tiles, mut most, mut pairs, mut kinds) = (0_u8, 0, 0, 0);
        for &copies in counts {
            tiles = tiles.wrapping_add(copies);
            most = most.max(copies);
            pairs += i8::from(copies >= 2);
            kinds += i8::from(copies >= 1);
        }
        (most <= 4 && tiles == TILES).then_some(6 - pairs + (7 - kinds).max(0))
    }

    #[divan::bench]
    fn vectorised_loop(bencher: Bencher) {
        pass(bencher, &inputs(13), plain::<13>, branchless::<13>);
    }

    #[divan::bench]
    fn pairodds(bencher: Bencher) {
        pass(bencher, &inputs(13), plain::<13>, |counts| {
            Some(Hand::from_counts(counts).ok()?.shape().shanten() as i8)
        });
    }

    #[divan::bench]
    fn pairodds_14_tiles(bencher: Bencher) {
        pass(bencher, &inputs(14), plain::<14>, |counts| {
            let position = Hand14::from_counts(counts).ok()?.best_position();
            Some(position.map_or(-1, |position| position.shape().shanten() as i8))
        });
    }

    #[divan::bench]
    fn shanten_dp(bencher: Bencher) {
        let limits = make_tile_limits(false);
        pass(bencher, &inputs(13), plain::<13>, |counts| {
            calc_shanten(counts, &limits, 4, Mode::SEVEN_PAIRS, false, true).ok()?
        });
    }
}

/// Real deals, as their tiles' kinds in the order dealt.
fn deals(tiles: usize) -> impl Iterator<Item = Vec<u8>> {
    let mut rng = Rng::with_seed(2);
    let mut wall: Vec<u8> = (0..136).map(|tile| tile % 34).collect();
    (0..INPUTS).map(move |_| {
        rng.shuffle(&mut wall);
        wall[..tiles].to_vec()
    })
}

/// Real deals, written tile by tile and then respelled.
fn hands(spell: fn(String) -> String) -> Vec<String> {
    let letters = |kind: u8| [b'1' + kind % 9, b"mpsz"[usize::from(kind / 9)]];
    let text = |kinds: Vec<u8>| {
        kinds
            .into_iter()
            .flat_map(letters)
            .map(char::from)
            .collect()
    };
    deals(13).map(text).map(spell).collect()
}

fn from_ascii(text: &String) -> (u32, u32) {
    shape(Hand::from_ascii(text.as_bytes()).unwrap())
}

fn shape(hand: Hand) -> (u32, u32) {
    (hand.shape().pairs(), hand.shape().singles())
}

/// Pairs and singles, from a peer's tiles.
fn count(kinds: impl Iterator<Item = usize>) -> (u32, u32) {
    let mut copies = [0_u8; 34];
    let (mut held, mut pairs) = (0, 0);
    for kind in kinds {
        copies[kind] += 1;
        held += u32::from(copies[kind] == 1);
        pairs += u32::from(copies[kind] == 2);
    }
    (pairs, held - pairs)
}
