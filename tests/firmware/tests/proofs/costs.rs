//! What each lookup costs on a Cortex-M0, at opt-level `s` with LTO.

use std::collections::{BTreeSet, HashMap};
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use firmware::lookups::LOOKUPS;

use crate::elf::{DIVISION, Elf, SOFT_FLOAT};
use crate::image::{CORTEX_M0, Image};
use crate::manual::{self, grouped};

#[derive(Default)]
struct Cost {
    instructions: BTreeSet<u32>,
    stack: u64,
}

/// Runs `every_input` one instruction at a time, and follows each valid call until it returns.
fn trace() -> HashMap<&'static str, Cost> {
    let image = Image::new("every_input", CORTEX_M0, "runtime");
    let elf = image.link(&[]).unwrap();
    let entries: HashMap<_, _> = (LOOKUPS.iter())
        .filter(|lookup| lookup.budget.is_some())
        .map(|lookup| (elf.symbol(lookup.name).address, lookup.name))
        .collect();
    let [returned, accepted] = ["returned", "accepted"].map(|name| elf.symbol(name).address);

    // Most instructions only make the inputs. They run unlogged, and no lookup calls them.
    let harness = elf.names_with(&[
        "core::iter",
        "core::ops::function",
        "firmware::inputs",
        "LOOKUPS",
    ]);
    let logged = (elf.symbols.iter()).filter(|s| s.size > 0 && !harness.contains(&&*s.name));
    let logged = Vec::from_iter(logged.map(|s| format!("{:#x}+{}", s.address, s.size))).join(",");

    let single_step: &[&str] = match CORTEX_M0.emulator_version() {
        version if version < (8, 1) => &["-singlestep"],
        _ => &["-accel", "tcg,one-insn-per-tb=on"],
    };
    let mut qemu = image.emulator(
        &[
            single_step,
            &[
                "-d",
                "cpu,nochain",
                "-dfilter",
                &logged,
                "-D",
                "/dev/stdout",
            ],
        ]
        .concat(),
    );
    let mut qemu = qemu.stdout(Stdio::piped()).spawn().unwrap();
    let log = BufReader::new(qemu.stdout.take().unwrap()).lines();
    let mut steps = log.filter_map(|line| registers(&line.unwrap()));

    let mut costs = HashMap::<_, Cost>::new();
    let mut last_call = None;
    while let Some([top_of_stack, pc]) = steps.next() {
        if let Some(&function) = entries.get(&pc) {
            let (mut instructions, mut stack) = (1, 0);
            for [sp, _] in steps.by_ref().take_while(|&[_, pc]| pc != returned) {
                instructions += 1;
                stack = stack.max(top_of_stack - sp);
            }
            last_call = Some((function, instructions, stack));
        } else if pc == accepted {
            let (function, instructions, stack) = last_call.take().unwrap();
            let cost = costs.entry(function).or_default();
            cost.instructions.insert(instructions);
            cost.stack = cost.stack.max(stack);
        }
    }
    assert!(qemu.wait().unwrap().success());
    costs
}

/// SP and PC, from the line `R12=… R13=… R14=… R15=…`.
fn registers(line: &str) -> Option<[u64; 2]> {
    let mut values = line.strip_prefix("R12=")?.split(' ').skip(1).step_by(2);
    Some([(); 2].map(|()| u64::from_str_radix(&values.next().unwrap()[4..], 16).unwrap()))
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
    let mut rows = Vec::new();
    for lookup in LOOKUPS {
        let Some(budget) = lookup.budget else {
            continue;
        };
        let (
            Cost {
                instructions,
                stack,
            },
            elf,
        ) = (&costs[lookup.name], alone(lookup.name, "link-only"));
        let (fewest, most) = (
            *instructions.first().unwrap(),
            *instructions.last().unwrap(),
        );
        let count = match instructions.len() {
            1 => grouped(most.into()),
            _ => format!("{} to {}", grouped(fewest.into()), grouped(most.into())),
        };
        let row = format!(
            "| {} | {count} | {} B | {stack} B |",
            budget.row,
            grouped(elf.flash)
        );
        println!("{row}");

        assert!(
            most <= budget.instructions && instructions.len() <= budget.paths,
            "{instructions:?}"
        );
        assert!(elf.flash <= budget.flash && *stack <= budget.stack);
        assert_eq!(luxuries(&elf), [false; 3], "{elf:#?}");
        rows.push(row);
    }
    assert_eq!(luxuries(&alone("control", "link-only")), [true; 3]);

    assert_eq!(
        alone("text_shape", "link-only,defaults").flash,
        alone("text_shape", "link-only").flash
    );
    let in_a_const = alone("par_in_a_const", "link-only");
    assert_eq!(in_a_const.flash, in_a_const.symbol("par_in_a_const").size);
    assert!(in_a_const.flash <= 16);

    manual::assert_says(&rows.join("\n"));
    let from_str = alone("str_shape", "link-only,from-str");
    manual::assert_says(&format!("takes {}", manual::roughly(from_str.flash)));
}
