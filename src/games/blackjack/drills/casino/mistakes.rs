//! What the player's mistakes cost, as a share of each bet.

use crate::games::blackjack::skill::Skill;
use crate::games::blackjack::{BlackjackSave, save::id_of};
use crate::save::{Record, peek};
use arcade_rules::blackjack::{Owner, Table, Transcript};
use serde::{Deserialize, Serialize};

/// Peter Griffin's figure, from watching 11,000 hands in casinos.
const CASUAL_MISTAKES: f64 = 0.014;
/// Fewer say too little.
pub const FEWEST_HANDS: f64 = 40.0;
/// The share of hands that ask anything of the player. A blackjack ends the rest.
const HANDS_WITH_A_DECISION: f64 = 0.93;

/// Whose mistakes a plan allows for.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
pub enum Player {
    Measured,
    Casual,
    Faultless,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Measure {
    pub hands: f64,
    /// In bets.
    pub given_up: f64,
}

impl Measure {
    /// With the recent rounds that the coach has priced at the Casino table.
    pub fn with_coached_play(mut self) -> Measure {
        let save = peek::<BlackjackSave>(&BlackjackSave::name(Table::Casino));
        if let (Some(Ok(save)), Some(Ok(skill))) = (save, peek(&Skill::name(Table::Casino))) {
            self.add_record(&save.record, &skill);
        }
        self
    }

    fn add_record(&mut self, record: &Record<Transcript>, skill: &Skill) {
        for (round, id) in record.recent.iter().zip(record.ids(id_of)) {
            let own = round
                .wagers
                .iter()
                .flatten()
                .filter(|it| it.owner == Owner::Player);
            let bets: Vec<_> = own.map(|wager| wager.bet.as_dollars()).collect();
            let (spots, decisions) = (bets.len() as f64, skill.of_hand(id));
            if !decisions.is_empty() {
                let cost: f64 = decisions.iter().map(|decision| decision.cost).sum();
                self.hands += spots / HANDS_WITH_A_DECISION;
                self.given_up += cost * spots / bets.iter().sum::<f64>();
            }
        }
    }

    pub fn is_enough(self) -> bool {
        self.hands.round() >= FEWEST_HANDS
    }

    /// Whom a plan is for, given what was chosen.
    pub fn player(self, chosen: Option<Player>) -> Player {
        match chosen.unwrap_or(Player::Measured) {
            Player::Measured if !self.is_enough() => Player::Casual,
            player => player,
        }
    }

    pub fn share_of_a_bet(self, player: Player) -> f64 {
        match player {
            Player::Measured => self.given_up / self.hands.max(1.0),
            Player::Casual => CASUAL_MISTAKES,
            Player::Faultless => 0.0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use arcade_rules::blackjack::{Action, Game, Move, Preset};
    use arcade_rules::{Chips, Seed};

    #[test]
    fn own_mistakes_count_once_enough_is_measured() {
        let mut measure = Measure {
            hands: 39.0,
            given_up: 0.5,
        };
        assert_eq!(measure.player(None), Player::Casual);
        measure.hands = 50.0;
        assert_eq!(measure.player(None), Player::Measured);
        assert_eq!(measure.share_of_a_bet(Player::Measured), 0.01);
    }

    #[test]
    fn as_many_hands_have_a_decision_as_is_assumed() {
        let mut game = Game::new(Preset::MostAmerican.rules(), Seed::from_number(1));
        game.apply(Action::SetBalance(Chips::dollars(10_000)))
            .unwrap();
        let has_a_decision = |_: &u32| {
            game.apply(Action::Deal(Chips::dollars(1))).unwrap();
            let is_asked = game.view().net.is_none();
            _ = game.apply(Move::Decline);
            _ = game.apply(Move::Stand);
            is_asked
        };
        let share = (0..10_000).filter(has_a_decision).count() as f64 / 1e4;
        assert!((share - HANDS_WITH_A_DECISION).abs() < 0.01, "{share}");
    }
}
