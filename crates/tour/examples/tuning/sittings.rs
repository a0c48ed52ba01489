//! Playing and marking one sitting, with the rules, opponents and prices that the tables use.

use crate::players::{Habits, Player};
use arcade_coach::table::Advice;
use arcade_coach::{Coach, Lesson, Rival};
use arcade_dealers::table::{Character, standard_discards};
use arcade_dealers::{Baseline, Dealer, DealerName, Dice, STRATEGY, Solved};
use arcade_odds::{Analysis, Count, Playbook, Standard, Standards, System, video::Holds};
use arcade_play::table::{self, Format, Table};
use arcade_play::{Company, Poker, Seating, TableGame, play_neighbours};
use arcade_rules::blackjack::{self, FullGame, Move, Owner, Rules, Setup, Step, Wager};
use arcade_rules::poker::{self, ANTE};
use arcade_rules::table::{Action, Betting, Phase};
use arcade_rules::video::{self, MOST_COINS, Pays};
use arcade_rules::{Chips, Deck, Rank, Seed, Shoe};
use arcade_tour::{ENTRY, Game, Mark, Slip, Venue, hand_seed, prize_for};
use std::cell::LazyCell;

const DEEP_POCKETS: Chips = Chips::dollars(100_000);

pub fn play(player: &Player, venue: &Venue, seed: u64) -> Vec<Mark> {
    let (habits, seed) = (
        player.habits_at(venue),
        hand_seed(seed, venue.key.len() as u32),
    );
    let mut turns = 0..;
    let mut slips = || {
        habits.slips_one_in > 0
            && Seed::from_number(!seed).pick(turns.next().unwrap_or(0), habits.slips_one_in) == 0
    };
    match venue.game {
        Game::Blackjack(rules, setup) => {
            blackjack(habits, rules, setup, venue.hands, seed, &mut slips)
        }
        Game::Video(_) => video(
            habits,
            venue.game.pays().expect("a machine"),
            venue.hands,
            seed,
            &mut slips,
        ),
        Game::Draw(dealer) => draw(habits, dealer, venue.hands, seed),
        Game::Tournament(others) => tournament(habits, &others, seed, &mut slips),
    }
}

fn note(mark: &mut Mark, cost: f64) {
    mark.decisions += 1;
    mark.slips.extend((cost > 1e-9).then(|| Slip {
        cost,
        lesson: String::new(),
        drill: String::new(),
    }));
}

fn blackjack(
    habits: Habits,
    rules: Rules,
    setup: Setup,
    hands: u32,
    seed: u64,
    slips: &mut dyn FnMut() -> bool,
) -> Vec<Mark> {
    let shoe: Shoe = Shoe::new(rules.decks, rules.penetration, Seed::from_number(seed));
    let mut game = FullGame::from(blackjack::Game::with_source(rules, DEEP_POCKETS, shoe));
    game.set_setup(setup).expect("no round has begun");
    let (chart, mut company, limits) = (
        Analysis::of(&rules).chart(),
        Company::of(&setup),
        setup.limits,
    );
    let playbook = Playbook::new(&rules, &chart);
    let round = |_| {
        let count =
            Count::for_next_round(System::HI_LO, &game.view().alone()).map(|count| count.level());
        let is_rich = count.is_some_and(|count| count >= 2) && !habits.never_counts;
        let stake = if habits.bets_the_limit || is_rich {
            limits.max()
        } else {
            limits.min()
        };
        let mut mark = Mark {
            stake,
            ..Mark::default()
        };
        if let Some(count) = count {
            mark.judge_bet(count, limits);
        }
        let own = company
            .seats
            .map(|owner| (owner == Some(Owner::Player)).then_some(Wager::of(stake)));
        game.deal(&company.join(&own, limits).expect("its own seat"), |_| {})
            .expect("a legal bet");
        play_neighbours(&mut game, |_| {});
        while game.view().step != Step::Betting {
            let view = game.view().alone();
            let by_chart = playbook.choose(&view, 0).expect("a decision");
            let is_ruled_out = |choice| match choice {
                Move::Double => habits.never_doubles,
                Move::Split => habits.never_splits,
                _ => false,
            };
            // Exact prices are slow, and only a departure from the chart needs them.
            let standards =
                LazyCell::new(|| Standards::of(&view, &chart, None).expect("a decision"));
            let next_best = || {
                let others = standards
                    .exact
                    .values
                    .iter()
                    .filter(|it| it.0 != by_chart && !is_ruled_out(it.0));
                others
                    .max_by(|one, other| one.1.total_cmp(&other.1))
                    .map_or(by_chart, |it| it.0)
            };
            // Nobody slips into hitting 20.
            let tempts = |choice| standards.cell.is_none_or(|cell| chart.tempts(cell, choice));
            let chosen = match view
                .active_hand()
                .filter(|_| view.step != Step::Insurance && habits.mimics_the_dealer)
            {
                Some(hand) if hand.total().points < 17 => Move::Hit,
                Some(_) => Move::Stand,
                None if is_ruled_out(by_chart) || (slips() && tempts(next_best())) => next_best(),
                None => by_chart,
            };
            let loss = (chosen != by_chart)
                .then(|| standards.cost(Standard::Chart, chosen))
                .flatten();
            note(&mut mark, loss.unwrap_or(0.0) * stake.as_dollars());
            game.apply_with(chosen, |_| {}).expect("a legal move");
            play_neighbours(&mut game, |_| {});
        }
        Mark {
            net: game.view().net.unwrap_or_default(),
            ..mark
        }
    };
    (0..hands).map(round).collect()
}

