//! Index plays, tried against simulated play.
//!
//! A counter plays real shoes. Whenever a decision comes at an index, or one below, the round is
//! finished many times from there, both as the index says and as an index one off would.

use super::{CountedShoe, Counter, Reckoner};
use crate::composition::{ACE, face_value};
use crate::simulation::results::BET;
use crate::simulation::round::Cards;
use crate::{Analysis, Batches, CellKey, IndexSearch, Indices, RowKey, System};
use arcade_rules::blackjack::{Rules, Table, Total};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::cell::RefCell;

const REPLAYS: u64 = 24;
/// The places of the dealer's cards in a round.
const UP: usize = 1;
const HOLE: usize = 3;

/// Notes a round's cards and, at each decision, how many were out and the count.
struct Watched<'a> {
    shoe: CountedShoe<'a>,
    drawn: Vec<usize>,
    decisions: RefCell<Vec<(usize, i32)>>,
}

impl Cards for Watched<'_> {
    fn draw(&mut self) -> usize {
        self.drawn.push(self.shoe.draw());
        self.drawn[self.drawn.len() - 1]
    }

    fn draw_hole(&mut self) -> usize {
        self.drawn.push(self.shoe.draw_hole());
        self.drawn[HOLE]
    }

    fn count(&self) -> i32 {
        let count = self.shoe.count();
        self.decisions.borrow_mut().push((self.drawn.len(), count));
        count
    }
}

/// The same cards up to a decision, and then any of the unseen cards.
#[derive(Clone)]
struct Replay<'a> {
    known: &'a [usize],
    unseen: &'a [usize],
    /// A bit for each of the unseen cards that has been dealt.
    taken: [u64; 7],
    place: usize,
    /// As the shoe had them before the round.
    running: i64,
    left: usize,
    reckoner: &'a Reckoner,
    random: Xoshiro256PlusPlus,
}

impl Replay<'_> {
    fn any_unseen(&mut self) -> usize {
        self.place += 1;
        // Taking the same card again stands for shuffling the discards in.
        let has_run_out = self.place > self.left;
        loop {
            let pick = self.random.random_range(0..self.unseen.len());
            if self.taken[pick / 64] >> (pick % 64) & 1 == 0 || has_run_out {
                self.taken[pick / 64] |= 1 << (pick % 64);
                return self.unseen[pick];
            }
        }
    }
}

impl Cards for Replay<'_> {
    fn draw(&mut self) -> usize {
        let known = self.known.get(self.place).inspect(|_| self.place += 1);
        let kind = known.copied().unwrap_or_else(|| self.any_unseen());
        self.running += self.reckoner.halves[kind];
        kind
    }

    fn draw_hole(&mut self) -> usize {
        self.any_unseen()
    }

    fn count(&self) -> i32 {
        let unseen = self.left.saturating_sub(self.place) + 1;
        (self.running * 26).div_euclid(unseen as i64) as i32
    }
}

/// A counter with one index moved by one, and what that gained at each decision that it changed.
struct Rival {
    /// `None` for insurance.
    cell: Option<CellKey>,
    index: i16,
    moved_to: i16,
    counter: Counter,
    gains: Vec<f64>,
}

impl Rival {
    fn all(analysis: &Analysis, indices: &Indices) -> Vec<Rival> {
        let rival = |place: Option<usize>, shift: i16| {
            let mut moved = indices.clone();
            let cell = place.map(|place| moved.plays[place].cell);
            let index = match place {
                Some(place) => &mut moved.plays[place].index,
                None => moved.insurance.as_mut().unwrap(),
            };
            *index += shift;
            Rival {
                cell,
                index: *index - shift,
                moved_to: *index,
                counter: Counter::new(analysis, &moved).unwrap(),
                gains: Vec::new(),
            }
        };
        let places = [None].into_iter().chain((0..Indices::TOP - 1).map(Some));
        places
            .flat_map(|place| [rival(place, -1), rival(place, 1)])
            .collect()
    }

