//! The C headers as the command writes them, and the compilers that are run on them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use pairodds::chiitoitsu::{HAND_TILES, MAX_UNSEEN};
use pairodds::memory::{
    MAX_CHANCE_PAIRS, MAX_FORGETFUL_PAIRS, MAX_LIMIT_FACES, MAX_PAIRS, MAX_POSITION_PAIRS,
};

use crate::tools::succeed;

const WARNINGS: &str = "-Wall -Wextra -Wpedantic -Wconversion -Werror";

/// The command that `PAIRODDS` names, as CI has built it already, or else one built here.
fn command(scratch: &Path) -> Command {
    if let Some(built) = std::env::var_os("PAIRODDS") {
        return Command::new(built);
    }
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."));
    cargo.args([
        "run",
        "--quiet",
        "--locked",
        "--features=cli",
        "--target-dir",
    ]);
    cargo.arg(scratch.join("command")).arg("--");
    cargo
}

/// A folder with both headers in it.
pub struct Headers(pub PathBuf);

impl Headers {
    pub fn write(test: &str, max_pairs: Option<u32>) -> Self {
        let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
        let folder = scratch.join(format!("{test}-{}", max_pairs.unwrap_or(0)));
        fs::create_dir_all(&folder).unwrap();
        for (game, max_pairs) in [("memory", max_pairs), ("chiitoitsu", None)] {
            let mut pairodds = command(scratch);
            pairodds.args(["header", game]);
            pairodds.args(max_pairs.map(|pairs| format!("--max-pairs={pairs}")));
            let header = succeed(&mut pairodds).unwrap();
            fs::write(folder.join(game).with_extension("h"), header).unwrap();
        }
        Self(folder)
    }

    /// Runs a compiler or a linter on a program in `c/`, which may be several files.
    pub fn feed(&self, command: &str, program: &str) {
        let mut words = command.split_whitespace();
        let mut tool = Command::new(words.next().unwrap());
        tool.current_dir(&self.0).args(words).arg("-I.");
        macro_rules! define {
            ($($limit:ident),*) => { $(tool.arg(format!("-D{}={}", stringify!($limit), $limit));)* };
        }
        define!(
            MAX_PAIRS,
            MAX_FORGETFUL_PAIRS,
            MAX_CHANCE_PAIRS,
            MAX_LIMIT_FACES,
            MAX_POSITION_PAIRS,
            HAND_TILES,
            MAX_UNSEEN
        );
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("c");
        tool.args(program.split(' ').map(|file| folder.join(file)));
        succeed(&mut tool).unwrap_or_else(|errors| panic!("{command}:\n{errors}"));
    }

    pub fn compile(&self, compiler: &str, program: &str) -> PathBuf {
        self.feed(&format!("{compiler} {WARNINGS} -o program"), program);
        self.0.join("program")
    }
}
