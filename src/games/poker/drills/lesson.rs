//! The rules of Five Card Draw, by a few guided hands.

use super::steps;
use crate::browser::memory::remembered;
use crate::games::poker::{DrawSave, Felt, Marks, Persona, Ranking, offer};
use crate::save::Slot;
use crate::shell::Host;
use crate::train::{DrillFrame, DrillTable, Interlude, NextStep, Trainee};
use crate::widget::{CoachBox, Dialog, DialogButton, Moves, Offer, Points, Weight};
use arcade_dealers::{Dealer, DealerName, Dice, Mix};
use arcade_play::{Poker, Seating};
use arcade_rules::poker::{Action, Places, View};
use arcade_rules::{Chips, Deck, Seed, parse_cards};
use leptos::prelude::*;

const OPENING: &str = "The better five cards win the pot, the money in the middle. Before each hand you both pay a little into it: the ante. Tap Deal.";

/// An [`Action`] that can be written in a constant.
#[derive(Clone, Copy)]
enum Play {
    Bet(i64),
    Raise(i64),
    Call,
    Fold,
    /// The last so many cards, as they were dealt.
    Throw(usize),
}

impl Play {
    fn action(self) -> Action {
        match self {
            Play::Bet(dollars) => Action::Bet(Chips::dollars(dollars)),
            Play::Raise(dollars) => Action::Raise(Chips::dollars(dollars)),
            Play::Call => Action::Call,
            Play::Fold => Action::Fold,
            Play::Throw(count) => Action::Draw((5 - count..5).collect::<Places>()),
        }
    }
}

struct GuidedHand {
    idea: &'static str,
    seating: Seating,
    /// Dealt one at a time, to the first seat first.
    cards: &'static str,
    /// Both sides' moves in turn. The player's come with what is said before them.
    plays: &'static [(Play, &'static str)],
    moral: &'static str,
}

static HANDS: [GuidedHand; 4] = [
    GuidedHand {
        idea: "Check, draw and bet",
        seating: Seating::First,
        cards: "Kh Qd Ks Qc 9d 8s 5c 6h 2h 3d Kd 7s 4c Jh 9s 2c",
        plays: &[
            (
                Play::Bet(0),
                "Two kings are a pair. With one pair or less, check: you stay in, and bet nothing.",
            ),
            (Play::Call, ""),
            (
                Play::Throw(3),
                "Now the draw: swap the cards you do not want. Keep the kings, tap the other three, then Draw.",
            ),
            (Play::Throw(3), ""),
            (
                Play::Bet(20),
                "A third king! With two pair or better, bet about as much as is in the pot. To stay in, Biscuit must call: put in as much as you did.",
            ),
            (Play::Call, ""),
        ],
        moral: "After the second round of betting, both hands are shown. Three of a kind beats a pair, so the pot is yours.",
    },
    GuidedHand {
        idea: "What beats what",
        seating: Seating::First,
        cards: "Ah Ts Jh 9s 8h 8d 4h 7c 9c 6d 2h",
        plays: &[
            (
                Play::Bet(0),
                "Four hearts. One more would be a flush: five cards of one suit. You have nothing yet, so check.",
            ),
            (Play::Raise(10), ""),
            (
                Play::Call,
                "Biscuit bets $10. A pair, or four cards to a flush, is worth a call.",
            ),
            (Play::Throw(1), "Throw away the club, and hope for a heart."),
            (Play::Throw(0), ""),
            (
                Play::Bet(30),
                "A flush! Biscuit stood pat, keeping all five, so has something good too. Bet.",
            ),
            (Play::Call, ""),
        ],
        moral: "Biscuit had a straight, five ranks in a row. The rarer hand wins, and a flush is rarer. The list beside me shows them all.",
    },
    GuidedHand {
        idea: "Folding",
        seating: Seating::First,
        cards: "Jc Ad 9h As 6s Td 4d Tc 2c 3h",
        plays: &[
            (
                Play::Bet(0),
                "No pair, and nothing to draw to. Check: it is free.",
            ),
            (Play::Raise(50), ""),
            (
                Play::Fold,
                "$50 is too much to pay with these cards. Fold: give up the hand, and lose only your ante.",
            ),
        ],
        moral: "Most hands are bad. Losing little on them is half of winning.",
    },
    GuidedHand {
        idea: "Raising",
        seating: Seating::Second,
        cards: "9d 7c 9h 7d Ks 7s 5c Qh 3d 2s",
        plays: &[
            (Play::Bet(10), ""),
            (
                Play::Raise(30),
                "This time you act second, so you may raise: match Biscuit's bet, and bet more on top. Three of a kind or better deserves it.",
            ),
            (Play::Fold, ""),
        ],
        moral: "Biscuit folded, so you win without showing your cards. A bet with a bad hand can do the same: that is a bluff.",
    },
];

impl GuidedHand {
    fn next(&self, view: &View) -> Option<(Action, &'static str)> {
        self.plays
            .get(view.board.moves().count())
            .map(|&(play, words)| (play.action(), words))
    }

    fn table(&self) -> Poker {
        let mut deck = Deck::single(Seed::from_number(0));
        _ = deck.stack(&parse_cards(self.cards).flatten().collect::<Vec<_>>());
        Poker::new(deck, Dice(0), self.seating)
    }
}

