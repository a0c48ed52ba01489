//! Kinds of player. But for its habits, each plays the chart, the best hold, and at poker the five
//! rules of Train's lesson.

use arcade_tour::{Game, Stop, Venue};

#[derive(Clone, Copy, Default, Eq, Hash, PartialEq)]
pub struct Habits {
    /// One decision in so many is the next best. Zero for none.
    pub slips_one_in: u32,
    pub mimics_the_dealer: bool,
    pub never_doubles: bool,
    pub never_splits: bool,
    pub never_counts: bool,
    pub bets_the_limit: bool,
    /// At video poker: keeps what is matched, and every high card besides.
    pub keeps_high_cards: bool,
    pub always_calls: bool,
}

pub struct Player {
    pub name: &'static str,
    habits: Habits,
    takes_worse_tables: bool,
}

const NONE: Habits = Habits {
    slips_one_in: 0,
    mimics_the_dealer: false,
    never_doubles: false,
    never_splits: false,
    never_counts: false,
    bets_the_limit: false,
    keeps_high_cards: false,
    always_calls: false,
};
const SOUND: Habits = Habits {
    slips_one_in: 30,
    ..NONE
};

const fn player(name: &'static str, habits: Habits) -> Player {
    Player {
        name,
        habits,
        takes_worse_tables: false,
    }
}

pub const PLAYERS: [Player; 9] = [
    player("Sound: one slip in 30", SOUND),
    player(
        "Sound, but always bets the limit",
        Habits {
            bets_the_limit: true,
            ..SOUND
        },
    ),
    player(
        "Hits to 17, as the dealer does",
        Habits {
            mimics_the_dealer: true,
            ..SOUND
        },
    ),
    player(
        "Never doubles",
        Habits {
            never_doubles: true,
            ..SOUND
        },
    ),
    player(
        "Never splits",
        Habits {
            never_splits: true,
            ..SOUND
        },
    ),
    player(
        "Always calls at poker",
        Habits {
            always_calls: true,
            ..SOUND
        },
    ),
    player(
        "Keeps every high card at video poker",
        Habits {
            keeps_high_cards: true,
            ..SOUND
        },
    ),
    Player {
        takes_worse_tables: true,
        ..player("Sits at the worse table", SOUND)
    },
    player(
        "Never counts",
        Habits {
            never_counts: true,
            ..SOUND
        },
    ),
];

impl Player {
    pub fn table(&self, stop: &'static Stop) -> &'static Venue {
        let wanted = stop
            .tables
            .iter()
            .find(|venue| (venue.toll > 0.0) == self.takes_worse_tables);
        wanted.unwrap_or(&stop.tables[0])
    }

    /// Only those that matter there, so that players who are alike can share their sittings.
    pub fn habits_at(&self, venue: &Venue) -> Habits {
        let Habits {
            slips_one_in,
            keeps_high_cards,
            always_calls,
            never_counts,
            ..
        } = self.habits;
        match venue.game {
            Game::Blackjack(..) => Habits {
                keeps_high_cards: false,
                always_calls: false,
                never_counts: never_counts && venue.game.is_counted(),
                ..self.habits
            },
            Game::Video(_) => Habits {
                slips_one_in,
                keeps_high_cards,
                ..NONE
            },
            Game::Tournament(_) => Habits {
                slips_one_in,
                always_calls,
                ..NONE
            },
            _ => Habits {
                always_calls,
                ..NONE
            },
        }
    }
}
