//! Which columns of a sheet are read: by their usual names, or by those that `--column` gives.

use std::fmt;

use clap::ValueEnum;

use crate::failure::{Failure, Result};
use crate::phrases::{quoted, shortened};

/// How many lines are searched for a header.
pub const FIRST_LINES: u64 = 20;

pub const ROLES: &str = "\
For a hand, --column takes the role hand and, in batch, draw, unseen, seen, wall, turn and seat.
For a board it takes one of pairs, cards and size, or else rows and cols.
In batch, moves, flips, misses and lives name a level's own limits, each as often as you like.
They add the chance to meet them all, and what it takes to meet each.
With 3 misses, a game may miss three times. With 3 lives, it is lost at the third miss.
The role goal names moves that lose no game, such as a star's. It adds only what it takes.
With no name, as in wall=, an optional column is not read.";

/// What a sheet's column holds.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Role {
    Hand,
    Draw,
    Unseen,
    Seen,
    Wall,
    Turn,
    Seat,
    Pairs,
    Cards,
    Rows,
    Cols,
    Size,
    Moves,
    Flips,
    Misses,
    Lives,
    Goal,
}

impl Role {
    /// Whether a column in this role gives a board's size, or one of its sides.
    pub fn is_of_a_size(self) -> bool {
        matches!(
            self,
            Self::Pairs | Self::Cards | Self::Rows | Self::Cols | Self::Size
        )
    }
}

/// Writes the role as `--column` spells it.
impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let value = self.to_possible_value().unwrap_or_default();
        f.write_str(value.get_name())
    }
}

/// A column that is read, and where a header has it.
pub struct Column {
    pub role: Role,
    /// The usual or given name by which the column was found.
    pub name: String,
    /// Whether `--column` has named this column.
    pub is_named_outright: bool,
    pub index: usize,
}

/// The columns of a header that are read.
pub struct Found {
    /// Sets of columns, each of which is enough for an entry. There is at least one set.
    pub choices: Vec<Vec<Column>>,
    pub optional: Vec<Column>,
}

/// What `--column ROLE=NAME` says.
#[derive(Clone)]
pub struct GivenName {
    pub role: Role,
    /// The column's name in lower case. With no name, the role is not read.
    pub name: Option<String>,
}

/// The name by which a column is known without `--column`.
pub struct UsualName {
    role: Role,
    name: &'static str,
}

pub const fn usual(role: Role, name: &'static str) -> UsualName {
    UsualName { role, name }
}

/// Columns that make an entry together.
type Choice = &'static [UsualName];

pub struct UsualNames {
    /// The sets of columns that can give an entry. A header has at least one of them.
    pub choices: &'static [Choice],
    /// Whether every choice that a header has is read, or only the first.
    pub reads_every_choice: bool,
    /// The columns that are read if the header has them.
    pub optional: &'static [UsualName],
    /// Roles with no usual name. Each is read from as many columns as `--column` names for it.
    pub nameless: &'static [Role],
}

impl UsualNames {
    fn is_optional(&self, role: Role) -> bool {
        self.nameless.contains(&role) || self.optional.iter().any(|usual| usual.role == role)
    }
}

/// The names to look for in this run.
#[derive(Clone, Copy)]
pub struct Wanted<'a> {
    usual: &'static UsualNames,
    given: &'a [GivenName],
}

impl<'a> Wanted<'a> {
    /// Fails if the roles that `--column` names cannot all be read together.
    pub fn new(usual: &'static UsualNames, given: &'a [GivenName]) -> Result<Self> {
        let fit_together = |given: &[GivenName]| Wanted { usual, given }.choices().next().is_some();
        let refuse = |cause: String| Err(Failure::usage(format!("{cause}.\n{ROLES}")));
        for (index, later) in given.iter().enumerate() {
            let role = later.role;
            if !fit_together(&given[index..=index]) {
                return refuse(format!(
                    "this command does not read the role {role} for this game"
                ));
            }
            if later.name.is_none() && !usual.is_optional(role) {
                return refuse(format!("the role {role} needs a name, as in pairs=Count"));
            }
            for earlier in &given[..index] {
                let other = earlier.role;
                let are_both_read = earlier.name.is_some() && later.name.is_some();
                let may_both_repeat = are_both_read
                    && usual.nameless.contains(&role)
                    && usual.nameless.contains(&other);
                if may_both_repeat && earlier.name == later.name {
                    let name = quoted(later.name.as_deref().unwrap_or_default());
                    return refuse(format!("--column names the column {name} twice"));
                }
                if other == role && !may_both_repeat {
                    return refuse(format!("--column gives the role {role} twice"));
                }
                if !fit_together(&[earlier.clone(), later.clone()]) {
                    return refuse(format!("the role {role} cannot be read beside {other}"));
                }
            }
        }
        Ok(Self { usual, given })
    }

