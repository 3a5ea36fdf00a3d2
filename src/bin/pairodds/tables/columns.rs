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
In batch, one of moves, misses and lives adds the chance to meet each level's own limit.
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
    Misses,
    Lives,
}

/// As `--column` spells it.
impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let value = self.to_possible_value().unwrap_or_default();
        f.write_str(value.get_name())
    }
}

/// A column that is read, and where a header has it.
pub struct Column {
    pub role: Role,
    /// The usual or given name by which it was found.
    pub name: String,
    pub index: usize,
}

/// The columns of a header that are read.
pub struct Found {
    /// Each is enough for an entry. There is at least one.
    pub choices: Vec<Vec<Column>>,
    pub optional: Vec<Column>,
}

/// What `--column ROLE=NAME` says.
#[derive(Clone)]
pub struct GivenName {
    pub role: Role,
    /// In lower case. With none, the role is not read.
    pub name: Option<String>,
}

/// The name by which a column is known without `--column`, if it has one.
pub struct UsualName {
    role: Role,
    name: Option<&'static str>,
}

pub const fn usual(role: Role, name: &'static str) -> UsualName {
    UsualName {
        role,
        name: Some(name),
    }
}

/// A role that is read only if `--column` gives it a name.
pub const fn nameless(role: Role) -> UsualName {
    UsualName { role, name: None }
}

/// Columns that make an entry together.
type Choice = &'static [UsualName];

pub struct UsualNames {
    /// A header has at least one of these.
    pub choices: &'static [Choice],
    /// Whether all that it has are read, or only the first.
    pub reads_every_choice: bool,
    /// These are read if they are there.
    pub optional: &'static [UsualName],
    /// Roles that tell one thing, so that `--column` may name only one of the two.
    pub rivals: &'static [[Role; 2]],
}

/// The names to look for in this run.
#[derive(Clone, Copy)]
pub struct Wanted<'a> {
    usual: &'static UsualNames,
    given: &'a [GivenName],
}

impl<'a> Wanted<'a> {
    /// Refuses names whose roles cannot all be read.
    pub fn new(usual: &'static UsualNames, given: &'a [GivenName]) -> Result<Self> {
        let fit_together = |given: &[GivenName]| Wanted { usual, given }.choices().next().is_some();
        let is_optional = |role| usual.optional.iter().any(|usual| usual.role == role);
        let refuse = |cause: String| Err(Failure::usage(format!("{cause}.\n{ROLES}")));
        for (index, later) in given.iter().enumerate() {
            let role = later.role;
            if !fit_together(&given[index..=index]) {
                return refuse(format!(
                    "this command does not read the role {role} for this game"
                ));
            }
            if later.name.is_none() && !is_optional(role) {
                return refuse(format!("the role {role} needs a name, as in pairs=Count"));
            }
            for earlier in &given[..index] {
                let other = earlier.role;
                if other == role {
                    return refuse(format!("--column gives the role {role} twice"));
                }
                let are_rivals = |both: &[Role; 2]| both.contains(&role) && both.contains(&other);
                let are_both_read = earlier.name.is_some() && later.name.is_some();
                if are_both_read && usual.rivals.iter().any(are_rivals) {
                    return refuse(format!(
                        "the roles {other} and {role} tell one thing: give one of them"
                    ));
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

    pub fn names_outright(self, role: Role) -> bool {
        self.given_name(role).is_some()
    }

    pub fn without_given_names(self) -> Self {
        Self { given: &[], ..self }
    }

    /// The columns to read, if a line names one of the choices. `indices_of` says where the line has
    /// a name.
    pub fn find(self, indices_of: impl Fn(&str) -> Vec<usize>) -> Option<Found> {
        let columns_for = |usual: &UsualName| {
            let name = self.name_for(usual);
            let indices = name.map(&indices_of).unwrap_or_default();
            let role = usual.role;
            indices.into_iter().map(move |index| Column {
                role,
                name: name.unwrap_or_default().into(),
                index,
            })
        };
        let mut choices: Vec<Vec<Column>> = Vec::new();
        for choice in self.choices() {
            match choice {
                // A whole size may be there twice, as when results are pasted beside a sheet.
                [whole] => choices.extend(columns_for(whole).map(|column| vec![column])),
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
        let optional = self.usual.optional.iter();
        let optional = optional.filter_map(|usual| columns_for(usual).next());
        (!choices.is_empty()).then(|| Found {
            choices,
            optional: optional.collect(),
        })
    }

    fn has_a_given_choice(self) -> bool {
        let mut parts = self.usual.choices.iter().copied().flatten();
        parts.any(|usual| self.given_name(usual.role).is_some())
    }

    /// What a file without a header lacks.
    pub fn advice(self) -> String {
        let mut choices: Vec<String> = self.choices().map(|choice| self.spell(choice)).collect();
        choices.dedup();
        let mut besides = String::new();
        for name in self
            .usual
            .optional
            .iter()
            .filter_map(|usual| self.given_name(usual.role))
        {
            besides += &format!("{} and ", quoted(name));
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
            .filter_map(|usual| self.given_name(usual.role).or(usual.name));
        let names: Vec<String> = names.map(shortened).collect();
        names.join(" with ")
    }

    /// The choices that leave a place for every role that the user has named.
    fn choices(self) -> impl Iterator<Item = Choice> {
        self.usual.choices.iter().copied().filter(move |choice| {
            self.given.iter().all(|given| {
                let mut places = choice.iter().chain(self.usual.optional);
                places.any(|usual| usual.role == given.role)
            })
        })
    }

    fn name_for(self, usual: &UsualName) -> Option<&'a str> {
        if self.given.iter().any(|given| given.role == usual.role) {
            return self.given_name(usual.role);
        }
        // A column that the user has named does not also go by its usual meaning.
        let is_free = |name: &&str| self.given_names().all(|given| given != *name);
        usual.name.filter(is_free)
    }

    fn given_name(self, role: Role) -> Option<&'a str> {
        let given = self.given.iter().find(|given| given.role == role)?;
        given.name.as_deref()
    }
}
