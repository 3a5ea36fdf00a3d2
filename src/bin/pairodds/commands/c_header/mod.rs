//! `pairodds header`: a game's tables as a C header. The C text is in the `.h` files beside this one.

mod chiitoitsu;
mod memory;
mod template;

use pairodds::memory::MAX_PAIRS;

use crate::args::Game;
use crate::failure::{Failure, Result};
use template::Template;

pub fn text(game: Game, max_pairs: Option<u32>) -> Result<String> {
    match (game, max_pairs) {
        (Game::Memory, None) => Ok(common_part("memory") + &memory::functions(MAX_PAIRS)),
        (Game::Memory, Some(pairs)) => {
            let arguments = format!("memory --max-pairs {pairs}");
            Ok(common_part(&arguments) + &memory::functions(pairs))
        }
        (Game::Chiitoitsu, None) => Ok(common_part("chiitoitsu") + &chiitoitsu::functions()),
        (Game::Chiitoitsu, Some(_)) => Err(Failure::usage(
            "--max-pairs is only for 'pairodds header memory'",
        )),
    }
}

fn common_part(arguments: &str) -> String {
    let mut template = Template::new(include_str!("common.h"));
    template.set("version", env!("CARGO_PKG_VERSION"));
    template.set("command", format!("pairodds header {arguments}"));
    template.into_text()
}