    pub fn given_names(self) -> impl Iterator<Item = &'a str> {
        self.given.iter().filter_map(|given| given.name.as_deref())
    }

    pub fn without_given_names(self) -> Self {
        Self { given: &[], ..self }
    }

    /// The columns to read, if a line names one of the choices. `indices_of` says where the line has
    /// a name.
    pub fn find(self, indices_of: impl Fn(&str) -> Vec<usize>) -> Option<Found> {
        let columns_named = |role, name: Option<&'a str>| {
            let indices = name.map(&indices_of).unwrap_or_default();
            indices.into_iter().map(move |index| Column {
                role,
                name: name.unwrap_or_default().into(),
                is_named_outright: self.given_name(role).is_some(),
                index,
            })
        };
        let columns_for = |usual: &UsualName| columns_named(usual.role, self.name_for(usual));
        let mut choices: Vec<Vec<Column>> = Vec::new();
        for choice in self.choices() {
            match choice {
                // A whole size may be there twice, as when results are pasted beside a sheet.
                [whole] => choices.extend(columns_for(whole).take(2).map(|column| vec![column])),
                parts => {
                    let columns = parts.iter().map(|part| columns_for(part).next());
                    choices.extend(columns.collect::<Option<Vec<Column>>>());
                }
            }
            if !choices.is_empty() && self.has_a_given_choice() {
                break;
            }
        }
        if !self.usual.reads_every_choice {
            choices.truncate(1);
        }
        let mut optional = Vec::new();
        for usual in self.usual.optional {
            optional.extend(columns_for(usual).next());
        }
        for given in self.given {
            if self.usual.nameless.contains(&given.role) {
                optional.extend(columns_named(given.role, given.name.as_deref()).next());
            }
        }
        (!choices.is_empty()).then_some(Found { choices, optional })
    }

    fn has_a_given_choice(self) -> bool {
        let mut parts = self.usual.choices.iter().copied().flatten();
        parts.any(|usual| self.given_name(usual.role).is_some())
    }

    /// The hint for a file with no header, which says what a header must name.
    pub fn advice(self) -> String {
        let mut choices: Vec<String> = self.choices().map(|choice| self.spell(choice)).collect();
        choices.dedup();
        let mut besides = String::new();
        for given in self.given {
            if let (Some(name), true) = (&given.name, self.usual.is_optional(given.role)) {
                besides += &format!("{} and ", quoted(name));
            }
        }
        format!(
            "a sheet needs a header, above its data and in its first {FIRST_LINES} lines, \
             that names {besides}one of: {}; for another name, use --column ROLE=NAME",
            choices.join(", ")
        )
    }

    /// The names that a header needs for this choice, as `rows with cols`.
    fn spell(self, choice: Choice) -> String {
        let names = choice
            .iter()
            .map(|usual| self.given_name(usual.role).unwrap_or(usual.name));
        let names: Vec<String> = names.map(shortened).collect();
        names.join(" with ")
    }

    /// The choices that leave a place for every role that the user has named.
    fn choices(self) -> impl Iterator<Item = Choice> {
        self.usual.choices.iter().copied().filter(move |choice| {
            self.given.iter().all(|given| {
                let role = given.role;
                self.usual.is_optional(role) || choice.iter().any(|usual| usual.role == role)
            })
        })
    }

    fn name_for(self, usual: &UsualName) -> Option<&'a str> {
        if self.given.iter().any(|given| given.role == usual.role) {
            return self.given_name(usual.role);
        }
        // A column that the user has named does not also go by its usual meaning.
        let is_free = |name: &&str| self.given_names().all(|given| given != *name);
        Some(usual.name).filter(is_free)
    }

    fn given_name(self, role: Role) -> Option<&'a str> {
        let given = self.given.iter().find(|given| given.role == role)?;
        given.name.as_deref()
    }
}
