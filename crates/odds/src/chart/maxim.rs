//! Rules to remember, read off a chart so that they hold for its table.

use super::key::{CellKey, HandKind, RowKey};
use super::{Cell, Chart, Row, UP_CARDS};
use arcade_rules::blackjack::{Move, Table};

/// The moves that are considered before hitting or standing.
fn is_optional(choice: Move) -> bool {
    matches!(choice, Move::Double | Move::Split | Move::Surrender)
}

/// Whether the chart makes this move in a cell, once any that come before it are ruled out.
fn makes(cell: Cell, choice: Move) -> bool {
    cell.best == choice || cell.fallback == choice
}

/// Where a row makes a move, by the dealer's card.
fn ups(row: &Row, choice: Move) -> [bool; UP_CARDS.len()] {
    let everywhere = row.cells.iter().flatten().all(|&cell| makes(cell, choice));
    (row.cells).map(|cell| cell.map_or(everywhere, |cell| makes(cell, choice)))
}

fn listed(mut items: Vec<String>, word: &str) -> String {
    let last = items.pop().unwrap_or_default();
    match items.is_empty() {
        true => last,
        false => format!("{} {word} {last}", items.join(", ")),
    }
}

/// Such as `2 to 6, 8 or 9`.
fn name_ups(ups: &[bool]) -> String {
    let names = UP_CARDS.map(|up| if up == "A" { "ace" } else { up });
    let cards: Vec<_> = ups.iter().zip(names).collect();
    let runs = cards.chunk_by(|one, next| one.0 == next.0);
    let parts = runs.filter(|run| *run[0].0).flat_map(|run| match run {
        [first, _, .., last] => vec![format!("{} to {}", first.1, last.1)],
        few => few.iter().map(|card| card.1.to_owned()).collect(),
    });
    match listed(parts.collect(), "or").as_str() {
        one @ ("8" | "ace") => format!("an {one}"),
        one if !one.contains(' ') => format!("a {one}"),
        several => several.into(),
    }
}

/// Such as `aces and 8s` or `hard 13 to 16`: `like`, which are some of a section's rows.
fn name_hands(like: &[&Row], section: &[Row]) -> String {
    let (low, high) = (like[0].key, like[like.len() - 1].key);
    if low.kind == HandKind::Pair {
        let (aces, others): (Vec<&Row>, Vec<_>) = like.iter().partition(|row| row.key.points == 11);
        let name = |row: &Row| match row.key.points {
            11 => "aces".into(),
            10 => "tens".into(),
            points => format!("{points}s"),
        };
        return listed(aces.into_iter().chain(others).map(name).collect(), "and");
    }
    let sort = match low.kind {
        HandKind::Soft => "soft ",
        _ if high.points > 11 => "hard ",
        _ => "",
    };
    let is_an_end = [
        low == section[0].key,
        high == section[section.len() - 1].key,
    ];
    let (low, high) = (low.points, high.points);
    match is_an_end {
        [true, true] => format!("a {sort}total"),
        _ if low == high => format!("{sort}{low}"),
        [true, _] => format!("{sort}{high} or less"),
        [_, true] => format!("{sort}{low} or more"),
        _ if low + 1 == high => format!("{sort}{low} or {high}"),
        _ => format!("{sort}{low} to {high}"),
    }
}

impl Chart {
    /// Whether a player might think of this move in a cell. Nobody thinks of surrendering 19: a
    /// double or a surrender tempts only where the chart makes it against this card or the next.
    pub fn tempts(&self, key: CellKey, choice: Move) -> bool {
        let nearby = (key.up - 1).max(2)..=(key.up + 1).min(11);
        let mut cells = nearby.filter_map(|up| self.cell(key.row.against(up)));
        !matches!(choice, Move::Double | Move::Surrender) || cells.any(|cell| cell.best == choice)
    }

    /// The rule by which `right` is played in a cell, and not `wrong`. It has no full stop.
    /// `None` if the chart does not say so there.
    ///
    /// ```
    /// use arcade_odds::{Analysis, HandKind, RowKey};
    /// use arcade_rules::blackjack::{Move, Table};
    ///
    /// let chart = Analysis::of(&Table::Casino.rules()).chart();
    /// let cell = RowKey::new(HandKind::Pair, 8).against(10);
    /// let rule = chart.maxim(cell, Move::Split, Move::Stand, Table::Casino);
    /// assert_eq!(rule.as_deref(), Some("Always split aces and 8s"));
    /// ```
    pub fn maxim(&self, key: CellKey, right: Move, wrong: Move, table: Table) -> Option<String> {
        let is_about_a_pair = [right, wrong].contains(&Move::Split) || right == Move::Surrender;
        let row = match key.row.kind {
            HandKind::Pair if !is_about_a_pair => RowKey::of_total(key.row.total(), 2),
            _ => key.row,
        };
        // The rule is about the optional move, if there is one: when to make it, or when not to.
        let is_against = match wrong {
            Move::Split => right != Move::Surrender,
            _ => is_optional(wrong) && !is_optional(right),
        };
        let subject = if is_against { wrong } else { right };
        if makes(self.cell(row.against(key.up))?, subject) == is_against {
            return None;
        }
        let mut sections = self.sections.iter().map(|section| &section.rows[..]);
        let section = sections.find(|rows| rows.iter().any(|other| other.key == row))?;
        let own = ups(section.iter().find(|other| other.key == row)?, subject);
        let is_like = |other: &Row| ups(other, subject) == own;
        let like: Vec<&Row> = match row.kind {
            HandKind::Pair => section.iter().filter(|other| is_like(other)).collect(),
            _ => section
                .chunk_by(|one, next| is_like(one) == is_like(next))
                .find(|run| run.iter().any(|other| other.key == row))?
                .iter()
                .collect(),
        };

        let on = if subject == Move::Stand { " on" } else { "" };
        let verb = subject.label(table).to_lowercase();
        let action = format!("{verb}{on} {}", name_hands(&like, section));
        let mut rule = match (own.contains(&true), own.contains(&false)) {
            (false, _) => format!("never {action}"),
            (_, false) => format!("always {action}"),
            _ if is_against => format!("{action} only against {}", name_ups(&own)),
            _ => format!("{action} against {}", name_ups(&own)),
        };
        let cells = || like.iter().flat_map(|row| row.cells).flatten();
        let comes_first =
            |first: &Move| cells().any(|cell| cell.best == *first && cell.fallback == subject);
        let firsts = [Move::Double, Move::Surrender]
            .into_iter()
            .filter(comes_first);
        let firsts: Vec<_> = firsts.map(|first| first.to_string()).collect();
        if !is_against && !firsts.is_empty() {
            rule += &format!(", unless you {}", listed(firsts, "or"));
        }
        if self.rows().any(|row| row.key.cards > 2) && !is_optional(subject) {
            rule = format!("with {} cards, {rule}", row.cards);
        }
        rule[..1].make_ascii_uppercase();
        Some(rule)
    }
}
