//! How the opponent plays a decision, for all its hands at once.

use crate::rival::Rival;
use crate::spot::{after, dealt};
use crate::starts::{STARTS, Start};
use arcade_dealers::layout::{FOLD, PLAN_COUNT, STAY, steps};
use arcade_dealers::{Dealer, DealerName, Easy, House, Mix, Solved};
use arcade_rules::poker::{
    Action, Board, BySeat, Hand, Holding, Places, Round, STARTING_STACK, Seat, Strength, View,
};
use std::sync::{Arc, LazyLock, OnceLock};

/// Folding, staying in, and adding one to five steps.
pub const OPTIONS: usize = STAY + 6;
/// A chance for each of them.
pub type Chances = [f32; OPTIONS];

/// Which option a betting action is.
pub fn option(action: Action) -> usize {
    match action {
        Action::Fold => FOLD,
        Action::Bet(amount) | Action::Raise(amount) => STAY + steps(Some(amount)),
        _ => STAY,
    }
}

fn chances(mix: &Mix) -> Chances {
    let mut chances = Chances::default();
    (mix.iter()).for_each(|(action, chance)| chances[option(action)] += chance as f32);
    chances
}

/// A hand for each [`Start::standing`], or for each strength; in stretches along which a dealer
/// that plays by rules never goes back to a mix that it has left.
struct Examples([Vec<Vec<(u16, Hand)>>; 2]);

static EXAMPLES: LazyLock<Examples> = LazyLock::new(|| {
    let by = |key: fn(&Start) -> u16| {
        let mut hands = vec![None; 2 * Strength::COUNT];
        (STARTS.iter()).for_each(|start| hands[usize::from(key(start))] = Some(start.hand));
        let keyed = (0..)
            .zip(hands)
            .filter_map(|(key, hand)| Some((key, hand?)));
        let stretch = |(key, hand): &(u16, Hand)| {
            (usize::from(*key) < Strength::COUNT, hand.category() as u8)
        };
        let keyed: Vec<_> = keyed.collect();
        let stretches = keyed.chunk_by(|a, b| stretch(a) == stretch(b));
        stretches.map(<[_]>::to_vec).collect()
    };
    Examples([
        by(|start| start.standing),
        by(|start| start.hand.strength().index() as u16),
    ])
});

/// A betting decision, as runs of hands that share their chances.
pub struct Bets {
    /// Each run's first key: a strength after the draw, and a group or a standing before it.
    runs: Vec<(u16, Chances)>,
    is_by_group: bool,
}

impl Bets {
    pub fn of_start(&self, start: &Start) -> &Chances {
        self.at(if self.is_by_group {
            start.group
        } else {
            start.standing
        })
    }

    pub fn at(&self, key: u16) -> &Chances {
        &self.runs[self
            .runs
            .partition_point(|run| run.0 <= key)
            .saturating_sub(1)]
        .1
    }

    /// The chances at each of these rising keys.
    pub fn along<'a>(&'a self, keys: &'a [u16]) -> impl Iterator<Item = &'a Chances> {
        let mut run = 0;
        keys.iter().map(move |&key| {
            while self.runs.get(run + 1).is_some_and(|next| next.0 <= key) {
                run += 1;
            }
            &self.runs[run].1
        })
    }
}

/// For each start, at most two ways to discard, with their chances.
type Habits = Arc<[[(Places, f32); 2]]>;

pub struct Plans {
    /// By group.
    run_of: Vec<u16>,
    /// Each run's plans, with their weights.
    runs: Vec<Vec<(usize, f32)>>,
}

/// A decision at the draw.
#[derive(Clone)]
pub enum Discards {
    Habit(Habits),
    /// The solution's plans; and the habit, for a hand to which none of them applies.
    Planned(Arc<Plans>, Habits),
    /// This many of its least useful cards: a guess, for a draw that it was thought never to make.
    Weakest(u8),
}