impl Dealer for GuidedHand {
    fn mix(&self, view: &View) -> Mix {
        self.next(view)
            .filter(|_| view.is_to_act())
            .map_or(Mix::EMPTY, |(action, _)| Mix::only(action))
    }
}

#[component]
pub fn RulesOfThumb() -> impl IntoView {
    view! {
        <h3>"Five rules of thumb"</h3>
        <Points points=arcade_coach::Lesson::RULES.map(String::from).to_vec() />
    }
}

#[component]
pub fn Lesson() -> impl IntoView {
    let (trainee, host) = (
        expect_context::<Trainee>(),
        Host::new(Slot::practice(DrawSave::new(HANDS[0].table()))),
    );
    let (presenter, number, is_finished) = (
        host.presenter,
        remembered("hand", 0usize),
        remembered("finished", false),
    );
    let persona = Persona::of(DealerName::Easy);
    let view = Signal::derive(move || presenter.shown.read().view);
    let cue = Memo::new(move |_| {
        let (hand, view) = (&HANDS[number.get()], view.get());
        let between_hands = (
            Action::Deal,
            if view.board.is_dealt() {
                hand.moral
            } else {
                OPENING
            },
        );
        (!presenter.busy.get()).then(|| {
            hand.next(&view)
                .filter(|_| view.is_to_act())
                .unwrap_or(between_hands)
        })
    });
    let wanted = Signal::derive(move || cue.get().map(|(action, _)| action));
    let marks = Marks::new(
        view,
        Signal::derive(move || number.get() as u64),
        Signal::derive(move || matches!(wanted.get(), Some(Action::Draw(_)))),
        wanted,
    );
    let is_last = move || number.get() + 1 == HANDS.len() && wanted.get() == Some(Action::Deal);
    let offers = Signal::derive(move || match wanted.get() {
        None => Vec::new(),
        Some(action) if is_last() => vec![Offer::new(action, "Finish", 'F', Weight::Main)],
        Some(action @ Action::Draw(places)) if marks.places() != places => {
            vec![Offer {
                is_enabled: false,
                note: "Tap the cards with a green cross".into(),
                ..offer(&view.get(), action, action, Weight::Main)
            }]
        }
        Some(action) => vec![offer(&view.get(), action, action, Weight::Main)],
    });
    let choose = move |action| {
        if untrack(is_last) {
            trainee.score(steps::POKER, String::new(), 1);
            return is_finished.set(true);
        }
        if action == Action::Deal && view.get_untracked().board.is_dealt() {
            *number.write() += 1;
            host.adjust(|save| *save = DrawSave::new(HANDS[number.get_untracked()].table()));
        }
        host.seat(Some((
            persona.name,
            Box::new(&HANDS[number.get_untracked()]),
        )));
        host.act(action);
    };
    let score = Signal::derive(move || {
        format!(
            "{} of {}: {}",
            number.get() + 1,
            HANDS.len(),
            HANDS[number.get()].idea
        )
    });
    let ending = || {
        view! {
            <Interlude title="You can play Five Card Draw".to_owned()>
                <p>
                    "Biscuit is the easiest of the three opponents. The bulb at the table switches on a coach, who shows you the sound play."
                </p>
                <div class="buttons">
                    <a class="button primary" href="#/draw?dealer=easy&seat=alternate">
                        "Play Biscuit"
                    </a>
                    <NextStep step=steps::DECISIONS is_earned=false />
                </div>
                <RulesOfThumb />
                <h3>"What beats what"</h3>
                <Ranking />
            </Interlude>
        }
    };
    view! {
        <DrillFrame step=steps::POKER>
            <Show when=move || !is_finished.get() fallback=ending>
                <DrillTable
                    class="draw lesson"
                    score
                    done=Signal::derive(move || (number.get() + 1) as f64 / HANDS.len() as f64)
                    lines=presenter.lines
                >
                    <Felt shown=presenter.shown is_live=presenter.is_live persona marks />
                    <CoachBox advice=Signal::derive(move || cue.get().map_or("", |(_, words)| words).to_owned())>
                        <DialogButton icon="ranking" label="What beats what" />
                    </CoachBox>
                    <div class="controls single">
                        <Moves class="moves actions" offers on_choose=choose />
                    </div>
                    <Dialog name="What beats what">
                        <Ranking />
                    </Dialog>
                </DrillTable>
            </Show>
        </DrillFrame>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use arcade_play::TableGame;
    use arcade_rules::poker::ANTE;

    #[test]
    fn each_hand_plays_out_as_it_is_told() {
        for (hand, net) in HANDS.iter().zip([
            ANTE + Chips::dollars(20),
            ANTE + Chips::dollars(40),
            -ANTE,
            ANTE + Chips::dollars(10),
        ]) {
            let mut poker = hand.table();
            poker.act(Action::Deal, hand, |_| {}).unwrap();
            while let Some((action, words)) = hand.next(&poker.view()) {
                assert!(!words.is_empty(), "{}", hand.idea);
                poker.act(action, hand, |_| {}).unwrap();
            }
            assert_eq!(
                poker
                    .view()
                    .board
                    .outcome()
                    .map(|outcome| poker.net(outcome)),
                Some(net),
                "{}",
                hand.idea
            );
        }
    }
}
