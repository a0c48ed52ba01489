//! Playing a recorded hand again, against an opponent whose play has changed since.

use crate::save::decode;
use arcade_dealers::{Dealer, Dice, Mix};
use arcade_rules::poker::{Seat, Transcript, View};

/// Does as the record says for as long as the hand goes as it did, and then plays for itself.
pub struct Rerun {
    pub played: Transcript,
    pub dealer: Box<dyn Dealer>,
}

impl Dealer for Rerun {
    fn mix(&self, view: &View) -> Mix {
        let recorded = self.played.replay().find(|turn| turn.before == *view);
        recorded.map_or_else(|| self.dealer.mix(view), |turn| Mix::only(turn.action))
    }
}

/// Whether a dealer in this seat, with these dice, would make the recorded moves by itself.
pub fn repeats(dealer: &dyn Dealer, seat: Seat, dice: Dice, played: &Transcript) -> bool {
    let mut turns = played
        .replay()
        .filter(|turn| turn.before.board.to_act() == Some(seat));
    turns
        .all(|turn| dealer.choose(&turn.before, dice.roll(&turn.before.board)) == Some(turn.action))
}

/// As a link's `played`.
pub fn write(played: &Transcript) -> String {
    hex::encode(postcard::to_allocvec(played).unwrap_or_default())
}

pub fn read(text: &str) -> Result<Transcript, String> {
    let played = hex::decode(text).ok().and_then(|bytes| decode(&bytes));
    played.ok_or("played is not a recorded hand: copy the whole link again".into())
}
