//! A report shows 0% only for what cannot happen, and 100% only for what must. Here both are told by
//! counting tiles, at each turn of played rounds.

use std::collections::BTreeMap;
use std::process::Command;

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

    /// A player who keeps their singles has no use for a kind that they do not hold.
    fn keeping_its_singles(self) -> Self {
        let copies = std::array::from_fn(|kind| self.copies[kind] * self.held[kind].min(1));
        Self { copies, ..self }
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

/// The turn's report with the tiles that are face up and without them, each beside the game that it is
/// about.
fn reports(turn: &Turn, rng: &mut Rng) -> [(String, Game); 2] {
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
    let game = |copies| Game {
        held,
        copies,
        unseen,
    };
    [
        (report(&args), game(turn.unseen)),
        (report(&args[..4]), game(held.map(|held| 4 - held))),
    ]
}

#[test]
fn a_report_shows_0_only_for_what_cannot_happen_and_100_only_for_what_must() {
    let mut rng = Rng::with_seed(49);
    let mut checked: BTreeMap<String, u32> = BTreeMap::new();
    for round in 0..80 {
        let opponents = Opponents::Call([0.0, 0.2][round / 40]);
        let by_the_rule = |turn: &Turn, _: &mut Rng| turn.advice().map(|(discard, _)| discard);
        // Half of the players keep the scarcest singles, and so are often left with dead ones.
        let against_it = |turn: &Turn, _: &mut Rng| {
            let singles = turn.hand.best_discards().iter();
            singles.max_by_key(|&kind| turn.unseen[kind])
        };
        let record = if round % 8 < 4 {
            play(round % 4, opponents, &mut rng, by_the_rule)
        } else {
            play(round % 4, opponents, &mut rng, against_it)
        };
        for turn in &record.turns {
            for (report, game) in reports(turn, &mut rng) {
                for line in report.lines().filter(|line| line.contains('%')) {
                    let line = line.replace("more than 0%", ">0%");
                    let percents = line.split([' ', ',']).filter(|word| word.contains('%'));
                    for (percent, claim) in percents.zip(claims(&line, game, turn.wall / 4)) {
                        let holds = match percent {
                            "0%" => !claim.game.can_win(claim.draws),
                            "100%" => claim.game.must_win(claim.draws),
                            _ => continue,
                        };
                        assert!(holds, "{line}\nis false in\n{report}");
                        *checked
                            .entry(format!("{} {percent}", claim.row))
                            .or_default() += 1;
                    }
                }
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
    assert!(checked.keys().eq(kinds), "{checked:?}");
}
