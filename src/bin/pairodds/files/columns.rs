//! Which columns of a sheet are read: by their usual names, or by those that `--column` gives.

use crate::args::Role::{self, *};

/// How many lines are searched for a header.
pub const FIRST_LINES: u64 = 20;

/// Columns that are read together, each with its name.
pub type Choice = &'static [(Role, &'static str)];

/// The first choice that a header has is the one that is read.
pub const BOARDS: &[Choice] = &[
    &[(Pairs, "pairs")],
    &[(Cards, "cards")],
    &[(Rows, "rows"), (Cols, "cols")],
    &[(Rows, "rows"), (Cols, "columns")],
    &[(Cols, "width"), (Rows, "height")],
    &[(Rows, "n"), (Cols, "m")],
    &[(Size, "size")],
    &[(Size, "grid")],
    &[(Size, "board")],
];
pub const HANDS: &[Choice] = &[
    &[(Hand, "hand")],
    &[(Hand, "hands")],
    &[(Hand, "tiles")],
    &[(Hand, "手牌")],
];
/// These are read if they are there.
pub const BESIDE_A_HAND: Choice = &[(Draw, "draw"), (Unseen, "unseen")];

#[derive(Clone, Copy)]
pub struct Columns<'a> {
    pub choices: &'static [Choice],
    pub optional: Choice,
    /// The names that `--column` gives, in lower case.
    pub named: &'a [(Role, String)],
}

impl<'a> Columns<'a> {
    /// The choices in which each of the user's names has a role of its own.
    pub fn usable(self) -> impl Iterator<Item = Choice> {
        self.choices.iter().copied().filter(move |choice| {
            let roles = choice.iter().chain(self.optional);
            roles.filter_map(|&(role, _)| self.given(role)).count() == self.named.len()
        })
    }

    /// The index of each column to read, if a line with these cells is a header.
    pub fn find(self, cells: &[String]) -> Option<Vec<(Role, usize)>> {
        let find = |&(role, usual): &(Role, &str)| {
            // A column that the user has named does not also go by its usual meaning.
            let is_free = self.named.iter().all(|(_, name)| name != usual);
            let name = self.given(role).or(is_free.then_some(usual))?;
            Some((role, cells.iter().position(|cell| cell == name)?))
        };
        let find_all = |choice: Choice| choice.iter().map(find).collect();
        let mut found: Vec<_> = self.usable().find_map(find_all)?;
        found.extend(self.optional.iter().filter_map(find));
        let named = found.iter().filter_map(|&(role, _)| self.given(role));
        (named.count() == self.named.len()).then_some(found)
    }

    /// What a file without a header lacks.
    pub fn advice(self) -> String {
        let mut choices = Vec::from_iter(self.usable().map(|choice| {
            let own = choice.iter().map(|c| self.given(c.0).unwrap_or(c.1));
            let beside = self.optional.iter().filter_map(|c| self.given(c.0));
            Vec::from_iter(own.chain(beside)).join(" with ")
        }));
        choices.dedup();
        format!(
            "a sheet needs a header, above its data and in its first {FIRST_LINES} lines, \
             that names one of: {}; for another name, use --column ROLE=NAME",
            choices.join(", ")
        )
    }

    fn given(self, role: Role) -> Option<&'a str> {
        Some(&self.named.iter().find(|named| named.0 == role)?.1)
    }
}
