//! The rules, by a few guided hands with one idea each.

use super::{MoveButtons, question::BET};
use super::{course::Course, steps};
use crate::browser::memory::remembered;
use crate::games::blackjack::{BlackjackSave, Felt, offers};
use crate::save::Slot;
use crate::shell::Host;
use crate::train::{DrillFrame, DrillTable, Interlude, NextStep};
use crate::widget::{CoachBox, Offer, Weight};
use arcade_rules::blackjack::{Action, Game, Move, Table};
use arcade_rules::{Seed, parse_cards};
use leptos::prelude::*;

const OPENING: &str = "Get closer to 21 than the dealer, without going over. You bet $10 of play money a hand. Tap Deal.";

struct GuidedHand {
    idea: &'static str,
    cards: &'static str,
    /// Each move, and what is said before it.
    moves: &'static [(Move, &'static str)],
    moral: &'static str,
}

const HANDS: [GuidedHand; 7] = [
    GuidedHand {
        idea: "Hit and stand",
        cards: "5h 7s 3c Td 2s Jd",
        moves: &[
            (
                Move::Hit,
                "Your cards add up to 8, far from 21. Hit takes another card.",
            ),
            (
                Move::Hit,
                "Now 10. No card can take you over 21, so hit again.",
            ),
            (
                Move::Stand,
                "A jack, queen or king counts 10, so you have 20. Stand keeps your hand.",
            ),
        ],
        moral: "The dealer turned the hidden card and had 17. Your 20 is closer to 21, so you win as much as you bet.",
    },
    GuidedHand {
        idea: "Going bust",
        cards: "Td 8c 4s Qh Ks",
        moves: &[(
            Move::Hit,
            "14 will seldom beat a dealer who starts with an 8. It is a risk, but hit.",
        )],
        moral: "Over 21 is a bust, and loses at once. The best move can still lose; it just loses less often.",
    },
    GuidedHand {
        idea: "The dealer must draw",
        cards: "Kd 6s 3c Th Qc",
        moves: &[(
            Move::Stand,
            "The dealer must take cards up to 17, and from a 6 that often ends in a bust. Stand, and let it happen.",
        )],
        moral: "The dealer had 16, had to draw, and went bust. Any hand still standing wins.",
    },
    GuidedHand {
        idea: "Aces",
        cards: "As 9h 5d Tc 9s 5c",
        moves: &[
            (
                Move::Hit,
                "An ace counts 11, or 1 if that would bust you. So this is a soft 16: no card can bust it. Hit.",
            ),
            (
                Move::Hit,
                "The ace now counts 1, and you have 15. That is too little against a 9: hit.",
            ),
            (Move::Stand, "20. Stand."),
        ],
        moral: "A soft hand gets a second chance. Had you both had the same total, it would be a tie, and your bet would come back.",
    },
    GuidedHand {
        idea: "Doubling",
        cards: "6d 6h 5s 9c Jh 3d",
        moves: &[(
            Move::Double,
            "11 against a 6 is a fine start. Double doubles your bet, for exactly one more card.",
        )],
        moral: "Twice the bet, twice the win. Double when one card will probably put you ahead.",
    },
    GuidedHand {
        idea: "Splitting",
        cards: "8s 7d 8h Ts Qd Ah",
        moves: &[
            (
                Move::Split,
                "16 is the worst hand, but a pair can be split into two hands, with a bet on each.",
            ),
            (
                Move::Stand,
                "You play them in turn. The first has 18: stand.",
            ),
            (Move::Stand, "The second has 19: stand."),
        ],
        moral: "One bad hand became two good ones. Always split aces and 8s.",
    },
    GuidedHand {
        idea: "Blackjack",
        cards: "Ac 9d Kh 7c",
        moves: &[],
        moral: "An ace with a ten or a face is a blackjack. It wins at once, and pays $15 for your $10.",
    },
];

fn stacked_table() -> Game {
    let cards: Vec<_> = HANDS
        .iter()
        .flat_map(|hand| parse_cards(hand.cards).flatten())
        .collect();
    let mut game = Game::new(Table::Casino.rules(), Seed::from_number(0));
    _ = game.stack(&cards);
    game
}

