//! Actions as text: `bet:20`, `raise:30`, `call`, `fold`, `draw:2s7d`, `draw:3`.

use crate::spot::{Spot, after, dealt, drawing};
use arcade_rules::poker::{
    Action, Board, BySeat, Hand, Refusal, STARTING_STACK, StacksError, Step,
};
use arcade_rules::{Card, Chips, Excerpt};

/// Why a line cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LineError {
    /// A word is no action.
    #[error(
        "{0} is not an action: write bet:20, raise:30, check, call, fold, draw:2s7d=KhKd for your own draw, or draw:3 for the other's"
    )]
    Word(Excerpt),
    /// The rules refuse this action there.
    #[error("{0} cannot be played there: {1}")]
    Refused(Excerpt, Refusal),
    /// The rules refuse a spot that was not made from a view or a line.
    #[error("the hand cannot have gone this way: {0}")]
    Impossible(Refusal),
    /// The seat's own draw does not name its cards.
    #[error(
        "{0} is your own draw: name the discards and as many replacements, as in draw:2s7d=KhKd"
    )]
    OwnDraw(Excerpt),
    /// The other seat's draw is not a number.
    #[error("{0} is a draw that you cannot see: give the number of cards, from 0 to 5")]
    OtherDraw(Excerpt),
    /// A discard is not in the hand, or is named twice.
    #[error("{0} is not in the hand to discard")]
    NotHeld(Card),
    /// A replacement has been dealt already.
    #[error("{0} has been dealt already")]
    Repeated(Card),
    /// No match has these stacks.
    #[error(transparent)]
    Stacks(#[from] StacksError),
}

/// An action of the seat that holds `hand`, as a line spells it. A check is `bet:0` in the first
/// seat and `call` in the second, and standing pat is `draw:0`.
pub fn spell(action: Action, hand: Hand) -> String {
    match action {
        Action::Draw(discards) if discards.count() > 0 => {
            let cards = hand.cards_in(discards).map(|card| card.to_string());
            format!("draw:{}", cards.collect::<String>())
        }
        _ => spell_public(action),
    }
}

/// An action as the other seat sees it: a draw is only a number.
pub fn spell_public(action: Action) -> String {
    match action {
        Action::Bet(amount) => format!("bet:{}", amount.cents() / 100),
        Action::Raise(amount) => format!("raise:{}", amount.cents() / 100),
        Action::Draw(discards) => format!("draw:{}", discards.count()),
        Action::Call => "call".into(),
        Action::Fold => "fold".into(),
        Action::Deal | Action::NewMatch => "deal".into(),
    }
}

/// Reads a line from $500 each, as someone sees it who holds neither hand.
pub fn public_line(line: &str) -> Result<Vec<Action>, LineError> {
    let mut board = dealt(BySeat::from_fn(|_| STARTING_STACK))?;
    let read = |word| {
        let action = read_public(word, &board)?;
        board = after(board, action);
        Ok(action)
    };
    words(line).map(read).collect()
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split([',', ';']).map(str::trim);
    words.filter(|word| !word.is_empty())
}

/// The verb in lower case, and what follows it.
fn parts(word: &str) -> (String, &str) {
    let (verb, detail) = word.split_once([':', ' ']).unwrap_or((word, ""));
    (verb.to_ascii_lowercase(), detail.trim())
}

fn read_public(word: &str, board: &Board) -> Result<Action, LineError> {
    let (verb, detail) = parts(word);
    let is_checked_to = board.step() == Step::Answer && board.to_call() == Chips::ZERO;
    let action = match (verb.as_str(), detail, detail.parse::<Chips>()) {
        ("check", "", _) if is_checked_to => Action::Call,
        ("check", "", _) => Action::CHECK,
        ("call", "", _) => Action::Call,
        ("call", _, Ok(amount)) if amount == board.to_call() => Action::Call,
        ("fold", "", _) => Action::Fold,
        ("bet", _, Ok(amount)) if !is_checked_to => Action::Bet(amount),
        ("bet" | "raise", _, Ok(amount)) => Action::Raise(amount),
        ("draw", ..) => match detail.parse() {
            Ok(count @ 0..=5) => drawing(count),
            _ if !matches!(board.step(), Step::Draw(_)) => drawing(0),
            _ => return Err(LineError::OtherDraw(Excerpt::of(word))),
        },
        _ => return Err(LineError::Word(Excerpt::of(word))),
    };
    let refused = |cause| LineError::Refused(Excerpt::of(word), cause);
    board.check(action).map(|()| action).map_err(refused)
}

/// Cards written with nothing between them, as in `2s10d`, or with spaces.
fn run_of_cards(text: &str) -> Option<Vec<Card>> {
    arcade_rules::parse_cards(text)
        .collect::<Result<_, _>>()
        .ok()
}

impl Spot {
    /// Each action so far, as [`Spot::from_line`] reads it.
    pub fn line(&self) -> Vec<String> {
        let mut owns_draw = self.sits_first;
        let write = |&action: &Action| match action {
            Action::Draw(discards) => {
                let is_own = std::mem::replace(&mut owns_draw, !self.sits_first);
                if !is_own || discards.count() == 0 {
                    return spell_public(action);
                }
                let drawn = Hand(self.hand)
                    .cards_in(discards)
                    .map(|card| card.to_string());
                format!(
                    "{}={}",
                    spell(action, Hand(self.dealt)),
                    drawn.collect::<String>()
                )
            }
            _ => spell_public(action),
        };
        self.actions.iter().map(write).collect()
    }

    pub(crate) fn follow(&mut self, line: &str) -> Result<(), LineError> {
        for word in words(line) {
            let (view, (verb, detail)) = (self.view()?, parts(word));
            let action = match view.board.step() == Step::Draw(view.seat) {
                true if verb == "draw" && detail != "0" => self.replace(word, detail)?,
                _ => read_public(word, &view.board)?,
            };
            self.actions.push(action);
        }
        self.view().map(drop)
    }

    fn replace(&mut self, word: &str, detail: &str) -> Result<Action, LineError> {
        let lists = detail.split_once('=');
        let lists = lists.and_then(|(thrown, drawn)| run_of_cards(thrown).zip(run_of_cards(drawn)));
        let (thrown, drawn) = lists
            .filter(|(thrown, drawn)| thrown.len() == drawn.len())
            .ok_or_else(|| LineError::OwnDraw(Excerpt::of(word)))?;
        for (&thrown, drawn) in thrown.iter().zip(drawn) {
            let is_there = |&place: &usize| [self.dealt[place], self.hand[place]] == [thrown; 2];
            let place = (0..5).find(is_there).ok_or(LineError::NotHeld(thrown))?;
            if self.dealt.contains(&drawn) || self.hand.contains(&drawn) {
                return Err(LineError::Repeated(drawn));
            }
            self.hand[place] = drawn;
        }
        Ok(Action::Draw(
            Hand(self.dealt).places(|card| thrown.contains(&card)),
        ))
    }
}