fn video(
    habits: Habits,
    pays: Pays,
    hands: u32,
    seed: u64,
    slips: &mut dyn FnMut() -> bool,
) -> Vec<Mark> {
    let mut game = video::Game::with_balance(Deck::single(Seed::from_number(seed)), DEEP_POCKETS);
    let hand = |_| {
        game.apply(video::Action::Deal(pays, MOST_COINS))
            .expect("a legal bet");
        let play = game.view().play.expect("a hand");
        let (holds, cards) = (Holds::of(&pays, play.dealt), play.dealt.0);
        let is_kept = |place: usize| {
            let rank = cards[place].rank();
            rank >= Rank::Jack || cards.iter().filter(|card| card.rank() == rank).count() > 1
        };
        let habitual = holds
            .all()
            .iter()
            .find(|hold| (0..5).all(|place| hold.places.contains(place) == is_kept(place)));
        let held = match (habitual, holds.rival()) {
            (Some(&hold), _) if habits.keeps_high_cards && holds.best().places.count() < 5 => hold,
            (_, Some(rival)) if slips() && holds.best().places.count() < 5 => rival,
            _ => holds.best(),
        };
        game.apply(video::Action::Draw(held.places))
            .expect("a legal hold");
        let net = game
            .view()
            .play
            .and_then(|play| play.net())
            .unwrap_or_default();
        let mut mark = Mark {
            stake: play.stake(),
            net,
            ..Mark::default()
        };
        note(
            &mut mark,
            holds.cost(held.places) * play.stake().as_dollars(),
        );
        mark
    };
    (0..hands).map(hand).collect()
}

fn draw(habits: Habits, dealer: DealerName, hands: u32, seed: u64) -> Vec<Mark> {
    let solution = Solved::from_bytes(STRATEGY).expect("the shipped strategy");
    let (coach, opponent) = (
        Coach::new(dealer.into(), solution),
        Rival::from(dealer).dealer(solution),
    );
    let mut poker = Poker::new(
        Deck::single(Seed::from_number(seed)),
        Dice(seed),
        Seating::Alternate,
    );
    let habit: &dyn Dealer = if habits.always_calls {
        &Baseline::AlwaysCall
    } else {
        &Lesson
    };
    let hand = |_| {
        let (before, mut mark) = (
            poker.balance(),
            Mark {
                stake: ANTE,
                ..Mark::default()
            },
        );
        poker.act(poker::Action::Deal, &*opponent, |_| {}).ok()?;
        while poker.is_mid_hand() {
            let view = poker.view();
            let advice = coach.advise(&view)?;
            let chosen = habit.choose(&view, 0)?;
            note(
                &mut mark,
                if advice.is_mistake(chosen) {
                    advice.cost(chosen)
                } else {
                    0.0
                },
            );
            poker.act(chosen, &*opponent, |_| {}).ok()?;
        }
        Some(Mark {
            net: poker.balance() - before,
            ..mark
        })
    };
    (0..hands).map_while(hand).collect()
}

/// The entry and the prize are the last hand's result. A slip is what the loose character would do.
fn tournament(
    habits: Habits,
    others: &[Character],
    seed: u64,
    slips: &mut dyn FnMut() -> bool,
) -> Vec<Mark> {
    let setup =
        table::Setup::against(others, Betting::Limit, Format::Tournament).expect("four seats");
    let mut table = Table::new(setup, Deck::single(Seed::from_number(seed)), seed);
    let hand = || {
        let mut mark = Mark {
            stake: table.room().next_stakes().big_blind(),
            ..Mark::default()
        };
        table.deal(&mut |_, _| {}).ok()?;
        while let Some(spot) = table.spot() {
            let advice = Advice::of(&spot);
            let chosen = match spot.view.board.phase() {
                Phase::Draw if habits.always_calls => {
                    Action::Draw(standard_discards(spot.view.holding.hand))
                }
                _ if habits.always_calls => Action::Call,
                _ if slips() => Character::Loose.choose(&spot, u32::MAX),
                _ => advice.best,
            };
            let verdict = advice.judge(chosen);
            note(
                &mut mark,
                if verdict.is_mistake {
                    verdict.cost.mean
                } else {
                    0.0
                },
            );
            table.act(chosen, &mut |_, _| {}).ok()?;
        }
        Some(Mark {
            net: table.room().places[0].map_or(Chips::ZERO, |place| prize_for(place) - ENTRY),
            ..mark
        })
    };
    std::iter::from_fn(hand).collect()
}
