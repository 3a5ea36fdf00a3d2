//! Solves both games, audits the result, and writes the tables that the library includes.

#[path = "src/generate/mod.rs"]
mod generate;
#[path = "src/layout/mod.rs"]
mod layout;

use std::{env, fs, path::PathBuf, thread};

use generate::{chiitoitsu, kept_singles, memory, move_limits, waits};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    // Cargo reruns a script that it had to recompile, which covers the modules above.
    println!("cargo::rerun-if-changed=build.rs");

    // These take half as long as all the rest, so they have a thread of their own.
    let limits = thread::spawn(move_limits::tables);

    let seven_pairs = chiitoitsu::solve();
    #[cfg(feature = "audit")]
    generate::audit::run(&seven_pairs, audit_seed()?)?;

    let mut tables = memory::tables();
    tables.extend(limits.join().map_err(|_| "no move limits")?);
    tables.extend(chiitoitsu::tables(&seven_pairs));
    tables.extend(waits::tables());
    tables.extend(kept_singles::tables());
    #[cfg(feature = "unicode")]
    tables.push(generate::symbols::table());

    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    for table in tables {
        fs::write(folder.join(table.name).with_extension("rs"), table.text)?;
    }
    Ok(())
}

/// The seed to replay, or else one drawn when this script was compiled.
#[cfg(feature = "audit")]
fn audit_seed() -> Result<u64> {
    const REPLAY: &str = generate::audit::REPLAY_VARIABLE;
    println!("cargo::rerun-if-env-changed={REPLAY}");
    match env::var_os(REPLAY) {
        None => Ok(const_random::const_random!(u64)),
        Some(seed) => (seed.to_string_lossy().parse())
            .map_err(|_| format!("{REPLAY} must be a whole number below 2^64").into()),
    }
}
