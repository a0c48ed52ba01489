//! Everything kept for one Blackjack table.

use super::{coach::standard, pacing};
use crate::save::{Backlog, HandId, Record, Saved, Summary};
use crate::shell::{Beat, Hosted, Turn};
use arcade_odds::Standard;
use arcade_rules::blackjack::{
    Action, Event, Game, Move, Refusal, Rules, Step, Table, Transcript, View,
};
use arcade_rules::{Chips, Seed};
use serde::{Deserialize, Serialize};

#[derive(Debug, Deserialize, PartialEq, Serialize)]
pub struct BlackjackSave {
    game: Game,
    /// The rules that the player chose. A link's settings override them for that visit.
    pub chosen_rules: Rules,
    round: Option<Transcript>,
    pub record: Record<Transcript>,
}

/// A move, or a round's end, as a backlog holds it.
#[derive(Deserialize, Serialize)]
pub struct Unpriced {
    pub hand: HandId,
    /// Before the move, or after the round.
    pub view: View,
    /// How many moves came before it, the move, and what it is to be graded by.
    pub choice: Option<(u8, Move, Standard)>,
}

pub fn id_of(number: u32, round: &Transcript) -> HandId {
    let first_cards = round.cards.iter().take(3);
    let deal = first_cards.fold(round.balance.cents() as u32, |deal, card| {
        deal.wrapping_mul(53).wrapping_add(card.index() as u32)
    });
    HandId::new(number, deal)
}

impl From<Game> for BlackjackSave {
    fn from(game: Game) -> BlackjackSave {
        BlackjackSave {
            chosen_rules: game.view().rules,
            game,
            round: None,
            record: Record::default(),
        }
    }
}

impl BlackjackSave {
    pub fn name(table: Table) -> String {
        ["blackjack:", table.key()].concat()
    }

    pub fn new(rules: Rules, seed: Seed) -> BlackjackSave {
        Game::new(rules, seed).into()
    }

    /// Why the table could not take these rules now, if it could not.
    pub fn check_rules(&self, rules: Rules) -> Result<(), Refusal> {
        self.game.clone().set_rules(rules)
    }

    pub fn set_rules(&mut self, rules: Rules) -> Result<(), Refusal> {
        self.game.set_rules(rules)
    }

    pub fn shuffle_is_due(&self) -> bool {
        self.game.shuffle_is_due()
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

    fn keep_record(&mut self, before: &View, event: Event) {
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

impl Saved for BlackjackSave {
    const VERSION: u32 = 1;

    fn summary(&self) -> Summary {
        let view = self.game.view();
        Summary {
            balance: view.balance,
            waiting: view.step != Step::Betting,
        }
    }
}

impl Hosted for BlackjackSave {
    type Action = Action;
    type View = View;
    type Scene = View;
    type Opponent = ();

    fn view(&self) -> View {
        self.game.view().clone()
    }

    /// A round's cards and result leave the felt once the balance is no longer what it left.
    fn scene(&self) -> View {
        let mut view = self.view();
        let left = view
            .net
            .zip(self.record.recent.last())
            .map(|(net, round)| round.balance + net);
        if left.is_some_and(|left| left != view.balance) {
            view.hands.clear();
            view.dealer.clear();
            (view.net, view.insurance_net, view.active) = (None, None, 0);
        }
        view
    }

    fn act(&mut self, action: Action, (): &()) -> Result<Vec<Beat<View>>, String> {
        let (before, mut events) = (self.view(), Vec::new());
        let applied = self.game.apply_with(action, |event| events.push(event));
        applied.map_err(|refusal| refusal.to_string())?;
        for &event in &events {
            self.keep_record(&before, event);
        }
        let mut beats = pacing::beats(before, &events);
        if let Some(last) = beats.last_mut() {
            last.scene = self.scene();
        }
        Ok(beats)
    }

    fn leave_for_coach(&self, turn: &Turn<Self>, backlog: Backlog) {
        let Some((number, round)) = self.latest_round() else {
            return;
        };
        let hand = id_of(number, round);
        let leave = |view, choice| backlog.add(&Unpriced { hand, view, choice });
        if let Action::Play(chosen) = turn.action {
            let place = round.moves.len().saturating_sub(1) as u8;
            leave(
                turn.before.clone(),
                Some((place, chosen, leptos::prelude::untrack(standard))),
            );
        }
        if self.round.is_none() && matches!(turn.action, Action::Deal(_) | Action::Play(_)) {
            leave(self.view(), None);
        }
    }
}
