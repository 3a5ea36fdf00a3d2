//! Tables that a document or a terminal draws with bars.
//!
//! They are not CSV: a row is one line, a quote mark is text, and so is a bar after a backslash.
//! Markdown's rules are those of section 4.10 of the GitHub Flavored Markdown spec.

use std::ops::Range;

use crate::text::cell;

#[derive(Clone, Copy, PartialEq)]
pub enum Drawing {
    /// `| a | b |` over `|---|:-:|`. Each row may have its outer bars or not.
    Markdown,
    /// The same with a `+` where lines cross, as SQLite and Org draw it. Rules may part the rows.
    Grid,
    /// `a | b` over `--+--`, as psql draws it. A bar at the edge stands beside an empty cell.
    Borderless,
    /// `||a||b||` over `|1|2|`, with no rule.
    Jira,
}

impl Drawing {
    /// How a table is drawn, if at all, by its header and the line under that.
    pub fn of(header: &[u8], under: &[u8]) -> Option<Self> {
        let header = cell::without_spaces(header);
        let under = cell::without_spaces(under);
        if is_jira(header, under) {
            return Some(Self::Jira);
        }
        if !is_a_rule(under) {
            return None;
        }
        if !has_a_bar(header) {
            // One column. Its rule is as long as its name, and a dash or two is only a bad row.
            return (under.len() >= header.len().max(3)).then_some(Self::Borderless);
        }
        let has_crossings = under.contains(&b'+');
        let has_a_border = matches!(under, [b'|' | b'+', ..] | [.., b'|' | b'+']);
        // In ` | b` over `--|--`, the rule shows that a bar at the edge is beside a nameless column.
        let has_a_nameless_edge = matches!(header, [b'|', ..] | [.., b'|'])
            && bars(header).count() == bars(under).count();
        Some(if !has_a_border && (has_crossings || has_a_nameless_edge) {
            Self::Borderless
        } else if has_crossings {
            Self::Grid
        } else {
            Self::Markdown
        })
    }

    /// Puts the bounds of the line's cells into `cells`, which is empty.
    pub fn split(self, line: &[u8], cells: &mut Vec<Range<usize>>) {
        let is_doubled = self == Self::Jira && has_only_double_bars(line);
        let bars_between_cells = if is_doubled { 2 } else { 1 };
        let mut start = 0;
        for bar in bars(line).step_by(bars_between_cells) {
            cells.push(start..bar);
            start = bar + bars_between_cells;
        }
        cells.push(start..line.len());

        if self != Self::Borderless {
            let is_outside =
                |cell: &Range<usize>| cell::without_spaces(&line[cell.clone()]).is_empty();
            if cells.last().is_some_and(is_outside) {
                cells.pop();
            }
            if cells.first().is_some_and(is_outside) {
                cells.remove(0);
            }
        }
    }
}

/// Whether it is a line such as `|---|:-:|` or `+===+===+`.
pub fn is_a_rule(line: &[u8]) -> bool {
    let is_drawn = |symbol: char| "|+-=:".contains(symbol) || symbol.is_whitespace();
    let is_all_drawn = || std::str::from_utf8(line).is_ok_and(|line| line.chars().all(is_drawn));
    line.iter().any(|byte| matches!(byte, b'-' | b'=' | b':')) && is_all_drawn()
}

/// Whether it is a rule such as `+---+---+`, which may also stand above a header.
pub fn is_a_rule_with_crossings(line: &[u8]) -> bool {
    line.contains(&b'+') && is_a_rule(line)
}

pub fn has_a_bar(line: &[u8]) -> bool {
    bars(line).next().is_some()
}

pub fn starts_with_a_bar(line: &[u8]) -> bool {
    cell::without_spaces(line).starts_with(b"|")
}

/// Whether it has bars, and all of them come in twos, as in a header of Jira's.
pub fn has_only_double_bars(line: &[u8]) -> bool {
    let mut bars = bars(line);
    while let Some(first) = bars.next() {
        if bars.next() != Some(first + 1) {
            return false;
        }
    }
    has_a_bar(line)
}

/// CSV has double bars too, around columns with no name. But then its rows have them as well, or as
/// many bars as its header, or its header merely ends in them.
fn is_jira(header: &[u8], row: &[u8]) -> bool {
    let has_a_border = header.starts_with(b"|");
    let merely_ends_in_bars = header.ends_with(b"|") && !has_a_border;
    let is_a_jira_header = has_only_double_bars(header) && !merely_ends_in_bars;
    let is_a_jira_row = (1..bars(header).count()).contains(&bars(row).count())
        && !has_only_double_bars(row)
        && row.starts_with(b"|") == has_a_border;
    is_a_jira_header && is_a_jira_row
}

/// Where the line has a bar that is not text.
fn bars(line: &[u8]) -> impl Iterator<Item = usize> {
    memchr::memchr_iter(b'|', line).filter(|&bar| !line[..bar].ends_with(b"\\"))
}
