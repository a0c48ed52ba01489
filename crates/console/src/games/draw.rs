//! Five Card Draw, as five places a side and buttons that change with the hand.

use core::fmt::Display;

use arcade_dealers::{Dealer, Dice};
use arcade_play::{Poker, Seating, TableGame};
use arcade_rules::{
    Card, Chips, Deck, Seed, StackError,
    poker::{
        ANTE, Action, BET_STEP, Board, Event, Game, Hand, Places, Seat, Step, Transcript, View,
    },
};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::card_table::{self, Pause, SHARED_SLOTS};
use crate::{
    catalogue::Screen,
    game::{PanelGame, Progress, pack, unpack},
    look::{Caption, Control, Look, Place, Style},
    slot::{Content, Font, Slot},
    text::Text,
};

/// The game has moved on, and the screen is catching up.
#[derive(Clone, Copy, Debug)]
struct Replay {
    board: Board,
    /// How many of the dealer's cards are face up.
    turned: u8,
}

/// Five Card Draw on the panel.
#[derive(Clone, Debug)]
pub struct Draw {
    pub(super) poker: Poker,
    wager: Chips,
    marks: Places,
    replay: Option<Replay>,
    pause: Pause,
    /// The last hand's cards have been swept away.
    swept: bool,
}

/// The form in which a browser stores it, which must never change.
#[derive(Serialize, Deserialize)]
#[serde(rename = "DrawTable")]
struct Stored<G> {
    game: G,
    dice: u64,
}

impl Serialize for Draw {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (game, Dice(dice)) = (self.poker.game(), self.poker.dice());
        Stored { game, dice }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Draw {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Draw, D::Error> {
        Stored::deserialize(deserializer).map(|Stored { game, dice }| Draw::on(game, dice))
    }
}

impl Draw {
    pub(super) fn on(game: Game, dice: u64) -> Draw {
        Draw {
            poker: Poker::from_parts(game, Dice(dice), Seating::First, Seat::Player),
            wager: Chips::ZERO,
            marks: Places::NONE,
            replay: None,
            pause: Pause::default(),
            swept: false,
        }
    }

    pub(super) fn practice(seed: u64, cards: &[Card]) -> Result<Draw, StackError> {
        let mut deck = Deck::single(Seed::from_number(seed));
        deck.stack(cards)?;
        Ok(Draw::on(Game::new(deck), seed))
    }

    /// Shows the next move, or turns the dealer's next card.
    fn advance(&mut self) {
        let Some(replay) = &mut self.replay else {
            return;
        };
        let end = self.poker.game().board();
        let next_move = |board: &Board| end.moves().nth(board.moves().count());
        match next_move(&replay.board) {
            Some(event) => replay.board.apply(event),
            None => replay.turned += 1,
        }
        if next_move(&replay.board).is_none() && (end.showdown().is_none() || replay.turned == 5) {
            self.replay = None;
        }
    }

    fn act(&mut self, action: Action, dealer: &dyn Dealer) {
        let board = *self.poker.game().board();
        if self.poker.act(action, dealer, drop).is_err() {
            return;
        }
        (self.wager, self.marks, self.swept) = (Chips::ZERO, Places::NONE, false);
        if board.to_act().is_some() {
            self.replay = Some(Replay { board, turned: 0 });
            self.advance();
        }
    }

    fn board(&self) -> &Board {
        let replayed = self.replay.as_ref().map(|replay| &replay.board);
        replayed.unwrap_or(self.poker.game().board())
    }

    fn view(&self) -> View {
        let board = *self.board();
        View {
            board,
            ..self.poker.view()
        }
    }

    fn is_drawing(&self) -> bool {
        self.board().step() == Step::Draw(Seat::Player)
    }

    fn action(&self, control: Control) -> Option<Action> {
        Some(match (control, self.board().step()) {
            _ if self.is_busy() => return None,
            (Control::Less, _) => Action::Bet(self.wager - BET_STEP),
            (Control::More, _) => Action::Bet(self.wager + BET_STEP),
            (Control::Mark(_), _) => Action::Draw(self.marks),
            (Control::Decline, _) if self.marks != Places::NONE => Action::Draw(self.marks),
            (Control::Decline, _) => Action::Fold,
            (Control::Proceed, Step::Deal) => Action::Deal,
            (Control::Proceed, Step::MatchOver) => Action::NewMatch,
            (Control::Proceed, Step::Bet) => Action::Bet(self.wager),
            (Control::Proceed, Step::CallOrFold) => Action::Call,
            (Control::Proceed, Step::Draw(Seat::Player)) => Action::Draw(self.marks),
            _ => return None,
        })
    }