/// Where the lesson has got to.
#[derive(Clone, Copy, PartialEq)]
struct Cue {
    /// From 0.
    hand: usize,
    action: Action,
    words: &'static str,
    is_last: bool,
}

fn cue(save: &BlackjackSave) -> Cue {
    let Some((number, round)) = save.latest_round() else {
        return Cue {
            hand: 0,
            action: Action::Deal(BET),
            words: OPENING,
            is_last: false,
        };
    };
    let hand = (number as usize).clamp(1, HANDS.len()) - 1;
    match HANDS[hand].moves.get(round.moves.len()) {
        Some(&(choice, words)) => Cue {
            hand,
            action: choice.into(),
            words,
            is_last: false,
        },
        None => Cue {
            hand,
            action: Action::Deal(BET),
            words: HANDS[hand].moral,
            is_last: hand + 1 == HANDS.len(),
        },
    }
}

#[component]
pub fn Lesson() -> impl IntoView {
    let (course, host) = (
        expect_context::<Course>(),
        Host::new(Slot::practice(BlackjackSave::from(stacked_table()))),
    );
    let (presenter, is_finished) = (host.presenter, remembered("finished", false));
    let now = Memo::new(move |_| host.saved(cue));
    let rows = Signal::derive(move || {
        let (cue, mut rows) = (now.get(), offers(&presenter.shown.read()));
        if let Action::Deal(_) = cue.action {
            rows = [
                Vec::new(),
                vec![Offer::new(
                    cue.action,
                    if cue.is_last { "Finish" } else { "Deal" },
                    'D',
                    Weight::Main,
                )],
            ];
        }
        for offer in rows.iter_mut().flatten() {
            offer.is_enabled = offer.action == cue.action && !presenter.busy.get();
            offer.weight = Weight::Main;
        }
        rows
    });
    let choose = move |action| match now.get_untracked().is_last {
        true => {
            course.score(steps::RULES, 1);
            is_finished.set(true);
        }
        false => host.act(Action::into(action)),
    };
    let words = Signal::derive(move || {
        if presenter.busy.get() {
            ""
        } else {
            now.get().words
        }
        .to_owned()
    });
    let score = Signal::derive(move || {
        format!(
            "{} of {}: {}",
            now.get().hand + 1,
            HANDS.len(),
            HANDS[now.get().hand].idea
        )
    });
    let ending = || {
        view! {
            <Interlude title="You can play Blackjack".to_owned()>
                <p>
                    "The Casino table has two more moves. Surrender gives up a bad hand for half the bet. Insurance is a side bet when the dealer shows an ace, and is best refused."
                </p>
                <p>"At any table, the bulb switches on a coach who marks the best move."</p>
                <div class="buttons">
                    <a class="button primary" href="#/blackjack?table=casino">
                        "Play now"
                    </a>
                    <NextStep step=steps::CHART is_earned=false />
                </div>
            </Interlude>
        }
    };
    view! {
        <DrillFrame step=steps::RULES subtitle="Blackjack".to_owned()>
            <Show when=move || !is_finished.get() fallback=ending>
                <DrillTable
                    class="lesson"
                    score
                    done=Signal::derive(move || (now.get().hand + 1) as f64 / HANDS.len() as f64)
                    lines=presenter.lines
                >
                    <Felt shown=presenter.shown is_live=presenter.is_live />
                    <CoachBox advice=words />
                    <MoveButtons rows on_choose=choose />
                </DrillTable>
            </Show>
        </DrillFrame>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use arcade_odds::{Analysis, Playbook};
    use arcade_rules::Chips;

    #[test]
    fn each_hand_is_played_by_the_chart_and_ends_as_it_says() {
        let mut game = stacked_table();
        let rules = game.view().rules;
        let playbook = Playbook::new(&rules, &Analysis::of(&rules).chart());
        for (hand, net) in HANDS.iter().zip([10, -10, 10, 10, 20, 20, 15]) {
            game.apply(Action::Deal(BET)).unwrap();
            for &(choice, _) in hand.moves {
                assert_eq!(
                    playbook.choose(game.view(), 0),
                    Some(choice),
                    "{}",
                    hand.idea
                );
                game.apply(choice).unwrap();
            }
            assert_eq!(game.view().net, Some(Chips::dollars(net)), "{}", hand.idea);
        }
    }
}
