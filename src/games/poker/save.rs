//! Everything kept for the match against one poker dealer.

use super::scene::{self, Scene};
use crate::save::{Backlog, HandId, Record, Saved, Summary, decode};
use crate::shell::{Beat, Hosted, Turn};
use arcade_coach::Spot;
use arcade_dealers::{Dealer, DealerName, Dice};
use arcade_play::{Poker, Seating, TableGame};
use arcade_rules::poker::{Action, Event, Game, STARTING_STACK, Seat, Transcript, View};
use arcade_rules::{Chips, Seed};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Debug, Deserialize, PartialEq, Serialize)]
pub struct DrawSave {
    #[serde(serialize_with = "write_poker", deserialize_with = "read_poker")]
    poker: Poker,
    pub tally: MatchTally,
    /// Its `balances` are the starting stack plus all that has been won, so a new match is no fall.
    pub record: Record<PlayedHand>,
    /// The dice of the hand being played, which the game no longer has once that is settled.
    hand_dice: u64,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct PlayedHand {
    pub transcript: Transcript,
    /// As a practice link's `seed`, this makes the dealer choose the same way again.
    pub dice: u64,
    pub sat_second: bool,
}

/// A choice, as a backlog holds it.
#[derive(Deserialize, Serialize)]
pub struct Unpriced {
    pub hand: HandId,
    pub spot: Spot,
    pub action: Action,
}

/// The match so far.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct MatchTally {
    pub hands: u32,
    pub wins: u32,
    pub biggest_win: Chips,
}

fn seat_if(sat_second: bool) -> Seat {
    if sat_second {
        Seat::Dealer
    } else {
        Seat::Player
    }
}

/// The game, its dice, the seating's place in [`Seating::ALL`], and whether the player sits second.
type StoredPoker = (Game, u64, u8, bool);

fn write_poker<S: Serializer>(poker: &Poker, serializer: S) -> Result<S::Ok, S::Error> {
    (
        poker.game(),
        poker.dice().0,
        poker.seating() as u8,
        poker.seat() == Seat::Dealer,
    )
        .serialize(serializer)
}

fn read_poker<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Poker, D::Error> {
    let (game, dice, seating, sits_second) = StoredPoker::deserialize(deserializer)?;
    let seating = Seating::ALL
        .get(usize::from(seating))
        .copied()
        .unwrap_or_default();
    Ok(Poker::from_parts(
        game,
        Dice(dice),
        seating,
        seat_if(sits_second),
    ))
}

impl PlayedHand {
    pub fn id(number: u32, hand: &PlayedHand) -> HandId {
        HandId::new(number, hand.dice as u32)
    }

    pub fn seat(&self) -> Seat {
        seat_if(self.sat_second)
    }

    /// The player's view at its end.
    pub fn view(&self) -> View {
        self.transcript.view(self.seat())
    }

    pub fn net(&self) -> Chips {
        self.view()
            .board
            .outcome()
            .map_or(Chips::ZERO, |outcome| outcome.net_for(self.seat()))
    }
}

impl MatchTally {
    fn add(&mut self, net: Chips) {
        self.hands = self.hands.saturating_add(1);
        self.wins = self.wins.saturating_add((net > Chips::ZERO).into());
        self.biggest_win = self.biggest_win.max(net);
    }
}

impl DrawSave {
    pub fn name(dealer: DealerName) -> String {
        ["draw:", dealer.as_str()].concat()
    }

    pub fn new(poker: Poker) -> DrawSave {
        DrawSave {
            hand_dice: poker.dice().0,
            poker,
            tally: MatchTally::default(),
            record: Record::default(),
        }
    }

    /// What the hand in progress has taken from the player's stack so far.
    pub fn in_play(&self) -> Chips {
        let board = self.poker.game().board();
        board
            .to_act()
            .map_or(Chips::ZERO, |_| board.staked(self.poker.seat()))
    }

    /// The hand in progress, or else the last.
    pub fn latest_hand(&self) -> HandId {
        match self
            .record
            .recent
            .last()
            .filter(|_| !self.poker.is_mid_hand())
        {
            Some(last) => PlayedHand::id(self.record.hands, last),
            None => HandId::new(self.record.hands.saturating_add(1), self.hand_dice as u32),
        }
    }

