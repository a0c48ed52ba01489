//! Weighing the player's moves, and keeping the notes on skill and luck.

use super::super::open_table::OpenTable;
use super::super::skill::{Skill, Slip};
use super::{standard, wording};
use crate::browser::worker::Calculator;
use crate::{save, shell::Preference};
use arcade_odds::Indices;
use arcade_rules::blackjack::{Action, Move, Step, View};
use arcade_worker::{AdviseByStandard, EdgeAhead};
use leptos::prelude::*;

#[derive(Clone, Copy)]
struct Judge {
    table: OpenTable,
    calculator: Calculator,
    indices: Signal<Option<Indices>>,
    /// Counts the turns, so that a slow answer cannot speak of an earlier one.
    turns: StoredValue<u32>,
    /// With the index of the hand that it is about.
    verdict: RwSignal<Option<(u8, String)>>,
    /// The table as it was when the bet was made.
    before_deal: StoredValue<Option<View>>,
}

/// Judges every turn from now on. Gives the verdict on the last, while its hand is the one in play.
pub fn follow_play(
    table: OpenTable,
    calculator: Calculator,
    indices: Signal<Option<Indices>>,
) -> Signal<String> {
    let judge = Judge {
        table,
        calculator,
        indices,
        turns: StoredValue::new(0),
        verdict: RwSignal::new(None),
        before_deal: StoredValue::new(None),
    };
    let turn = move || {
        table
            .host
            .turn
            .read()
            .as_ref()
            .map(|turn| (turn.before.clone(), turn.action))
    };
    Effect::watch(turn, move |turn, _, _| judge.see(turn.clone()), false);
    Signal::derive(move || {
        let is_current = |&(hand, _): &(u8, String)| {
            table.view(|view| view.step != Step::Playing || view.active == hand)
        };
        judge
            .verdict
            .get()
            .filter(is_current)
            .map(|(_, words)| words)
            .unwrap_or_default()
    })
}

impl Judge {
    fn see(self, turn: Option<(View, Action)>) {
        *self.turns.write_value() += 1;
        self.verdict.set(None);
        match turn {
            Some((before, Action::Deal(_))) => self.before_deal.set_value(Some(before)),
            Some((before, Action::Play(choice))) => self.weigh(before, choice),
            _ => return self.before_deal.set_value(None),
        }
        self.count_round();
    }

    fn note(self, change: impl FnOnce(&mut Skill) + 'static) {
        if !self.table.host.is_practice {
            save::update(Skill::name(self.table.kind), change);
        }
    }

    fn weigh(self, view: View, chosen: Move) {
        let (turn, standard) = (self.turns.get_value(), standard());
        let latest = self.table.host.saved(|save| {
            save.latest_round()
                .map(|(number, round)| (number, round.moves.len()))
        });
        let (round, moves) = latest.unwrap_or_default();
        self.calculator.ask(
            &AdviseByStandard(view.clone(), self.indices.get()),
            move |answer| {
                let Ok(Some(standards)) = answer else { return };
                let (bet, right) = (view.bet.as_dollars(), standards.best(standard));
                let cost = standards
                    .cost(standard, chosen)
                    .filter(|&cost| cost > wording::TIE)
                    .map(|cost| cost * bet);
                let place = moves.saturating_sub(1) as u8;
                let slip = cost.map(|cost| Slip {
                    round,
                    place,
                    spot: standards.cell.map(Into::into),
                    chosen,
                    right,
                    cost,
                });
                let shortfall = standards.exact.cost(chosen).unwrap_or_default() * bet;
                self.note(move |skill| skill.add_decision(shortfall, slip));
                let is_worth_saying = chosen != right || Preference::HideHints.is_on_now();
                if is_worth_saying && turn == self.turns.get_value() {
                    self.verdict.set(Some((
                        view.active,
                        wording::verdict(&view, chosen, right, cost),
                    )));
                }
            },
        );
    }

    fn count_round(self) {
        let view = self.table.host.saved(|save| save.game.view().clone());
        let Some(net) = view.net else { return };
        // If the coach came in mid-round, the bet is taken as one off a fresh shoe.
        let before = self
            .before_deal
            .write_value()
            .take()
            .unwrap_or(View::new(view.rules, view.balance));
        self.calculator.ask(&EdgeAhead(before), move |edges| {
            if let Ok((fresh_edge, edge)) = edges {
                self.note(move |skill| skill.add_round(view.bet, net, fresh_edge, edge));
            }
        });
    }
}
