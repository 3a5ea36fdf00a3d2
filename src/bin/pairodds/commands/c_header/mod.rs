//! `pairodds header`: a game's tables as a C header. The C text is in the `.h` files beside this one.

mod template;

use pairodds::Chance;
use pairodds::chiitoitsu::{self, Shape};
use pairodds::memory::*;

use crate::args::Game;
use crate::failure::{Failure, Result};
use template::Template;

pub fn text(game: Game, max_pairs: Option<u32>) -> Result<String> {
    let (arguments, Template(functions)) = match (game, max_pairs) {
        (Game::Memory, None) => ("memory".into(), memory(MAX_PAIRS)),
        (Game::Memory, Some(pairs)) => (format!("memory --max-pairs {pairs}"), memory(pairs)),
        (Game::Chiitoitsu, None) => ("chiitoitsu".into(), chiitoitsu()),
        (Game::Chiitoitsu, Some(_)) => {
            let cause = "--max-pairs is only for 'pairodds header memory'";
            return Err(Failure::usage(cause));
        }
    };
    let mut common = Template(include_str!("common.h").into());
    common.set("version", env!("CARGO_PKG_VERSION"));
    common.set("command", format_args!("pairodds header {arguments}"));
    Ok(common.0 + &functions)
}

fn memory(max_pairs: u32) -> Template {
    let mut c = Template(include_str!("memory.h").into());
    let mut boards = |table: &str, limit: u32| {
        c.set(&format!("{table}.pairs"), limit.min(max_pairs));
        Board::all().take(limit.min(max_pairs) as usize)
    };
    let moves = boards("moves", MAX_PAIRS).map(|board| board.expected_moves().thousandths());
    let forgetful = boards("forgetful", MAX_FORGETFUL_PAIRS).map(|board| {
        let means = (0..=board.pairs()).flat_map(|faces| board.expected_moves_remembering(faces));
        means.map(|mean| mean.thousandths()).collect()
    });
    let limits = boards("limits", MAX_FORGETFUL_PAIRS).flat_map(|board| {
        let row = move |faces| (0..100).flat_map(move |percent| board.move_limit(percent, faces));
        (0..=MAX_LIMIT_FACES).map(row).map(Vec::from_iter)
    });
    let chances = boards("chances", MAX_CHANCE_PAIRS)
        .map(|board| move |moves| board.chance_within(moves).unwrap_or(Chance::ONE));
    let positions = (0..=boards("positions", MAX_POSITION_PAIRS).count() as u32).map(|left| {
        let row = (0..=left).flat_map(|known| Position::new(left, known));
        row.map(|p| p.expected_moves().thousandths()).collect()
    });

    c.set("faces", MAX_LIMIT_FACES);
    c.set_list("moves", moves);
    c.set_table("forgetful", forgetful);
    c.set_table("limits", limits);
    c.set_chances(chances);
    c.set_table("positions", positions);
    c
}

fn chiitoitsu() -> Template {
    let mut c = Template(include_str!("chiitoitsu.h").into());
    let spareless = Shape::all().zip(0..).filter(|s| s.0.spares() == 0);
    let means = Shape::all().map(|shape| shape.expected_draws().thousandths());
    c.set("tiles", chiitoitsu::HAND_TILES);
    c.set("pairs", chiitoitsu::MAX_PAIRS);
    c.set("modulus", chiitoitsu::MODULUS);
    c.set_list("spareless", spareless.map(|(_, index)| index));
    c.set_list("residues", Shape::all().map(Shape::modular_draws));
    c.set_list("means", means);
    c.set_chances(Shape::all().map(|shape| move |draws| shape.chance_within(draws)));
    c
}
