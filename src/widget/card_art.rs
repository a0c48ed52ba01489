//! Each card as a picture of its own, put together from the shapes in art/cards.svg. The browser
//! draws a picture once, where shapes in the page would be styled and laid out at every move.

use crate::browser::timer::later;
use crate::shell::Preference;
use arcade_rules::{Card, Rank, Suit};
use std::{cell::RefCell, fmt::Write};
use web_sys::HtmlImageElement;

const SHAPES: &str = include_str!("../../art/cards.svg");
/// Pictures are prepared one at a time, so that none holds up a tap.
const PREPARE_EVERY_MS: i32 = 40;

thread_local! {
    /// The browser keeps a picture ready for as long as something holds it.
    static PREPARED: RefCell<Vec<HtmlImageElement>> = const { RefCell::new(Vec::new()) };
}

/// The address of a card's picture, or of the back's.
pub fn picture(card: Option<Card>) -> String {
    let drawing = card.map_or(r##"<use href="#card-back"/>"##.into(), face);
    let mut svg =
        String::from(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140"><defs>"#);
    // Each shape has a line of its own, and comes after those that it uses.
    let mut used = drawing.clone();
    for shape in SHAPES.lines().rev() {
        if shape
            .split('"')
            .nth(1)
            .is_some_and(|id| used.contains(&["#", id].concat()))
        {
            used += shape;
            svg += shape;
        }
    }
    svg.extend(["</defs>", &drawing, "</svg>"]);
    [
        "data:image/svg+xml,".into(),
        String::from(js_sys::encode_uri_component(&svg)),
    ]
    .concat()
}

/// The back of a card, as a CSS image.
pub fn card_back() -> String {
    format!("url(\"{}\")", picture(None))
}

/// Has the browser read the deck's pictures before they are dealt.
pub fn prepare_deck() {
    let next = PREPARED.with_borrow(Vec::len);
    let Some(card) = [None].into_iter().chain(Card::ALL.map(Some)).nth(next) else {
        return;
    };
    if let Ok(image) = HtmlImageElement::new() {
        image.set_src(&picture(card));
        PREPARED.with_borrow_mut(|prepared| prepared.push(image));
        later(PREPARE_EVERY_MS, Box::new(prepare_deck));
    }
}

fn ink(suit: Suit) -> &'static str {
    match (suit, Preference::FourColours.is_on_now()) {
        (Suit::Diamonds, true) => "#1560c4",
        (Suit::Clubs, true) => "#157a3a",
        (Suit::Diamonds | Suit::Hearts, _) => "#c4283c",
        _ => "#1c2333",
    }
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
    let (rank, suit, ink) = (card.rank().letter(), card.suit().name(), ink(card.suit()));
    let mut half = format!(
        r##"<use href="#rank-{rank}" x="-43" y="-61" fill="none" stroke="{ink}" stroke-width="4" stroke-linecap="round" stroke-linejoin="round"/><use href="#{suit}" transform="translate(-34 -21)scale(.95)"/>"##
    );
    let mut centre = String::new();
    match card.rank() {
        Rank::Jack | Rank::Queen | Rank::King => {
            _ = write!(
                half,
                r##"<use href="#court-{rank}"/><use href="#{suit}" transform="translate(0 -9.5)scale(.42)"/>"##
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
        r##"<use href="#card-blank"/><g fill="{ink}" transform="translate(50 70)">{half}<g transform="scale(-1)">{half}</g>{centre}</g>"##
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
