//! Rounds played one by one through the rules crate, for a program or for CSV. A seed deals the
//! same cards as it does to the fast simulator.

use crate::{Outcome, bot::Bot, output::names, progress, sheet::Sheet};
use arcade_odds::{Batches, Results, Simulator};
use arcade_rules::blackjack::{Action, Event, Game, Move, Rules, Step, View};
use arcade_rules::{CardList, Chips};
use serde::Serialize;

/// Every table takes it, and every payout is a whole number of dollars: tenths of the bet.
const BET: Chips = Chips::dollars(10);

pub enum Player {
    Simulator(Simulator),
    Bot(Bot),
}

#[derive(Serialize)]
struct Question {
    hand: Vec<String>,
    total: u8,
    soft: bool,
    up: Option<String>,
    /// All the player's, which after a split are more than one.
    hands: Vec<Vec<String>>,
}

#[derive(Serialize)]
struct Shuffle {
    shuffled: bool,
}

#[derive(Serialize)]
struct Ending {
    hands: Vec<Vec<String>>,
    dealer: Vec<String>,
    net: f64,
}

#[derive(Serialize)]
struct Row {
    round: u64,
    player_cards: String,
    player_totals: String,
    dealer_cards: String,
    dealer_total: u8,
    moves: String,
    bet: f64,
    staked: f64,
    result: String,
    net: f64,
}

fn hands(view: &View) -> Vec<Vec<String>> {
    view.hands.iter().map(|hand| names(&hand.cards)).collect()
}

impl Player {
    fn choose(&mut self, round: u64, view: &View) -> Outcome<Move> {
        let bot = match self {
            Player::Simulator(simulator) => {
                return Ok(simulator.choose(view).ok_or("no move is legal")?);
            }
            Player::Bot(bot) => bot,
        };
        let hand = view
            .active_hand()
            .or(view.hands.first())
            .ok_or("no hand is in play")?;
        let question = Question {
            hand: names(&hand.cards),
            total: hand.total().points,
            soft: hand.total().soft,
            up: view.dealer.first().map(ToString::to_string),
            hands: hands(view),
        };
        let moves: Vec<Move> = view.legal_moves().collect();
        let legal: Vec<String> = moves.iter().map(Move::to_string).collect();
        Ok(moves[bot.ask(round, question, &legal)?])
    }

    fn tell<T: Serialize>(&mut self, round: u64, news: impl FnOnce() -> T) -> Outcome {
        match self {
            Player::Simulator(_) => Ok(()),
            Player::Bot(bot) => bot.tell(round, news()),
        }
    }
}

pub fn play(
    rules: &Rules,
    seed: u64,
    rounds: u64,
    mut player: Player,
    mut sheet: Option<Sheet>,
) -> Outcome<Results> {
    let (run, bar) = (Batches::new(seed, rounds), progress::bar(rounds, "rounds"));
    let (mut results, mut moves) = (Results::default(), Vec::new());
    for batch in (0..run.count()).map(|index| run.get(index)) {
        let mut game = Game::with_source(*rules, Chips::LIMIT, batch.shoe(rules));
        for place in 0..batch.size() {
            let round = results.rounds() + 1;
            let mut events = game.apply(Action::Deal(BET))?;
            let mut is_fresh = place == 0;
            moves.clear();
            loop {
                if std::mem::take(&mut is_fresh) || events.contains(&Event::Shuffled) {
                    player.tell(round, || Shuffle { shuffled: true })?;
                }
                if game.view().step == Step::Betting {
                    break;
                }
                let choice = player.choose(round, game.view())?;
                events = game.apply(choice)?;
                moves.push(choice.key());
            }
            let view = game.view();
            let net = view.net.unwrap_or_default();
            results.add_round(net.cents() * 10 / BET.cents());
            player.tell(round, || Ending {
                hands: hands(view),
                dealer: names(&view.dealer),
                net: net.as_dollars() / BET.as_dollars(),
            })?;
            if let Some(sheet) = &mut sheet {
                sheet.write(row(round, view, &moves))?;
            }
            bar.inc(1);
        }
    }
    if let Player::Bot(bot) = player {
        bot.finish();
    }
    sheet.map_or(Ok(()), Sheet::finish)?;
    Ok(results)
}

fn row(round: u64, view: &View, moves: &[&str]) -> Row {
    // A bar, because a spreadsheet would take 12/19 for a date.
    let each_hand = |write: fn(&arcade_rules::blackjack::Hand) -> String| {
        view.hands.iter().map(write).collect::<Vec<_>>().join(" | ")
    };
    let stakes: Chips = view.hands.iter().map(|hand| hand.stake).sum();
    let insurance = view.insurance_net.map(|_| view.cost(Move::Insure));
    Row {
        round,
        player_cards: each_hand(|hand| CardList(&hand.cards).to_string()),
        player_totals: each_hand(|hand| hand.total().points.to_string()),
        dealer_cards: CardList(&view.dealer).to_string(),
        dealer_total: view.dealer_total().points,
        moves: moves.join(" "),
        bet: BET.as_dollars(),
        staked: (stakes + insurance.unwrap_or_default()).as_dollars(),
        result: each_hand(|hand| hand.result.map(|it| it.0.to_string()).unwrap_or_default()),
        net: view.net.unwrap_or_default().as_dollars(),
    }
}
