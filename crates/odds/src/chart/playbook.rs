//! A chart and its index plays, as four questions asked in turn of each hand.

use super::key::{HandKind, RowKey};
use super::{Cell, Chart};
use crate::composition::{KINDS, kind};
use arcade_rules::blackjack::{FiveCard, Move, Rules, Total, View};

/// In the order of asking. The first to which the answer is yes gives the move; if none, hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Question {
    Surrender,
    Split,
    Double,
    Stand,
}

impl Question {
    pub const ALL: [Question; 4] = [Self::Surrender, Self::Split, Self::Double, Self::Stand];

    /// The move, if the answer is yes.
    pub fn choice(self) -> Move {
        [Move::Surrender, Move::Split, Move::Double, Move::Stand][self as usize]
    }

    /// The one that decides between two moves.
    pub fn between(moves: [Move; 2]) -> Question {
        let decides = |question: &Question| moves.contains(&question.choice());
        Question::ALL
            .into_iter()
            .find(decides)
            .unwrap_or(Question::Stand)
    }

    pub fn is_yes_in(self, cell: Cell) -> bool {
        [cell.best, cell.fallback].contains(&self.choice())
    }
}

/// The counts at which the answer to a question is yes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counts {
    from: i16,
    /// How many.
    width: u16,
}

impl Counts {
    const NONE: Counts = Counts { from: 0, width: 0 };
    const ALL: Counts = Counts::at_or_above(i16::MIN);

    pub const fn at_or_above(index: i16) -> Counts {
        Counts {
            from: index,
            width: i16::MAX.abs_diff(index),
        }
    }

    pub const fn below(index: i16) -> Counts {
        Counts {
            from: i16::MIN,
            width: i16::MIN.abs_diff(index),
        }
    }

    fn all_if(yes: bool) -> Counts {
        if yes { Counts::ALL } else { Counts::NONE }
    }

    #[inline(always)]
    fn contains(self, count: i32) -> bool {
        (count.wrapping_sub(self.from.into()) as u32) < self.width.into()
    }
}

/// The page of every hand that has no decision left.
pub const FINISHED: u8 = 0;
/// One for every `u8`, so that no index needs checking.
const PAGES: usize = 256;

pub fn page_of(row: RowKey) -> u8 {
    let section = match row.kind {
        HandKind::Pair => 6,
        kind => (row.cards.clamp(2, 4) - 2) * 2 + kind as u8,
    };
    section * 22 + row.points.min(21)
}

/// The row by which a hand is played. `pair` is the kind of which it is a pair.
pub fn row_for(rules: &Rules, total: Total, cards: usize, pair: Option<usize>) -> RowKey {
    match (pair, rules.five_card) {
        (Some(kind), _) => RowKey::of_pair(kind),
        (None, FiveCard::Off) => RowKey::of_total(total, 2),
        (None, _) => RowKey::of_total(total, cards),
    }
}

/// Where a playbook keeps a hand's answers.
pub fn page(rules: &Rules, total: Total, cards: usize, pair: Option<usize>) -> u8 {
    match total.is_bust() || rules.hand_ends(total, cards) {
        true => FINISHED,
        false => page_of(row_for(rules, total, cards, pair)),
    }
}

type Answers = [Counts; Question::ALL.len()];

/// Play by a chart, and by index plays if it is given any. It is quick to make and to ask.
///
/// ```
/// use arcade_odds::{Analysis, Indices, Playbook};
/// use arcade_rules::blackjack::{Action, Game, Move, Table};
/// use arcade_rules::{Chips, Seed, parse_cards};
///
/// let rules = Table::Casino.rules();
/// let playbook = Playbook::new(&rules, &Analysis::of(&rules).chart());
/// let playbook = playbook.with_indices(&Indices::illustrious());
///
/// let mut game = Game::new(rules, Seed::from_number(1));
/// game.stack(&parse_cards("Th 2s 2d 9c").flatten().collect::<Vec<_>>())?;
/// game.apply(Action::Deal(Chips::dollars(10)))?;
/// assert_eq!(playbook.choose(game.view(), 2), Some(Move::Hit));
/// assert_eq!(playbook.choose(game.view(), 3), Some(Move::Stand));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Playbook {
    rules: Rules,
    /// By page and up card.
    answers: Box<[[Answers; KINDS]; PAGES]>,
    /// By kind and up card: whether the chart splits that pair.
    splits: [[bool; KINDS]; KINDS],
    pub(crate) insurance: Counts,
}