    /// A seat's cards, once all five are face up.
    fn hand(&self, seat: Seat) -> Option<Hand> {
        match seat {
            _ if self.swept => None,
            Seat::Player => self.view().hand(),
            Seat::Dealer => self.board().showdown().map(|showdown| showdown.hand(seat)),
        }
    }

    fn hand_caption(&self, seat: Seat) -> Look {
        match (self.hand(seat), self.board().drew(seat)) {
            (Some(hand), _) => Look::new(Style::Plain, hand.category().short_name()),
            (None, Some(count)) if !self.swept => {
                Look::new(Style::Plain, format_args!("Drew {count}"))
            }
            _ => Look::wordless(Style::Plain),
        }
    }

    fn stake(&self) -> (&'static str, Chips) {
        match self.board().pot() {
            Chips::ZERO => ("Ante", ANTE),
            pot => ("Pot", pot),
        }
    }

    fn status(&self) -> Look {
        let board = self.board();
        let (style, event) = match (board.match_winner(), board.outcome()) {
            (Some(winner @ Seat::Player), _) => (Style::Golden, Event::MatchOver { winner }),
            (Some(winner), _) => (Style::Loss, Event::MatchOver { winner }),
            _ if self.swept || !board.is_dealt() => {
                return Look::new(Style::Plain, "Deal when ready");
            }
            (_, Some(outcome)) => (Style::of_net(outcome.net), Event::Settled(outcome)),
            _ => (Style::Plain, board.moves().last().unwrap_or(Event::Anted)),
        };
        Look::new(style, format_args!("{event:#}"))
    }

    fn detail(&self) -> Look {
        let board = self.board();
        let quiet = |words| Look::new(Style::Quiet, words);
        match (board.step(), board.showdown()) {
            _ if self.is_busy() || self.swept => quiet(""),
            (Step::Bet, _) => quiet("Check, or choose a bet"),
            (Step::CallOrFold, _) => quiet("Call or fold?"),
            (Step::Draw(_), _) => quiet("Touch the cards to discard"),
            (_, Some(showdown)) => Look::new(Style::Quiet, showdown.reason()),
            _ => match board.moves().last() {
                Some(fold) => Look::new(Style::Quiet, format_args!("{fold:#}")),
                None => quiet(""),
            },
        }
    }
}

impl PanelGame for Draw {
    fn new(seed: Seed) -> Draw {
        let mut draw = Draw::on(Game::new(Deck::single(seed)), 0);
        draw.reseed(seed);
        draw
    }

    fn screen(&self) -> Screen {
        Screen::Draw
    }

    fn slot(&self, index: u8) -> Option<Slot> {
        Some(match index.checked_sub(SHARED_SLOTS) {
            None => return card_table::slot(index, Font::Narrow),
            Some(0) => card_table::button("no", 138, 162, Control::Decline),
            Some(1) => card_table::button("go", 306, 162, Control::Proceed),
            Some(2) => card_table::title(Screen::Draw),
            Some(own @ 3..8) => {
                let place = own - 3;
                let area = card_table::place_area(Seat::Player, place);
                Slot::new(("m", place), area, Content::Hotspot(Control::Mark(place)))
            }
            _ => return None,
        })
    }

    fn caption(&self, caption: Caption) -> Look {
        match caption {
            Caption::Status => self.status(),
            Caption::Detail => self.detail(),
            Caption::Stake => {
                let (name, amount) = self.stake();
                Look::new(Style::Golden, format_args!("{name} {amount}"))
            }
            Caption::Balance => Look::new(Style::Golden, self.board().stack(Seat::Player)),
            Caption::DealerBalance => Look::new(Style::Golden, self.board().stack(Seat::Dealer)),
            Caption::PlayerHand => self.hand_caption(Seat::Player),
            Caption::DealerHand => self.hand_caption(Seat::Dealer),
            _ => Look::wordless(Style::Plain),
        }
    }

    fn button(&self, control: Control) -> Look {
        let action = self.action(control);
        let legal = action.is_some_and(|action| self.board().check(action).is_ok());
        match (control, action) {
            (Control::Less, _) => card_table::step_button(legal, -BET_STEP),
            (Control::More, _) => card_table::step_button(legal, BET_STEP),
            (Control::Decline, _) if self.is_drawing() => {
                Look::button(legal, Style::Enabled, "Clear")
            }
            (Control::Decline, _) => Look::button(legal, Style::Enabled, "Fold"),
            (Control::Mark(place), _) => match self.hand(Seat::Player) {
                Some(hand) => {
                    Look::button(legal, Style::Enabled, hand.0[usize::from(place)].name())
                }
                None => Look::wordless(Style::Disabled),
            },
            (_, Some(Action::Draw(Places::NONE))) => {
                Look::button(legal, Style::Suggested, "Draw none")
            }
            (_, Some(action)) => Look::button(legal, Style::Suggested, self.board().label(action)),
            (_, None) => Look::new(Style::Disabled, "Wait"),
        }
    }

