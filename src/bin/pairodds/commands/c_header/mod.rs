//! `pairodds header`: a game's tables as a C header. The C text is in the `.h` files beside this one.

mod template;

use pairodds::Chance;
use pairodds::chiitoitsu::{self, Shape};
use pairodds::memory::{self, Board};

use super::limits;
use crate::args::Game;
use crate::failure::{Failure, Result};
use template::Template;

pub fn text(game: Game, max_pairs: Option<u32>) -> Result<String> {
    let (arguments, Template(functions)) = match (game, max_pairs) {
        (Game::Memory, None) => ("memory".into(), memory(memory::MAX_PAIRS)),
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
        let limit = limit.min(max_pairs);
        c.set(&format!("{table}.pairs"), limit);
        Board::all().take(limit as usize)
    };
    let moves =
        boards("moves", memory::MAX_PAIRS).map(|board| board.expected_moves().thousandths());
    let forgetful = boards("forgetful", memory::MAX_FORGETFUL_PAIRS).map(|board| {
        let means = (0..=board.pairs()).flat_map(|faces| board.expected_moves_remembering(faces));
        means.map(|mean| mean.thousandths()).collect()
    });
    let chances = boards("chances", memory::MAX_CHANCE_PAIRS)
        .map(|board| move |moves| board.chance_within(moves).unwrap_or(Chance::ONE));
    let limits = boards("limits", memory::MAX_FORGETFUL_PAIRS).flat_map(|board| {
        let row = move |faces| limits(board, faces).map(|(_, moves)| moves).collect();
        (0..=memory::MAX_LIMIT_FACES).map(row)
    });
    let most_left = boards("positions", memory::MAX_POSITION_PAIRS).count() as u32;
    let positions = (0..=most_left).map(|left| {
        let positions = (0..=left).flat_map(|known| memory::Position::new(left, known));
        positions
            .map(|position| position.expected_moves().thousandths())
            .collect()
    });

    c.set("faces", memory::MAX_LIMIT_FACES);
    c.set_list("moves", moves);
    c.set_table("limits", limits);
    c.set_table("forgetful", forgetful);
    c.set_chances(chances);
    c.set_table("positions", positions);
    c
}

fn chiitoitsu() -> Template {
    let mut c = Template(include_str!("chiitoitsu.h").into());
    c.set("tiles", chiitoitsu::HAND_TILES);
    c.set("pairs", chiitoitsu::MAX_PAIRS);
    c.set("modulus", chiitoitsu::MODULUS);
    let spareless = (0..)
        .zip(Shape::all())
        .filter(|(_, shape)| shape.spares() == 0);
    c.set_list("spareless", spareless.map(|(index, _)| index));
    c.set_list("residues", Shape::all().map(Shape::modular_draws));
    c.set_list(
        "means",
        Shape::all().map(|shape| shape.expected_draws().thousandths()),
    );
    c.set_chances(Shape::all().map(|shape| move |draws| shape.chance_within(draws)));
    c
}
