//! Today's shoe and the tour, as the lobby shows them.

use crate::sitting::{DaysPlay, Headline, today};
use crate::widget::{Picture, Tile};
use arcade_tour::STOPS;

const STOP_COUNT: usize = STOPS.len();

pub fn tiles() -> [Tile; 2] {
    let Headline {
        stars,
        bankroll,
        days,
        ..
    } = Headline::read();
    let daily = match days.iter().find(|day| day.0 == today()).map(|day| day.1) {
        Some(DaysPlay::Played {
            score,
            streak: ..=1,
        }) => format!("You scored {score}"),
        Some(DaysPlay::Played { score, streak }) => {
            format!("You scored {score} · {streak} days in a row")
        }
        Some(DaysPlay::Begun { hands }) => format!("{hands} of 20 played"),
        None => "Twenty rounds, the same for all".into(),
    };
    let tour = match bankroll {
        Some(bankroll) => format!("★ {stars}/{} · {bankroll}", 3 * STOP_COUNT),
        None => format!("{STOP_COUNT} stops, won by good play"),
    };
    [
        Tile::new("Today", &daily, "#/daily", Picture::Icon("daily")),
        Tile::new("Tour", &tour, "#/tour", Picture::Icon("tour")),
    ]
}

/// The sitting that was played last, if it has not ended.
pub fn unfinished() -> Option<Tile> {
    // An imported file could hold any address.
    let (name, link, hands) = Headline::read()
        .unfinished
        .filter(|it| it.1.starts_with("#/"))?;
    let blurb = format!("Your seat is kept. Hands played: {hands}.");
    Some(Tile::new(&name, &blurb, &link, Picture::Icon("table")))
}
