//! The table as an onlooker sees it.

use super::{Format, Setup};
use arcade_rules::Chips;
use arcade_rules::table::{Board, MOST_SEATS, Player, Stakes};

/// What each sitter starts with, and rebuys to.
pub const BUY_IN: Chips = Chips::dollars(500);
/// In a tournament, the hands between rises of the blinds.
pub const HANDS_A_LEVEL: u32 = 6;
/// As multiples of the first. The last holds to the end.
const LEVELS: [u32; 9] = [1, 2, 3, 5, 8, 12, 20, 40, 80];

/// All that is public. It holds no card that has not been shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Room {
    /// Who plays what.
    pub setup: Setup,
    /// The small blind of the first hand.
    pub first_blind: Chips,
    /// How many hands have been dealt.
    pub hands: u32,
    /// The chair that has the button. It moves as each later hand is dealt.
    pub button: usize,
    /// By chair, as the latest hand began.
    pub starting_stacks: [Chips; MOST_SEATS],
    /// By chair: where each has finished a tournament, from 1 for the winner.
    pub places: [Option<u8>; MOST_SEATS],
    /// The latest hand.
    pub board: Option<Board>,
}

impl Room {
    /// Before the first hand.
    pub fn new(setup: Setup) -> Room {
        let chairs = setup.sitters().len();
        Room {
            setup,
            first_blind: Stakes::default().small_blind,
            hands: 0,
            button: chairs - 1,
            starting_stacks: core::array::from_fn(|chair| {
                if chair < chairs { BUY_IN } else { Chips::ZERO }
            }),
            places: [None; MOST_SEATS],
            board: None,
        }
    }

    /// The chairs that were dealt into the latest hand, by seat.
    pub fn seated(&self) -> impl Iterator<Item = usize> + '_ {
        let chairs = self.setup.sitters().len();
        let clockwise = (1..=chairs).map(move |step| (self.button + step) % chairs);
        clockwise.filter(|&chair| self.starting_stacks[chair] > Chips::ZERO)
    }

    /// The chair of a seat in the latest hand.
    pub fn chair(&self, seat: usize) -> usize {
        self.seated().nth(seat).unwrap_or_default()
    }

    /// A chair's seat in the latest hand, if it was dealt in.
    pub fn seat(&self, chair: usize) -> Option<usize> {
        self.board
            .and_then(|_| self.seated().position(|other| other == chair))
    }

    /// A chair's part in the latest hand, if it was dealt in.
    pub fn player(&self, chair: usize) -> Option<&Player> {
        self.board.as_ref()?.players().get(self.seat(chair)?)
    }

    /// What a chair has that it has not staked.
    pub fn stack(&self, chair: usize) -> Chips {
        self.player(chair)
            .map_or(self.starting_stacks[chair], |player| player.stack)
    }

    /// The chair whose turn it is.
    pub fn to_act(&self) -> Option<usize> {
        Some(self.chair(self.board.as_ref()?.to_act()?))
    }

    /// Whether there are chips on the table.
    pub fn is_mid_hand(&self) -> bool {
        self.board.is_some_and(|board| board.pot() > Chips::ZERO)
    }

    /// Whether it is a tournament in which every person has a place.
    pub fn is_finished(&self) -> bool {
        self.setup
            .people()
            .all(|chair| self.places[chair].is_some())
    }

    /// What the next hand is played for.
    pub fn next_stakes(&self) -> Stakes {
        let level = match self.setup.format {
            Format::Rebuys => 0,
            Format::Tournament => (self.hands / HANDS_A_LEVEL) as usize,
        };
        let small_blind = self
            .first_blind
            .scaled(LEVELS[level.min(LEVELS.len() - 1)], 1);
        Stakes {
            betting: self.setup.betting,
            small_blind,
        }
    }

    /// How many more hands are dealt before the blinds rise, if they are going to.
    pub fn hands_until_rise(&self) -> Option<u32> {
        let level = self.hands.saturating_sub(1) / HANDS_A_LEVEL;
        let will_rise =
            self.setup.format == Format::Tournament && (level as usize) < LEVELS.len() - 1;
        will_rise.then(|| (level + 1) * HANDS_A_LEVEL - self.hands)
    }

    /// What a chair must buy before the next hand.
    pub fn rebuy(&self, chair: usize) -> Chips {
        let (stack, blind) = (self.stack(chair), self.next_stakes().big_blind());
        let is_due = self.setup.format == Format::Rebuys && !self.is_mid_hand() && stack < blind;
        if is_due {
            BUY_IN.max(blind) - stack
        } else {
            Chips::ZERO
        }
    }

    /// Places whoever the hand has knocked out: the larger stack at its start comes higher, and
    /// equal stacks tie.
    pub(super) fn award_places(&mut self) {
        let before = *self;
        let has_chips = |chair: usize| before.stack(chair) > Chips::ZERO;
        let survivors = before.seated().filter(|&chair| has_chips(chair)).count();
        for chair in before
            .seated()
            .filter(|&chair| !has_chips(chair) || survivors == 1)
        {
            let standing = |chair: usize| (has_chips(chair), before.starting_stacks[chair]);
            let above = before
                .seated()
                .filter(|&other| standing(other) > standing(chair));
            self.places[chair] = Some(above.count() as u8 + 1);
        }
    }
}
