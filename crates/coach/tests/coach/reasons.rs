//! Each kind of reason, against the numbers that its sentence claims.

use crate::play_outs::spot;
use arcade_coach::{Advice, Coach, Lesson, Reason, Spot, draw_chances};
use arcade_dealers::{Dealer, DealerName, STRATEGY, Solved};
use arcade_rules::poker::{Action, Category, Hand, Places, Round, Seat, Step, View};
use arcade_rules::{Chips, Seed};
use rayon::prelude::*;

/// The share of a bluff or a loose call that it has to win before it is advised.
const MARGIN: f64 = 0.08;

fn solution() -> Solved<'static> {
    Solved::from_bytes(STRATEGY).unwrap()
}

fn added(action: Action) -> f64 {
    match action {
        Action::Bet(amount) | Action::Raise(amount) => amount.as_dollars(),
        _ => 0.0,
    }
}

/// Whether what the sentence says of this move is so.
fn is_true(view: &View, advice: &Advice, action: Action, reason: Reason) -> bool {
    let (prices, board, hand) = (advice.basis(), &view.board, view.hand().unwrap());
    let (price, call, pot) = (
        prices.of(action).unwrap(),
        board.to_call().as_dollars(),
        board.pot().as_dollars(),
    );
    let (reply, is_early) = (price.reply, board.round() == Round::BeforeDraw);
    let is_wager = added(action) > 0.0;
    let is_check = !is_wager && call == 0.0 && matches!(action, Action::Call | Action::CHECK);
    let from_calls = added(action) * (1.0 - reply.folds) * (2.0 * reply.wins_if_called - 1.0);
    let from_folds = (pot + call) * reply.folds_a_winner;
    let by_folds = |equity, folds| {
        is_wager
            && from_folds > from_calls.max(0.0)
            && [equity, folds] == [prices.equity, reply.folds]
    };
    let odds =
        |needed, equity| call > 0.0 && [needed, equity] == [call / (call + pot), prices.equity];
    let calling = prices.gain(Action::Call, Action::Fold);
    let best_bet = prices.list.iter().find(|price| added(price.action) > 0.0);
    let discards = match action {
        Action::Draw(discards) => Some(discards),
        _ => None,
    };
    let thrown = discards.map(Places::count);
    let ends = |chance: f64, wanted: &dyn Fn(Category) -> bool| {
        let ways = draw_chances(hand, discards.unwrap());
        let counted: f64 = ways
            .iter()
            .filter(|way| wanted(way.0))
            .map(|way| way.1)
            .sum();
        chance > 0.0 && (chance - counted).abs() < 1e-9
    };
    let keeps_sets = discards.is_some_and(|discards| discards.bits() & hand.counting().bits() == 0);
    let spare = 5 - hand.counting().count();
    match reason {
        Reason::Value { wins_if_called } => {
            is_wager
                && wins_if_called == reply.wins_if_called
                && wins_if_called > 0.5
                && from_calls >= from_folds
        }
        Reason::Bluff { equity, folds } => by_folds(equity, folds) && equity < 0.5,
        Reason::TakeNow { equity, folds } => by_folds(equity, folds) && equity >= 0.5,
        Reason::SetThePrice { bets } => {
            board.step() == Step::Bet
                && is_wager
                && added(action) <= pot / 2.0
                && bets >= 0.5
                && bets == prices.of(Action::CHECK).unwrap().reply.raises
        }
        Reason::LookStrong { equity } => {
            is_wager
                && is_early
                && equity == prices.equity
                && prices.cost(action) < advice.real_money
        }
        Reason::Trap { equity, bets } => {
            is_check
                && view.seat == Seat::Player
                && equity >= 0.75
                && bets >= 0.5
                && [equity, bets] == [prices.equity, reply.raises]
        }
        Reason::OnlyBetterCall { wins_if_called } => {
            is_check
                && wins_if_called < 0.5
                && wins_if_called == best_bet.unwrap().reply.wins_if_called
        }
        Reason::FreeLook { equity } => is_check && equity == prices.equity && equity < 0.5,
        Reason::NoNeedToBet { equity } => {
            is_check
                && equity == prices.equity
                && best_bet.is_none_or(|bet| {
                    prices.gain(bet.action, action)
                        <= 1.25 * advice.real_money + MARGIN * added(bet.action)
                })
        }
        Reason::PotOdds { needed, equity } => {
            action == Action::Call && odds(needed, equity) && equity > needed && calling > 0.0
        }
        Reason::ImpliedOdds { needed, equity } => {
            action == Action::Call
                && odds(needed, equity)
                && equity < needed
                && calling > 0.0
                && is_early
        }
        Reason::Fold { needed, equity } => {
            action == Action::Fold && odds(needed, equity) && equity < needed && calling <= 0.0
        }
        Reason::FoldEarly { needed, equity } => {
            action == Action::Fold
                && odds(needed, equity)
                && equity > needed
                && calling <= 0.0
                && is_early
        }
        Reason::TossUp { needed, equity } => {
            odds(needed, equity)
                && (calling.abs() < advice.real_money + MARGIN * call
                    || (needed - equity).abs() < 0.01)
        }
        Reason::Made => thrown == Some(0) && spare == 0,
        Reason::Unimprovable => hand.category() == Category::FourOfAKind && keeps_sets,
        Reason::PatBluff => {
            thrown == Some(0)
                && hand.category() < Category::Straight
                && prices.gain(action, Lesson.choose(view, 0).unwrap()) > advice.real_money
        }
        Reason::Disguise => {
            thrown == Some(1)
                && prices.gain(action, Lesson.choose(view, 0).unwrap()) > advice.real_money
        }
        Reason::FlushDraw { chance } => {
            thrown == Some(1)
                && ends(chance, &|kind| {
                    matches!(kind, Category::Flush | Category::StraightFlush)
                })
        }
        Reason::StraightDraw { chance } => {
            thrown == Some(1) && ends(chance, &|kind| kind == Category::Straight)
        }
        Reason::Improve { chance } => {
            keeps_sets && thrown == Some(spare) && ends(chance, &|kind| kind > hand.category())
        }
        Reason::Kicker { chance } => {
            keeps_sets && thrown < Some(spare) && ends(chance, &|kind| kind > hand.category())
        }
        Reason::HighCards { chance } => ends(chance, &|kind| kind >= Category::Pair),
        _ => false,
    }
}

