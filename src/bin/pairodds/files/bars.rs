//! Tables that a document or a terminal draws with bars.
//!
//! They are not CSV: a row is one line, a quote mark is text, and so is a bar after a backslash.
//! Markdown is split as in section 4.10 of the GitHub Flavored Markdown spec, but for `Edges`.

use std::ops::Range;

use crate::text::cell;

#[derive(Clone, Copy, PartialEq)]
pub struct Drawing {
    pub style: Style,
    pub edges: Edges,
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

/// What a bar at the edge of a row is.
#[derive(Clone, Copy, PartialEq)]
pub enum Edges {
    /// An outer bar, which each row may have or not.
    Optional,
    /// The side of an empty cell.
    Never,
    /// The header has no outer bars, and neither has a row with as many bars. Programs write
    /// ` | 8 | 90` for an empty first cell, although Markdown's spec would shift its cells.
    Off { bars: usize },
    /// The same, where only the left edge is off: ` | 8 | 90 |` under `a | b | c |`.
    OffAtTheLeft { bars: usize },
}

impl Drawing {
    pub const MARKDOWN: Self = Self {
        style: Style::Markdown,
        edges: Edges::Optional,
    };

    /// How a table is drawn, if at all, by its header and the lines beside that.
    pub fn of(header: &[u8], under: &[u8], has_a_top_border: bool) -> Option<Self> {
        let header = cell::without_spaces(header);
        let under = cell::without_spaces(under);
        let (style, edges) = if is_jira(header, under) {
            (Style::Jira, Edges::Optional)
        } else if !is_a_rule(under) {
            return None;
        } else if !has_a_bar(header) {
            // One column. Its rule is as long as its name, and a dash or two is only a bad row.
            if under.len() < header.len().max(3) {
                return None;
            }
            (Style::Terminal, Edges::Never)
        } else if !under.contains(&b'+') {
            (Style::Markdown, edges_of_markdown(header, under))
        } else if under.starts_with(b"|") && !has_a_top_border {
            (Style::Org, Edges::Optional)
        } else if matches!(under, [b'|' | b'+', ..] | [.., b'|' | b'+']) {
            (Style::Terminal, Edges::Optional)
        } else {
            (Style::Terminal, Edges::Never)
        };
        Some(Self { style, edges })
    }

    /// Puts the bounds of the line's cells into `cells`, which is empty.
    pub fn split(self, line: &[u8], cells: &mut Vec<Range<usize>>) {
        let is_doubled = self.style == Style::Jira && has_only_double_bars(line);
        let bars_between_cells = if is_doubled { 2 } else { 1 };
        let mut start = 0;
        for bar in bars(line).step_by(bars_between_cells) {
            cells.push(start..bar);
            start = bar + bars_between_cells;
        }
        let bars_in_the_line = cells.len();
        cells.push(start..line.len());

        let is_blank = |cell: &Range<usize>| cell::without_spaces(&line[cell.clone()]).is_empty();
        let ends_in_a_bar = cells.last().is_some_and(is_blank);
        if ends_in_a_bar && self.edges != Edges::Never {
            cells.pop();
        }
        let starts_with_a_cell = match self.edges {
            Edges::Optional => false,
            Edges::Never => true,
            Edges::Off { bars } => bars_in_the_line == bars,
            // With no padding before it, the bar may as well open a short row.
            Edges::OffAtTheLeft { bars } => {
                bars_in_the_line == bars && ends_in_a_bar && line.starts_with(b" ")
            }
        };
        if !starts_with_a_cell && cells.first().is_some_and(is_blank) {
            cells.remove(0);
        }
    }
}

fn edges_of_markdown(header: &[u8], rule: &[u8]) -> Edges {
    let outer_bars = |line: &[u8]| (line.starts_with(b"|"), line.ends_with(b"|"));
    let bars_in_the_rule = bars(rule).count();
    let bars = bars(header).count();
    match (outer_bars(header), outer_bars(rule)) {
        ((false, false), (false, false)) => Edges::Off { bars },
        // In ` | b` over `--|--`, the rule shows that a bar at the edge is beside a nameless column.
        (_, (false, false)) if bars == bars_in_the_rule => Edges::Never,
        ((_, true), (false, true)) if bars == bars_in_the_rule => Edges::OffAtTheLeft { bars },
        _ => Edges::Optional,
    }
}

/// Whether it is a line such as `|---|:-:|` or `+===+===+`.
pub fn is_a_rule(line: &[u8]) -> bool {
    let is_drawn = |symbol: char| "|+-=:".contains(symbol) || symbol.is_whitespace();
    let is_all_drawn = || std::str::from_utf8(line).is_ok_and(|line| line.chars().all(is_drawn));
    line.iter().any(|byte| matches!(byte, b'-' | b'=' | b':')) && is_all_drawn()
}

/// Whether it is a rule such as `+---+---+`, which may also stand above a header.
pub fn is_a_border(line: &[u8]) -> bool {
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
