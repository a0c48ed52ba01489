//! What Blackjack keeps in a ledger, and how it is priced.

use super::coach::{find_indices, is_a_loss};
use super::save::Unpriced;
use crate::browser::worker::Calculator;
use crate::ledger::{Decision, Entry, Habit, Leak, Ledger, Totals};
use crate::save::{HandId, decode};
use arcade_odds::{CellKey, HandKind, RowKey, Standard};
use arcade_rules::blackjack::{Move, Table, View, points};
use arcade_worker::{AdviseByStandard, EdgeAhead};
use serde::{Deserialize, Serialize};

const KINDS: [HandKind; 3] = [HandKind::Hard, HandKind::Soft, HandKind::Pair];

/// A cell of the chart, as saves hold it.
#[derive(Clone, Copy, Debug, Deserialize, Eq, Hash, PartialEq, Serialize)]
pub struct Spot {
    kind: u8,
    points: u8,
    up: u8,
}

impl From<CellKey> for Spot {
    fn from(cell: CellKey) -> Spot {
        let kind = KINDS
            .iter()
            .position(|&kind| kind == cell.row.kind)
            .unwrap_or(0);
        Spot {
            kind: kind as u8,
            points: cell.row.points,
            up: cell.up,
        }
    }
}

impl Spot {
    pub fn cell(self) -> CellKey {
        RowKey::new(KINDS[usize::from(self.kind) % KINDS.len()], self.points)
            .against(self.up.clamp(2, 11))
    }
}

/// Where a decision was made, and the move that it called for.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
pub struct Situation {
    /// `None` for insurance.
    pub spot: Option<Spot>,
    pub right: Move,
}

pub type Skill = Ledger<Situation>;

impl Skill {
    pub fn name(table: Table) -> String {
        ["skill:", table.key()].concat()
    }
}

/// Version 2 kept only mistakes: the round, the place, the spot, the moves made and due, the cost.
type Slip = (u32, u8, Option<Spot>, Move, Move, f64);

fn from_version_2(
    (totals, from_the_count, leaks, slips): (Totals, f64, Vec<Leak<Situation>>, Vec<Slip>),
) -> Skill {
    let decision = |(round, place, spot, chosen, right, cost): Slip| Decision {
        hand: HandId::numbered(round),
        place,
        habit: Situation { spot, right },
        chosen: chosen.label(Table::Casino).into(),
        best: right.label(Table::Casino).into(),
        cost,
        is_mistake: true,
    };
    let latest = slips.into_iter().map(decision).collect();
    Ledger {
        totals,
        from_the_count,
        leaks,
        latest,
    }
}

impl Habit for Situation {
    const VERSION: u32 = 3;
    type Unpriced = Unpriced;
    type Opponent = ();

    fn migrate(version: u32, data: &[u8]) -> Option<Skill> {
        match version {
            1 => decode(data).map(|totals| Ledger {
                totals,
                ..Ledger::default()
            }),
            2 => decode(data).map(from_version_2),
            _ => None,
        }
    }

    async fn price(
        unpriced: Unpriced,
        (): (),
        calculator: Calculator,
    ) -> Result<Option<Entry<Situation>>, String> {
        let Unpriced { hand, view, choice } = unpriced;
        let Some((place, chosen, standard)) = choice else {
            let (fresh_edge, edge) = calculator
                .answer(&EdgeAhead(before_the_deal(&view)))
                .await?;
            return Ok(view.net.map(|net| Entry::Round {
                bet: view.bet,
                net,
                fresh_edge,
                edge,
            }));
        };
        let indices = match standard {
            Standard::Indices => find_indices(view.rules).await,
            _ => None,
        };
        let (bet, table) = (view.bet.as_dollars(), view.rules.table);
        let standards = calculator.answer(&AdviseByStandard(view, indices)).await?;
        Ok(standards.map(|standards| {
            let right = standards.best(standard);
            let loss = standards.cost(standard, chosen).filter(is_a_loss);
            let cost = loss.unwrap_or_default() * bet;
            let decision = Decision {
                hand,
                place,
                habit: Situation {
                    spot: standards.cell.map(Into::into),
                    right,
                },
                chosen: chosen.label(table).into(),
                best: right.label(table).into(),
                cost,
                is_mistake: loss.is_some(),
            };
            Entry::Decision(
                decision,
                standards.exact.cost(chosen).unwrap_or_default() * bet - cost,
            )
        }))
    }
}

/// The shoe as it was when a finished round's bet was made.
fn before_the_deal(end: &View) -> View {
    let mut before = View::new(end.rules, end.balance);
    before.seen = end.seen;
    for &card in end
        .hands
        .iter()
        .flat_map(|hand| &hand.cards)
        .chain(&end.dealer)
    {
        let count = &mut before.seen[usize::from(points(card)) - 1];
        *count = count.saturating_sub(1);
    }
    before
}
