//! `pairodds memory`: one board, for a perfect player and for those who forget.

use pairodds::memory::{Board, MAX_CHANCE_PAIRS, MAX_FORGETFUL_PAIRS, MAX_LIMIT_FACES};

use super::chart;
use super::page::{Page, in_order};
use crate::args::MemoryReport;
use crate::commands::odds::Lengths;
use crate::commands::player::{Player, Prospect};
use crate::entries::numbers::{self, Numbers};
use crate::entries::sizes::board_of_a_grid;
use crate::failure::{Failure, Result};
use crate::phrases::counted;
use crate::usual::{USUAL_FACES, USUAL_PERCENT};

pub fn report(asked: &MemoryReport) -> Result<String> {
    let (board, title) = board_and_title(asked)?;
    let perfect = Lengths::of_a_perfect_player(board);

    let mut page = Page::default();
    page.line(title);
    page.line("A move turns over two cards, one after the other.");
    page.blank();
    let mean = board.expected_moves().round::<3>();
    page.row("Expected moves", format!("{mean:<8} with a perfect memory"));
    add_forgetful_players(&mut page, board, asked);
    add_stars(&mut page, board);
    page.blank();
    add_perfect_player(&mut page, &perfect, asked.within);
    page.blank();
    add_chart(&mut page, &perfect);
    Ok(page.to_string())
}

fn board_and_title(asked: &MemoryReport) -> Result<(Board, String)> {
    if let Some(pairs) = asked.pairs {
        let board = Board::with_pairs(pairs).map_err(Failure::input)?;
        return Ok((board, format!("Memory with {}", counted(pairs, "pair"))));
    }
    let (rows, cols) = sides(&asked.size.join(" "))?;
    let board = board_of_a_grid(rows, cols).map_err(Failure::Input)?;
    let pairs = counted(board.pairs(), "pair");
    Ok((board, format!("Memory on {rows} x {cols}: {pairs}")))
}

fn sides(size: &str) -> Result<(u32, u32)> {
    let Numbers { first, second } =
        numbers::parse(size).map_err(|fault| Failure::Input(fault.cause))?;
    match second {
        Some(second) => Ok((first.value, second.value)),
        None => Err(Failure::usage(format!(
            "a board has rows and columns, as in 'pairodds memory 4 4';\n\
             for a number of pairs, use 'pairodds memory --pairs {}'",
            first.value
        ))),
    }
}

fn add_forgetful_players(page: &mut Page, board: Board, asked: &MemoryReport) {
    let percent = asked.pass.unwrap_or(USUAL_PERCENT);
    for faces in in_order(USUAL_FACES, asked.remember) {
        let player = Player { board, faces };
        let Some(mean) = player.expected_moves() else {
            let reason = format!("stored for at most {MAX_FORGETFUL_PAIRS} pairs");
            page.row("  for one who forgets", format!("not known: {reason}"));
            return;
        };
        let enough = match player.move_limit(percent) {
            Some(moves) => format!(
                "allow {} for {}",
                counted(moves, "move"),
                share_of_games(percent)
            ),
            None => format!("limits are stored for up to {MAX_LIMIT_FACES} faces"),
        };
        let label = format!("  remembering {}", counted(faces, "face"));
        page.row(label, format!("{:<8} {enough}", mean.round::<3>()));

        if asked.remember == Some(faces) {
            if let Some(moves) = asked.within {
                let label = format!("    in {}", counted(moves, "move"));
                page.row(label, chance_of_a_player(player, moves));
            }
        }
    }
}

fn share_of_games(percent: u32) -> String {
    if percent % 10 == 0 {
        format!("{} in 10", counted(percent / 10, "game"))
    } else {
        format!("{percent}% of games")
    }
}

fn chance_of_a_player(player: Player, moves: u32) -> String {
    match player.chance_within(moves) {
        Some(Prospect::Exact(odds)) => odds.in_words(),
        Some(Prospect::Step { least, most }) => format!("{least}% to {most}%"),
        None => "not known".into(),
    }
}

fn add_stars(page: &mut Page, board: Board) {
    if let Ok([three, two, one]) = board.star_limits() {
        let three = counted(three, "move");
        let limits = format!("{three} for three, {two} for two, {one} for one");
        page.row("Stars, in at most", limits);
    }
}

fn add_perfect_player(page: &mut Page, perfect: &Lengths, within: Option<u32>) {
    page.line("Only with a perfect memory");
    page.row("Fewest possible", perfect.possible.start());
    page.row("Most possible", perfect.possible.end());
    for (label, per_mille, games) in [
        ("10th percentile", 100, "1 game in 10"),
        ("Median", 500, "half of all games"),
        ("90th percentile", 900, "9 games in 10"),
    ] {
        if let Some(moves) = perfect.quantile(per_mille) {
            page.row(label, format!("{moves:<4} enough for at least {games}"));
        }
    }
    if let Some(limit) = within {
        let chance = match perfect.within(limit) {
            Some(odds) => odds.in_words(),
            None => "not known for a board this large".into(),
        };
        page.row(format!("Done within {}", counted(limit, "move")), chance);
    }
}

/// Adds the chart of the moves taken. The rarest thousandth of the games at either end has one bar.
/// The common lengths between them share what is left of the screen.
fn add_chart(page: &mut Page, perfect: &Lengths) {
    const END_BARS: usize = 2;
    const MOST_COMMON_BARS: usize = 6;

    let (Some(first_common), Some(last_common)) = (perfect.quantile(1), perfect.quantile(999))
    else {
        let reason = format!("chances are stored for at most {MAX_CHANCE_PAIRS} pairs");
        page.line(format!("No percentiles or chart: {reason}."));
        return;
    };
    page.line("Moves taken, as a share of all games with a perfect memory");
    let most_bars = (page.lines_left() - END_BARS).min(MOST_COMMON_BARS) as u32;
    let common_lengths = last_common - first_common + 1;
    let moves_per_bar = common_lengths.div_ceil(most_bars);
    let bars = common_lengths.div_ceil(moves_per_bar);
    let ends = (0..=bars).map(|bar| first_common - 1 + bar * moves_per_bar);
    chart::of_runs(page, perfect, ends);
}
