//! Tables that a document or a terminal draws with bars.
//!
//! They are not CSV: a row is one line, a quote mark is text, and so is a bar after a backslash.
//! Markdown is split as in section 4.10 of the GitHub Flavored Markdown spec, where each row may
//! have its outer bars or not. But programs write ` | 8 | 90` for an empty first cell, which the
//! spec would shift. So a row with as many bars as its header has the header's edges.

use std::ops::Range;

use super::fault::{Fault, Parsed};
use super::lines::Lines;
use super::text::{is_space, trimmed};

pub const NOT_UTF_8: &str = "a table that is drawn with bars must be UTF-8, since in other encodings \
                         a bar or a backslash can be half of a letter: save the file as UTF-8";
const LEADING_BAR: &str = "this bar may be an outer one, or follow an empty cell: \
                           give the row every cell of the header";
const DOUBLE_BAR: &str = "this double bar may be one bar, or stand around an empty cell: \
                          drop one of the two, or put a space between them";

#[derive(Clone, Copy, PartialEq)]
pub struct Drawing {
    pub style: Style,
    /// How many bars the header has. Jira's double bars count as one.
    bars: usize,
    /// The outer bars of the header.
    edges: Edges,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// `| a | b |` over `|---|:-:|`.
    Markdown,
    /// `| a | b |` over `|---+---|`.
    Org,
    /// `||a||b||` over `|1|2|`, with no rule.
    Jira,
    /// What a program prints: a grid of `+---+---+` as SQLite's, or psql's `a | b` over `--+--`.
    Terminal,
}

/// Which outer bars a line has.
#[derive(Clone, Copy, PartialEq)]
struct Edges {
    left: bool,
    right: bool,
}

impl Drawing {
    /// A drawing that finds the names in the header of any drawn table, though perhaps in the wrong
    /// columns.
    pub const ANY: Self = Self {
        style: Style::Markdown,
        bars: 0,
        edges: Edges {
            left: true,
            right: true,
        },
    };

    /// How a table is drawn, as its header and the line under that show. `None` if it is not drawn.
    pub fn of(header: &[u8], under: &[u8], has_a_top_border: bool) -> Option<Self> {
        let header = trimmed(header, is_space);
        let under = trimmed(under, is_space);
        let style = Style::of(header, under, has_a_top_border)?;
        let mut count = bars(header).count();
        let mut edges = Edges {
            left: header.starts_with(b"|"),
            right: header.ends_with(b"|") && !header.ends_with(b"\\|"),
        };
        let is_a_joint = |byte: &u8| matches!(byte, b'|' | b'+');
        let of_the_rule = Edges {
            left: under.first().is_some_and(is_a_joint),
            right: under.last().is_some_and(is_a_joint),
        };
        let joints = under.iter().filter(|byte| is_a_joint(byte)).count();
        if style == Style::Jira {
            count /= 2;
        } else if joints == count && edges.shared_with(of_the_rule) == of_the_rule {
            // In ` | b` over `--|--`, the rule shows that the bar is beside a nameless column.
            edges = of_the_rule;
        }
        Some(Self {
            style,
            bars: count,
            edges,
        })
    }

    /// Puts the bounds of the line's cells into `cells`, which must be empty. If the line could
    /// also be split in another way, `cells` is still filled, and the fault says why.
    pub fn split(self, line: &[u8], cells: &mut Vec<Range<usize>>) -> Parsed<()> {
        let is_doubled = self.style == Style::Jira && has_only_double_bars(line);
        let bars_between_cells = if is_doubled { 2 } else { 1 };
        let mut start = 0;
        for bar in bars(line).step_by(bars_between_cells) {
            cells.push(start..bar);
            start = bar + bars_between_cells;
        }
        let count = cells.len();
        cells.push(start..line.len());

        let is_blank = |cell: &Range<usize>| trimmed(&line[cell.clone()], is_space).is_empty();
        let at_its_ends = Edges {
            left: count > 0 && is_blank(&cells[0]),
            right: count > 0 && is_blank(&cells[count]),
        };
        let edges = self.edges_of_a_row(count, at_its_ends);
        if edges.right {
            cells.pop();
        }
        if edges.left {
            cells.remove(0);
        }

        if let Err(error) = std::str::from_utf8(line) {
            return Err(Fault::at(error.valid_up_to(), NOT_UTF_8));
        }
        if self.style == Style::Jira && !is_doubled {
            if let Some(bar) = bars(line).find(|&bar| line[bar..].starts_with(b"||")) {
                return Err(Fault::at(bar, DOUBLE_BAR));
            }
        }
        if edges.left && !self.edges.left && cells.len() < self.width() {
            return Err(Fault::at(bars(line).next().unwrap_or(0), LEADING_BAR));
        }
        Ok(())
    }

