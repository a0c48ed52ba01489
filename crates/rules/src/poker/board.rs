//! All that both seats can see.

use super::stakes::{Steps, chips, stacks_in_steps, steps};
use super::{ANTE, BySeat, Event, MAX_BET, Outcome, STARTING_STACK, Seat, Showdown, StacksError};
use crate::Chips;

/// What the table is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// The next deal.
    Deal,
    /// The player bets, checks or folds.
    Bet,
    /// The dealer folds, calls or raises.
    Answer,
    /// The player calls the raise or folds.
    CallOrFold,
    /// This seat discards.
    Draw(Seat),
    /// More events follow. A [`Game`](super::Game) never rests here; only a board in mid-replay.
    Resolving,
    /// One side cannot ante.
    MatchOver,
}

/// One of the two rounds of betting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Round {
    BeforeDraw,
    AfterDraw,
}

/// What each side has done in one round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Betting {
    bet: Option<Steps>,
    raise: Option<Steps>,
    called: bool,
    folded: Option<Seat>,
}

impl Betting {
    /// The player's bet, once made. A check is $0.
    pub fn bet(&self) -> Option<Chips> {
        self.bet.map(chips)
    }

    /// The dealer's raise, if there was one.
    pub fn raise(&self) -> Option<Chips> {
        self.raise.map(chips)
    }

    /// The round's moves so far.
    pub fn events(&self) -> impl Iterator<Item = Event> + use<> {
        let betting = *self;
        (0..Betting::EVENTS).filter_map(move |place| betting.event(place))
    }

    const EVENTS: u8 = 4;

    /// The bet, the raise, the call or the fold. Made one at a time, they spare a small chip's stack.
    fn event(&self, place: u8) -> Option<Event> {
        match place {
            0 => self.bet().map(Event::Bet),
            1 => self.raise().map(Event::Raised),
            2 => self.called.then(|| {
                let (seat, amount) = match self.raise() {
                    Some(raise) => (Seat::Player, raise),
                    None => (Seat::Dealer, self.bet().unwrap_or_default()),
                };
                Event::Called { seat, amount }
            }),
            _ => self.folded.map(Event::Folded),
        }
    }
}

/// The public state of a match. It changes only by [`Board::apply`], so a presenter can keep a
/// copy and bring it up to date one event at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    step: Step,
    stacks: BySeat<Steps>,
    /// Put in during this hand. Kept after the payout.
    staked: BySeat<Steps>,
    starting_stacks: BySeat<Steps>,
    dealt: bool,
    rounds: [Betting; 2],
    drew: BySeat<Option<u8>>,
    showdown: Option<Showdown>,
    settled: bool,
}

/// A new match.
impl Default for Board {
    fn default() -> Board {
        Board::cleared(BySeat::from_fn(|_| steps(STARTING_STACK)))
    }
}

impl Board {
    /// A table between hands, with these stacks.
    pub fn with_stacks(stacks: BySeat<Chips>) -> Result<Board, StacksError> {
        stacks_in_steps(stacks).map(Board::cleared)
    }

    pub(super) fn exchanged(&self) -> Board {
        Board::cleared(BySeat::from_fn(|seat| self.stacks[seat.other()]))
    }

    fn cleared(stacks: BySeat<Steps>) -> Board {
        let mut board = Board {
            step: Step::Deal,
            stacks,
            staked: BySeat::default(),
            starting_stacks: stacks,
            dealt: false,
            rounds: Default::default(),
            drew: BySeat::default(),
            showdown: None,
            settled: false,
        };
        board.step = board.step_between_hands();
        board
    }

    /// What the table is waiting for.
    pub const fn step(&self) -> Step {
        self.step
    }

    /// Whose turn it is, or `None` between hands.
    pub const fn to_act(&self) -> Option<Seat> {
        match self.step {
            Step::Bet | Step::CallOrFold => Some(Seat::Player),
            Step::Answer => Some(Seat::Dealer),
            Step::Draw(seat) => Some(seat),
            Step::Deal | Step::Resolving | Step::MatchOver => None,
        }
    }