    /// Differs from hand to hand.
    pub fn hand_mark(&self) -> u64 {
        u64::from(self.record.hands) << 32 | u64::from(self.hand_dice as u32)
    }

    /// Between hands.
    pub fn reseed(&mut self, seed: u64) {
        self.poker.reseed(Seed::from_number(seed), Dice(seed));
        self.hand_dice = seed;
    }

    pub fn set_seating(&mut self, seating: Seating) {
        self.poker.set_seating(seating);
    }

    fn keep_record(&mut self, before: &View, event: Event) {
        match (event, self.poker.game().transcript()) {
            (Event::MatchStarted, _) => {
                self.record.added += self.poker.balance() - before.board.stack(before.seat);
                self.tally = MatchTally::default();
            }
            (Event::Settled(outcome), Some(transcript)) => {
                let net = outcome.net_for(self.poker.seat());
                let hand = PlayedHand {
                    transcript,
                    dice: self.hand_dice,
                    sat_second: self.poker.seat() == Seat::Dealer,
                };
                self.record
                    .add(hand, net, STARTING_STACK + self.record.net + net);
                self.tally.add(net);
                self.hand_dice = self.poker.dice().0;
            }
            _ => {}
        }
    }

    /// Version 1 knew only the first seat, and its chart was of the stack.
    fn from_version_1((game, dice, old): (Game, u64, Record<(Transcript, u64)>)) -> DrawSave {
        let mut save = DrawSave::new(Poker::from_parts(
            game,
            Dice(dice),
            Seating::First,
            Seat::Player,
        ));
        save.record = old.map(|_, (transcript, dice)| PlayedHand {
            transcript,
            dice,
            sat_second: false,
        });
        let Record {
            hands,
            net,
            stride,
            recent,
            balances,
            ..
        } = &mut save.record;
        let mut total = STARTING_STACK + *net;
        for (number, hand) in (1..=*hands).rev().zip(recent.iter().rev()) {
            if number.is_multiple_of(*stride)
                && let Some(point) = balances.get_mut((number / *stride) as usize - 1)
            {
                *point = total;
            }
            total -= hand.net();
        }
        // The match goes back for as long as each hand left the stack that the next began with.
        let board = save.poker.game().board();
        let mut stack = if board.to_act().is_some() {
            board.starting_stacks().player
        } else {
            board.stack(Seat::Player)
        };
        for hand in recent.iter().rev() {
            if hand.view().board.stack(Seat::Player) != stack {
                break;
            }
            save.tally.add(hand.net());
            stack = hand.transcript.stacks().player;
        }
        save
    }
}

impl Saved for DrawSave {
    const VERSION: u32 = 2;

    fn migrate(version: u32, data: &[u8]) -> Option<DrawSave> {
        decode(data)
            .filter(|_| version == 1)
            .map(DrawSave::from_version_1)
    }

    fn summary(&self) -> Summary {
        Summary {
            balance: self.poker.balance(),
            waiting: self.poker.is_mid_hand(),
        }
    }
}

impl Hosted for DrawSave {
    type Action = Action;
    type View = View;
    type Scene = Scene;
    /// With its name.
    type Opponent = Option<(&'static str, Box<dyn Dealer>)>;

    fn view(&self) -> View {
        self.poker.view()
    }

    fn scene(&self) -> Scene {
        self.poker.view().into()
    }

    fn act(&mut self, action: Action, dealer: &Self::Opponent) -> Result<Vec<Beat<Scene>>, String> {
        let (name, dealer) = dealer.as_ref().ok_or("your opponent is not here yet")?;
        let (before, mut steps) = (self.poker.view(), Vec::new());
        let applied = self.poker.act(action, &**dealer, |step| {
            steps.push((step.event, step.after))
        });
        applied.map_err(|refusal| refusal.to_string())?;
        for &(event, _) in &steps {
            self.keep_record(&before, event);
        }
        Ok(scene::beats(before, steps.into_iter(), name))
    }

    fn leave_for_coach(&self, &Turn { before, action }: &Turn<Self>, backlog: Backlog) {
        if let Some(spot) =
            Spot::of(&before).filter(|_| before.is_to_act() && action != Action::NewMatch)
        {
            backlog.add(&Unpriced {
                hand: self.latest_hand(),
                spot,
                action,
            });
        }
    }
}
