use pairodds::Chance;
use pairodds::chiitoitsu::{Hand14, Position, Wait};

/// The kind to throw, and a chance to win by self-draw before the wall runs out. That is an
/// estimate from solitaire or, once the hand is ready, the chance if its wait is kept.
///
/// A hand that has won gets `None`. `unseen` has the copies of each kind that you cannot see.
pub fn advise(hand: Hand14, unseen: &[u8; 34], wall: u32) -> Option<(usize, Option<Chance>)> {
    let discard = hand.discards_given(unseen).iter().next()?;
    let shape = hand.best_position()?.shape();
    let tiles = unseen.iter().map(|&copies| u32::from(copies)).sum();
    let draws = wall / 4;

    let chance = if shape.shanten() == 0 {
        // Ready: the chance for the single that is kept, by the copies that it has left.
        let held = hand.counts();
        let single = (0..34).find(|&kind| held[kind] == 1 && kind != discard)?;
        Wait::new(unseen[single].into(), tiles).and_then(|wait| wait.chance_within(draws))
    } else {
        // The true chance may be lower or higher. After many calls, a poor hand may have no figure.
        Position::at_best(shape, tiles).and_then(|position| position.chance_within(draws))
    };
    Some((discard, chance.ok()))
}
