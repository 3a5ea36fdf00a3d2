//! A report shows 0% only for what cannot happen, and 100% only for what must. Here both are told by
//! counting tiles, at each turn of played rounds. Nor may its chart contradict its first figure.

use std::collections::BTreeSet;
use std::process::Command;
use std::sync::LazyLock;

use fastrand::Rng;
use pairodds::chiitoitsu::Tiles;

use crate::round::{Opponents, Turn, play};

/// A hand just after its discard.
#[derive(Clone, Copy)]
struct Game {
    held: [u8; 34],
    /// The copies of each kind that may still be drawn.
    copies: [u8; 34],
    unseen: u32,
}

impl Game {
    fn pairs_needed(self) -> usize {
        7 - self.held.iter().filter(|&&held| held >= 2).count()
    }

    /// The draws that each kind needs to become a pair, if it has as many copies and so many more.
    fn costs(self, more_copies: u32) -> Vec<u32> {
        let mut costs = Vec::new();
        for (held, copies) in self.held.into_iter().zip(self.copies) {
            if held < 2 && u32::from(copies + held) >= 2 + more_copies {
                costs.push(2 - u32::from(held));
            }
        }
        costs.sort();
        costs
    }

    /// On the luckiest wall.
    fn can_win(self, draws: u32) -> bool {
        let costs = self.costs(0);
        let cheapest = costs.get(..self.pairs_needed());
        cheapest.is_some_and(|costs| costs.iter().sum::<u32>() <= draws)
    }

    /// Enough kinds come, whichever tiles stay undrawn.
    fn must_win(self, draws: u32) -> bool {
        self.costs(self.unseen.saturating_sub(draws)).len() >= self.pairs_needed()
    }

    /// A player who keeps their singles has room for one new kind in the place of each spare.
    fn keeping_its_singles(self) -> Self {
        let mut room = self.spares();
        let mut copies = self.copies;
        for (held, copies) in self.held.into_iter().zip(&mut copies) {
            if held == 0 && *copies >= 2 && room > 0 {
                room -= 1;
            } else if held == 0 {
                *copies = 0;
            }
        }
        Self { copies, ..self }
    }

    fn spares(self) -> u8 {
        self.held.iter().map(|held| held.saturating_sub(2)).sum()
    }

    fn keeping_a_wait_with(self, copies: u8) -> Self {
        let copies = self.held.map(|held| if held == 1 { copies } else { 0 });
        Self { copies, ..self }
    }
}

/// What a percentage in a report is the chance of.
struct Claim {
    row: &'static str,
    game: Game,
    draws: u32,
}

/// One for each percentage in the line.
fn claims(line: &str, game: Game, draws_left: u32) -> Vec<Claim> {
    let claim = |row, game, draws| Claim { row, game, draws };
    let kept = game.keeping_its_singles();
    let limit = || line.split(' ').find_map(|word| word.parse().ok()).unwrap();
    if line.contains("if the wait is kept") {
        vec![claim("wait", kept, draws_left)]
    } else if line.contains("if singles are kept") {
        vec![claim("singles", kept, draws_left)]
    } else if line.contains("last draw") || line.contains("if it is changed") {
        vec![claim("last draw", game, draws_left)]
    } else if line.contains("won by draw") {
        let of_a_wait = |copies| claim("table", game.keeping_a_wait_with(copies), limit());
        [3, 2, 1].map(of_a_wait).into()
    } else if line.contains("Win within") {
        vec![claim("within", game, limit())]
    } else {
        vec![claim("chart", game, limit())]
    }
}

