use std::error::Error;

use pairodds::chiitoitsu::{Bounds, Hand, Round, Tiles};

pub struct Bot {
    hand: Hand,
    visible: Tiles,
}

impl Bot {
    pub fn dealt(hand: Hand) -> Self {
        let visible = Tiles::from(hand);
        Self { hand, visible }
    }

    /// A tile that was hidden is shown: a discard, a dora indicator or a caller's own tile.
    pub fn see(&mut self, kind: usize) -> Result<(), Box<dyn Error>> {
        self.visible = self.visible.with(kind).ok_or("no such tile is left")?;
        Ok(())
    }

    /// Draws a tile, and throws one. It gives the kind thrown, and the chance to win by the last
    /// draw in solitaire. A hand that has won gets `None`.
    pub fn play(
        &mut self,
        drawn: usize,
        wall: u32,
    ) -> Result<Option<(usize, Bounds)>, Box<dyn Error>> {
        self.see(drawn)?;
        let hand = self.hand.draw(drawn).ok_or("no such tile is left")?;
        let advice = Round::new(self.visible, wall)?.advise(hand)?;
        if let Some(kept) = advice.and_then(|(discard, _)| hand.discard(discard)) {
            self.hand = kept;
        }
        Ok(advice)
    }
}