    /// Whether cards are on the table. They stay there from the deal until the next ante.
    pub const fn is_dealt(&self) -> bool {
        self.dealt
    }

    /// What a seat has left.
    pub fn stack(&self, seat: Seat) -> Chips {
        chips(self.stacks[seat])
    }

    /// What each had before this hand's ante.
    pub fn starting_stacks(&self) -> BySeat<Chips> {
        self.starting_stacks.map(chips)
    }

    /// What a seat has put in during this hand, ante included.
    pub fn staked(&self, seat: Seat) -> Chips {
        chips(self.staked[seat])
    }

    /// The pot, with any bet not yet called. It is empty after the payout.
    pub fn pot(&self) -> Chips {
        if self.settled {
            return Chips::ZERO;
        }
        self.staked(Seat::Player) + self.staked(Seat::Dealer)
    }

    /// What a call would cost the seat to act.
    pub fn to_call(&self) -> Chips {
        match self.step {
            Step::Answer | Step::CallOrFold => chips(self.owed()),
            _ => Chips::ZERO,
        }
    }

    /// The largest bet or raise allowed now: at most what the poorer side can match.
    pub fn max_wager(&self) -> Chips {
        if !matches!(self.step, Step::Bet | Step::Answer) {
            return Chips::ZERO;
        }
        let dealer_after_call = self.stacks.dealer.saturating_sub(self.owed());
        chips(self.stacks.player.min(dealer_after_call)).min(MAX_BET)
    }

    /// Whether a seat has put in all it had.
    pub fn is_all_in(&self, seat: Seat) -> bool {
        self.dealt && !self.settled && self.stacks[seat] == 0
    }

    /// The round being bet, or the last one reached.
    pub const fn round(&self) -> Round {
        match self.drew.dealer {
            None => Round::BeforeDraw,
            Some(_) => Round::AfterDraw,
        }
    }

    /// What each side did in a round.
    pub const fn betting(&self, round: Round) -> Betting {
        self.rounds[round as usize]
    }

    /// How many cards a seat drew, once it has.
    pub fn drew(&self, seat: Seat) -> Option<u8> {
        self.drew[seat]
    }

    /// The bets, raises, calls, folds and draws of this hand so far.
    pub fn moves(&self) -> impl Iterator<Item = Event> + use<> {
        const DRAWS: u8 = Betting::EVENTS;
        const AFTER_DRAWS: u8 = DRAWS + 2;
        let ([before, after], drew) = (self.rounds, self.drew);
        (0..AFTER_DRAWS + Betting::EVENTS).filter_map(move |place| match place {
            ..DRAWS => before.event(place),
            DRAWS..AFTER_DRAWS => {
                let seat = Seat::BOTH[usize::from(place - DRAWS)];
                drew[seat].map(|count| Event::Drew { seat, count })
            }
            _ => after.event(place - AFTER_DRAWS),
        })
    }

    /// What a seat did last in this hand.
    pub fn last_move(&self, seat: Seat) -> Option<Event> {
        let own = |event: &Event| event.seat() == Some(seat);
        self.moves().filter(own).last()
    }

    /// Both hands, once they have been shown.
    pub const fn showdown(&self) -> Option<Showdown> {
        self.showdown
    }

    /// How the hand ended, once the pot has been paid.
    pub fn outcome(&self) -> Option<Outcome> {
        self.due_outcome().filter(|_| self.settled)
    }

    /// Who won the match, once it is over.
    pub fn match_winner(&self) -> Option<Seat> {
        let can_ante = |&seat: &Seat| self.step == Step::MatchOver && self.stack(seat) >= ANTE;
        Seat::BOTH.into_iter().find(can_ante)
    }

