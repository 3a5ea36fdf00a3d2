//! Refusing a whole file by its first lines, with an error that says what kind of table it is.

use super::columns::{FIRST_LINES, Wanted};
use super::finder::Finder;
use super::games::Game;
use super::header::{Header, its_names, with_advice_on_the_encoding};
use super::record::Record;
use super::request::Request;
use super::{data, signs, words};
use crate::failure::{Failure, Result};
use crate::form::Form;
use crate::phrases::quoted;
use crate::rows::bars;
use crate::rows::lines::Lines;
use crate::rows::span::{Place, Span};
use crate::rows::splitter::Splitter;
use crate::rows::text;

const IN_A_BOX: &str = "this table is drawn with box characters, such as │: save it as CSV";
const LINED_UP: &str = "this table is lined up with spaces: save it as CSV";
const SIDEWAYS: &str = "this table seems to run sideways, with its names down the first column: \
                        transpose it, so that they are the header, and save it as CSV";
const UNKNOWN_HEADER: &str = "this may be a header with other names, so nothing under it is read";

/// Refuses a file with no known header, if its first lines show why it has none, or if the user's
/// flags need a header. Any other such file may be a list.
pub fn check_a_file_with_no_header(
    finder: &mut Finder,
    request: Request,
    lines: &mut Lines,
) -> Result<()> {
    let kept_name = request.kept_names.first().map(String::as_str);
    let needed_name = finder.wanted.given_names().next().or(kept_name);
    let lack = match (needed_name, request.form) {
        (Some(name), _) => format!("no column {}", quoted(name)),
        (None, Form::Append | Form::Beside) => "no sheet for --append or --beside".into(),
        (None, Form::NewTable) => return check_the_first_lines(finder, lines, false),
    };
    check_the_first_lines(finder, lines, true)?;
    let advice = finder.wanted.advice();
    let failure = Failure::Input(format!("there is no header, and so {lack}; {advice}"));
    let at_hand = lines.peek(|lines| lines_through_the_first_data(lines, finder.game));
    let first_lines: Vec<Span> = at_hand.iter().map(Line::span).collect();
    Err(with_advice_on_the_encoding(failure, &first_lines))
}

fn check_the_first_lines(
    finder: &mut Finder,
    lines: &mut Lines,
    needs_a_header: bool,
) -> Result<()> {
    let game = finder.game;
    let at_hand = lines.peek(|lines| lines_through_the_first_data(lines, game));
    let spans = at_hand.iter().map(Line::span);
    let (first, later): (Vec<Span>, Vec<Span>) = spans.partition(|span| span.line <= FIRST_LINES);

    let has_data = first
        .iter()
        .any(|&line| data::is_the_whole_line(game, line));
    let may_head_a_list = |&line: &Span| {
        !data::is_the_whole_line(game, line) && signs::may_head_a_list(game, line, None)
    };
    let must_stop = needs_a_header || first.iter().any(may_head_a_list);
    // A list under a mistyped line can still be answered.
    if has_data && !must_stop {
        return Ok(());
    }
    let mut rows = first.clone();
    rows.retain(|row| !bars::is_a_rule(row.bytes()));
    // A line that names columns, and yet is not the header, lacks only a name that the user has
    // given.
    if let Some(header) = first_to_name_columns(&rows, finder) {
        return Err(names_not_found(header, finder.wanted));
    }
    if let Some(header) = first_to_name_columns(&later, finder) {
        return Err(Place::START.failure(format!(
            "the header is on line {}, but must be in the first {FIRST_LINES} lines: \
             delete the lines above it",
            header.line
        )));
    }
    refuse_another_layout(&rows, finder)?;

    let drawn = signs::drawn_header(&first);
    let header = match drawn.or_else(|| signs::line_over_as_many_cells(&rows, game)) {
        // If this is the file's first line, the list's own first error will name it anyway.
        Some(header) if must_stop || header.line > rows[0].line => Some(header),
        None if must_stop => signs::last_line_of_words(&rows, game),
        _ => None,
    };
    match header {
        Some(header) => Err(names_not_found(header, finder.wanted)),
        None => Ok(()),
    }
}

