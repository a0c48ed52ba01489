//! The Console table's Blackjack, as five places a side and five buttons.

use core::fmt::Display;

use arcade_dealers::Dealer;
use arcade_play::TableGame;
use arcade_rules::{
    Card, Chips, Seed, Shoe, StackError,
    blackjack::{Action, Event, Game, Move, Outcome, Rules, STARTING_BALANCE, Table, total},
    poker::Seat,
};
use serde::{Deserialize, Deserializer, Serialize};

use super::card_table::{self, Pause, SHARED_SLOTS};
use crate::{
    catalogue::Screen,
    game::{PanelGame, Progress, pack, unpack},
    look::{Caption, Control, Look, Place, Style},
    slot::{Font, Slot},
    text::Text,
};

const RULES: Rules = Table::Console.rules();
const STEP: Chips = Table::Console.bet_step();

/// The round is settled, but the dealer is still turning cards.
#[derive(Clone, Copy, Debug)]
struct Reveal {
    dealer_cards: u8,
}

/// Blackjack on the panel.
// Saves store the fields by position.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename = "BlackjackTable")]
pub struct Blackjack {
    #[serde(deserialize_with = "console_table_only")]
    pub(super) game: Game,
    chosen_bet: Chips,
    #[serde(skip)]
    reveal: Option<Reveal>,
    #[serde(skip)]
    pause: Pause,
    /// The last round's cards have been swept away.
    #[serde(skip)]
    swept: bool,
}

fn console_table_only<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
    let game = Game::deserialize(deserializer)?;
    (game.view().rules == RULES)
        .then_some(game)
        .ok_or_else(|| serde::de::Error::custom("not a game at the Console table"))
}

/// The round on the table, as it can be played again. Its form must never change.
#[derive(Serialize, Deserialize)]
struct Saved {
    /// Before the bet.
    balance: Chips,
    bet: Chips,
    /// As they left the shoe; none if the table is clear.
    cards: heapless::Vec<Card, 10, u8>,
    hits: u8,
    is_over: bool,
}

fn stacked_game(balance: Chips, seed: Seed, cards: &[Card]) -> Result<Game, StackError> {
    let mut shoe = Shoe::new(RULES.decks, RULES.penetration, seed);
    shoe.stack(cards)?;
    Ok(Game::with_source(RULES, balance, shoe))
}

impl Blackjack {
    fn on(game: Game) -> Blackjack {
        Blackjack {
            game,
            chosen_bet: STEP,
            reveal: None,
            pause: Pause::default(),
            swept: false,
        }
    }

    pub(super) fn practice(seed: u64, cards: &[Card]) -> Result<Blackjack, StackError> {
        stacked_game(STARTING_BALANCE, Seed::from_number(seed), cards).map(Blackjack::on)
    }

    fn table(&self) -> &arcade_rules::blackjack::View {
        Game::view(&self.game)
    }

    fn turn_dealers_card(&mut self) {
        let held = self.table().dealer.len();
        if let Some(reveal) = &mut self.reveal {
            reveal.dealer_cards += 1;
        }
        self.reveal
            .take_if(|reveal| usize::from(reveal.dealer_cards) >= held);
    }

    fn act(&mut self, action: Action) {
        let note = |event| {
            if let Event::HoleTurned(_) = event {
                self.reveal = Some(Reveal { dealer_cards: 1 });
            }
        };
        if TableGame::apply(&mut self.game, action, &(), note).is_err() {
            return;
        }
        self.swept = action == Action::FreshStart;
        match action {
            Action::FreshStart => self.chosen_bet = STEP,
            Action::Play(Move::Stand) => self.turn_dealers_card(),
            _ => {}
        }
    }

    /// The chosen bet, as far as the balance covers it.
    fn bet(&self) -> Chips {
        let bet = self.chosen_bet;
        if self.table().check(Action::Deal(bet)).is_ok() {
            return bet;
        }
        let whole_steps = Chips::from_cents(bet.cents() / STEP.cents() * STEP.cents());
        whole_steps.min(self.table().largest_bet()).max(STEP)
    }

    fn is_in_play(&self) -> bool {
        self.is_busy() || self.game.is_mid_hand()
    }