    /// Plays out the next event of a game. An event out of its order leaves a board that means
    /// nothing, but neither panics nor makes money.
    pub fn apply(&mut self, event: Event) {
        let round = self.round() as usize;
        self.step = match event {
            Event::MatchStarted => {
                *self = Board::default();
                Step::Deal
            }
            Event::Anted => {
                self.pay_out(None);
                *self = Board::cleared(self.stacks);
                self.put_in(Seat::Player, steps(ANTE));
                self.put_in(Seat::Dealer, steps(ANTE));
                Step::Resolving
            }
            Event::Dealt => {
                self.dealt = true;
                self.bet_unless_all_in(Step::Draw(Seat::Player))
            }
            Event::Bet(amount) => {
                self.rounds[round].bet = Some(steps(amount));
                self.put_in(Seat::Player, steps(amount));
                Step::Answer
            }
            Event::Raised(amount) => {
                self.rounds[round].raise = Some(steps(amount));
                self.put_in(Seat::Dealer, self.owed().saturating_add(steps(amount)));
                Step::CallOrFold
            }
            Event::Called { seat, .. } => {
                self.rounds[round].called = true;
                self.put_in(seat, self.owed());
                match self.round() {
                    Round::BeforeDraw => Step::Draw(Seat::Player),
                    Round::AfterDraw => Step::Resolving,
                }
            }
            Event::Folded(seat) => {
                self.rounds[round].folded = Some(seat);
                Step::Resolving
            }
            Event::Drew { seat, count } => {
                self.drew[seat] = Some(count.min(5));
                match seat {
                    Seat::Player => Step::Draw(Seat::Dealer),
                    Seat::Dealer => self.bet_unless_all_in(Step::Resolving),
                }
            }
            Event::Shown(showdown) => {
                self.showdown = Some(showdown);
                Step::Resolving
            }
            Event::Settled(outcome) => {
                self.pay_out(outcome.winner);
                match self.step_between_hands() {
                    Step::MatchOver => Step::Resolving,
                    step => step,
                }
            }
            Event::MatchOver { .. } => Step::MatchOver,
        };
    }

    /// The outcome, as soon as a fold or a showdown has fixed it.
    pub(super) fn due_outcome(&self) -> Option<Outcome> {
        let folded = self.betting(self.round()).folded;
        let winner = match folded {
            Some(seat) => Some(seat.other()),
            None => self.showdown?.winner(),
        };
        let staked = self.staked.map(chips);
        let net = match winner {
            Some(Seat::Player) => staked.dealer,
            Some(Seat::Dealer) => -staked.player,
            None => Chips::ZERO,
        };
        Some(Outcome {
            winner,
            by_fold: folded.is_some(),
            pot: staked.player + staked.dealer,
            net,
        })
    }

    fn owed(&self) -> Steps {
        self.staked.player.abs_diff(self.staked.dealer)
    }

    fn poorer_stack(&self) -> Steps {
        self.stacks.player.min(self.stacks.dealer)
    }

    fn bet_unless_all_in(&self, otherwise: Step) -> Step {
        match self.poorer_stack() {
            0 => otherwise,
            _ => Step::Bet,
        }
    }

    fn step_between_hands(&self) -> Step {
        if self.poorer_stack() < steps(ANTE) {
            Step::MatchOver
        } else {
            Step::Deal
        }
    }

    fn put_in(&mut self, seat: Seat, amount: Steps) {
        if !self.settled {
            let amount = amount.min(self.stacks[seat]);
            self.stacks[seat] -= amount;
            self.staked[seat] += amount;
        }
    }

    /// Without a winner, each takes back its own stake.
    fn pay_out(&mut self, winner: Option<Seat>) {
        if !self.settled {
            for seat in Seat::BOTH {
                self.stacks[winner.unwrap_or(seat)] += self.staked[seat];
            }
        }
        self.settled = true;
    }
}