impl Playbook {
    /// Follows a chart and never insures. A move that the rules forbid gives way to its fallback.
    pub fn new(rules: &Rules, chart: &Chart) -> Playbook {
        let stand = Question::ALL.map(|question| Counts::all_if(question == Question::Stand));
        let mut playbook = Playbook {
            rules: *rules,
            answers: Box::new([[stand; KINDS]; PAGES]),
            splits: [[false; KINDS]; KINDS],
            insurance: Counts::NONE,
        };
        // Pairs come after totals, so they override what the totals passed on to them.
        for (key, cell) in chart.cells() {
            let doubles = cell.best == Move::Double && rules.allows_double(key.row.total());
            let cell = match cell.fallback {
                // Splitting is asked about first, and would hide the double.
                Move::Split if doubles => Cell::new(Move::Double, Move::Hit),
                _ => cell,
            };
            let splits = Question::Split.is_yes_in(cell);
            for question in Question::ALL {
                if !splits || question <= Question::Split {
                    let counts = Counts::all_if(question.is_yes_in(cell));
                    playbook.set(key.row, key.up_kind(), question, counts);
                }
            }
            if key.row.kind == HandKind::Pair {
                let pair = crate::composition::kind_worth(key.row.points);
                playbook.splits[pair][key.up_kind()] = splits && rules.hands > 1;
            }
        }
        playbook
    }

    /// Changes an answer. A total's answer also holds for the pair that makes that total, except
    /// that a pair which the chart splits has its own answer about surrender.
    pub(crate) fn set(&mut self, row: RowKey, up: usize, question: Question, counts: Counts) {
        let is_allowed = match question {
            Question::Surrender => self.rules.surrender,
            Question::Split => self.rules.hands > 1 && row.kind == HandKind::Pair,
            Question::Double => self.rules.allows_double(row.total()),
            Question::Stand => true,
        };
        let follows = |&pair: &usize| {
            RowKey::of_total(RowKey::of_pair(pair).total(), 2) == row
                && !(question == Question::Surrender && self.splits[pair][up])
        };
        let pair = (0..KINDS).find(follows).map(RowKey::of_pair);
        for row in pair.into_iter().chain([row]).filter(|_| is_allowed) {
            self.answers[usize::from(page_of(row))][up][question as usize] = counts;
        }
    }

    #[inline(always)]
    pub(crate) fn says(&self, page: u8, up: usize, question: Question, count: i32) -> bool {
        self.answers[usize::from(page)][up][question as usize].contains(count)
    }

    #[inline(always)]
    pub(crate) fn takes_insurance(&self, count: i32) -> bool {
        self.insurance.contains(count)
    }

    /// The move to make, if the player is to move. `count` is [`Count::level`](crate::Count::level),
    /// and matters only with indices.
    pub fn choose(&self, view: &View, count: i32) -> Option<Move> {
        let is_legal = |choice| view.check(choice).is_ok();
        if is_legal(Move::Decline) {
            let insures = self.takes_insurance(count) && is_legal(Move::Insure);
            return Some(if insures { Move::Insure } else { Move::Decline });
        }
        view.check(Move::Stand).ok()?;
        let (hand, up) = (view.active_hand()?, kind(*view.dealer.first()?));
        let pair = match *hand.cards.as_slice() {
            [first, second] if kind(first) == kind(second) => Some(kind(first)),
            _ => None,
        };
        let page = page(&self.rules, hand.total(), hand.cards.len(), pair);
        let wished = Question::ALL
            .into_iter()
            .filter(|&question| self.says(page, up, question, count));
        let mut wishes = wished.map(Question::choice).chain([Move::Hit, Move::Stand]);
        wishes.find(|&choice| is_legal(choice))
    }
}
