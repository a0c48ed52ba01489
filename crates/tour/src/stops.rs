//! The stops, in order. `examples/tuning` plays them all; run it after changing one.

use crate::{Game, Venue};
use arcade_dealers::{DealerName, table::Character};
use arcade_rules::blackjack::{Doubling, Limits, Payout, Preset, Rules, Setup, Table};
use arcade_rules::{Chips, Decks};

#[derive(Debug, PartialEq)]
pub struct Stop {
    /// Its word in links and saves.
    pub key: &'static str,
    pub name: &'static str,
    /// What it is about, in a few words.
    pub topic: &'static str,
    pub story: &'static str,
    /// What to remember.
    pub moral: &'static str,
    /// The link to the drill that prepares for it.
    pub drill: &'static str,
    /// The colours of its felt: the middle, the edge and the rim.
    pub colours: [&'static str; 3],
    /// An SVG path, for a line drawing 24 wide and high.
    pub emblem: &'static str,
    /// With more than one, choosing is the first decision.
    pub tables: &'static [Venue],
    /// The scores that earn a second star and a third.
    pub bars: [u8; 2],
    /// For each star, the first time.
    dollars_a_star: u16,
}

impl Stop {
    pub fn find(key: &str) -> Option<&'static Stop> {
        STOPS.iter().find(|stop| stop.key.eq_ignore_ascii_case(key))
    }

    /// The first is 1.
    pub fn number(&self) -> usize {
        STOPS.iter().take_while(|stop| stop.key != self.key).count() + 1
    }

    pub fn stars_for(&self, score: u8) -> u8 {
        1 + self.bars.iter().filter(|&&bar| score >= bar).count() as u8
    }

    pub fn prize(&self) -> Chips {
        Chips::dollars(self.dollars_a_star.into())
    }

    /// What it takes to play a hand at any of its tables.
    pub fn least_bet(&self) -> Chips {
        self.tables
            .iter()
            .map(|venue| venue.game.least_bet())
            .max()
            .unwrap_or_default()
    }
}

const USUAL_BARS: [u8; 2] = [70, 95];

const fn counted(rules: Rules, [least, most]: [u32; 2], others: u8) -> Game {
    let mut setup = Setup::ALONE;
    (setup.limits, setup.others) = (Limits::dollars(least, most), others);
    Game::Blackjack(rules, setup)
}

/// The cards are shuffled for every round.
const fn blackjack(mut rules: Rules, limits: [u32; 2], others: u8) -> Game {
    rules.penetration = 0;
    counted(rules, limits, others)
}

/// No splitting, surrender or insurance.
const fn homely(double: Doubling) -> Rules {
    let mut rules = Table::Casino.rules();
    (rules.double, rules.hands) = (double, 1);
    (rules.surrender, rules.insurance) = (false, false);
    rules
}

const fn single_deck_at_six_to_five() -> Rules {
    let mut rules = Preset::MostAmerican.rules();
    (rules.decks, rules.natural, rules.double) =
        (Decks::ONE, Payout::SixToFive, Doubling::TenOrEleven);
    rules
}

const fn only(key: &'static str, game: Game, hands: u32) -> [Venue; 1] {
    [Venue {
        key,
        sign: ["", ""],
        game,
        hands,
        toll: 0.0,
    }]
}

/// Today's shoe, which is no part of the tour.
pub static DAILY: Stop = Stop {
    key: "daily",
    name: "Today's shoe",
    topic: "Blackjack",
    story: "Twenty rounds of Blackjack at $10, the same for everyone today.",
    moral: "Each round has its own cards, so no choice changes the next deal. Your first try counts.",
    drill: "#/train?step=chart",
    colours: ["#146f7c", "#0a373e", "#3d2210"],
    emblem: "M4 6h16v14H4zM4 10h16M8 3v5M16 3v5M9 15l2 2 4-4",
    tables: &only("daily", blackjack(Table::Casino.rules(), [10, 10], 0), 20),
    bars: USUAL_BARS,
    dollars_a_star: 0,
};

