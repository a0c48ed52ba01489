//! Playing cards, put together from the symbols in art/cards.svg.

use arcade_rules::{Card, Rank};
use leptos::prelude::*;
use std::fmt::Write;

/// A row longer than this folds in two, so that every corner index stays readable.
const LONGEST_ROW: usize = 8;

/// How a card arrives on the table.
#[derive(Clone, Copy, PartialEq)]
pub enum Entrance {
    None,
    /// From the shoe, after this many other cards.
    Dealt(u8),
    Turned,
}

/// A card, face down if `None`.
pub fn card_image(card: Option<Card>, entrance: Entrance) -> AnyView {
    let motion = match entrance {
        Entrance::None => String::new(),
        Entrance::Dealt(after) => format!("dealt after-{after}"),
        Entrance::Turned => "turned".into(),
    };
    let (name, suit, face) = match card {
        Some(card) => (card.name().to_string(), card.suit().name(), face(card)),
        None => ("Face-down card".into(), "down", String::new()),
    };
    let markup = format!(
        r##"<svg viewBox="0 0 100 140" aria-hidden="true">{face}<use class="back" href="#card-back"/></svg>"##
    );
    let class = format!("card {suit} {motion}");
    view! { <span class=class role="img" aria-label=name inner_html=markup></span> }.into_any()
}

/// A card as a line of text would show it: its rank and a small suit sign.
pub fn card_tag(card: Card) -> AnyView {
    let (rank, suit) = (card.rank().label(), card.suit().name());
    let markup = format!(
        r##"{rank}<svg viewBox="-12 -12 24 24" aria-hidden="true"><use href="#{suit}"/></svg>"##
    );
    let name = card.name().to_string();
    view! { <span class=format!("tag {suit}") role="img" aria-label=name inner_html=markup></span> }
        .into_any()
}

/// Cards side by side over at least `places` outlines. They overlap as far as they must.
pub fn card_row(cards: Vec<AnyView>, places: usize) -> AnyView {
    let count = cards.len().max(places).max(1);
    let columns = if count > LONGEST_ROW {
        count.div_ceil(2)
    } else {
        count
    };
    let place = |(index, card): (usize, AnyView)| {
        view! {
            <div
                class="place"
                style=("--column", (index % columns).to_string())
                style=("--row", (index / columns).to_string())
            >
                {card}
            </div>
        }
        .into_any()
    };
    let filled = cards.len().clamp(1, columns);
    let empty = (cards.len()..places).map(|_| ().into_any());
    let places: Vec<_> = cards
        .into_iter()
        .chain(empty)
        .enumerate()
        .map(place)
        .collect();
    view! {
        <div
            class="row"
            style=("--columns", columns.to_string())
            style=("--filled", filled.to_string())
            style=("--rows", count.div_ceil(columns).to_string())
        >
            {places}
        </div>
    }
    .into_any()
}

/// Where a rank's pips go, from the card's centre. Those below it are upside down.
fn pips(rank: Rank) -> Vec<(i8, i8)> {
    let (side_rows, middle_rows): (&[i8], &[i8]) = match rank {
        Rank::Two => (&[], &[-36, 36]),
        Rank::Three => (&[], &[-36, 0, 36]),
        Rank::Four => (&[-36, 36], &[]),
        Rank::Five => (&[-36, 36], &[0]),
        Rank::Six => (&[-36, 0, 36], &[]),
        Rank::Seven => (&[-36, 0, 36], &[-18]),
        Rank::Eight => (&[-36, 0, 36], &[-18, 18]),
        Rank::Nine => (&[-42, -14, 14, 42], &[0]),
        Rank::Ten => (&[-42, -14, 14, 42], &[-28, 28]),
        _ => (&[], &[]),
    };
    let mut pips = Vec::new();
    for (x, rows) in [(-12, side_rows), (12, side_rows), (0, middle_rows)] {
        pips.extend(rows.iter().map(|&y| (x, y)));
    }
    pips
}

fn face(card: Card) -> String {
    let (rank, suit) = (card.rank().letter(), card.suit().name());
    let mut half = format!(
        r##"<use class="rank" href="#rank-{rank}" x="-43" y="-61"/><use href="#{suit}" transform="translate(-34 -21)scale(.95)"/>"##
    );
    let mut centre = String::new();
    match card.rank() {
        Rank::Jack | Rank::Queen | Rank::King => {
            _ = write!(
                half,
                r##"<use href="#court-{rank}"/><use class="emblem" href="#{suit}" transform="translate(0 -9.5)scale(.42)"/>"##
            );
        }
        Rank::Ace => _ = write!(centre, r##"<use href="#{suit}" transform="scale(2.2)"/>"##),
        _ => {}
    }
    for (x, y) in pips(card.rank()) {
        let flip = if y > 0 { "-" } else { "" };
        _ = write!(
            centre,
            r##"<use href="#{suit}" transform="translate({x} {y})scale({flip}.84)"/>"##
        );
    }
    format!(
        r##"<g class="face"><use href="#card-blank"/><g transform="translate(50 70)">{half}<g transform="scale(-1)">{half}</g>{centre}</g></g>"##
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_card_has_as_many_pips_as_its_number() {
        for (number, rank) in (2..=10).zip(Rank::ALL) {
            assert_eq!(pips(rank).len(), number);
        }
    }
}
