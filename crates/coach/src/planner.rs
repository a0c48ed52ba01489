//! Finding the best plan against a range, backwards from the showdown.
//!
//! Values here are sums over the range's weights, not averages.

use crate::bands::Bands;
use crate::deal::Deal;
use crate::opponent::{OPTIONS, Opponent, option};
use crate::plan::Plan;
use crate::spot::{after, drawing};
use crate::starts::STARTS;
use arcade_rules::poker::{Action, Board, Event, Places, Seat, Step};

/// Deals that come to a board, each with the chance that it does.
pub type Arrivals<'a> = Vec<(&'a Deal, f32)>;

pub struct Planner<'a> {
    pub opponent: &'a Opponent<'a>,
    pub seat: Seat,
    pub bands: &'a Bands,
    /// For each way to discard, the chance of ending in each band.
    pub draws: Vec<(Places, Vec<f64>)>,
}

impl Planner<'_> {
    /// The plan from a board at which the player has not yet drawn, and its value.
    pub fn before_draw(&self, board: Board, deals: &Arrivals) -> (Plan, f64) {
        if let Some(amount) = self.won_by_fold(&board) {
            let total: f64 = deals.iter().map(|&(_, chance)| f64::from(chance)).sum();
            return (Plan::Won(amount as f32), amount * total);
        }
        match board.step() {
            _ if deals.is_empty() => (self.checked_down(&board), 0.0),
            Step::Draw(seat) if seat == self.seat => self.own_draw(|count| {
                let board = after(board, drawing(count));
                match board.step() {
                    Step::Draw(_) => self.their_last_draw(board, deals),
                    _ => self.after_draw(board, &self.already_drawn(deals)),
                }
            }),
            Step::Draw(_) => self.their_first_draw(board, deals),
            _ if board.to_act() == Some(self.seat) => {
                let mut best = (0, f64::MIN);
                let next = by_option(&board, |action, board| {
                    let (plan, value) = self.before_draw(board, deals);
                    if value > best.1 {
                        best = (option(action), value);
                    }
                    plan
                });
                (Plan::OwnBet(vec![best.0 as u8], next), best.1)
            }
            _ => {
                let (bets, mut sum) = (self.opponent.bets(board), 0.0);
                let mut shares: [Arrivals; OPTIONS] = Default::default();
                for &(deal, reach) in deals {
                    let chances = shares.iter_mut().zip(bets.of_start(&STARTS[deal.start]));
                    for (share, chance) in chances.filter(|(_, chance)| **chance > 0.0) {
                        share.push((deal, reach * chance));
                    }
                }
                let next = by_option(&board, |action, board| {
                    let (plan, value) = self.before_draw(board, &shares[option(action)]);
                    sum += value;
                    plan
                });
                (Plan::TheirBet(bets, next), sum)
            }
        }
    }

    /// `following` gives the plan, and the value of each band, after drawing so many.
    fn own_draw(&self, following: impl FnMut(usize) -> (Plan, Vec<f64>)) -> (Plan, f64) {
        let by_count: [_; 6] = std::array::from_fn(following);
        let mut best = (Places::NONE, f64::MIN);
        for (discards, chances) in &self.draws {
            let values = &by_count[usize::from(discards.count())].1;
            let value = chances
                .iter()
                .zip(values)
                .map(|(chance, value)| chance * value)
                .sum();
            if value > best.1 {
                best = (*discards, value);
            }
        }
        (
            Plan::OwnDraw(best.0, Box::new(by_count.map(|(plan, _)| plan))),
            best.1,
        )
    }

    fn already_drawn(&self, deals: &Arrivals) -> Vec<f64> {
        let mut range = vec![0.0; self.bands.count()];
        for (strength, chance) in deals
            .iter()
            .filter_map(|&(deal, chance)| Some((deal.drawn?, chance)))
        {
            range[self.bands.of(strength)] += f64::from(chance);
        }
        range
    }

    /// The opponent draws, and then `following` gives a plan for each number that it may take.
    fn their_draw(
        &self,
        board: Board,
        deals: &Arrivals,
        mut following: impl FnMut(Board, &[f64]) -> Plan,
    ) -> Plan {
        let discards = self.opponent.discards(board);
        let mut ranges: [_; 6] = std::array::from_fn(|_| vec![0.0; self.bands.count()]);
        for &(deal, reach) in deals {
            discards.each(deal.start, |places, chance| {
                let band = self.bands.of(deal.their_final(places));
                ranges[usize::from(places.count())][band] += f64::from(reach * chance);
            });
        }
        let next =
            std::array::from_fn(|count| following(after(board, drawing(count)), &ranges[count]));
        Plan::TheirDraw(discards, Box::new(next))
    }

    fn their_first_draw(&self, board: Board, deals: &Arrivals) -> (Plan, f64) {
        let mut sum = 0.0;
        let plan = self.their_draw(board, deals, |board, range| {
            let (plan, value) =
                self.own_draw(|count| self.after_draw(after(board, drawing(count)), range));
            sum += value;
            plan
        });
        (plan, sum)
    }

    fn their_last_draw(&self, board: Board, deals: &Arrivals) -> (Plan, Vec<f64>) {
        let mut sums = vec![0.0; self.bands.count()];
        let plan = self.their_draw(board, deals, |board, range| {
            let (plan, values) = self.after_draw(board, range);
            add(&mut sums, &values);
            plan
        });
        (plan, sums)
    }

    /// The plan from a board at which both have drawn, and the value of each of the player's bands.
    pub fn after_draw(&self, board: Board, range: &[f64]) -> (Plan, Vec<f64>) {
        let total: f64 = range.iter().sum();
        if let Some(amount) = self.won_by_fold(&board) {
            return (Plan::Won(amount as f32), vec![amount * total; range.len()]);
        }
        match board.to_act().filter(|_| total > 0.0) {
            None => {
                let (stake, mut weaker) = (board.staked(self.seat).as_dollars(), 0.0);
                let value = |&equal: &f64| {
                    weaker += equal;
                    stake * (2.0 * weaker - equal - total)
                };
                (self.checked_down(&board), range.iter().map(value).collect())
            }
            Some(seat) if seat == self.seat => {
                let (mut best, mut choices) = (vec![f64::MIN; range.len()], vec![0; range.len()]);
                let next = by_option(&board, |action, board| {
                    let (plan, values) = self.after_draw(board, range);
                    let option = option(action) as u8;
                    for ((best, choice), value) in best.iter_mut().zip(&mut choices).zip(values) {
                        (*best, *choice) = if value > *best {
                            (value, option)
                        } else {
                            (*best, *choice)
                        };
                    }
                    plan
                });
                (Plan::OwnBet(choices, next), best)
            }
            Some(_) => {
                let (bets, mut sums) = (self.opponent.bets(board), vec![0.0; range.len()]);
                let chances: Vec<_> = bets.along(&self.bands.middles).collect();
                let next = by_option(&board, |action, board| {
                    let option = option(action);
                    let share = range.iter().zip(&chances);
                    let share: Vec<_> = share
                        .map(|(weight, chances)| weight * f64::from(chances[option]))
                        .collect();
                    let (plan, values) = self.after_draw(board, &share);
                    add(&mut sums, &values);
                    plan
                });
                (Plan::TheirBet(bets, next), sums)
            }
        }
    }

    /// The showdown; and the guess for a line so rare that no deal of the sample came to it.
    fn checked_down(&self, board: &Board) -> Plan {
        let staked = Seat::BOTH.map(|seat| board.staked(seat));
        match Seat::BOTH.iter().all(|&seat| board.drew(seat).is_some()) {
            true => Plan::Showdown(staked[0].max(staked[1]).as_dollars() as f32),
            false => Plan::Won(0.0),
        }
    }

    fn won_by_fold(&self, board: &Board) -> Option<f64> {
        let last =
            (board.step() == Step::Resolving).then(|| board.betting(board.round()).events().last());
        match last?? {
            Event::Folded(seat) if seat == self.seat => Some(-board.staked(seat).as_dollars()),
            Event::Folded(seat) => Some(board.staked(seat).as_dollars()),
            _ => None,
        }
    }
}

/// A plan for each legal action of a betting decision, given the board after it.
fn by_option(board: &Board, mut plan: impl FnMut(Action, Board) -> Plan) -> Box<[Plan; OPTIONS]> {
    let mut next = Box::new([const { Plan::Won(0.0) }; OPTIONS]);
    for action in board.legal_actions() {
        next[option(action)] = plan(action, after(*board, action));
    }
    next
}

fn add(sums: &mut [f64], values: &[f64]) {
    sums.iter_mut()
        .zip(values)
        .for_each(|(sum, value)| *sum += value);
}