fn report(args: &[String]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pairodds"));
    let output = command.arg("chiitoitsu").args(args).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

struct Report {
    text: String,
    /// The one that it is about.
    game: Game,
    draws_left: u32,
}

/// The turn's report with the tiles that are face up, and without them.
fn reports(turn: &Turn, rng: &mut Rng) -> [Report; 2] {
    let hand = turn.hand.discard(turn.advice().unwrap().0).unwrap();
    let held = hand.counts();
    let unseen = turn.unseen_tiles();
    let face_up = std::array::from_fn(|kind| 4 - held[kind] - turn.unseen[kind]);
    // Only near the last tile is anything certain.
    let within = [rng.u32(..8), unseen - rng.u32(..5)][rng.usize(..2)];
    let args = [
        hand.to_string(),
        format!("--wall={}", turn.wall),
        format!("--unseen={unseen}"),
        format!("--within={within}"),
        format!("--seen={}", Tiles::from_counts(&face_up).unwrap()),
    ];
    let of = |args, copies| Report {
        text: report(args),
        game: Game {
            held,
            copies,
            unseen,
        },
        draws_left: turn.wall / 4,
    };
    [
        of(&args, turn.unseen),
        of(&args[..4], held.map(|held| 4 - held)),
    ]
}

fn by_the_rule(turn: &Turn, _: &mut Rng) -> Option<usize> {
    turn.advice().map(|(discard, _)| discard)
}

/// This player is often left with singles that have no copy to come.
fn keeping_the_scarcest(turn: &Turn, _: &mut Rng) -> Option<usize> {
    let singles = turn.hand.best_discards().iter();
    singles.max_by_key(|&kind| turn.unseen[kind])
}

fn keeping_the_spares(turn: &Turn, rng: &mut Rng) -> Option<usize> {
    let single = turn.hand.counts().iter().position(|&held| held == 1);
    single.or(by_the_rule(turn, rng))
}

static REPORTS: LazyLock<Vec<Report>> = LazyLock::new(|| {
    let mut rng = Rng::with_seed(49);
    let mut all = Vec::new();
    for opponents in [Opponents::Call(0.0), Opponents::Call(0.2)] {
        for player in [by_the_rule, keeping_the_scarcest, keeping_the_spares] {
            for seat in [0, 1, 2, 3].repeat(5) {
                for turn in &play(seat, opponents, &mut rng, player).turns {
                    all.extend(reports(turn, &mut rng));
                }
            }
        }
    }
    all
});

#[test]
fn a_report_shows_0_only_for_what_cannot_happen_and_100_only_for_what_must() {
    let mut checked = BTreeSet::new();
    for report in &*REPORTS {
        for line in report.text.lines().filter(|line| line.contains('%')) {
            let line = line.replace("more than 0%", ">0%");
            let percents = line.split([' ', ',']).filter(|word| word.contains('%'));
            for (percent, claim) in percents.zip(claims(&line, report.game, report.draws_left)) {
                let holds = match percent {
                    "0%" => !claim.game.can_win(claim.draws),
                    "100%" => claim.game.must_win(claim.draws),
                    _ => continue,
                };
                assert!(holds, "{line}\nis false in\n{}", report.text);
                checked.insert(format!("{} {percent}", claim.row));
            }
        }
    }
    let kinds = [
        "chart 0%",
        "last draw 0%",
        "singles 0%",
        "table 0%",
        "table 100%",
        "wait 0%",
        "within 0%",
        "within 100%",
    ];
    assert!(checked.iter().eq(kinds), "{checked:?}");
    let with_a_spare = REPORTS.iter().filter(|report| report.game.spares() > 0);
    assert!(with_a_spare.count() > 200);
}

/// The line's first, where `<0.1%` lies between 0 and 0.1.
fn percent_in(line: &str) -> Option<f64> {
    let (before, _) = line.split_once('%')?;
    match before.rsplit(' ').next()? {
        "<0.1" => Some(0.05),
        number => number.parse().ok(),
    }
}

#[test]
fn a_chart_ends_at_the_chance_by_the_last_draw_and_has_something_to_show() {
    let mut charts = 0;
    for Report { text, .. } in &*REPORTS {
        let Some((rows, chart)) = text.split_once("by each draw") else {
            continue;
        };
        let last_draw = rows.lines().find(|row| row.contains("by the last draw"));
        let chance = percent_in(last_draw.unwrap()).unwrap();
        let bars: Vec<f64> = chart.lines().filter_map(percent_in).collect();
        assert!(bars.is_sorted() && bars.last() == Some(&chance), "{text}");
        assert!(chance > 0.0, "{text}");
        let is_a_bound = last_draw.unwrap().contains("at most");
        assert_eq!(chart.starts_with(", at most"), is_a_bound, "{text}");
        charts += 1;
    }
    assert!(charts > 1000, "{charts}");
}