    fn differs(&self, drawn: &[usize], count: i32) -> bool {
        let is_about = |cell: CellKey| {
            let hand = || (0..drawn.len()).filter(|&it| it != UP && it != HOLE);
            let hard = hand().map(|it| drawn[it] as u8 + 1).sum();
            let total = Total::from_hard(hard, hand().any(|it| drawn[it] == ACE));
            let is_pair = drawn[0] == drawn[2];
            match is_pair && drawn.len() == 4 {
                true if cell.row == RowKey::of_pair(drawn[0]) => true,
                _ => cell.row == RowKey::of_total(total, 2) && !(is_pair && drawn.len() > 4),
            }
        };
        count == self.index.min(self.moved_to).into()
            && face_value(drawn[UP]) == self.cell.map_or(11, |cell| cell.up)
            && self.cell.map_or(drawn.len() == 4, is_about)
    }

    /// The mean gain in bets, and its standard error.
    fn gain(&self) -> (f64, f64) {
        let size = self.gains.len().max(1) as f64;
        let mean = self.gains.iter().sum::<f64>() / size;
        let squares: f64 = self.gains.iter().map(|gain| (gain - mean).powi(2)).sum();
        (mean, squares.sqrt() / size)
    }
}

fn try_indices(rules: &Rules, rounds: u64, most_decisions: usize) -> Vec<Rival> {
    let analysis = Analysis::of(rules);
    let indices = IndexSearch::new(rules, System::HI_LO).unwrap().finish();
    let counter = Counter::new(&analysis, &indices).unwrap();
    let mut rivals = Rival::all(&analysis, &indices);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut table = Watched {
        shoe: counter.shoe(Batches::new(1, 1).get(0)),
        drawn: Vec::new(),
        decisions: RefCell::default(),
    };
    for _ in 0..rounds {
        table.shoe.begin_round(i32::MIN);
        let (left, running) = (table.shoe.shoe.cards_left(), table.shoe.running);
        table.drawn.clear();
        table.decisions.get_mut().clear();
        counter.rounds.play(&mut table, i64::MAX);
        let (drawn, decisions) = (&table.drawn, table.decisions.get_mut());
        decisions.dedup();
        for &(out, count) in decisions.iter() {
            let is_wanted = |rival: &&mut Rival| {
                rival.differs(&drawn[..out], count) && rival.gains.len() < most_decisions
            };
            if left < drawn.len().max(out + 8) {
                break;
            }
            for rival in rivals.iter_mut().filter(is_wanted) {
                let undealt = table.shoe.shoe.undealt().iter().map(|&kind| kind.into());
                let later = drawn[out..].iter().copied().chain([drawn[HOLE]]);
                let unseen: Vec<usize> = undealt.chain(later).collect();
                let mut tenths = 0;
                for _ in 0..REPLAYS {
                    let replay = Replay {
                        known: &drawn[..out],
                        unseen: &unseen,
                        taken: [0; 7],
                        place: 0,
                        running,
                        left,
                        reckoner: &counter.reckoner,
                        random: random.fork(),
                    };
                    let net =
                        |counter: &Counter| counter.rounds.play(&mut replay.clone(), i64::MAX);
                    tenths += net(&rival.counter) - net(&counter);
                }
                (rival.gains).push(tenths as f64 / BET as f64 / REPLAYS as f64);
            }
        }
    }
    rivals
}

/// No index can be moved to gain more than `allowed`, in bets at each decision that it changes.
fn check(rounds: u64, most_decisions: usize, allowed: f64) {
    let mut faults = Vec::new();
    for (decks, depth) in [(1, 50), (1, 75), (2, 60), (2, 90), (6, 75), (6, 90)] {
        let mut rules = Table::Casino.rules();
        rules.set("decks", &decks.to_string()).unwrap();
        rules.penetration = depth;
        for rival in try_indices(&rules, rounds, most_decisions) {
            let (gain, error) = rival.gain();
            let play = rival.cell.map_or("insurance".into(), |it| it.to_string());
            let line = format!(
                "{decks} decks, {depth}%: {play} at {:+} in place of {:+} gains {:+.2}% ± {:.2}",
                rival.moved_to,
                rival.index,
                100.0 * gain,
                100.0 * error
            );
            println!("{line}");
            if gain - 3.0 * error > allowed {
                faults.push(line);
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_index_is_better_moved() {
    check(600_000, 2_000, 0.002);
}

#[test]
#[ignore = "a longer run of the test above"]
fn no_index_is_better_moved_in_a_long_run() {
    check(15_000_000, 20_000, 0.002);
}
