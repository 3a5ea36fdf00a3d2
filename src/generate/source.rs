//! Tables as source text: bare array expressions, one labelled entry a line.

use std::fmt::{Display, Write};

use super::distribution::Distribution;
use crate::layout::BILLION;

/// One generated file.
pub struct Source {
    pub name: String,
    pub text: String,
}

/// One entry of a table.
pub struct Row<Value> {
    /// Where the library will look for it.
    pub index: usize,
    /// The state that it belongs to.
    pub label: String,
    pub value: Value,
}

impl Source {
    pub fn expression(name: &str, value: impl Display) -> Self {
        Self {
            name: name.to_owned(),
            text: format!("{value}\n"),
        }
    }

    pub fn array(name: &str, rows: impl IntoIterator<Item = Row<String>>) -> Self {
        let mut text = String::from("[\n");
        for (place, row) in rows.into_iter().enumerate() {
            assert_eq!(row.index, place, "{name}: {} is out of place", row.label);
            writeln!(text, "    {}, // {}", row.value, row.label).unwrap();
        }
        Self::expression(name, text + "]")
    }

    /// The parts of the library's `Distributions`, for limits up to `last_limit`.
    pub fn distributions<'a>(
        name: &str,
        last_limit: u32,
        rows: impl IntoIterator<Item = Row<&'a Distribution>>,
    ) -> [Self; 3] {
        let (mut bands, mut chances) = (Vec::new(), Vec::new());
        for row in rows {
            let band: Vec<_> = (row.value.billionths())
                .skip_while(|&(_, chance)| chance == 0)
                .take_while(|&(limit, chance)| chance < BILLION && limit <= last_limit as usize)
                .collect();
            let first_limit = band.first().map_or(row.value.most(), |&(limit, _)| limit);
            let value = format!("({first_limit}, {}, {})", band.len(), chances.len());
            for (limit, chance) in band {
                chances.push(Row {
                    index: chances.len(),
                    label: format!("{}, within {limit}", row.label),
                    value: chance.to_string(),
                });
            }
            bands.push(Row {
                index: row.index,
                label: row.label,
                value,
            });
        }
        [
            Self::expression(&format!("{name}_length"), chances.len()),
            Self::array(&format!("{name}_bands"), bands),
            Self::array(name, chances),
        ]
    }
}

/// The bits of an `f64`, as a literal.
pub fn hex(bits: u64) -> String {
    format!("{bits:#018x}")
}
