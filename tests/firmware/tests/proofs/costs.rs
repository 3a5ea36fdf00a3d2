//! What each lookup costs on a Cortex-M0, at opt-level `s` with LTO.

use std::collections::{BTreeSet, HashMap};
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::elf::{DIVISION, Elf, SOFT_FLOAT};
use crate::image::{CORTEX_M0, Image};

struct Budget {
    /// Its name in `src/lookups.rs`.
    function: &'static str,
    /// How many inputs `every_input` gives it.
    calls: usize,
    instructions: u32,
    same_for_every_input: bool,
    flash: u64,
    stack: u64,
}

const fn lookup(function: &'static str, calls: usize, instructions: u32, flash: u64) -> Budget {
    Budget {
        function,
        calls,
        instructions,
        same_for_every_input: true,
        flash,
        stack: 64,
    }
}

/// A limit below, on and above the stored run takes three different paths.
const fn chance(function: &'static str, calls: usize, flash: u64) -> Budget {
    Budget {
        same_for_every_input: false,
        ..lookup(function, calls, 80, flash)
    }
}

const BUDGETS: [Budget; 8] = [
    lookup("board_moves", 14_103, 40, 10_200),
    lookup("shape_residue", 7, 25, 256),
    lookup("shape_draws", 28, 40, 512),
    lookup("position_moves", 561, 40, 4_700),
    lookup("position_draws", 824, 64, 7_000),
    chance("board_chance", 16_768, 10_500),
    chance("shape_chance", 3_500, 14_000),
    // A parser, not a lookup: it keeps its tally on the stack.
    Budget {
        stack: 384,
        ..lookup("hand_shape", 84, 3_000, 2_048)
    },
];

#[derive(Default)]
struct Cost {
    calls: usize,
    instructions: BTreeSet<u32>,
    stack: u64,
}

/// Runs `every_input` one instruction at a time, and follows each call until it returns.
fn trace() -> HashMap<&'static str, Cost> {
    let image = Image::new("every_input", CORTEX_M0, "runtime");
    let elf = image.link(&[]).unwrap();
    let entries = BUDGETS.map(|budget| (elf.symbol(budget.function).address, budget.function));

    let single_step: &[&str] = match CORTEX_M0.emulator_version() {
        version if version < (8, 1) => &["-singlestep"],
        _ => &["-accel", "tcg,one-insn-per-tb=on"],
    };
    let mut qemu =
        image.emulator(&[single_step, &["-d", "cpu,nochain", "-D", "/dev/stdout"]].concat());
    let mut qemu = qemu.stdout(Stdio::piped()).spawn().unwrap();
    let log = BufReader::new(qemu.stdout.take().unwrap()).lines();
    let mut steps = log.filter_map(|line| registers(&line.unwrap()));

    let mut costs = HashMap::<_, Cost>::new();
    while let Some([top_of_stack, link, pc]) = steps.next() {
        let Some(&(_, function)) = entries.iter().find(|entry| entry.0 == pc) else {
            continue;
        };
        let cost = costs.entry(function).or_default();
        let mut instructions = 1;
        for [sp, ..] in steps.by_ref().take_while(|&[.., pc]| pc != link & !1) {
            instructions += 1;
            cost.stack = cost.stack.max(top_of_stack - sp);
        }
        cost.calls += 1;
        cost.instructions.insert(instructions);
    }
    assert!(qemu.wait().unwrap().success());
    costs
}

/// SP, LR and PC, from the line `R12=… R13=… R14=… R15=…`.
fn registers(line: &str) -> Option<[u64; 3]> {
    let mut values = line.strip_prefix("R12=")?.split(' ').skip(1);
    Some([(); 3].map(|()| u64::from_str_radix(&values.next().unwrap()[4..], 16).unwrap()))
}

/// An image of this function and whatever it needs.
fn alone(function: &str, features: &'static str) -> Elf {
    let entry = format!("-Clink-arg=--entry={function}");
    let elf = Image::new("alone", CORTEX_M0, features)
        .link(&[&entry])
        .unwrap();
    assert!(elf.symbol(function).size > 0);
    elf
}

/// Whether the image uses static RAM, soft float and a division routine.
fn luxuries(elf: &Elf) -> [bool; 3] {
    let calls = |helpers| !elf.names_with(helpers).is_empty();
    [elf.static_ram > 0, calls(SOFT_FLOAT), calls(DIVISION)]
}

#[test]
fn each_lookup_is_within_its_budget_and_an_unused_table_costs_nothing() {
    let costs = trace();
    println!(
        "{:<16} {:>6} {:>14} {:>7} {:>7}",
        "function", "calls", "instructions", "flash", "stack"
    );
    for budget in BUDGETS {
        let (function, elf) = (budget.function, alone(budget.function, "link-only"));
        let Cost {
            calls,
            instructions,
            stack,
        } = &costs[function];
        let counts = format!("{instructions:?}");
        println!(
            "{function:<16} {calls:>6} {counts:>14} {:>7} {stack:>7}",
            elf.flash
        );

        assert_eq!(*calls, budget.calls, "{function}");
        assert!(
            instructions
                .iter()
                .all(|&count| count <= budget.instructions),
            "{function}"
        );
        assert!(
            instructions.len() == 1 || !budget.same_for_every_input,
            "{function}"
        );
        assert!(
            elf.flash <= budget.flash && *stack <= budget.stack,
            "{function}"
        );
        assert_eq!(luxuries(&elf), [false; 3], "{function}: {elf:#?}");
    }
    assert_eq!(luxuries(&alone("control", "link-only")), [true; 3]);

    let flash_with_defaults = |function| alone(function, "link-only,defaults").flash;
    println!(
        "FromStr with `unicode`: {} B of flash",
        flash_with_defaults("str_shape")
    );
    assert_eq!(
        flash_with_defaults("hand_shape"),
        alone("hand_shape", "link-only").flash
    );

    let in_a_const = alone("par_in_a_const", "link-only");
    println!("a lookup in a const item: {} B of flash", in_a_const.flash);
    assert_eq!(in_a_const.flash, in_a_const.symbol("par_in_a_const").size);
    assert!(in_a_const.flash <= 16);
}