    fn is_broke(&self) -> bool {
        !self.is_in_play() && self.table().balance < STEP
    }

    fn balance_before_bet(&self) -> Chips {
        let table = self.table();
        table.balance + table.staked() - table.net.unwrap_or_default()
    }

    /// The payout waits for the dealer's cards.
    fn shown_balance(&self) -> Chips {
        match self.reveal {
            Some(_) => self.balance_before_bet() - self.table().bet,
            None => self.table().balance,
        }
    }

    fn shown_bet(&self) -> Chips {
        if self.is_in_play() {
            self.table().bet
        } else {
            self.bet()
        }
    }

    fn action(&self, control: Control) -> Option<Action> {
        Some(match control {
            _ if self.is_busy() => return None,
            Control::Hit => Move::Hit.into(),
            Control::Stand => Move::Stand.into(),
            _ if self.is_in_play() => return None,
            Control::Deal if self.is_broke() => Action::FreshStart,
            Control::Deal => Action::Deal(self.bet()),
            Control::Less => Action::Deal(self.bet() - STEP),
            Control::More => Action::Deal(self.bet() + STEP),
            _ => return None,
        })
    }

    fn face_up(&self, seat: Seat) -> &[Card] {
        let table = self.table();
        match (seat, self.reveal) {
            _ if self.swept => &[],
            (Seat::Player, _) => table.hands.first().map_or(&[], |hand| &hand.cards),
            (Seat::Dealer, Some(reveal)) => &table.dealer[..reveal.dealer_cards.into()],
            (Seat::Dealer, None) => &table.dealer,
        }
    }

    fn result(&self) -> Option<(Outcome, Chips)> {
        let hand = self.table().hands.first()?;
        hand.result.filter(|_| !self.swept && !self.is_busy())
    }

    fn hand_caption(&self, seat: Seat) -> Look {
        match self.face_up(seat) {
            [] => Look::wordless(Style::Plain),
            cards if total(cards).points == 21 => Look::new(Style::Plain, 21u8),
            cards => Look::new(Style::Plain, total(cards)),
        }
    }

    fn status(&self) -> Look {
        match self.result() {
            Some((outcome, net)) => Look::new(Style::of_net(net), outcome),
            None if self.is_busy() => Look::new(Style::Plain, "Dealer's turn"),
            None if self.is_in_play() => Look::new(Style::Plain, "Hit or stand?"),
            None => Look::new(Style::Plain, "Place your bet"),
        }
    }

    fn detail(&self) -> Look {
        match self.result().and(self.table().payout()) {
            _ if self.is_broke() => {
                Look::new(Style::Quiet, "Out of chips: restart for a fresh stack")
            }
            Some(payout) => Look::new(Style::Quiet, payout),
            None if self.is_in_play() => Look::wordless(Style::Quiet),
            None => Look::new(Style::Quiet, RULES.motto()),
        }
    }
}

impl PanelGame for Blackjack {
    fn new(seed: Seed) -> Blackjack {
        Blackjack::on(Game::new(RULES, seed))
    }

    fn screen(&self) -> Screen {
        Screen::Blackjack
    }

    fn slot(&self, index: u8) -> Option<Slot> {
        Some(match index.checked_sub(SHARED_SLOTS) {
            None => return card_table::slot(index, Font::Money),
            Some(0) => card_table::button("deal", 138, 106, Control::Deal),
            Some(1) => card_table::button("hit", 250, 106, Control::Hit),
            Some(2) => card_table::button("stand", 362, 106, Control::Stand),
            Some(3) => card_table::title(Screen::Blackjack),
            _ => return None,
        })
    }

    fn caption(&self, caption: Caption) -> Look {
        match caption {
            Caption::PlayerHand => self.hand_caption(Seat::Player),
            Caption::DealerHand => self.hand_caption(Seat::Dealer),
            Caption::Balance => Look::new(Style::Golden, self.shown_balance()),
            Caption::Stake => Look::new(Style::Golden, format_args!("Bet {}", self.shown_bet())),
            Caption::Status => self.status(),
            Caption::Detail => self.detail(),
            _ => Look::wordless(Style::Quiet),
        }
    }

