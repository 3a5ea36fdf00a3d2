//! Running the compilers and the simulator.

use std::env;
use std::path::Path;
use std::process::{Command, Output};

fn output(command: &mut Command) -> Output {
    let output = command.output();
    output.unwrap_or_else(|error| panic!("is {:?} installed? {error}", command.get_program()))
}

/// A command's output, or else all that it said.
pub fn succeed(command: &mut Command) -> Result<String, String> {
    let output = output(command);
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    if output.status.success() {
        Ok(out)
    } else {
        Err(out + &err)
    }
}

pub fn rustc(args: &[&str]) -> String {
    let rustc = env::var_os("RUSTC").unwrap_or("rustc".into());
    succeed(Command::new(rustc).args(args))
        .unwrap()
        .trim()
        .into()
}

/// What a program prints on an AVR's UART.
pub fn serial_output(program: &Path, chip: &str) -> String {
    // A chip that has gone astray never sleeps, so the simulator would never end.
    let mut simavr = Command::new("timeout");
    let output = output(
        simavr
            .args(["120", "simavr", "-m", chip, "-f", "16000000"])
            .arg(program),
    );
    let log = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{log}");
    // Each line comes in green, with its end shown as a dot.
    let lines = log.split("\x1b[32m").skip(1);
    lines
        .map(|line| line.split(".\n").next().unwrap().to_owned() + "\n")
        .collect()
}
