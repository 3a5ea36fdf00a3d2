//! `pairodds memory`: one board, for a perfect player and for those who forget.

use pairodds::memory::{Board, Error, MAX_CHANCE_PAIRS, MAX_FORGETFUL_PAIRS, MAX_LIMIT_FACES};

use super::distribution::Distribution;
use super::{aligned, in_order};
use crate::args::MemoryReport;
use crate::commands::USUAL_FACES;
use crate::failure::{Failure, Result};
use crate::text::{counted, numbers};

const PERCENTILES: [(&str, u32, &str); 3] = [
    ("10th percentile", 100, "1 game in 10"),
    ("Median", 500, "half of all games"),
    ("90th percentile", 900, "9 games in 10"),
];

pub fn report(asked: &MemoryReport) -> Result<String> {
    let (board, size) = match asked.pairs.map(Board::with_pairs) {
        Some(board) => (board.map_err(Failure::input)?, "with".into()),
        None => grid(&asked.size.join(" "))?,
    };
    let (fewest, most) = (board.fewest_moves(), board.most_moves());
    let perfect = Distribution {
        span: fewest..=most,
        stored: &|moves| board.chance_within(moves).ok(),
        is_bound: false,
    };
    let (pairs, mean) = (counted(board.pairs(), "pair"), board.expected_moves());
    let mut lines = vec![
        format!("Memory {size} {pairs}, for a player who forgets nothing"),
        "A move turns over two cards.".into(),
        String::new(),
        format!("Expected moves\t{mean:<8.3} with a perfect memory"),
    ];
    add_forgetful_players(board, asked, &mut lines);

    lines.extend(["", "Only with a perfect memory"].map(String::from));
    lines.push(format!("Fewest possible\t{fewest}"));
    lines.push(format!("Most possible\t{most}"));
    let has_chances = board.pairs() <= MAX_CHANCE_PAIRS;
    for &(label, per_mille, games) in PERCENTILES.iter().filter(|_| has_chances) {
        let moves = perfect.quantile(per_mille);
        lines.push(format!("{label}\t{moves:<4} enough for at least {games}"));
    }
    if let Some(limit) = asked.within {
        let chance = perfect.within(limit);
        let chance = chance.unwrap_or("not known for a board this large".into());
        lines.push(format!("Done within {}\t{chance}", counted(limit, "move")));
    }

    lines.push(String::new());
    if has_chances {
        lines.push("Moves taken, as a share of all games with a perfect memory".into());
        // The rare lengths at either end share a bar. The others get what is left of the screen.
        let (low, high) = (perfect.quantile(1) - 1, perfect.quantile(999));
        let moves_per_bar = (high - low).div_ceil((22 - lines.len() as u32).min(6));
        let ends = (low..high + moves_per_bar).step_by(moves_per_bar as usize);
        lines.extend(perfect.chart_of_runs(ends));
    } else {
        let limit = format!("chances are stored for at most {MAX_CHANCE_PAIRS} pairs");
        lines.push(format!("No percentiles or chart: {limit}."));
    }
    Ok(aligned(&lines))
}

fn add_forgetful_players(board: Board, asked: &MemoryReport, lines: &mut Vec<String>) {
    for faces in in_order(USUAL_FACES, asked.remember) {
        let Ok(mean) = board.expected_moves_remembering(faces) else {
            let reason = format!("stored for at most {MAX_FORGETFUL_PAIRS} pairs");
            return lines.push(format!("  for one who forgets\tnot known: {reason}"));
        };
        // Nobody can use more faces than the board has pairs.
        let useful_faces = faces.min(board.pairs());
        let enough = match board.move_limit(80, useful_faces) {
            Ok(moves) => format!("allow {moves} moves for 8 games in 10"),
            Err(_) => format!("limits are stored for up to {MAX_LIMIT_FACES} faces"),
        };
        let label = format!("  remembering {}", counted(faces, "face"));
        lines.push(format!("{label}\t{mean:<8.3} {enough}"));

        if let Some(moves) = asked.within.filter(|_| asked.remember == Some(faces)) {
            let is_met = |&n: &u32| board.move_limit(n, useful_faces).is_ok_and(|l| l <= moves);
            let chance = match (0..100).rfind(is_met).unwrap_or(0) {
                _ if moves < board.fewest_moves() => "0% (impossible)".into(),
                _ if useful_faces > MAX_LIMIT_FACES => "not known".into(),
                percent => format!("{percent}% to {}%", percent + 5),
            };
            lines.push(format!("    in {}\t{chance}", counted(moves, "move")));
        }
    }
}

/// The board of this size, and the size as the title gives it.
fn grid(size: &str) -> Result<(Board, String)> {
    let by_pairs = |pairs| format!("use 'pairodds memory --pairs {pairs}'");
    let (rows, cols) = match numbers::parse(size).map_err(|fault| Failure::Input(fault.cause))? {
        (rows, Some(cols)) => (rows.value, cols.value),
        (lone, None) => {
            let rule = "a board has rows and columns, as in 'pairodds memory 4 4'";
            let hint = format!("{rule};\nfor a number of pairs, {}", by_pairs(lone.value));
            return Err(Failure::usage(hint));
        }
    };
    match Board::new(rows, cols) {
        Ok(board) => Ok((board, format!("on {rows} x {cols}:"))),
        Err(error @ Error::OddCards { .. }) if rows * cols > 1 => {
            let hint = format!("for a grid with a hole, {}", by_pairs(rows * cols / 2));
            Err(Failure::input(error).and(hint))
        }
        Err(error) => Err(Failure::input(error)),
    }
}