/// Refuses a header whose columns are in doubt, or that is a row of a sideways table, such as
/// `pairs,6,8`. If such a line has data under it, it is a real header with numbers for names.
pub fn check_a_header(header: &Header, finder: &Finder, lines: &mut Lines) -> Result<()> {
    // In another encoding half a letter can be a bar or a backslash, so that a drawn header is
    // taken for CSV.
    let is_utf8 = header.row.whole().text().is_ok();
    if !is_utf8 && header.row.layout.has_bars() && bars::is_a_rule_next(lines) {
        return Err(header.row.whole().failure(bars::NOT_UTF_8));
    }
    header.row.check_split()?;
    header.row.refuse_joined_rows(header.width)?;
    header.check_names()?;
    let Some(row) = signs::sideways_row(&[header.row.whole()], finder) else {
        return Ok(());
    };
    let mut splitter = Splitter::new(header.row.layout);
    lines.peek(|lines| {
        for _ in 0..FIRST_LINES {
            match splitter.next(lines, header.width)? {
                Some(under)
                    if data::is_in_a_read_column(finder.game, Record::new(header, under)) =>
                {
                    return Ok(());
                }
                Some(_) => {}
                None => break,
            }
        }
        Err(row
            .failure(SIDEWAYS)
            .with_hint("if this line is a title, delete it"))
    })
}

/// The failure at a line that seems to be a header, but lacks the names that this run needs.
pub fn names_not_found(line: Span, wanted: Wanted) -> Failure {
    let mut given_names = wanted.given_names();
    let mut failure = match given_names.find(|name| !signs::has_the_name(line, name)) {
        Some(name) => {
            let names = words::cells_at_any_separator(line).map(|cell| text::name(&cell));
            let failure = line.failure(format!("this header has no column {}", quoted(name)));
            failure.with_hint(its_names(names))
        }
        None => line.failure(UNKNOWN_HEADER).with_hint(wanted.advice()),
    };
    if words::has_only_spaces_between_names(&line.lossy()) {
        failure = failure.with_hint("if spaces part its columns, save it as CSV");
    }
    with_advice_on_the_encoding(failure, &[line])
}

fn first_to_name_columns<'a>(lines: &[Span<'a>], finder: &mut Finder) -> Option<Span<'a>> {
    let mut lines = lines.iter().copied();
    lines.find(|&line| !data::is_in_any_cell(finder.game, line) && finder.names_columns(line))
}

fn refuse_another_layout(rows: &[Span], finder: &Finder) -> Result<()> {
    if let Some(row) = signs::row_in_a_box(rows) {
        return Err(row.failure(IN_A_BOX));
    }
    if let Some(header) = signs::lined_up_header(rows, finder.wanted) {
        return Err(header.failure(LINED_UP));
    }
    if let Some(row) = signs::sideways_row(rows, finder) {
        return Err(row.failure(SIDEWAYS));
    }
    Ok(())
}

struct Line {
    number: u64,
    bytes: Vec<u8>,
}

impl Line {
    fn span(&self) -> Span<'_> {
        Span::new(self.number, &self.bytes)
    }
}

/// The lines that are not blank, up to the first data. Only lines that are read already are looked
/// at, so that nobody waits for a better error. Those include all that were searched for a header.
fn lines_through_the_first_data(lines: &mut Lines, game: &dyn Game) -> Vec<Line> {
    let mut seen = Vec::new();
    while lines.has_a_line_at_hand() {
        let Ok(Some(line)) = lines.next() else {
            break;
        };
        if line.is_blank_or_a_fence() {
            continue;
        }
        seen.push(Line {
            number: line.line,
            bytes: line.bytes().to_vec(),
        });
        if data::is_the_whole_line(game, line) {
            break;
        }
    }
    seen
}
