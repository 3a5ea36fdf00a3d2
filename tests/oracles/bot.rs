use pairodds::chiitoitsu::{Bounds, Error, Hand14, Round, Tiles};

/// The kind to throw, and the chance to win by self-draw before the wall runs out. A hand that has
/// won gets `None`. `visible` is all that you can see, your own tiles too.
pub fn advise(hand: Hand14, visible: Tiles, wall: u32) -> Result<Option<(usize, Bounds)>, Error> {
    let round = Round::new(visible, wall)?;
    let Some(discard) = hand.discards_given(&round.copies_left()).iter().next() else {
        return Ok(None);
    };
    let kept = hand.discard(discard).expect("the hand holds its discard");
    Ok(Some((discard, round.chance(kept)?)))
}