    /// Which of the bars at a row's ends are outer ones. A terminal draws every row alike.
    fn edges_of_a_row(self, bars: usize, at_its_ends: Edges) -> Edges {
        let shared = self.edges.shared_with(at_its_ends);
        let is_like_the_header = bars == self.bars && shared == self.edges;
        if is_like_the_header || self.style == Style::Terminal {
            shared
        } else {
            at_its_ends
        }
    }

    fn width(self) -> usize {
        self.bars + 1 - usize::from(self.edges.left) - usize::from(self.edges.right)
    }
}

impl Edges {
    fn shared_with(self, other: Self) -> Self {
        Self {
            left: self.left && other.left,
            right: self.right && other.right,
        }
    }
}

impl Style {
    fn of(header: &[u8], under: &[u8], has_a_top_border: bool) -> Option<Self> {
        if is_jira(header, under) {
            Some(Self::Jira)
        } else if !is_a_rule(under) {
            None
        } else if !has_a_bar(header) {
            // A table of one column has a rule as long as its name. A shorter one is a row with a dash.
            (under.len() >= header.len().max(3)).then_some(Self::Terminal)
        } else if !under.contains(&b'+') {
            Some(Self::Markdown)
        } else if under.starts_with(b"|") && !has_a_top_border {
            Some(Self::Org)
        } else {
            Some(Self::Terminal)
        }
    }
}

/// Whether the line is a rule, such as `|---|:-:|` or `+===+===+`.
pub fn is_a_rule(line: &[u8]) -> bool {
    let is_drawn = |symbol: char| "|+-=:".contains(symbol) || symbol.is_whitespace();
    let is_all_drawn = || std::str::from_utf8(line).is_ok_and(|line| line.chars().all(is_drawn));
    line.iter().any(|byte| matches!(byte, b'-' | b'=' | b':')) && is_all_drawn()
}

/// Whether the next line is a rule. The line is left unread.
pub fn is_a_rule_next(lines: &mut Lines) -> bool {
    lines.peek(|lines| matches!(lines.next(), Ok(Some(line)) if is_a_rule(line.bytes())))
}

/// Whether the line is a rule such as `+---+---+`, which may also stand above a header.
pub fn is_a_border(line: &[u8]) -> bool {
    line.contains(&b'+') && is_a_rule(line)
}

pub fn has_a_bar(line: &[u8]) -> bool {
    bars(line).next().is_some()
}

/// Whether the line has bars, and all of them come in twos, as in a header of Jira's.
pub fn has_only_double_bars(line: &[u8]) -> bool {
    let mut bars = bars(line);
    while let Some(first) = bars.next() {
        if bars.next() != Some(first + 1) {
            return false;
        }
    }
    has_a_bar(line)
}

/// Whether this header and its first row are Jira's. CSV has double bars too, around columns with
/// no name. But then its rows have them as well, or have as many bars as its header, or its header
/// merely ends in them.
fn is_jira(header: &[u8], row: &[u8]) -> bool {
    let has_a_border = header.starts_with(b"|");
    let merely_ends_in_bars = header.ends_with(b"|") && !has_a_border;
    let is_a_jira_header = has_only_double_bars(header) && !merely_ends_in_bars;
    let is_a_jira_row = (1..bars(header).count()).contains(&bars(row).count())
        && !has_only_double_bars(row)
        && row.starts_with(b"|") == has_a_border;
    is_a_jira_header && is_a_jira_row
}

/// The offsets of the line's bars, except for those that a backslash makes text.
fn bars(line: &[u8]) -> impl Iterator<Item = usize> {
    memchr::memchr_iter(b'|', line).filter(|&bar| !line[..bar].ends_with(b"\\"))
}
