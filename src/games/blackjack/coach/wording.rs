//! What the coach says: the move first, then why, then the dollars.

use crate::chart::dollars;
use arcade_odds::{CellKey, Edge, HandKind, Standard, Standards};
use arcade_rules::blackjack::{FiveCard, Move, Rules, Table, View};

/// Moves closer than this, in bets, are equally good.
pub const TIE: f64 = 1e-9;

pub fn describe_edge(edge: Edge) -> String {
    let side = ["House edge", "Player's edge"][usize::from(edge.as_dealt() < 0.0)];
    [side, " ", &edge.abs().to_string()].concat()
}

pub fn edge_per_hundred(edge: Edge) -> String {
    let verb = if edge.as_dealt() < 0.0 { "win" } else { "lose" };
    let amount = dollars(edge.as_dealt().abs() * 100.0);
    format!(
        "{}: the best play will {verb} {amount} of each $100 bet, on average.",
        describe_edge(edge)
    )
}

pub fn cost_in_words(cost: f64) -> String {
    if cost < 0.005 {
        "under a cent".into()
    } else {
        dollars(cost)
    }
}

fn doing(choice: Move, table: Table) -> &'static str {
    match choice {
        Move::Hit => "hitting",
        Move::Stand if table == Table::Classic => "passing",
        Move::Stand => "standing",
        Move::Double => "doubling",
        Move::Split => "splitting",
        Move::Surrender => "surrendering",
        Move::Insure => "insuring",
        _ => "declining",
    }
}

/// Why a move is right in a cell of the chart, or for insurance, which has none. No full stop.
pub fn reason(cell: Option<CellKey>, choice: Move, rules: &Rules) -> String {
    let Some(CellKey { row, up, .. }) = cell else {
        let share = if choice == Move::Insure {
            "over"
        } else {
            "under"
        };
        return format!("it is a bet on a ten, and {share} a third of the unseen cards are tens");
    };
    let (total, is_weak) = (row.total(), up <= 6);
    let up = match up {
        11 => "an ace".into(),
        8 => "an 8".into(),
        points => format!("a {points}"),
    };
    match choice {
        Move::Hit if row.cards >= 3 && rules.five_card != FiveCard::Off && total.points >= 12 => {
            "you are close to five cards, which win".into()
        }
        Move::Hit if total.soft || total.points <= 11 => format!("no card can bust {total}"),
        Move::Hit if is_weak => {
            format!("few cards bust {total}, and the dealer may well make a hand")
        }
        Move::Hit => format!("{total} seldom beats a dealer who shows {up}"),
        Move::Stand if total.points >= 19 || total.soft => {
            format!("{total} is good enough against {up}")
        }
        Move::Stand if is_weak && total.points < 17 => {
            format!("the dealer often busts from {up}, so do not bust first")
        }
        Move::Stand => format!("a hit busts {total} too often"),
        Move::Double if total.soft => format!("one card cannot bust you, and {up} is a weak start"),
        Move::Double => format!("one card will usually put {total} ahead of {up}"),
        Move::Split if row.kind == HandKind::Pair && row.points == 11 => {
            "each ace starts a strong hand".into()
        }
        Move::Split => format!("two hands of {} do better than one {total}", row.points),
        _ => format!("played out, {total} loses over half the bet against {up}"),
    }
}

/// What follows the move's name.
pub fn advice(view: &View, standards: &Standards, standard: Standard) -> String {
    let (table, right) = (view.rules.table, standards.best(standard));
    let why = match standards
        .count
        .filter(|_| standard == Standard::Indices && right != standards.chart)
    {
        Some(count) => format!("a true count of {count:+} overrules the chart"),
        None if standards.cell.is_none() && right != standards.exact.best() => {
            "the chart never insures".into()
        }
        None => reason(standards.cell, right, &view.rules),
    };
    let Some(&(rival, _)) = standards.exact.values.iter().find(|value| value.0 != right) else {
        return why + ".";
    };
    let lead = standards.cost(standard, rival).unwrap_or_default() * view.bet.as_dollars();
    match lead {
        ..0.0 => format!(
            "{why}. These exact cards favour {}, by {}.",
            doing(rival, table),
            cost_in_words(-lead)
        ),
        _ => format!(
            "{why}. Worth {} more than {}.",
            cost_in_words(lead),
            doing(rival, table)
        ),
    }
}

/// The hand that a decision was about, such as `16` or `hand 2 (soft 18)`.
fn subject(view: &View) -> String {
    let total = view
        .active_hand()
        .map(|hand| hand.total())
        .unwrap_or_default();
    if view.hands.len() > 1 {
        format!("hand {} ({total})", view.active + 1)
    } else {
        total.to_string()
    }
}

/// On a move that has been made. `cost` is `None` unless it was a mistake.
pub fn verdict(view: &View, chosen: Move, right: Move, cost: Option<f64>) -> String {
    let [chosen_label, right_label] = [chosen, right].map(|choice| choice.label(view.rules.table));
    let made = format!("{chosen_label} on {}", subject(view));
    match cost {
        Some(cost) => format!(
            "{made} cost you {}: {right_label} was better.",
            cost_in_words(cost)
        ),
        None if chosen == right => format!("{made} was right."),
        None => format!("{made} suited these exact cards, though {right_label} is the rule."),
    }
}
