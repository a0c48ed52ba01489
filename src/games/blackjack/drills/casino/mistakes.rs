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
/// By the chart, insurance included.
const DECISIONS_A_HAND: f64 = 1.38;

/// Whose mistakes a plan allows for.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
pub enum Player {
    Measured,
    Casual,
    Faultless,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Measure {
    pub decisions: u32,
    /// In bets.
    pub given_up: f64,
}

impl Measure {
    pub fn add(&mut self, cost_in_bets: f64) {
        self.decisions = self.decisions.saturating_add(1);
        self.given_up += cost_in_bets;
    }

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
            let bet = bets.iter().sum::<f64>() / bets.len() as f64;
            for decision in skill.of_hand(id) {
                self.add(decision.cost / bet);
            }
        }
    }

    /// About how many hands it has seen.
    pub fn hands(self) -> f64 {
        (f64::from(self.decisions) / DECISIONS_A_HAND).round()
    }

    pub fn is_enough(self) -> bool {
        self.hands() >= FEWEST_HANDS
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
            Player::Measured => self.given_up / self.hands().max(1.0),
            Player::Casual => CASUAL_MISTAKES,
            Player::Faultless => 0.0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use arcade_odds::{Analysis, Playbook};
    use arcade_rules::blackjack::{Action, Game, Preset};
    use arcade_rules::{Chips, Seed};

    #[test]
    fn own_mistakes_count_once_enough_is_measured() {
        let mut measure = Measure::default();
        measure.add(0.5);
        assert_eq!(measure.player(None), Player::Casual);
        (1..69).for_each(|_| measure.add(0.0));
        assert_eq!(measure.player(None), Player::Measured);
        assert_eq!(measure.share_of_a_bet(Player::Measured), 0.01);
    }

    #[test]
    fn a_hand_takes_as_many_decisions_as_is_assumed() {
        let rules = Preset::MostAmerican.rules();
        let playbook = Playbook::new(&rules, &Analysis::of(&rules).chart());
        let (mut game, mut measure) = (Game::new(rules, Seed::from_number(1)), Measure::default());
        game.apply(Action::SetBalance(Chips::dollars(10_000)))
            .unwrap();
        for _ in 0..10_000 {
            game.apply(Action::Deal(Chips::dollars(1))).unwrap();
            while let Some(choice) = playbook.choose(game.view(), 0) {
                game.apply(choice).unwrap();
                measure.add(0.0);
            }
        }
        assert!(
            (measure.hands() - 10_000.0).abs() < 400.0,
            "{}",
            measure.hands()
        );
    }
}