    fn button(&self, control: Control) -> Look {
        let action = self.action(control);
        let legal = action.is_some_and(|action| self.table().check(action).is_ok());
        let label = match control {
            Control::Less => return card_table::step_button(legal, -STEP),
            Control::More => return card_table::step_button(legal, STEP),
            Control::Deal if self.is_broke() => "Restart",
            Control::Deal => "Deal",
            Control::Hit => Move::Hit.label(Table::Console),
            _ => Move::Stand.label(Table::Console),
        };
        Look::button(legal, Style::Suggested, label)
    }

    fn key(&self, control: Control) -> Option<char> {
        match control {
            Control::Deal => Some('D'),
            Control::Hit => Some('H'),
            Control::Stand => Some('S'),
            _ => card_table::step_key(control),
        }
    }

    fn place(&self, seat: Seat, index: u8) -> Place {
        let cards = self.face_up(seat);
        match cards.get(usize::from(index)) {
            Some(&card) => Place::FaceUp(card),
            None if seat == Seat::Dealer && (index, cards.len()) == (1, 1) => Place::FaceDown,
            None => Place::Empty,
        }
    }

    fn press(&mut self, control: Control, now: u32, _: &dyn Dealer) {
        self.pause.begin(now);
        match (control, self.action(control)) {
            (Control::Less | Control::More, Some(Action::Deal(bet))) => self.chosen_bet = bet,
            (_, Some(action)) => self.act(action),
            _ => {}
        }
    }

    fn takes_quick_taps(&self, control: Control) -> bool {
        matches!(control, Control::Less | Control::More)
    }

    fn tick(&mut self, now: u32, _: Progress) -> bool {
        let is_due = self.is_busy() && self.pause.is_over(now);
        if is_due {
            self.turn_dealers_card();
        }
        is_due
    }

    fn is_busy(&self) -> bool {
        self.reveal.is_some()
    }

    fn enter(&mut self, now: u32, _: &dyn Dealer) {
        self.pause.begin(now);
    }

    fn leave(&mut self) {
        self.swept = !self.is_in_play();
    }

    fn summary(&self) -> Text {
        Text::of(&self.table().balance)
    }

    fn waiting(&self) -> Option<&'static str> {
        card_table::waiting(self.game.is_mid_hand(), self.is_busy())
    }

    fn figures(&self, tell: &mut dyn FnMut(&'static str, &dyn Display)) {
        tell("Balance", &self.shown_balance());
        tell("Bet", &self.shown_bet());
    }

    fn save(&self, out: &mut [u8]) -> Option<usize> {
        let table = self.table();
        let mut saved = Saved {
            balance: table.balance,
            bet: Chips::ZERO,
            cards: heapless::Vec::new(),
            hits: 0,
            is_over: !self.game.is_mid_hand(),
        };
        if let ([first, second, hits @ ..], [up, shown @ ..]) =
            (self.face_up(Seat::Player), &table.dealer[..])
        {
            let hole = self.game.hole_card().or(shown.first().copied())?;
            let draws = shown.get(1..).unwrap_or_default();
            for cards in [&[*first, *up, *second, hole], hits, draws] {
                saved.cards.extend_from_slice(cards).ok()?;
            }
            (saved.balance, saved.bet) = (self.balance_before_bet(), table.bet);
            saved.hits = hits.len() as u8;
        }
        pack(&saved, out)
    }

    fn restore(&mut self, saved: &[u8]) -> Option<()> {
        let saved: Saved = unpack(saved)?;
        let mut game = stacked_game(saved.balance, Seed::from_number(0), &saved.cards).ok()?;
        if !saved.cards.is_empty() {
            game.apply_with(Action::Deal(saved.bet), drop).ok()?;
            for _ in 0..saved.hits {
                game.apply_with(Action::Play(Move::Hit), drop).ok()?;
            }
            if saved.is_over && game.is_mid_hand() {
                game.apply_with(Action::Play(Move::Stand), drop).ok()?;
            }
        }
        (self.game, self.chosen_bet) = (game, saved.bet);
        (self.reveal, self.swept) = (None, false);
        Some(())
    }

    fn reseed(&mut self, seed: Seed) {
        self.game.reseed(seed);
    }
}
