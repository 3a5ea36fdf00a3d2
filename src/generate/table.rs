//! Tables as source text: bare array expressions, one labelled entry a line.

use std::fmt::Write;

use super::odds::Odds;
use crate::layout::BILLION;

/// One generated file.
pub struct Table {
    pub name: &'static str,
    pub source: String,
}

/// One entry of a table.
pub struct Row<Value> {
    /// Where the library will look for it.
    pub index: usize,
    /// The state that it belongs to.
    pub label: String,
    pub value: Value,
}

impl Table {
    pub fn array(name: &'static str, rows: impl IntoIterator<Item = Row<String>>) -> Self {
        let mut source = String::from("[\n");
        for (place, row) in rows.into_iter().enumerate() {
            assert_eq!(row.index, place, "{name}: {} is out of place", row.label);
            writeln!(source, "    {}, // {}", row.value, row.label).unwrap();
        }
        source.push_str("]\n");
        Self { name, source }
    }

    /// The two halves of a `Ladders`: each state's run, and the rungs of all the runs, end to end.
    pub fn ladders<'a>(
        [runs_name, rungs_name]: [&'static str; 2],
        rows: impl IntoIterator<Item = Row<&'a Odds>>,
    ) -> [Self; 2] {
        let (mut runs, mut rungs) = (Vec::new(), Vec::new());
        for row in rows {
            let run: Vec<_> = (row.value.billionths())
                .skip_while(|&(_, chance)| chance == 0)
                .take_while(|&(_, chance)| chance < BILLION)
                .collect();
            let first_limit = run.first().map_or(row.value.most(), |&(limit, _)| limit);
            let value = format!("({first_limit}, {}, {})", run.len(), rungs.len());
            for (limit, chance) in run {
                rungs.push(Row {
                    index: rungs.len(),
                    label: format!("{}, within {limit}", row.label),
                    value: chance.to_string(),
                });
            }
            runs.push(Row {
                index: row.index,
                label: row.label,
                value,
            });
        }
        [Self::array(runs_name, runs), Self::array(rungs_name, rungs)]
    }
}

/// The bits of an `f64`, as a literal.
pub fn hex(bits: u64) -> String {
    format!("{bits:#018x}")
}
