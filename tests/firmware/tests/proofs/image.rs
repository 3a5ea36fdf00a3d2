//! Building and running an image.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::elf::Elf;
use crate::tools::{rustc, succeed};

#[derive(Clone, Copy)]
pub struct Chip {
    pub target: &'static str,
    /// The runner that `.cargo/config.toml` names.
    emulator: &'static str,
}

const fn chip(target: &'static str, emulator: &'static str) -> Chip {
    Chip { target, emulator }
}

pub const CORTEX_M0: Chip = chip("thumbv6m-none-eabi", "qemu-system-arm");
pub const CORTEX_M4F: Chip = chip("thumbv7em-none-eabihf", "qemu-system-arm");
pub const RISC_V: Chip = chip("riscv32imc-unknown-none-elf", "qemu-system-riscv32");
pub const BIG_ENDIAN: Chip = chip("armebv7r-none-eabi", "qemu-armeb");
pub const AVR: Chip = chip("avr-none", "simavr");

impl Chip {
    pub fn cargo(self, verb: &str) -> Command {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args([verb, "--quiet", "--locked", "--target", self.target]);
        cargo.current_dir(env!("CARGO_MANIFEST_DIR"));
        cargo.arg("--target-dir").arg(env!("CARGO_TARGET_TMPDIR"));

        // `core` is built from source for every chip, so that the figures are the same everywhere.
        let sysroot = PathBuf::from(rustc(&["--print", "sysroot"]));
        assert!(
            env::var_os("__CARGO_TESTS_ONLY_SRC_ROOT").is_some()
                || sysroot.join("lib/rustlib/src/rust").exists(),
            "the source of `core` is missing: run `rustup component add rust-src`"
        );
        cargo.env("RUSTC_BOOTSTRAP", "1").arg("-Zbuild-std=core");
        cargo
    }

    /// QEMU's major and minor version.
    pub fn emulator_version(self) -> (u32, u32) {
        let banner = succeed(Command::new(self.emulator).arg("--version")).unwrap();
        let (_, version) = banner.split_once("version ").unwrap();
        let mut numbers = version.split('.').map(|number| number.parse().unwrap());
        (numbers.next().unwrap(), numbers.next().unwrap())
    }
}

pub struct Image {
    pub example: &'static str,
    pub chip: Chip,
    pub features: &'static str,
    pub profile: &'static str,
    /// For the library and this package alone, so that one `core` serves every level.
    pub opt_level: Option<&'static str>,
}

impl Image {
    pub fn new(example: &'static str, chip: Chip, features: &'static str) -> Self {
        Self {
            example,
            chip,
            features,
            profile: "release",
            opt_level: None,
        }
    }

    fn cargo(&self, verb: &str) -> Command {
        let mut cargo = self.chip.cargo(verb);
        cargo.args(["--example", self.example, "--features", self.features]);
        for package in ["pairodds", "firmware"] {
            let key = format!(
                "--config=profile.{}.package.{package}.opt-level",
                self.profile
            );
            cargo.args(self.opt_level.map(|level| format!("{key}={level}")));
        }
        cargo.args(["--profile", self.profile, "--"]);
        cargo
    }

    /// The linked image, or the compiler's errors.
    pub fn link(&self, rustc_args: &[&str]) -> Result<Elf, String> {
        succeed(self.cargo("rustc").args(rustc_args))?;
        Ok(Elf::read(&self.path()))
    }

    pub fn path(&self) -> PathBuf {
        let folder = [self.chip.target, self.profile, "examples"].join("/");
        let path = Path::new(env!("CARGO_TARGET_TMPDIR"))
            .join(folder)
            .join(self.example);
        path.with_extension(if self.chip.target == AVR.target {
            "elf"
        } else {
            ""
        })
    }

    pub fn emulator(&self, qemu_args: &[&str]) -> Command {
        self.chip.emulator_version();
        let mut cargo = self.cargo("run");
        cargo.args(qemu_args);
        cargo
    }

    /// What the image prints.
    pub fn run(&self, qemu_args: &[&str]) -> String {
        succeed(&mut self.emulator(qemu_args)).unwrap_or_else(|errors| panic!("{errors}"))
    }
}
