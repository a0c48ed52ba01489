//! Five Card Draw, as five places a side and buttons that change with the hand.

use arcade_dealers::{Dealer, Dice};
use arcade_rules::{
    Chips,
    poker::{ANTE, Action, BET_STEP, Board, Category, Event, Game, Hand, Places, Seat, Step, View},
};

use crate::look::{Caption, Control, Look, Place, Style};

/// The game has moved on, and the screen is catching up.
#[derive(Clone, Copy, Debug)]
struct Replay {
    board: Board,
    /// How many of the dealer's cards are face up.
    turned: u8,
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct DrawTable {
    pub game: Game,
    /// Seeds the dealer's mixed choices in this hand, exactly as at the web table.
    dice: u64,
    #[cfg_attr(feature = "serde", serde(skip))]
    wager: Chips,
    #[cfg_attr(feature = "serde", serde(skip))]
    marks: Places,
    #[cfg_attr(feature = "serde", serde(skip))]
    replay: Option<Replay>,
    /// The last hand's cards have been swept away.
    #[cfg_attr(feature = "serde", serde(skip))]
    swept: bool,
}

impl DrawTable {
    pub fn new(game: Game, dice: u64) -> DrawTable {
        DrawTable {
            game,
            dice,
            wager: Chips::ZERO,
            marks: Places::NONE,
            replay: None,
            swept: false,
        }
    }

    pub fn is_pausing(&self) -> bool {
        self.replay.is_some()
    }

    /// Shows the next move, or turns the dealer's next card.
    pub fn advance(&mut self) {
        let Some(replay) = &mut self.replay else {
            return;
        };
        let end = self.game.board();
        let next_move = |board: &Board| end.moves().nth(board.moves().count());
        match next_move(&replay.board) {
            Some(event) => replay.board.apply(event),
            None => replay.turned += 1,
        }
        if next_move(&replay.board).is_none() && (end.showdown().is_none() || replay.turned == 5) {
            self.replay = None;
        }
    }

    pub fn sweep(&mut self) {
        self.replay = None;
        self.swept = self.game.to_act().is_none();
    }

    pub fn press(&mut self, control: Control, dealer: &impl Dealer) {
        match control {
            Control::Less => self.wager -= BET_STEP,
            Control::More => self.wager += BET_STEP,
            Control::Mark(place) => self.marks = self.marks.toggled(place.into()),
            Control::Decline if self.is_drawing() => self.marks = Places::NONE,
            _ => self.act(control, dealer),
        }
    }

    fn act(&mut self, control: Control, dealer: &impl Dealer) {
        let Some(action) = self.action(control) else {
            return;
        };
        let board = *self.game.board();
        if self.game.apply(action).is_err() {
            return;
        }
        self.let_dealer_act(dealer);
        if self.game.board().outcome().is_some() {
            self.dice = Dice(self.dice).next_hand().0;
        }
        (self.wager, self.marks, self.swept) = (Chips::ZERO, Places::NONE, false);
        if board.to_act().is_some() {
            self.replay = Some(Replay { board, turned: 0 });
            self.advance();
        }
    }

    pub fn let_dealer_act(&mut self, dealer: &impl Dealer) {
        while self.game.to_act() == Some(Seat::Dealer) {
            let random = Dice(self.dice).roll(self.game.board());
            let choice = dealer.choose(&self.game.view(Seat::Dealer), random);
            // A dealer that offers nothing legal must not hang the console.
            let mut actions = choice.into_iter().chain(self.game.legal_actions());
            if !actions.any(|action| self.game.apply(action).is_ok()) {
                return;
            }
        }
    }

    fn board(&self) -> &Board {
        self.replay
            .as_ref()
            .map_or(self.game.board(), |replay| &replay.board)
    }

    fn is_drawing(&self) -> bool {
        self.board().step() == Step::Draw(Seat::Player)
    }

