//! A hand as text, and as a link that deals it again.

use super::{invitation::Invitation, people::names, played::Played, scene::Scene};
use crate::widget::History;
use arcade_play::table::{Format, Room, Setup};
use arcade_rules::table::{Event, Game};
use arcade_rules::{Card, CardList};

/// The cards that a link deals. Among friends, those that were never shown are left to chance.
fn cards_to_deal(room: &Room, game: &Game) -> Vec<Card> {
    let players = game.board().players();
    if !room.setup.is_shared() {
        // A link's deck has no reshuffle.
        return game.cards().take(Card::ALL.len()).collect();
    }
    let shown: Vec<Card> = players
        .iter()
        .filter_map(|player| player.shown)
        .flat_map(|hand| hand.0)
        .collect();
    // Any order that does not follow the ranks will do.
    let mut spares = (0..52)
        .map(|place| Card::ALL[place * 23 % 52])
        .filter(|card| !shown.contains(card));
    let places = (0..5).flat_map(|place| {
        players
            .iter()
            .map(move |player| player.shown.map(|hand| hand.0[place]))
    });
    places
        .filter_map(|card| card.or_else(|| spares.next()))
        .collect()
}

fn practice_link(room: &Room, game: &Game) -> Option<String> {
    // Empty chairs are left out, and a person must have the first.
    let mut chairs: Vec<_> = room.seated().collect();
    let first = room.setup.people().find_map(|chair| room.seat(chair))?;
    chairs.rotate_left(first);
    let others = chairs[1..].iter().map(|&chair| room.setup.sitters()[chair]);
    let setup = Setup::new(others, room.setup.betting, Format::Rebuys).ok()?;
    let stacks: Vec<_> = chairs
        .iter()
        .map(|&chair| (room.starting_stacks[chair].cents() / 100).to_string())
        .collect();
    Some(format!(
        "{}&stacks={}&blind={}&button={}&cards={:#}",
        Invitation {
            setup,
            names: Vec::new()
        }
        .link(),
        stacks.join(","),
        game.board().stakes().small_blind.cents() / 100,
        chairs.len() - first,
        CardList(&cards_to_deal(room, game)),
    ))
}

pub fn history(played: &Played, friends: &[String]) -> Option<History> {
    let mut lines = Vec::new();
    let (room, game) = played.replay(&mut |_, event, room, game| {
        let scene = Scene::new(room, Some(game), 0, names(&room.setup, friends));
        let own = scene.holding.filter(|_| !room.setup.is_shared());
        if event == Event::Dealt {
            let seats: Vec<_> = room
                .seated()
                .map(|chair| format!("{} {}", scene.names[chair], room.starting_stacks[chair]))
                .collect();
            lines.push(format!("Five Card Draw, {}", room.setup.betting));
            lines.push(format!("From the button's left: {}", seats.join(", ")));
        }
        lines.push(scene.describe(event));
        match event {
            Event::Dealt => lines.extend(own.map(|own| format!("You hold {}", own.hand))),
            Event::Drew { seat, count: 1.. } if room.chair(seat) == 0 => {
                lines.extend(own.map(|own| format!("You hold {}", own.hand)))
            }
            Event::Shown => lines.extend(room.seated().filter_map(|chair| {
                Some(format!(
                    "{}: {}",
                    scene.names[chair],
                    room.player(chair)?.shown?
                ))
            })),
            _ => {}
        }
    })?;
    lines.retain(|line| !line.is_empty());
    Some(History {
        text: lines.join("\n") + "\n",
        link: practice_link(&room, &game)?,
    })
}