fn check(coach: &Coach, view: &View) -> Advice {
    let advice = coach.advise(view).unwrap();
    let (sound, reason, line) = (
        advice.sound,
        advice.reason,
        Spot::of(view).unwrap().line().join(","),
    );
    let spot = format!(
        "{} {:?} {line}: {sound:?} {reason:?}",
        view.holding.unwrap().dealt,
        view.seat
    );
    assert!(is_true(view, &advice, sound, reason), "{spot}");
    let sentence = advice.explain("Biscuit");
    assert!(
        sentence.len() <= 90
            && sentence.matches('.').count() == 1
            && !sentence.contains(['#', '@']),
        "{sentence}"
    );
    let is_draw = matches!(sound, Action::Draw(_));
    let risked = view.board.to_call().as_dollars() + added(advice.basis().best());
    let allowed = advice.real_money * if is_draw { 2.75 } else { 1.25 } + MARGIN * risked;
    assert!(
        advice.basis().cost(sound) <= allowed && !advice.is_mistake(sound),
        "{spot}"
    );
    assert!(
        sound != Action::Fold || view.board.to_call() > Chips::ZERO,
        "{spot}"
    );
    // After the draw, a last wager wins just what its folds and its calls add to a showdown.
    if view.board.round() == Round::AfterDraw && view.seat == Seat::Dealer {
        let (prices, pot) = (
            advice.basis(),
            (view.board.pot() + view.board.to_call()).as_dollars(),
        );
        for price in prices.list.iter().filter(|price| added(price.action) > 0.0) {
            let reply = price.reply;
            let calls =
                added(price.action) * (1.0 - reply.folds) * (2.0 * reply.wins_if_called - 1.0);
            let miss = prices.gain(price.action, Action::Call) - calls - pot * reply.folds_a_winner;
            assert!(miss.abs() < 1e-2, "{spot}: {price:?} {miss}");
        }
    }
    advice
}

