//! C text with gaps, each marked `@name@`.

use std::fmt::Display;

use pairodds::Chance;

pub struct Template(pub String);

impl Template {
    pub fn set(&mut self, name: &str, value: impl Display) {
        self.0 = self.0.replace(&format!("@{name}@"), &value.to_string());
    }

    pub fn set_list(&mut self, name: &str, entries: impl IntoIterator<Item = u32>) {
        self.set_table(name, [entries.into_iter().collect()]);
    }

    /// Fills `@name@` with the entries, each row on lines of its own, and `@name.type@` with the
    /// narrowest type that holds them.
    pub fn set_table(&mut self, name: &str, rows: impl IntoIterator<Item = Vec<u32>>) {
        const ENTRIES_PER_LINE: usize = 7;
        let rows = Vec::from_iter(rows);
        let bits = match rows.iter().flatten().max() {
            None | Some(..=0xff) => 8,
            Some(..=0xffff) => 16,
            Some(_) => 32,
        };
        let lines = rows.iter().flat_map(|row| row.chunks(ENTRIES_PER_LINE));
        let entries = |line: &[u32]| String::from_iter(line.iter().map(|n| format!(" {n},")));
        let lines = lines.map(|line| format!("\n       {}", entries(line)));
        self.set(&format!("{name}.type"), format_args!("uint{bits}_t"));
        self.set(name, lines.collect::<String>() + "\n    ");
    }

    /// Fills the tables `chances`, `firsts` and `starts`, from each state's chance within a limit.
    pub fn set_chances(&mut self, states: impl Iterator<Item = impl Fn(u32) -> Chance>) {
        const BILLION: u32 = Chance::ONE.billionths();
        let (mut chances, mut firsts, mut starts) = (Vec::new(), Vec::new(), vec![0]);
        for chance in states {
            let all = (0..).map(|limit| chance(limit).billionths());
            let first = all.clone().take_while(|&chance| chance == 0).count();
            let mut band = Vec::from_iter(all.skip(first).take_while(|&chance| chance < BILLION));
            band.push(BILLION);
            firsts.push(first as u32);
            starts.push(starts[chances.len()] + band.len() as u32);
            chances.push(band);
        }
        self.set_table("chances", chances);
        self.set_list("firsts", firsts);
        self.set_list("starts", starts);
    }
}
