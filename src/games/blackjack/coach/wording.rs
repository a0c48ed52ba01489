//! What the coach says: the move first, then a rule to remember, then the dollars.

use super::super::side_bets::percent;
use super::judge::Judged;
use crate::chart::{cost_in_words, dollars};
use crate::shell::sentence;
use arcade_odds::{CellKey, Chart, Edge, HandKind, Standard, Standards};
use arcade_rules::Chips;
use arcade_rules::blackjack::{FiveCard, Move, Rules, SideBet, Table, View};

/// Moves closer than this, in bets, are equally good.
pub const TIE: f64 = 1e-9;
const NO_INSURANCE: &str = "Never insure unless you count cards";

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

/// On the side bets about to be made, or one that is worth making. Edges are in hundredths of a
/// percent, for the cards that are left.
pub fn side_bets(stakes: [Chips; 2], edges: [i64; 2]) -> Option<String> {
    let bets = || SideBet::ALL.into_iter().zip(stakes).zip(edges);
    let dear = || bets().filter(|&((_, stake), edge)| stake > Chips::ZERO && edge > 0);
    let names: Vec<_> = dear().map(|((bet, _), _)| bet.title()).collect();
    if names.is_empty() {
        let ((bet, _), edge) = bets().find(|&(_, edge)| edge < 0)?;
        return Some(format!(
            "The cards that are left favour {bet}, by {}.",
            percent(edge)
        ));
    }
    let cost: f64 = dear()
        .map(|((_, stake), edge)| stake.as_dollars() * edge as f64 / 1e4)
        .sum();
    Some(format!(
        "Skip {}: with the cards that are left, that loses {} a round on average.",
        names.join(" and "),
        cost_in_words(cost)
    ))
}

/// What to call a mistake that gives up this share of the bet.
pub fn gravity(loss: f64) -> &'static str {
    match loss {
        ..0.03 => "Small slip",
        ..0.25 => "Mistake",
        _ => "Blunder",
    }
}

pub fn doing(choice: Move, table: Table) -> &'static str {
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

/// Why a move is right in a cell of the chart.
fn reason(CellKey { row, up, .. }: CellKey, choice: Move, rules: &Rules) -> &'static str {
    let (total, is_weak) = (row.total(), up <= 6);
    match choice {
        Move::Hit if row.cards >= 3 && rules.five_card != FiveCard::Off && total.points >= 12 => {
            "you are close to five cards, which win"
        }
        Move::Hit if total.soft || total.points <= 11 => "no card can bust you",
        Move::Hit if is_weak => "few cards bust you, and the dealer usually makes a hand",
        Move::Hit => "the dealer usually makes 17 or more",
        Move::Stand if row.kind == HandKind::Pair && total.points == 20 => {
            "20 wins most hands as it is"
        }
        Move::Stand if total.points >= 19 || total.soft => {
            "a card would more likely hurt than help"
        }
        Move::Stand if is_weak && total.points < 17 => "let the dealer risk the bust",
        Move::Stand => "a hit busts too often",
        Move::Double if total.soft => "you cannot bust, and the dealer often will",
        Move::Double => "one card usually puts you ahead",
        Move::Split if row.kind == HandKind::Pair && row.points == 11 => {
            "each ace starts a strong hand"
        }
        Move::Split if row.points == 8 => "16 is the worst hand there is",
        Move::Split => "two fresh starts do better than this total",
        _ => "played out, it loses over half the bet",
    }
}

/// The rule by which `right` and not `wrong` is played in a cell, and why. No full stop.
pub fn lesson(
    chart: &Chart,
    cell: CellKey,
    right: Move,
    wrong: Move,
    rules: &Rules,
) -> Option<String> {
    let rule = chart.maxim(cell, right, wrong, rules.table)?;
    Some(format!("{rule}: {}", reason(cell, right, rules)))
}