/// A kind of reason, a seat, a hand as dealt, and a line.
#[rustfmt::skip]
const EXAMPLES: &[(&str, Seat, &str, &str)] = &[
    ("Value", Seat::Player, "Kc Ks 3s Kd 7s", "check,call,draw:3s7s=Ah8c,draw:3"),
    ("Bluff", Seat::Dealer, "Kd 7s 6h 4d 3d", "check,call,draw:4,draw:6h4d3d=3h8c5d,check"),
    ("TakeNow", Seat::Dealer, "8s 4h Qd 8h 2s", "check"),
    ("Trap", Seat::Player, "As 9s Ah 6s 2h", ""),
    ("OnlyBetterCall", Seat::Dealer, "9h 4s As Qs 6h", "check,call,draw:4,draw:9h4s6h=4c6c4h,check"),
    ("FreeLook", Seat::Dealer, "Qc 2s Ad Js 8s", "check,call,draw:3,draw:QcAdJs=3h6sJc,check"),
    ("NoNeedToBet", Seat::Player, "Qd 7s 5h Qs Kc", "check,call,draw:7s5h=9cAs,draw:4"),
    ("PotOdds", Seat::Dealer, "Js 6h 8h 2c 7c", "check,call,draw:3,draw:6h2c7c=TdTsAd,bet:10"),
    ("ImpliedOdds", Seat::Player, "4s 3s 7s 6h 8s", "check,raise:20"),
    ("Fold", Seat::Dealer, "Jh 9d 6s 2d 8h", "check,call,draw:4,draw:9d6s=Kc3h,bet:10"),
    ("FoldEarly", Seat::Dealer, "7c Td Qh 2c 8s", "bet:10"),
    ("TossUp", Seat::Player, "Tc 5c 3d Kh 5h", "check,call,draw:Tc3dKh=3hJd4d,draw:3,check,raise:10"),
    ("Made", Seat::Player, "4s 3c 5h 6d 2c", "check,call"),
    ("Unimprovable", Seat::Player, "As Ah Ad Ac 2s", "check,call"),
    ("FlushDraw", Seat::Player, "Kh 9h 6h 2h 4c", "check,call"),
    ("StraightDraw", Seat::Player, "7h Th 6s 5d 4d", "check,call"),
    ("Improve", Seat::Player, "Qh Qc 7d 4s 2c", "check,call"),
    ("Kicker", Seat::Dealer, "Kc Ad Jc 5s 5c", "bet:20,raise:30,call,draw:1"),
    ("HighCards", Seat::Player, "Kh Jc 7d 4s 2c", "check,call"),
];

#[test]
fn each_kind_of_reason_is_given_where_it_is_true() {
    let coach = Coach::new(DealerName::Solved.into(), solution());
    EXAMPLES.par_iter().for_each(|&(kind, seat, hand, line)| {
        let hand: Hand = hand.parse().unwrap();
        let view = Spot::from_line(hand, seat, line).unwrap().view().unwrap();
        let reason = format!("{:?}", check(&coach, &view).reason);
        assert_eq!(reason.split(' ').next(), Some(kind), "{hand} {line}");
    });
}

#[test]
fn reasons_are_true_on_odd_lines_and_with_short_stacks() {
    check_spots(12);
}

#[test]
#[ignore = "slow"]
fn reasons_are_true_on_many_spots() {
    check_spots(500);
}

fn check_spots(seeds: u64) {
    let coach = Coach::new(DealerName::Solved.into(), solution());
    let views = (0..seeds)
        .into_par_iter()
        .filter_map(|seed| spot(seed, &solution()));
    assert!(views.map(|view| check(&coach, &view)).count() as u64 > seeds / 2);
}

#[test]
fn the_lessons_rules_score_seven_of_ten_in_the_drill() {
    let coach = Coach::new(DealerName::House.into(), solution());
    let is_right = |number: &u64| {
        let (seed, mut asked) = (Seed::from_number(*number), 0..);
        let view = Lesson::spot(|bound| seed.pick(asked.next().unwrap(), bound as u32) as usize);
        !check(&coach, &view).is_mistake(Lesson.choose(&view, 0).unwrap())
    };
    assert!((0..20).into_par_iter().filter(is_right).count() >= 14);
}