impl Discards {
    /// Each way that the start with this index discards, with its chance.
    #[inline]
    pub fn each(&self, index: usize, mut found: impl FnMut(Places, f32)) {
        let habits = match self {
            Discards::Habit(habits) => habits,
            Discards::Planned(table, habits) => {
                let start = &STARTS[index];
                let plans = &table.runs[usize::from(table.run_of[usize::from(start.group)])];
                let applying = || {
                    (plans.iter()).filter_map(|&(plan, weight)| Some((start.plans[plan]?, weight)))
                };
                let total: f32 = applying().map(|(_, weight)| weight).sum();
                if total > 0.0 {
                    return applying().for_each(|(places, weight)| found(places, weight / total));
                }
                habits
            }
            Discards::Weakest(count) => {
                let hand = STARTS[index].hand;
                let (mut places, ranks) = ([0, 1, 2, 3, 4], hand.ranks());
                places.sort_by_key(|&at| ranks.iter().position(|&rank| rank == hand.0[at].rank()));
                return found(
                    places.into_iter().rev().take((*count).into()).collect(),
                    1.0,
                );
            }
        };
        let used = habits[index].into_iter().filter(|way| way.1 > 0.0);
        used.for_each(|(places, chance)| found(places, chance));
    }
}

/// The opponent, whichever seat it is in.
pub struct Opponent<'a> {
    rival: Rival,
    solution: Solved<'a>,
    /// Whether a wager of a size that it seldom uses is read as a wager of any size.
    pub blurs_odd_sizes: bool,
    /// Dealers that play by rules discard by their cards, and by whether a side is all in.
    habits: [OnceLock<Habits>; 2],
}

impl<'a> Opponent<'a> {
    pub fn new(rival: Rival, solution: Solved<'a>) -> Opponent<'a> {
        Opponent {
            rival,
            solution,
            blurs_odd_sizes: false,
            habits: Default::default(),
        }
    }

    /// Fills the tables that a hand with deep stacks needs.
    pub fn prepare(&self) {
        LazyLock::force(&EXAMPLES);
        if let Ok(board) = dealt(BySeat::from_fn(|_| STARTING_STACK)) {
            self.habit_table(after(after(board, Action::CHECK), Action::Call));
        }
    }

    fn played(&self) -> Option<Solved<'a>> {
        Some(self.solution).filter(|_| self.rival == Rival::Named(DealerName::Solved))
    }

    /// What it does by rules, which is also what the solution falls back on.
    fn ask(&self, board: Board, hand: Hand) -> Mix {
        let seat = board.to_act().unwrap_or(Seat::Dealer);
        let view = View {
            seat,
            board,
            holding: Some(Holding::new(hand)),
        };
        match self.rival {
            Rival::Named(DealerName::Easy) => Easy.mix(&view),
            Rival::Named(DealerName::House) | Rival::Named(DealerName::Solved) => House.mix(&view),
            Rival::Custom(temperament) => temperament.mix(&view),
        }
    }

    pub fn bets(&self, board: Board) -> Bets {
        if let Some(solution) = self.played() {
            let stored = solution.stored_bets(board);
            let runs: Vec<_> = stored
                .map(|(first, mix)| (first as u16, chances(&mix)))
                .collect();
            if runs.iter().any(|run| run.1 != Chances::default()) {
                return Bets {
                    runs,
                    is_by_group: board.round() == Round::BeforeDraw,
                };
            }
        }
        let ask = |example: &(u16, Hand)| chances(&self.ask(board, example.1));
        let mut runs: Vec<(u16, Chances)> = Vec::new();
        for stretch in &EXAMPLES.0[board.round() as usize] {
            let (mut rest, last) = (&stretch[..], stretch.last().map(ask));
            while let Some(first) = rest.first() {
                let mix = ask(first);
                runs.push((first.0, mix));
                if Some(mix) == last {
                    break;
                }
                rest = &rest[rest.partition_point(|example| ask(example) == mix)..];
            }
        }
        runs.dedup_by_key(|run| run.1);
        Bets {
            runs,
            is_by_group: false,
        }
    }

    /// How it discards by rules.
    pub fn habits(&self, board: Board) -> Discards {
        Discards::Habit(self.habit_table(board))
    }

