//! How the solution plays itself: what each seat does with each kind of hand.
//!
//! `cargo run --release -p arcade-solver --example tendencies`

use arcade_dealers::{Dealer, Mix, STRATEGY, Solved, StrategyError};
use arcade_rules::poker::{Action, Category, Round, Step, View};
use arcade_solver::Match;
use std::{collections::BTreeMap, sync::Mutex};

const HANDS: u64 = 2_000_000;

/// Adds up the chance of each choice, by situation.
struct Watched<'a> {
    side: Solved<'a>,
    tally: Mutex<BTreeMap<(String, Category), BTreeMap<String, f64>>>,
}

impl Dealer for Watched<'_> {
    fn mix(&self, view: &View) -> Mix {
        let mix = self.side.mix(view);
        if let Some(hand) = view.hand() {
            let category = hand.category().min(Category::Straight);
            let mut tally = self.tally.lock().expect("no thread panics");
            let choices = tally.entry((situation(view), category)).or_default();
            for (action, chance) in mix.iter() {
                *choices.entry(choice(action)).or_default() += chance;
            }
        }
        mix
    }
}

fn situation(view: &View) -> String {
    let (seat, board) = (view.seat, &view.board);
    let facing = match board.step() {
        Step::Draw(_) => return format!("{seat} at the draw"),
        Step::Bet => "first to act",
        Step::CallOrFold => "raised",
        _ if board.to_call().cents() == 0 => "checked to",
        _ => "bet into",
    };
    match board.round() {
        Round::BeforeDraw => format!("{seat} before the draw, {facing}"),
        Round::AfterDraw => format!("{seat} after the draw, {facing}"),
    }
}

fn choice(action: Action) -> String {
    match action {
        Action::Draw(places) => format!("draw {}", places.count()),
        Action::Bet(amount) | Action::Raise(amount) => format!("add {amount}"),
        other => format!("{other:?}").to_lowercase(),
    }
}

fn main() -> Result<(), StrategyError> {
    let watched = Watched {
        side: Solved::from_bytes(STRATEGY)?,
        tally: Mutex::default(),
    };
    Match::new(&watched, &watched).play(HANDS, |_| {});
    for ((situation, category), choices) in watched.tally.into_inner().expect("no thread panics") {
        let times: f64 = choices.values().sum();
        let shares = choices
            .iter()
            .map(|(choice, count)| format!("{choice} {:.1}%", 100.0 * count / times));
        let or_better = match category {
            Category::Straight => " or better",
            _ => "",
        };
        println!(
            "{situation}, {category:?}{or_better} ({times:.0} times): {}",
            shares.collect::<Vec<_>>().join(", ")
        );
    }
    Ok(())
}