    fn key(&self, control: Control) -> Option<char> {
        match (control, self.action(control)) {
            (Control::Mark(place), _) => Some(char::from(b'1' + place)),
            (Control::Decline, _) => Some(if self.is_drawing() { 'X' } else { 'F' }),
            (Control::Proceed, Some(Action::CHECK | Action::Call)) => Some('C'),
            (Control::Proceed, Some(Action::Bet(_))) => Some('B'),
            (Control::Proceed, Some(Action::NewMatch)) => Some('N'),
            (Control::Proceed, Some(_)) => Some('D'),
            _ => card_table::step_key(control),
        }
    }

    fn place(&self, seat: Seat, index: u8) -> Place {
        let place = usize::from(index);
        let turned = self
            .replay
            .as_ref()
            .is_some_and(|replay| index < replay.turned);
        match (self.hand(seat), self.poker.game().board().showdown()) {
            (Some(hand), _) if seat == Seat::Player && self.marks.contains(place) => {
                Place::Marked(hand.0[place])
            }
            (Some(hand), _) => Place::FaceUp(hand.0[place]),
            (None, Some(showdown)) if turned => Place::FaceUp(showdown.hand(seat).0[place]),
            _ if self.board().is_dealt() && !self.swept => Place::FaceDown,
            _ => Place::Empty,
        }
    }

    fn press(&mut self, control: Control, now: u32, dealer: &dyn Dealer) {
        self.pause.begin(now);
        match (control, self.action(control)) {
            (Control::Less | Control::More, Some(Action::Bet(wager))) => self.wager = wager,
            (Control::Mark(place), _) => self.marks = self.marks.toggled(place.into()),
            (Control::Decline, _) if self.is_drawing() => self.marks = Places::NONE,
            (_, Some(action)) => self.act(action, dealer),
            _ => {}
        }
    }

    fn takes_quick_taps(&self, control: Control) -> bool {
        matches!(control, Control::Less | Control::More)
    }

    fn tick(&mut self, now: u32, _: Progress) -> bool {
        let is_due = self.is_busy() && self.pause.is_over(now);
        if is_due {
            self.advance();
        }
        is_due
    }

    fn is_busy(&self) -> bool {
        self.replay.is_some()
    }

    fn enter(&mut self, now: u32, dealer: &dyn Dealer) {
        self.pause.begin(now);
        self.poker.let_opponent_act(dealer, drop);
    }

    fn leave(&mut self) {
        self.swept = self.waiting().is_none();
    }

    fn summary(&self) -> Text {
        Text::of(&self.poker.balance())
    }

    fn waiting(&self) -> Option<&'static str> {
        card_table::waiting(self.poker.is_mid_hand(), self.is_busy())
    }

    fn figures(&self, tell: &mut dyn FnMut(&'static str, &dyn Display)) {
        tell("Balance", &self.board().stack(Seat::Player));
        tell("Dealer's balance", &self.board().stack(Seat::Dealer));
        let (name, amount) = self.stake();
        tell(name, &amount);
    }

    /// Before a match's first deal there is no transcript, and each side has $500.
    fn save(&self, out: &mut [u8]) -> Option<usize> {
        pack(&self.poker.game().transcript(), out)
    }

    fn restore(&mut self, saved: &[u8]) -> Option<()> {
        let mut deck = Deck::single(Seed::from_number(0));
        let game = match unpack::<Option<Transcript>>(saved)? {
            None => Game::new(deck),
            Some(hand) => {
                deck.stack(hand.cards()).ok()?;
                let mut game = Game::with_stacks(deck, hand.stacks()).ok()?;
                for &action in [Action::Deal].iter().chain(hand.actions()) {
                    game.apply(action).ok()?;
                }
                game
            }
        };
        *self = Draw::on(game, 0);
        Some(())
    }

    fn reseed(&mut self, seed: Seed) {
        // The deck counts up from 0 through the same seed.
        let [high, low] = [0, 1].map(|index| u64::from(seed.pick(u64::MAX - index, u32::MAX)));
        self.poker.reseed(seed, Dice(high << 32 | low));
    }
}
