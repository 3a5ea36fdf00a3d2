//! The values that fill `memory.h`. Each table stops at `--max-pairs`, or sooner at its own limit.

use pairodds::memory::{
    Board, MAX_CHANCE_PAIRS, MAX_FORGETFUL_PAIRS, MAX_LIMIT_FACES, MAX_POSITION_PAIRS, Position,
};

use super::template::Template;
use crate::percents::STORED_PERCENTS;

pub fn functions(max_pairs: u32) -> String {
    let mut template = Template::new(include_str!("memory.h"));
    set_means(&mut template, max_pairs);
    set_forgetful_means(&mut template, max_pairs.min(MAX_FORGETFUL_PAIRS));
    set_move_limits(&mut template, max_pairs.min(MAX_FORGETFUL_PAIRS));
    set_star_limits(&mut template, max_pairs.min(MAX_FORGETFUL_PAIRS));
    set_chances(&mut template, max_pairs.min(MAX_CHANCE_PAIRS));
    set_positions(&mut template, max_pairs.min(MAX_POSITION_PAIRS));
    template.into_text()
}

fn boards_up_to(pairs: u32) -> impl Iterator<Item = Board> {
    Board::all().take(pairs as usize)
}

fn set_means(template: &mut Template, max_pairs: u32) {
    let means = boards_up_to(max_pairs).map(|board| board.expected_moves().thousandths());
    template.set("moves.pairs", max_pairs);
    template.set_list("moves", means.collect());
    let tenths = boards_up_to(max_pairs).map(|board| board.expected_moves().round::<1>().scaled());
    template.set_list("tenths", tenths.collect());
}

fn set_forgetful_means(template: &mut Template, max_pairs: u32) {
    let mut rows = Vec::new();
    for board in boards_up_to(max_pairs) {
        let means = (0..=board.pairs()).flat_map(|faces| board.expected_moves_remembering(faces));
        rows.push(means.map(|mean| mean.thousandths()).collect());
    }
    template.set("forgetful.pairs", max_pairs);
    template.set_table("forgetful", &rows);
}

fn set_move_limits(template: &mut Template, max_pairs: u32) {
    let mut rows = Vec::new();
    for board in boards_up_to(max_pairs) {
        for faces in 0..=MAX_LIMIT_FACES {
            let limits = STORED_PERCENTS.map(|percent| board.move_limit(percent, faces));
            rows.push(limits.into_iter().flatten().collect());
        }
    }
    template.set("faces", MAX_LIMIT_FACES);
    template.set("limits.pairs", max_pairs);
    template.set_table("limits", &rows);
}

fn set_star_limits(template: &mut Template, max_pairs: u32) {
    let limits: Vec<[u32; 3]> = boards_up_to(max_pairs)
        .flat_map(Board::star_limits)
        .collect();
    // The library gives three stars first.
    let rows = [2, 1, 0].map(|column| limits.iter().map(|limits| limits[column]).collect());
    let highest = limits.iter().flatten().max();
    template.set("stars.highest", highest.unwrap_or(&0));
    template.set("stars.pairs", max_pairs);
    template.set_table("stars", &rows);
}

fn set_chances(template: &mut Template, max_pairs: u32) {
    let mut rows = Vec::new();
    for board in boards_up_to(max_pairs) {
        let limits = 0..=board.most_moves();
        rows.push(
            limits
                .flat_map(|moves| board.chance_within(moves))
                .collect(),
        );
    }
    template.set("chances.pairs", max_pairs);
    template.set_chances(&rows);
}

fn set_positions(template: &mut Template, max_pairs: u32) {
    let mut rows = Vec::new();
    for pairs_left in 0..=max_pairs {
        let positions = (0..=pairs_left).flat_map(|known| Position::new(pairs_left, known));
        let means = positions.map(|position| position.expected_moves().thousandths());
        rows.push(means.collect());
    }
    template.set("positions.pairs", max_pairs);
    template.set_table("positions", &rows);
}
