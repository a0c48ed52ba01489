//! Everything kept for one Blackjack table.

use super::pacing;
use crate::save::{Record, Saved, Summary};
use crate::shell::{Beat, Hosted};
use arcade_play::TableGame;
use arcade_rules::blackjack::{Event, Game, Rules, Table, Transcript, View};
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
    pub fn name(table: Table) -> String {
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

    /// The round in progress, or else the last, with its number in the record.
    pub fn latest_round(&self) -> Option<(u32, &Transcript)> {
        match &self.round {
            Some(round) => Some((self.record.hands.saturating_add(1), round)),
            None => Some((self.record.hands, self.record.recent.last()?)),
        }
    }
}

impl Saved for BlackjackSave {
    const VERSION: u32 = 1;

    fn summary(&self) -> Summary {
        Summary {
            balance: self.game.view().balance,
            waiting: self.game.is_mid_hand(),
        }
    }
}

impl Hosted for BlackjackSave {
    type Game = Game;
    type Scene = View;

    fn game(&mut self) -> &mut Game {
        &mut self.game
    }

    fn scene(&self) -> View {
        self.game.view().clone()
    }

    fn keep_record(&mut self, before: &View, events: &[Event]) {
        for &event in events {
            match event {
                Event::BalanceSet(balance) => self.record.added += balance - before.balance,
                Event::Started(_) => self.round = Some(Transcript::before(before)),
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
    }

    fn beats(before: View, events: &[Event]) -> Vec<Beat<View>> {
        pacing::beats(before, events)
    }
}