    fn habit_table(&self, board: Board) -> Habits {
        let habit = |start: &Start| {
            let mut ways = [(Places::NONE, 0.0); 2];
            for (way, (action, chance)) in ways.iter_mut().zip(self.ask(board, start.hand).iter()) {
                if let Action::Draw(places) = action {
                    *way = (places, chance as f32);
                }
            }
            ways
        };
        let habits = &self.habits[usize::from(is_all_in(&board))];
        habits
            .get_or_init(|| STARTS.iter().map(habit).collect())
            .clone()
    }

    pub fn discards(&self, board: Board) -> Discards {
        let Some(solution) = self.played().filter(|_| !is_all_in(&board)) else {
            return self.habits(board);
        };
        let groups = STARTS
            .last()
            .map_or(0, |start| usize::from(start.group) + 1);
        let (mut run_of, mut runs) = (Vec::with_capacity(groups), vec![Vec::new()]);
        for (first, weights) in solution.stored_runs(&board) {
            run_of.resize(first.min(groups), runs.len() as u16 - 1);
            let used = (0..PLAN_COUNT).filter(|&plan| weights[plan] > 0);
            runs.push(used.map(|plan| (plan, f32::from(weights[plan]))).collect());
        }
        run_of.resize(groups, runs.len() as u16 - 1);
        Discards::Planned(Arc::new(Plans { run_of, runs }), self.habit_table(board))
    }
}

fn is_all_in(board: &Board) -> bool {
    Seat::BOTH.iter().any(|&seat| board.is_all_in(seat))
}

#[cfg(test)]
mod tests {
    use super::*;
    use arcade_dealers::{Baseline, Dice, STRATEGY};
    use arcade_rules::poker::{Game, Step};
    use arcade_rules::{Chips, Deck, Seed};

    #[test]
    fn the_tables_say_what_each_dealer_says_on_random_lines() {
        let solution = Solved::from_bytes(STRATEGY).unwrap();
        let names = [
            "easy",
            "house",
            "solved",
            "custom:loose=0,bold=10,bluff=9",
            "custom:loose=9,bold=1,bluff=0",
        ];
        for rival in names.map(|name| name.parse::<Rival>().unwrap()) {
            let (opponent, dealer) = (Opponent::new(rival, solution), rival.dealer(solution));
            for seed in 0..150 {
                let player = Chips::dollars([500, 500, 30, 90, 940][seed as usize % 5]);
                let stacks = BySeat {
                    player,
                    dealer: Chips::dollars(1000) - player,
                };
                let mut game =
                    Game::with_stacks(Deck::single(Seed::from_number(seed)), stacks).unwrap();
                game.apply(Action::Deal).unwrap();
                while let Some(seat) = game.to_act() {
                    let view = game.view(seat);
                    compare(&opponent, &*dealer, view, seed as usize);
                    let action = Baseline::Random.choose(&view, Dice(seed).roll(&view.board));
                    game.apply(action.unwrap()).unwrap();
                }
            }
        }
    }

    fn compare(opponent: &Opponent, dealer: &dyn Dealer, view: View, first: usize) {
        let board = view.board;
        let starts = STARTS.iter().enumerate().skip(first).step_by(499);
        let mix = |start: &Start| {
            dealer.mix(&View {
                holding: Some(Holding::new(start.hand)),
                ..view
            })
        };
        if let Step::Draw(_) = board.step() {
            let discards = opponent.discards(board);
            for (index, start) in starts {
                let mut found = [0.0; 32];
                discards.each(index, |places, chance| {
                    found[usize::from(places.bits())] += f64::from(chance)
                });
                let mix = mix(start);
                for (places, found) in Places::every().zip(found) {
                    assert!(
                        (mix.chance(Action::Draw(places)) - found).abs() < 1e-5,
                        "{board:?}"
                    );
                }
            }
            return;
        }
        let bets = opponent.bets(board);
        for (_, start) in starts {
            let found = match board.round() {
                Round::BeforeDraw => bets.of_start(start),
                Round::AfterDraw => bets.at(start.hand.strength().index() as u16),
            };
            assert_eq!(*found, chances(&mix(start)), "{} {board:?}", start.hand);
        }
    }
}
