//! Weighing the player's moves, and keeping the record of skill and luck.

use crate::table::Table;
use arcade_rules::Chips;
use arcade_rules::blackjack::{Move, Rules, View};
use arcade_worker::{Advise, Analyse};
use card_arcade::chart::dollars;
use card_arcade::save::{Skill, Slot};
use leptos::prelude::*;

/// Moves closer than this, in bets, are equally good.
const TIE: f64 = 1e-9;

fn record(table: Table, change: impl FnOnce(&mut Skill)) {
    let report = table.report.read_untracked();
    if !report.is_practice {
        let mut slot = Slot::open(Skill::slot_name(report.next_rules.table), Skill::default);
        change(&mut slot.value);
        slot.save();
    }
}

pub fn judge_move(table: Table, view: View, choice: Move) {
    let (name, bet) = (view.rules.table, view.bet.as_dollars());
    table.verdict.set(None);
    table.calculator.ask(Advise(view), move |advice| {
        let Ok(Some(advice)) = advice else { return };
        let cost = advice
            .cost(choice)
            .filter(|&cost| cost > TIE)
            .map(|cost| cost * bet);
        record(table, |skill| skill.add_decision(cost));
        let (chosen, best) = (choice.label(name), advice.best().label(name));
        table.verdict.set(cost.map(|cost| {
            let cost = if cost < 0.005 {
                "under a cent".into()
            } else {
                dollars(cost)
            };
            format!("{chosen} cost you {cost} on average: {best} was better.")
        }));
    });
}

pub fn count_round(table: Table, rules: Rules, bet: Chips, net: Chips) {
    let count = move |edge| record(table, |skill| skill.add_round(bet, net, edge));
    match table.known_edge.get_value() {
        Some((known, edge)) if known == rules => count(edge),
        _ => table.calculator.ask(Analyse(rules), move |analysis| {
            if let Ok((edge, _)) = analysis {
                table.known_edge.set_value(Some((rules, edge)));
                count(edge);
            }
        }),
    }
}