pub const STOPS: &[Stop] = &[
    Stop {
        key: "kitchen",
        name: "The kitchen table",
        topic: "Blackjack: hit or stand",
        story: "The plates are cleared and the cards are out. There is only one question here: another card, or not?",
        moral: "With 12 to 16, stand if the dealer shows 2 to 6, and hit against 7 or more. Hit 12 against a 2 or 3.",
        drill: "#/train?step=chart&part=hard",
        colours: ["#8a4b2a", "#4a2412", "#a9793f"],
        emblem: "M5 9h11v6a4 4 0 0 1-4 4H9a4 4 0 0 1-4-4zM16 10h2a2.5 2.5 0 0 1 0 5h-2M8 3c-1 1.5 1 2 0 3.5M12 3c-1 1.5 1 2 0 3.5M3 21h15",
        tables: &only("kitchen", blackjack(homely(Doubling::None), [5, 25], 1), 30),
        bars: [65, 95],
        dollars_a_star: 50,
    },
    Stop {
        key: "hall",
        name: "The village hall",
        topic: "Blackjack: doubling",
        story: "It is games night, and the hall allows doubling: twice the bet, for exactly one more card.",
        moral: "Double 11 against 2 to 10, 10 against 2 to 9, and 9 against 3 to 6. Double soft 13 to 18 against a 5 or 6.",
        drill: "#/train?step=chart&part=soft",
        colours: ["#3f6f2c", "#1d3a13", "#6d4222"],
        emblem: "M3 11l9-7 9 7M5 10v10h14V10M10 20v-6h4v6M12 9v.1",
        tables: &only("hall", blackjack(homely(Doubling::Any), [5, 25], 2), 30),
        bars: USUAL_BARS,
        dollars_a_star: 75,
    },
    Stop {
        key: "porch",
        name: "Biscuit's porch",
        topic: "Poker with Biscuit",
        story: "Biscuit loves Five Card Draw, and hates to fold.",
        moral: "Bet your good hands, keep your matched cards at the draw, and do not bluff someone who always calls.",
        drill: "#/train?step=decisions",
        colours: ["#2b6aa0", "#12304f", "#8a5a32"],
        emblem: "M8 10.5h8a2.3 2.3 0 1 1 3.5 1.5 2.3 2.3 0 1 1-3.5 1.5H8A2.3 2.3 0 1 1 4.5 12 2.3 2.3 0 1 1 8 10.5z",
        tables: &only("biscuit", Game::Draw(DealerName::Easy), 20),
        bars: [60, 90],
        dollars_a_star: 100,
    },
    Stop {
        key: "riverboat",
        name: "The riverboat",
        topic: "Blackjack: splitting",
        story: "Your first casino, with a paddle wheel. A pair may be split into two hands, and the dealer offers insurance.",
        moral: "Always split aces and eights, never fives or tens. Never take insurance.",
        drill: "#/train?step=chart&part=pairs",
        colours: ["#8c2438", "#47101b", "#b08a3c"],
        emblem: "M3 14h18l-3 5H6zM6 14v-4h11v4M9 10V5h2v5M13 10V5h2v5M3 21.5c3-1.5 3 1.5 6 0s3 1.5 6 0 3 1.5 6 0",
        tables: &only(
            "riverboat",
            blackjack(Preset::MostAmerican.rules(), [10, 50], 2),
            35,
        ),
        bars: USUAL_BARS,
        dollars_a_star: 100,
    },
    Stop {
        key: "diner",
        name: "The all-night diner",
        topic: "Video poker: Jacks or Better",
        story: "Between the pie case and the jukebox stands an honest machine. Hold the cards you like, and draw the rest.",
        moral: "Keep any pair over single high cards, and four to a flush over a small pair. Never keep a spare card with a pair.",
        drill: "#/train?step=holds",
        colours: ["#127a78", "#073b3d", "#9aa7ad"],
        emblem: "M4 11a8 6 0 0 1 16 0zM3 14.5c3-1.5 3 1.5 6 0s3 1.5 6 0 3 1.5 6 0M4 17.5h16a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3z",
        tables: &only("diner", Game::Video("jacks-9/6"), 35),
        bars: USUAL_BARS,
        dollars_a_star: 125,
    },
    Stop {
        key: "strip",
        name: "The Strip",
        topic: "Blackjack: choosing a table",
        story: "Two tables have a seat free. Read both signs before you sit: the choice is marked too.",
        moral: "Walk past any table where Blackjack pays 6 to 5. It costs far more than one deck gives back.",
        drill: "#/train?step=chart",
        colours: ["#7a2a8c", "#351043", "#c2479b"],
        emblem: "M12 5l9 6-9 6-9-6zM9 15v6M15 15v6M12 1.5v1M5 4l1 1M19 4l-1 1M9.5 11h5",
        tables: &[
            Venue {
                key: "strip-one-deck",
                sign: [
                    "Single deck! Party pit!",
                    "Blackjack pays 6 to 5. One deck. Double on 10 or 11.",
                ],
                game: blackjack(single_deck_at_six_to_five(), [15, 75], 3),
                hands: 35,
                toll: 0.0109,
            },
            Venue {
                key: "strip-six-decks",
                sign: [
                    "Table 14, by the lifts",
                    "Blackjack pays 3 to 2. Six decks. Double on any two cards.",
                ],
                game: blackjack(Preset::MostAmerican.rules(), [15, 75], 2),
                hands: 35,
                toll: 0.0,
            },
        ],
        bars: [80, 95],
        dollars_a_star: 150,
    },
    Stop {
        key: "garage",
        name: "Rusty's garage",
        topic: "Poker with Rusty",
        story: "Rusty plays soundly on an upturned oil drum, with the odd bluff.",
        moral: "Call when the pot pays for the risk, and fold when it does not. Believe whoever stands pat.",
        drill: "#/train?step=decisions",
        colours: ["#96501a", "#48220a", "#4b5258"],
        emblem: "M14.5 3.5a5 5 0 0 0-4.7 6.7L3.5 16.5a2.5 2.5 0 0 0 4 4l6.3-6.3a5 5 0 0 0 6.5-6.2L17 11l-3-1-1-3z",
        tables: &only("rusty", Game::Draw(DealerName::House), 20),
        bars: [65, 90],
        dollars_a_star: 200,
    },
    Stop {
        key: "airport",
        name: "The airport bar",
        topic: "Video poker: choosing a machine",
        story: "Your flight is late, and two machines look just alike. Read what each pays: the choice is marked too.",
        moral: "On Jacks or Better, look for 9 on the full house and 6 on the flush. Each coin less costs about 1% of all you bet.",
        drill: "#/train?step=holds",
        colours: ["#33569c", "#14234a", "#aab4c4"],
        emblem: "M12 2.5c1 0 1.5 1.5 1.5 3V9l8 5v2l-8-2.5V18l2.5 2v1.5l-4-1-4 1V20l2.5-2v-4.5L2.5 16v-2l8-5V5.5c0-1.5.5-3 1.5-3z",
        tables: &[
            Venue {
                key: "airport-corner",
                sign: [
                    "In the corner",
                    "Jacks or Better. Royal flush 800, full house 9, flush 6.",
                ],
                game: Game::Video("jacks-9/6"),
                hands: 35,
                toll: 0.0,
            },
            Venue {
                key: "airport-window",
                sign: [
                    "By the window, with free drinks",
                    "Jacks or Better. Royal flush 800, full house 8, flush 5.",
                ],
                game: Game::Video("jacks-8/5"),
                hands: 35,
                toll: 0.0225,
            },
        ],
        bars: [80, 95],
        dollars_a_star: 200,
    },
    Stop {
        key: "boardwalk",
        name: "The boardwalk",
        topic: "Blackjack: surrender",
        story: "A busy table by the sea. Here you may surrender: give up a bad hand, and keep half the bet.",
        moral: "Surrender hard 16 against a 9, 10 or ace, and hard 15 against a 10. Still split eights.",
        drill: "#/train?step=chart&part=surrender",
        colours: ["#0f6f93", "#06324a", "#c9a66b"],
        emblem: "M12 3a7 7 0 1 0 .01 0zM12 3v14M5 10h14M7 5l10 10M17 5L7 15M12 10L8 22M12 10l4 12M6 22h12",
        tables: &only(
            "boardwalk",
            blackjack(Preset::AtlanticCity.rules(), [25, 100], 4),
            35,
        ),
        bars: [75, 97],
        dollars_a_star: 250,
    },
    Stop {
        key: "saloon",
        name: "The Two-Spot Saloon",
        topic: "Video poker: Deuces Wild",
        story: "Every two stands for any card, so nothing under three of a kind pays. Old habits are dear here.",
        moral: "Never throw away a two. High cards are worth nothing alone, and of two pairs keep only one.",
        drill: "#/train?step=holds&pays=deuces-full",
        colours: ["#7d5a16", "#3a2807", "#4a2a14"],
        emblem: "M10 21V5a2 2 0 0 1 4 0v16M10 14H8a3 3 0 0 1-3-3V8M14 12h2a3 3 0 0 0 3-3V6M5 21h14",
        tables: &only("saloon", Game::Video("deuces-full"), 35),
        bars: USUAL_BARS,
        dollars_a_star: 300,
    },
    Stop {
        key: "firehouse",
        name: "The fire station",
        topic: "A poker tournament",
        story: "The night shift has a fourth chair free. Ben calls too much, Gus waits for good cards, and Ivo raises with anything.",
        moral: "Fold small pairs and high cards when others act after you. Raise big pairs, and know who is betting before you call.",
        drill: "#/poker?against=loose,tight,wild",
        colours: ["#9c2f24", "#4a120c", "#b08a3c"],
        emblem: "M12 2.5c1 4 6.5 6.5 6.5 12a6.5 6.5 0 0 1-13 0c0-2 1-3.5 2.5-5 .5 1.5 1 2 2 2.5-.5-4 0-7 2-9.5zM12 21c-3-2-2-5 0-6.5 2 1.5 3 4.5 0 6.5z",
        tables: &only(
            "firehouse",
            Game::Tournament([Character::Loose, Character::Tight, Character::Wild]),
            200,
        ),
        bars: [70, 92],
        dollars_a_star: 350,
    },
    Stop {
        key: "downtown",
        name: "Downtown",
        topic: "Blackjack: counting two decks",
        story: "Two decks, dealt deep, and no shuffle until the cut card. Keep the count: here your bets are marked too.",
        moral: "Bet $25 at a true count of 0 or less, and $200 at +3 or more. At +1 and +2, bet what you like.",
        drill: "#/train?step=shoe",
        colours: ["#1f5f3f", "#0a2418", "#15171a"],
        emblem: "M3 21V10h5v11M8 21V3h8v18M16 21v-9h5v9M2 21h20M11 7h2M11 11h2M11 15h2",
        tables: &only(
            "downtown",
            counted(Preset::Downtown.rules(), [25, 200], 1),
            45,
        ),
        bars: [75, 93],
        dollars_a_star: 400,
    },
    Stop {
        key: "library",
        name: "Sage's library",
        topic: "Poker with Sage",
        story: "Sage has worked the whole game out, and gives nothing away. You need not win: only play as well.",
        moral: "There is no trick to find. Bet for value, call when the price is right, and let the rest go.",
        drill: "#/train?step=decisions",
        colours: ["#453a8f", "#1b1645", "#b08a3c"],
        emblem: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1zM12 6v14",
        tables: &only("sage", Game::Draw(DealerName::Solved), 20),
        bars: [70, 92],
        dollars_a_star: 500,
    },
];
