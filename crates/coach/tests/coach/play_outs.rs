//! The coach's prices, against hands played through the rules crate.

use crate::table::{mean, play_out};
use arcade_coach::{Pricer, Prices, Rival, Spot};
use arcade_dealers::{Baseline, Dealer, DealerName, Dice, House, STRATEGY, Solved};
use arcade_rules::poker::{Action, BySeat, Game, Round, Seat, View};
use arcade_rules::{Chips, Deck, Seed};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus as Random};
use rayon::prelude::*;
use std::cell::RefCell;

/// Deals tried for each action. Those in which the opponent would have played otherwise are lost.
const TRIES: usize = 25_000;

/// One of the decisions of a hand in which the player moves at random a third of the time. One
/// hand in five has short stacks.
pub fn spot(seed: u64, opponent: &dyn Dealer) -> Option<View> {
    let pick = |index, bound| Seed::from_number(!seed).pick(index, bound) as usize;
    let own = Seat::BOTH[pick(0, 2)];
    let player = Chips::dollars(if pick(1, 5) == 0 {
        [10, 40, 70, 950][pick(2, 4)]
    } else {
        500
    });
    let stacks = BySeat {
        player,
        dealer: Chips::dollars(1000) - player,
    };
    let mut game = Game::with_stacks(Deck::single(Seed::from_number(seed)), stacks).unwrap();
    game.apply(Action::Deal).unwrap();
    let mut decisions = Vec::new();
    while let Some(seat) = game.to_act() {
        let view = game.view(seat);
        let side: &dyn Dealer = match seat == own {
            true if pick(3 + decisions.len() as u64, 3) == 0 => &Baseline::Random,
            true => &House,
            false => opponent,
        };
        decisions.extend((seat == own).then_some(view));
        game.apply(side.choose(&view, Dice(seed).roll(&view.board)).unwrap())
            .unwrap();
    }
    decisions
        .get(pick(10, decisions.len().max(1) as u32))
        .copied()
}

#[test]
fn prices_agree_with_play_outs() {
    compare_with_play_outs(24);
}

#[test]
#[ignore = "slow"]
fn prices_agree_with_play_outs_on_two_hundred_spots() {
    compare_with_play_outs(240);
}

fn compare_with_play_outs(seeds: u64) {
    let solution = Solved::from_bytes(STRATEGY).unwrap();
    let rivals = ["easy", "house", "solved", "custom:loose=8,bold=7,bluff=9"];
    let rivals = rivals.map(|name| name.parse::<Rival>().unwrap());
    let sides = rivals.map(|rival| (Pricer::new(rival, solution), rival.dealer(solution)));
    // Each miss is in dollars, and in standard errors.
    let misses = |seed: u64| -> Option<[(f64, f64); 2]> {
        let (pricer, opponent) = &sides[seed as usize % sides.len()];
        let view = spot(seed, &**opponent)?;
        assert_eq!(Spot::of(&view).unwrap().view(), Ok(view));
        let (prices, follower) = pricer.plan(&view).unwrap();
        assert!(
            prices.standard_error() <= Prices::ERROR && !prices.is_surprise(),
            "{seed}"
        );
        assert_eq!(prices.list.len(), view.legal_actions().count());
        let random = RefCell::new(Random::seed_from_u64(seed));
        let other = prices.list[1 + seed as usize / 4 % (prices.list.len() - 1)];
        let [best, other] = [prices.list[0], other].map(|price| {
            let play = |_| play_out(&view, price.action, &follower, &**opponent, &random);
            let wins: Vec<f64> = (0..TRIES).filter_map(play).collect();
            let (won, error) = mean(&wins);
            // The last term allows for an outcome too rare to have come.
            let error = error.hypot(price.standard_error) + 200.0 / wins.len() as f64;
            (wins.len() >= 200).then_some((won - price.dollars, (won - price.dollars) / error))
        });
        Some([best?, other?])
    };
    let found: Vec<_> = (0..seeds)
        .into_par_iter()
        .filter_map(|seed| Some((seed, misses(seed)?)))
        .collect();
    assert!(
        found.len() as u64 >= seeds * 5 / 6,
        "only {} spots",
        found.len()
    );
    for (seed, misses) in &found {
        assert!(
            misses.iter().all(|miss| miss.1.abs() < 4.0),
            "seed {seed}: {misses:?}"
        );
    }
    let all = || found.iter().flat_map(|(_, misses)| misses);
    let (bias, error) = mean(&all().map(|miss| miss.0).collect::<Vec<_>>());
    let (spread, _) = mean(&all().map(|miss| miss.1 * miss.1).collect::<Vec<_>>());
    println!(
        "{} spots: bias {bias:.3} ± {error:.3}, mean square {spread:.2}",
        found.len()
    );
    assert!(
        bias.abs() < Prices::ERROR && spread < 1.25,
        "{bias} {spread}"
    );
}

#[test]
fn the_best_prices_win_ten_dollars_a_hand_from_easy_and_far_less_from_house() {
    follow_the_prices(6);
}

#[test]
#[ignore = "slow"]
fn the_best_prices_win_as_much_with_more_kinds_of_hand() {
    follow_the_prices(24);
}

/// Each hand's first prices, and the plan behind them, are played against a thousand deals.
fn follow_the_prices(hands: usize) {
    let solution = Solved::from_bytes(STRATEGY).unwrap();
    let first_view = |seed| {
        let mut game = Game::new(Deck::single(Seed::from_number(seed)));
        game.apply(Action::Deal).unwrap();
        game.view(Seat::Player)
    };
    // Evenly spaced by strength, a few hands stand for all.
    let mut views: Vec<View> = (0..24_000).map(first_view).collect();
    views.sort_by_key(|view| view.hand().unwrap().strength());
    let views: Vec<View> = views
        .into_iter()
        .skip(12_000 / hands)
        .step_by(24_000 / hands)
        .collect();
    // The first seat loses $2 a hand to a perfect opponent.
    for (name, expected) in [
        (DealerName::Easy, 10.0..20.0),
        (DealerName::House, -2.0..3.0),
    ] {
        let rival = Rival::Named(name);
        let (pricer, opponent) = (Pricer::new(rival, solution), rival.dealer(solution));
        let wins = |(seed, view): (usize, &View)| {
            let (prices, follower) = pricer.plan(view).unwrap();
            assert_eq!(view.board.round(), Round::BeforeDraw);
            let random = RefCell::new(Random::seed_from_u64(seed as u64));
            let play = |_| play_out(view, prices.best(), &follower, &*opponent, &random);
            let won = mean(&(0..1000).filter_map(play).collect::<Vec<_>>()).0;
            won - view.board.staked(view.seat).as_dollars()
        };
        let (won, _) = mean(&views.par_iter().enumerate().map(wins).collect::<Vec<_>>());
        println!("{rival}: {won:.2}");
        assert!(expected.contains(&won), "{rival}: {won}");
    }
}
