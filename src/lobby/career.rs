//! Today's shoe and the tour, as the lobby shows them.

use crate::save::{self, CAREER, Recent};
use crate::sitting::today;
use crate::widget::{Picture, Tile};
use arcade_tour::{Career, Occasion, STOPS};

const STOP_COUNT: usize = STOPS.len();

fn career() -> Career {
    save::peek(CAREER).and_then(Result::ok).unwrap_or_default()
}

pub fn tiles() -> [Tile; 2] {
    let (career, occasion) = (career(), Occasion::Daily(today()));
    let daily = match (career.report(&occasion), career.sitting(&occasion)) {
        (Some(report), _) => match career.streak(today()).current {
            ..=1 => format!("You scored {}", report.score()),
            days => format!("You scored {} · {days} days in a row", report.score()),
        },
        (_, Some(sitting)) => format!("{} of 20 played", sitting.hands),
        _ => "Twenty rounds, the same for all".into(),
    };
    let tour = match career.tour.stars() {
        0 if career.on_tour().is_none() => format!("{STOP_COUNT} stops, won by good play"),
        stars => format!("★ {stars} of {} · {}", 3 * STOP_COUNT, career.bankroll()),
    };
    [
        Tile::new("Today", &daily, "#/daily", Picture::Icon("daily")),
        Tile::new("Tour", &tour, "#/tour", Picture::Icon("tour")),
    ]
}

/// The sitting that was played last, if it has not ended.
pub fn unfinished() -> Option<Tile> {
    let (career, recent) = (career(), Recent::open().value);
    let (sitting, link) = (career.sittings().last()?, recent.link_to(CAREER)?);
    let (name, icon, word) = match &sitting.occasion {
        Occasion::Stop(stop) => ("The tour", "tour", stop.as_str()),
        Occasion::Daily(_) => ("Today's shoe", "daily", "daily"),
        _ => ("Your match", "table", sitting.venue.as_str()),
    };
    let blurb = format!("Your seat is kept. Hands played: {}.", sitting.hands);
    link.contains(word)
        .then(|| Tile::new(name, &blurb, link, Picture::Icon(icon)))
}
