//! The values that fill `chiitoitsu.h`.

use pairodds::chiitoitsu::{HAND_TILES, MAX_PAIRS, MODULUS, Shape};

use super::template::Template;

pub fn functions() -> String {
    let mut spareless = Vec::new();
    let mut residues = Vec::new();
    let mut means = Vec::new();
    let mut chances = Vec::new();
    for (index, shape) in (0..).zip(Shape::all()) {
        if shape.spares() == 0 {
            spareless.push(index);
        }
        residues.push(shape.modular_draws());
        means.push(shape.expected_draws().thousandths());
        let limits = 0..=shape.most_draws();
        chances.push(limits.map(|draws| shape.chance_within(draws)).collect());
    }

    let mut template = Template::new(include_str!("chiitoitsu.h"));
    template.set("tiles", HAND_TILES);
    template.set("pairs", MAX_PAIRS);
    template.set("modulus", MODULUS);
    template.set_list("spareless", spareless);
    template.set_list("residues", residues);
    template.set_list("means", means);
    template.set_chances(&chances);
    template.into_text()
}
