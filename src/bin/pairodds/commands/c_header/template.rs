//! C text with gaps, each marked `@name@`.

use std::fmt::Display;

use pairodds::Chance;

const ENTRIES_PER_LINE: usize = 7;

pub struct Template {
    text: String,
}

impl Template {
    pub fn new(text: &str) -> Self {
        Self { text: text.into() }
    }

    pub fn into_text(self) -> String {
        self.text
    }

    pub fn set(&mut self, name: &str, value: impl Display) {
        self.text = self.text.replace(&format!("@{name}@"), &value.to_string());
    }

    pub fn set_list(&mut self, name: &str, entries: Vec<u32>) {
        self.set_table(name, &[entries]);
    }

    /// Fills `@name@` with the entries, each row on lines of its own, and `@name.type@` with the
    /// narrowest type that holds them.
    pub fn set_table(&mut self, name: &str, rows: &[Vec<u32>]) {
        let narrowest_type = match rows.iter().flatten().max() {
            None | Some(..=0xff) => "uint8_t",
            Some(..=0xffff) => "uint16_t",
            Some(_) => "uint32_t",
        };
        let mut entries = String::new();
        for line in rows.iter().flat_map(|row| row.chunks(ENTRIES_PER_LINE)) {
            entries += "\n       ";
            for entry in line {
                entries += &format!(" {entry},");
            }
        }
        self.set(&format!("{name}.type"), narrowest_type);
        self.set(name, entries + "\n    ");
    }

    /// Fills the tables `chances`, `firsts` and `starts`. A row has one state's chance within each
    /// limit, from 0 to its longest game. Only a band of it is kept: from the first chance above 0
    /// to the first of 1.
    pub fn set_chances(&mut self, rows: &[Vec<Chance>]) {
        let mut bands: Vec<Vec<u32>> = Vec::new();
        let mut firsts = Vec::new();
        let mut starts = vec![0];
        let mut entries = 0;
        for row in rows {
            let first = row.partition_point(|&chance| chance == Chance::ZERO);
            let last = row.partition_point(|&chance| chance < Chance::ONE);
            let band = &row[first..=last];
            bands.push(band.iter().map(|chance| chance.billionths()).collect());
            firsts.push(first as u32);
            entries += band.len() as u32;
            starts.push(entries);
        }
        self.set_table("chances", &bands);
        self.set_list("firsts", firsts);
        self.set_list("starts", starts);
    }
}
