//! Everything kept for one Blackjack table.

use super::{Record, Saved, Summary};
use arcade_rules::blackjack::{
    Action, Event, Events, Game, Refusal, Rules, Step, Table, Transcript,
};
use arcade_rules::{Chips, Seed};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct BlackjackSave {
    pub game: Game,
    /// The rules that the player chose. A link's settings override them for that visit.
    pub chosen_rules: Rules,
    round: Option<Transcript>,
    pub record: Record<Transcript>,
}

impl BlackjackSave {
    pub fn slot_name(table: Table) -> String {
        ["blackjack:", table.key()].concat()
    }

    pub fn new(rules: Rules, seed: Seed) -> BlackjackSave {
        BlackjackSave {
            game: Game::new(rules, seed),
            chosen_rules: rules,
            round: None,
            record: Record::default(),
        }
    }

    /// What the round in progress has taken from the balance so far.
    pub fn in_play(&self) -> Chips {
        let view = self.game.view();
        let lost_insurance = view.insurance_net.filter(|_| view.net.is_none());
        view.staked() - lost_insurance.unwrap_or_default()
    }

    /// Applies an action to the game, and keeps the record.
    pub fn apply(&mut self, action: Action) -> Result<Events, Refusal> {
        let blank = Transcript::before(self.game.view());
        let events = self.game.apply(action)?;
        for &event in &events {
            match event {
                Event::BalanceSet(balance) => self.record.added += balance - blank.balance,
                Event::Started(_) => self.round = Some(blank.clone()),
                _ => {}
            }
            if let Some(round) = &mut self.round {
                round.record(event);
            }
            if let Event::RoundOver(net) = event
                && let Some(round) = self.round.take()
            {
                self.record.add(round, net, self.game.view().balance);
            }
        }
        Ok(events)
    }
}

impl Saved for BlackjackSave {
    fn summary(&self) -> Summary {
        let view = self.game.view();
        Summary {
            balance: view.balance,
            waiting: view.step != Step::Betting,
        }
    }
}
