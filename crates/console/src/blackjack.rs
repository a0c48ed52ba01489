//! The Console table's Blackjack, as five places a side and five buttons.

use arcade_rules::{
    Chips,
    blackjack::{Action, Event, Game, Move, Outcome, Step, Table, total},
    poker::Seat,
};

use crate::look::{Caption, Control, Look, Place, Style};

const STEP: Chips = Table::Console.bet_step();

/// The round is settled, but the dealer is still turning cards.
#[derive(Clone, Copy, Debug)]
struct Reveal {
    dealer_cards: u8,
    balance: Chips,
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct BlackjackTable {
    #[cfg_attr(feature = "serde", serde(deserialize_with = "console_table_only"))]
    pub game: Game,
    chosen_bet: Chips,
    #[cfg_attr(feature = "serde", serde(skip))]
    reveal: Option<Reveal>,
    /// The last round's cards have been swept away.
    #[cfg_attr(feature = "serde", serde(skip))]
    swept: bool,
}

#[cfg(feature = "serde")]
fn console_table_only<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
    let game: Game = serde::Deserialize::deserialize(deserializer)?;
    (game.view().rules == Table::Console.rules())
        .then_some(game)
        .ok_or_else(|| serde::de::Error::custom("not a game at the Console table"))
}

impl BlackjackTable {
    pub fn new(game: Game) -> BlackjackTable {
        BlackjackTable {
            game,
            chosen_bet: STEP,
            reveal: None,
            swept: false,
        }
    }

    pub fn is_pausing(&self) -> bool {
        self.reveal.is_some()
    }

    /// Turns the dealer's next card.
    pub fn advance(&mut self) {
        let held = self.game.view().dealer.len();
        if let Some(reveal) = &mut self.reveal {
            reveal.dealer_cards += 1;
        }
        self.reveal
            .take_if(|reveal| usize::from(reveal.dealer_cards) >= held);
    }

    pub fn sweep(&mut self) {
        self.reveal = None;
        self.swept = self.game.view().step == Step::Betting;
    }

    pub fn press(&mut self, control: Control) {
        match control {
            Control::Less => self.chosen_bet = self.bet() - STEP,
            Control::More => self.chosen_bet = self.bet() + STEP,
            _ => self.act(control),
        }
    }

    fn act(&mut self, control: Control) {
        let Some(action) = self.action(control) else {
            return;
        };
        let mut shown = self.game.view().clone();
        let Ok(events) = self.game.apply(action) else {
            return;
        };
        self.swept = action == Action::FreshStart;
        if self.swept {
            self.chosen_bet = STEP;
        }
        for event in events {
            if let Event::HoleTurned(_) = event {
                self.reveal = Some(Reveal {
                    dealer_cards: 1,
                    balance: shown.balance,
                });
            }
            shown.apply(event);
        }
        if control == Control::Stand {
            self.advance();
        }
    }

    fn bet(&self) -> Chips {
        let whole_steps = self.chosen_bet.cents() / STEP.cents() * STEP.cents();
        Chips::from_cents(whole_steps)
            .min(self.game.view().largest_bet())
            .max(STEP)
    }

    fn is_broke(&self) -> bool {
        !self.is_pausing() && self.game.view().check(Action::FreshStart).is_ok()
    }

    fn action(&self, control: Control) -> Option<Action> {
        Some(match control {
            Control::Deal if self.is_broke() => Action::FreshStart,
            Control::Deal => Action::Deal(self.bet()),
            Control::Less => Action::Deal(self.bet() - STEP),
            Control::More => Action::Deal(self.bet() + STEP),
            Control::Hit => Move::Hit.into(),
            Control::Stand => Move::Stand.into(),
            _ => return None,
        })
    }

    pub fn button(&self, control: Control) -> Look {
        let allowed = |action| self.game.view().check(action).is_ok();
        let legal = !self.is_pausing() && self.action(control).is_some_and(allowed);
        let (style, label) = match control {
            Control::Less => (Style::Enabled, "-$10"),
            Control::More => (Style::Enabled, "+$10"),
            Control::Deal if self.is_broke() => (Style::Suggested, "Restart"),
            Control::Deal => (Style::Suggested, "Deal"),
            Control::Hit => (Style::Suggested, Move::Hit.label(Table::Console)),
            _ => (Style::Suggested, Move::Stand.label(Table::Console)),
        };
        Look::button(legal, style, label)
    }

    fn face_up(&self, seat: Seat) -> &[arcade_rules::Card] {
        let view = self.game.view();
        match (seat, self.reveal) {
            _ if self.swept => &[],
            (Seat::Player, _) => view.hands.first().map_or(&[], |hand| &hand.cards),
            (Seat::Dealer, Some(reveal)) => &view.dealer[..reveal.dealer_cards.into()],
            (Seat::Dealer, None) => &view.dealer,
        }
    }

    pub fn place(&self, seat: Seat, index: u8) -> Place {
        let cards = self.face_up(seat);
        match cards.get(usize::from(index)) {
            Some(&card) => Place::FaceUp(card),
            None if seat == Seat::Dealer && (index, cards.len()) == (1, 1) => Place::FaceDown,
            None => Place::Empty,
        }
    }

    fn result(&self) -> Option<(Outcome, Chips)> {
        let hand = self.game.view().hands.first()?;
        hand.result.filter(|_| !self.swept && !self.is_pausing())
    }

    pub fn caption(&self, caption: Caption) -> Look {
        let view = self.game.view();
        let in_play = self.is_pausing() || view.step != Step::Betting;
        let hand = |seat| match self.face_up(seat) {
            [] => Look::new(Style::Plain, ""),
            cards if total(cards).points == 21 => Look::new(Style::Plain, 21),
            cards => Look::new(Style::Plain, total(cards)),
        };
        match (caption, self.result()) {
            (Caption::PlayerHand, _) => hand(Seat::Player),
            (Caption::DealerHand, _) => hand(Seat::Dealer),
            (Caption::Balance, _) => Look::new(
                Style::Golden,
                self.reveal.map_or(view.balance, |reveal| reveal.balance),
            ),
            (Caption::Stake, _) => Look::new(
                Style::Golden,
                format_args!("Bet {}", if in_play { view.bet } else { self.bet() }),
            ),
            (Caption::Status, Some((outcome, net))) => Look::new(Style::of_net(net), outcome),
            (Caption::Status, _) if self.is_pausing() => Look::new(Style::Plain, "Dealer's turn"),
            (Caption::Status, _) if in_play => Look::new(Style::Plain, "Hit or stand?"),
            (Caption::Status, _) => Look::new(Style::Plain, "Place your bet"),
            (Caption::Detail, _) if self.is_broke() => {
                Look::new(Style::Quiet, "Out of chips: restart for a fresh stack")
            }
            (Caption::Detail, Some((_, Chips::ZERO))) => {
                Look::new(Style::Quiet, "Your bet is returned")
            }
            (Caption::Detail, Some((_, net))) => {
                let verb = if net > Chips::ZERO { "win" } else { "lose" };
                Look::new(Style::Quiet, format_args!("You {verb} {}", net.abs()))
            }
            (Caption::Detail, _) if !in_play => {
                Look::new(Style::Quiet, "Blackjack pays 3 to 2. Five cards win.")
            }
            _ => Look::new(Style::Quiet, ""),
        }
    }
}
