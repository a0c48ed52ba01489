//! The hand signal for each move, in words and as a drawing.

use arcade_rules::blackjack::Move;
use leptos::prelude::*;

pub const SIGNALLED: [Move; 5] = [
    Move::Hit,
    Move::Stand,
    Move::Double,
    Move::Split,
    Move::Surrender,
];

/// Short enough for a button.
pub fn brief_signal(choice: Move) -> &'static str {
    match choice {
        Move::Hit => "Tap the felt",
        Move::Stand | Move::Decline => "Wave",
        Move::Double => "One finger",
        Move::Split => "Two fingers",
        Move::Surrender => "Draw a line",
        _ => "Chips on the arc",
    }
}

fn signal(choice: Move) -> &'static str {
    match choice {
        Move::Hit => "Tap the felt behind your bet",
        Move::Stand => "Wave a flat hand from side to side",
        Move::Double => "A second bet beside the first, and one finger",
        Move::Split => "A second bet beside the first, and two fingers",
        _ => "Draw a line behind your bet, and say so",
    }
}

/// A right hand from above, with its first fingertip at the origin. Each finger is its length and
/// its lean in degrees.
fn hand(fingers: [(u8, i8); 4], place: &str) -> String {
    let finger = |(x, (length, lean)): (i32, (u8, i8))| {
        format!(
            r#"<rect x="{x}" y="{}" width="7" height="{}" rx="3.5" transform="rotate({lean} {} 22)"/>"#,
            20 - i32::from(length),
            length + 10,
            x + 3
        )
    };
    let fingers: String = [-3, 4, 11, 18]
        .into_iter()
        .zip(fingers)
        .map(finger)
        .collect();
    format!(
        r##"<g transform="translate({place})" fill="#e9b98c" stroke="#7a4a26" stroke-width=".8"><rect x="-9" y="20" width="7" height="19" rx="3.5" transform="rotate(-22 -3 36)"/>{fingers}<path d="M-3 22v14q0 6 4 10v14h20v-14q4-4 4-10v-14"/></g>"##
    )
}

fn drawing(choice: Move) -> String {
    let chip = |x: u8| {
        format!(
            r##"<circle cx="{x}" cy="17" r="8" fill="#c4283c"/><circle cx="{x}" cy="17" r="6.5" fill="none" stroke="#fff" stroke-width="2.4" stroke-dasharray="3 3.8"/>"##
        )
    };
    let trace = |path: &str| {
        format!(
            r##"<path d="{path}" fill="none" stroke="#f0c45c" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/>"##
        )
    };
    let pointing = |place| hand([(20, 0), (5, 0), (4, 0), (2, 0)], place);
    let gesture = match choice {
        Move::Hit => trace("M42 37l-5-3M58 37l5-3M41 44h-6M59 44h6") + &pointing("50 38"),
        Move::Stand => {
            trace("M27 50h-15m4-4l-4 4 4 4M75 50h15m-4-4l4 4-4 4")
                + &hand([(18, -4), (21, 0), (19, 3), (13, 7)], "41 36")
        }
        Move::Double => chip(73) + &pointing("58 36"),
        Move::Split => chip(73) + &hand([(20, -16), (22, 12), (4, 0), (2, 0)], "54 37"),
        _ => trace("M18 38h46m-4-4l4 4-4 4") + &pointing("70 38"),
    };
    format!(
        r##"<svg viewBox="0 0 100 80"><rect width="100" height="80" fill="#187050"/><circle cx="50" cy="17" r="12.5" fill="none" stroke="#f4e6b4"/>{}{gesture}</svg>"##,
        chip(50)
    )
}

#[component]
pub fn HandSignal(choice: Move, #[prop(optional)] name: &'static str) -> impl IntoView {
    view! {
        <span class="signal">
            <span aria-hidden="true" inner_html=drawing(choice)></span>
            <span>
                <b>{name}</b>
                " "
                {signal(choice)}
            </span>
        </span>
    }
}
