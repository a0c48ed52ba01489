//! Naming a chart's rows and cells.

use super::{ChartError, UP_CARDS};
use crate::composition::{KINDS, face_value, kind, kind_worth};
use arcade_rules::Excerpt;
use arcade_rules::blackjack::{Move, Total, View};
use std::fmt;

/// The three sorts of hand that a chart tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum HandKind {
    /// No ace counts 11.
    Hard,
    /// An ace counts 11.
    Soft,
    /// Two cards of equal value.
    Pair,
}

impl HandKind {
    const ALL: [HandKind; 3] = [HandKind::Hard, HandKind::Soft, HandKind::Pair];

    /// What [`RowKey::points`] can be.
    pub(crate) fn points(self) -> std::ops::RangeInclusive<u8> {
        match self {
            HandKind::Hard => 4..=21,
            HandKind::Soft => 12..=21,
            HandKind::Pair => 2..=11,
        }
    }
}

/// One row of a chart. It displays as `16`, `soft 18`, `pair of 8s` or `4-card 15`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct RowKey {
    /// 2, which serves for any number of cards, except in the rows that a five-card rule adds.
    pub cards: u8,
    /// The sort of hand.
    pub kind: HandKind,
    /// The total, or for a pair the points of one card, with the ace as 11.
    pub points: u8,
}

/// One cell of a chart. It displays as `16 against a 10`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct CellKey {
    /// The player's hand.
    pub row: RowKey,
    /// The points of the dealer's card, from 2 to 11.
    pub up: u8,
}

impl RowKey {
    /// The row for a hand of this sort, by its first two cards.
    pub const fn new(kind: HandKind, points: u8) -> RowKey {
        RowKey {
            cards: 2,
            kind,
            points,
        }
    }

    /// Every row that a chart might have, in the chart's order.
    pub fn all() -> impl Iterator<Item = RowKey> {
        let sections = (2..=4).flat_map(|cards| HandKind::ALL.map(|kind| (cards, kind)));
        sections.flat_map(|(cards, kind)| {
            kind.points().map(move |points| RowKey {
                cards,
                kind,
                points,
            })
        })
    }

    pub(crate) fn of_total(total: Total, cards: usize) -> RowKey {
        let kind = if total.soft {
            HandKind::Soft
        } else {
            HandKind::Hard
        };
        RowKey {
            cards: cards as u8,
            kind,
            points: total.points,
        }
    }

    pub(crate) fn of_pair(kind: usize) -> RowKey {
        RowKey::new(HandKind::Pair, face_value(kind))
    }

    pub(crate) fn of_two_cards(self) -> RowKey {
        RowKey { cards: 2, ..self }
    }

    /// The total of its hands.
    pub fn total(self) -> Total {
        match self.kind {
            HandKind::Pair => {
                Total::from_hard(2 * (kind_worth(self.points) as u8 + 1), self.points == 11)
            }
            kind => Total {
                points: self.points,
                soft: kind == HandKind::Soft,
            },
        }
    }

    /// Its cell for an up card of these points, with the ace as 11.
    pub const fn against(self, up: u8) -> CellKey {
        CellKey { row: self, up }
    }

    /// Its cell for one of [`UP_CARDS`], in either case. `T` is the ten, and `11` the ace.
    pub fn against_named(self, up: &str) -> Result<CellKey, ChartError> {
        match up.trim().to_ascii_uppercase().as_str() {
            "A" | "ACE" => Some(11),
            "T" => Some(10),
            points => points.parse().ok().filter(|up| (2..=11).contains(up)),
        }
        .map(|points| self.against(points))
        .ok_or_else(|| ChartError::UpCard(Excerpt::of(up)))
    }

    /// Its cells, in the order of [`UP_CARDS`].
    pub fn cells(self) -> impl Iterator<Item = CellKey> {
        (2..=11).map(move |up| self.against(up))
    }

    /// As [`Row::label`](super::Row::label).
    pub fn label(self) -> String {
        match (self.kind, self.points) {
            (HandKind::Pair, 11) => "A".into(),
            (_, points) => points.to_string(),
        }
    }

    /// As [`Section::key`](super::Section::key).
    pub fn section(self) -> String {
        let sort = ["hard", "soft", "pairs"][self.kind as usize];
        match self.cards {
            2 => sort.into(),
            cards => format!("{sort}_{cards}_cards"),
        }
    }

    pub(super) fn section_title(self) -> String {
        let sort = ["Hard totals", "Soft totals", "Pairs"][self.kind as usize];
        match self.cards {
            2 => sort.into(),
            cards => format!("{sort}, {cards} cards"),
        }
    }
}

impl CellKey {
    /// The hand that the player is to play, with its real number of cards.
    pub(super) fn of(view: &View) -> Option<CellKey> {
        view.check(Move::Stand).ok()?;
        let hand = view.active_hand()?;
        let row = match view.check(Move::Split) {
            Ok(()) => RowKey::of_pair(kind(*hand.cards.first()?)),
            Err(_) => RowKey::of_total(hand.total(), hand.cards.len()),
        };
        Some(row.against(face_value(kind(*view.dealer.first()?))))
    }

    /// Its place among [`UP_CARDS`].
    pub fn column(self) -> usize {
        (self.up_kind() + KINDS - 1) % KINDS
    }

    /// The dealer's card, as in [`UP_CARDS`].
    pub fn up_label(self) -> &'static str {
        UP_CARDS[self.column()]
    }

    pub(crate) fn up_kind(self) -> usize {
        kind_worth(self.up)
    }
}

impl fmt::Display for RowKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.cards != 2 {
            write!(f, "{}-card ", self.cards)?;
        }
        match (self.kind, self.points) {
            (HandKind::Pair, 11) => f.write_str("pair of aces"),
            (HandKind::Pair, points) => write!(f, "pair of {points}s"),
            _ => self.total().fmt(f),
        }
    }
}

impl fmt::Display for CellKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.up {
            11 => write!(f, "{} against an ace", self.row),
            8 => write!(f, "{} against an 8", self.row),
            up => write!(f, "{} against a {up}", self.row),
        }
    }
}