    fn action(&self, control: Control) -> Option<Action> {
        Some(match (control, self.board().step()) {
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

    pub fn button(&self, control: Control) -> Look {
        let action = self.action(control).filter(|_| !self.is_pausing());
        let legal = action.is_some_and(|action| self.board().check(action).is_ok());
        let main = |words| Look::button(legal, Style::Suggested, words);
        match (control, action) {
            (Control::Less, _) => Look::button(legal, Style::Enabled, "-$10"),
            (Control::More, _) => Look::button(legal, Style::Enabled, "+$10"),
            (Control::Decline, _) => Look::button(
                legal,
                Style::Enabled,
                if self.is_drawing() { "Clear" } else { "Fold" },
            ),
            (Control::Mark(place), _) => match self.hand(Seat::Player) {
                Some(hand) => {
                    Look::button(legal, Style::Enabled, hand.0[usize::from(place)].name())
                }
                None => Look::new(Style::Disabled, ""),
            },
            (_, Some(Action::Deal)) => main(format_args!("Deal")),
            (_, Some(Action::NewMatch)) => main(format_args!("New match")),
            (_, Some(Action::CHECK)) => main(format_args!("Check")),
            (_, Some(Action::Bet(amount))) => {
                Look::button(legal, Style::Suggested, format_args!("Bet {amount}"))
            }
            (_, Some(Action::Call)) => Look::button(
                legal,
                Style::Suggested,
                format_args!("Call {}", self.board().to_call()),
            ),
            (_, Some(Action::Draw(Places::NONE))) => main(format_args!("Draw none")),
            (_, Some(Action::Draw(marks))) => Look::button(
                legal,
                Style::Suggested,
                format_args!("Draw {}", marks.count()),
            ),
            _ => main(format_args!("Wait")),
        }
    }

    /// A seat's cards, once all five are face up.
    fn hand(&self, seat: Seat) -> Option<Hand> {
        let board = *self.board();
        match seat {
            _ if self.swept => None,
            Seat::Player => View {
                board,
                ..self.game.view(seat)
            }
            .hand(),
            Seat::Dealer => board.showdown().map(|showdown| showdown.hand(seat)),
        }
    }

    pub fn place(&self, seat: Seat, index: u8) -> Place {
        let place = usize::from(index);
        let turned = self.replay.is_some_and(|replay| index < replay.turned);
        match (self.hand(seat), self.game.board().showdown()) {
            (Some(hand), _) if seat == Seat::Player && self.marks.contains(place) => {
                Place::Marked(hand.0[place])
            }
            (Some(hand), _) => Place::FaceUp(hand.0[place]),
            (None, Some(showdown)) if turned => Place::FaceUp(showdown.hand(seat).0[place]),
            _ if self.board().is_dealt() && !self.swept => Place::FaceDown,
            _ => Place::Empty,
        }
    }

    pub fn caption(&self, caption: Caption) -> Look {
        let board = self.board();
        let kind = |seat| self.hand(seat).map(|hand| short_name(hand.category()));
        match caption {
            Caption::Status => self.status(),
            Caption::Detail => self.detail(),
            Caption::Stake if board.pot() == Chips::ZERO => {
                Look::new(Style::Golden, format_args!("Ante {ANTE}"))
            }
            Caption::Stake => Look::new(Style::Golden, format_args!("Pot {}", board.pot())),
            Caption::Balance => Look::new(Style::Golden, board.stack(Seat::Player)),
            Caption::DealerBalance => Look::new(Style::Golden, board.stack(Seat::Dealer)),
            Caption::PlayerHand => Look::new(Style::Plain, kind(Seat::Player).unwrap_or_default()),
            Caption::DealerHand => match (kind(Seat::Dealer), board.drew(Seat::Dealer)) {
                (None, Some(count)) if !self.swept => {
                    Look::new(Style::Plain, format_args!("Drew {count}"))
                }
                (kind, _) => Look::new(Style::Plain, kind.unwrap_or_default()),
            },
            _ => Look::new(Style::Plain, ""),
        }
    }

    fn status(&self) -> Look {
        let board = self.board();
        let plain = |event: Event| Look::new(Style::Plain, format_args!("{event:#}"));
        match (board.match_winner(), board.outcome(), board.moves().last()) {
            (Some(winner), ..) => {
                let style = if winner == Seat::Player {
                    Style::Golden
                } else {
                    Style::Sorry
                };
                Look::new(style, format_args!("{:#}", Event::MatchOver { winner }))
            }
            _ if self.swept || !board.is_dealt() => Look::new(Style::Plain, "Deal when ready"),
            (_, Some(outcome), _) => {
                Look::new(Style::of_net(outcome.net), format_args!("{outcome:#}"))
            }
            (.., Some(event)) => plain(event),
            _ => plain(Event::Anted),
        }
    }

    fn detail(&self) -> Look {
        let board = self.board();
        let quiet = |words| Look::new(Style::Quiet, words);
        match (board.step(), board.showdown(), board.moves().last()) {
            _ if self.is_pausing() || self.swept => quiet(""),
            (Step::Bet, ..) => quiet("Check, or choose a bet"),
            (Step::CallOrFold, ..) => quiet("Call or fold?"),
            (Step::Draw(_), ..) => quiet("Touch the top of a card to discard it"),
            (_, Some(showdown), _) => Look::new(Style::Quiet, showdown.reason()),
            (.., Some(fold)) => Look::new(Style::Quiet, format_args!("{fold:#}")),
            _ => quiet(""),
        }
    }
}

/// At most eleven letters, which is what fits beside the cards on the smallest panel.
fn short_name(category: Category) -> &'static str {
    match category {
        Category::HighCard => "High card",
        Category::Pair => "Pair",
        Category::TwoPair => "Two pair",
        Category::ThreeOfAKind => "3 of a kind",
        Category::Straight => "Straight",
        Category::Flush => "Flush",
        Category::FullHouse => "Full house",
        Category::FourOfAKind => "4 of a kind",
        Category::StraightFlush => "Str. flush",
    }
}