/// The move to compare the right one with: the best of those that a player might think of.
pub fn tempting(
    chart: &Chart,
    cell: Option<CellKey>,
    right: Move,
    values: &[(Move, f64)],
) -> Option<Move> {
    let others = values.iter().filter(|value| value.0 != right);
    let thought_of = others.filter(|value| cell.is_none_or(|cell| chart.tempts(cell, value.0)));
    Some(thought_of.max_by(|one, other| one.1.total_cmp(&other.1))?.0)
}

/// Why the right move is not the chart's, if it is not.
fn departure(standards: &Standards, standard: Standard) -> Option<String> {
    (standards.best(standard) != standards.chart).then(|| match standards.count {
        Some(count) if standard == Standard::Indices => {
            format!("A true count of {count:+} overrules the chart")
        }
        _ if standards.cell.is_none() => "Over a third of the unseen cards are tens".into(),
        _ => "These exact cards overrule the chart".into(),
    })
}

/// What follows the move's name.
pub fn advice(view: &View, standards: &Standards, standard: Standard, chart: &Chart) -> String {
    let (rules, right, best) = (
        &view.rules,
        standards.best(standard),
        standards.exact.best(),
    );
    let rival = match [standards.chart, best]
        .into_iter()
        .find(|&other| other != right)
    {
        None => tempting(chart, standards.cell, right, &standards.exact.values),
        other => other,
    };
    let Some(rival) = rival else {
        return "It is your only move.".into();
    };
    let why = departure(standards, standard).unwrap_or_else(|| match standards.cell {
        Some(cell) => lesson(chart, cell, right, rival, rules)
            .unwrap_or_else(|| reason(cell, right, rules).into()),
        None => format!("{NO_INSURANCE}: it is a bet on a ten, at poor odds"),
    });
    let lead = standards.cost(standard, rival).unwrap_or_default() * view.bet.as_dollars();
    let (why, rival, amount) = (
        sentence(&why),
        doing(rival, rules.table),
        cost_in_words(lead.abs()),
    );
    match lead {
        ..0.0 => format!("{why} These exact cards favour {rival}, by {amount}."),
        _ => format!("{why} Worth {amount} more than {rival}."),
    }
}

/// Such as `standing on 11` or `insuring`.
fn deed(made: &Judged) -> String {
    let verb = doing(made.chosen, made.view.rules.table);
    match (made.standards.cell.map(|cell| cell.row), made.chosen) {
        (None, _) => verb.into(),
        (Some(row), Move::Stand) => format!("{verb} on {}", row.total()),
        (Some(row), Move::Split) => format!("{verb} a {row}"),
        (Some(row), _) => format!("{verb} {}", row.total()),
    }
}

/// On a move that gave up `loss` of the bet.
pub fn reproof(made: &Judged, loss: f64, standard: Standard, chart: Option<&Chart>) -> String {
    let (table, right) = (made.view.rules.table, made.standards.best(standard));
    let better = [right.label(table), " was better"].concat();
    let rule = match (departure(&made.standards, standard), made.standards.cell) {
        (Some(why), _) => format!("{why}: {}", better.to_lowercase()),
        (_, None) => NO_INSURANCE.into(),
        (_, Some(cell)) => chart
            .and_then(|chart| chart.maxim(cell, right, made.chosen, table))
            .unwrap_or(better),
    };
    let cost = cost_in_words(loss * made.view.bet.as_dollars());
    format!("{}: {} cost {cost}. {rule}.", gravity(loss), deed(made))
}

/// On a move that was no mistake, and ends a run of so many.
pub fn praise(made: &Judged, run: usize) -> String {
    let rule = made.right().label(made.view.rules.table);
    match run {
        _ if made.chosen != made.right() => sentence(&format!(
            "{} suited these exact cards, though {rule} is the rule",
            deed(made)
        )),
        0 | 1 => "Right.".into(),
        run => format!("Right: {run} in a row."),
    }
}
