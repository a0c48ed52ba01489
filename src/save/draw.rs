//! Everything kept for the match against one poker dealer.

use super::{Record, Saved, Summary};
use arcade_dealers::{Dealer, DealerName, Dice};
use arcade_rules::poker::{Action, Event, Game, Refusal, Seat, Transcript};
use arcade_rules::{Chips, Deck};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct DrawSave {
    pub game: Game,
    /// Seeds the dealer's mixed choices in the hand being played, or else in the next.
    dice: u64,
    pub record: Record<PlayedHand>,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct PlayedHand {
    pub transcript: Transcript,
    /// As a practice link's `seed`, this makes the dealer choose the same way again.
    pub dice: u64,
}

impl DrawSave {
    pub fn slot_name(dealer: DealerName) -> String {
        ["draw:", dealer.as_str()].concat()
    }

    pub fn new(deck: Deck, dice: u64) -> DrawSave {
        DrawSave {
            game: Game::new(deck),
            dice,
            record: Record::default(),
        }
    }

    /// What the hand in progress has taken from the player's stack so far.
    pub fn in_play(&self) -> Chips {
        let board = self.game.board();
        board
            .to_act()
            .map_or(Chips::ZERO, |_| board.staked(Seat::Player))
    }

    /// Applies the player's action and all the dealer's answers, and keeps the record.
    pub fn apply(&mut self, action: Action, dealer: &dyn Dealer) -> Result<Vec<Event>, Refusal> {
        let stack = |game: &Game| game.board().stack(Seat::Player);
        let before = stack(&self.game);
        let mut events = self.game.apply(action)?.to_vec();
        if action == Action::NewMatch {
            self.record.added += stack(&self.game) - before;
        }
        loop {
            let roll = Dice(self.dice).roll(self.game.board());
            match dealer.choose(&self.game.view(Seat::Dealer), roll) {
                Some(answer) => events.extend(self.game.apply(answer)?),
                None => break,
            }
        }
        for event in &events {
            if let (Event::Settled(outcome), Some(transcript)) = (event, self.game.transcript()) {
                let hand = PlayedHand {
                    transcript,
                    dice: self.dice,
                };
                self.record.add(hand, outcome.net, stack(&self.game));
                self.dice = Dice(self.dice).next_hand().0;
            }
        }
        Ok(events)
    }
}

impl Saved for DrawSave {
    fn summary(&self) -> Summary {
        Summary {
            balance: self.game.board().stack(Seat::Player),
            waiting: self.game.to_act().is_some(),
        }
    }
}
