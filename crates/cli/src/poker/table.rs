//! A match played one hand at a time, for programs, the coach or CSV.

use super::side::SeatName;
use crate::{Outcome, bot::Bot, output::names, sheet::Sheet};
use arcade_coach::{Spot, spell};
use arcade_dealers::Dealer;
use arcade_dealers::matches::Sides;
use arcade_rules::poker::{Action, BySeat, Round, Seat, Transcript, View};
use indicatif::ProgressBar;
use serde::Serialize;

pub enum Seated<'a> {
    Dealer(Box<dyn Dealer + Sync + 'a>),
    /// A copy of the program for each seat that it takes, so that none sees a deal twice.
    Bots(BySeat<Option<Box<Bot>>>),
}

pub struct Table<'a> {
    /// The player, then the dealer.
    pub sides: [Seated<'a>; 2],
    pub sheet: Option<Sheet>,
    /// It also counts the hands that are over.
    pub bar: ProgressBar,
}

#[derive(Serialize)]
struct Question {
    seat: SeatName,
    hand: Vec<String>,
    line: Vec<String>,
    after_draw: bool,
    pot: f64,
    to_call: f64,
    stack: f64,
    other_stack: f64,
}

#[derive(Serialize)]
struct Ending {
    seat: SeatName,
    line: Vec<String>,
    /// The other seat's hand, after a showdown.
    shown: Option<Vec<String>>,
    net: f64,
}

#[derive(Serialize)]
struct Row {
    hand: u64,
    player_seat: SeatName,
    player_dealt: String,
    dealer_dealt: String,
    moves: String,
    player_cards: String,
    dealer_cards: String,
    player_holds: &'static str,
    dealer_holds: &'static str,
    staked: f64,
    result: &'static str,
    net: f64,
}

fn line(view: &View) -> Vec<String> {
    Spot::of(view).map(|spot| spot.line()).unwrap_or_default()
}

fn ask(bot: &mut Bot, number: u64, view: &View) -> Outcome<Action> {
    let (board, hand) = (&view.board, view.hand().ok_or("no hand is in play")?);
    let question = Question {
        seat: view.seat.into(),
        hand: names(&hand.0),
        line: line(view),
        after_draw: board.round() == Round::AfterDraw,
        pot: board.pot().as_dollars(),
        to_call: board.to_call().as_dollars(),
        stack: board.stack(view.seat).as_dollars(),
        other_stack: board.stack(view.seat.other()).as_dollars(),
    };
    let actions: Vec<Action> = view.legal_actions().collect();
    let legal: Vec<String> = actions.iter().map(|&action| spell(action, hand)).collect();
    Ok(actions[bot.ask(number, question, &legal)?])
}

fn ending(view: &View) -> Ending {
    let showdown = view.board.showdown();
    Ending {
        seat: view.seat.into(),
        line: line(view),
        shown: showdown.map(|showdown| names(&showdown.hand(view.seat.other()).0)),
        net: view
            .board
            .outcome()
            .map_or(0.0, |it| it.net_for(view.seat).as_dollars()),
    }
}

fn row(hand: u64, views: &BySeat<View>, seat: Seat) -> Option<Row> {
    let (player, dealer) = (views[seat].holding?, views[seat.other()].holding?);
    let outcome = views[seat].board.outcome()?;
    // Each seat's own line names its discards, and the longer word is the one that does.
    let both = line(&views.player).into_iter().zip(line(&views.dealer));
    let moves: Vec<_> = both
        .map(|(a, b)| std::cmp::max_by_key(a, b, String::len))
        .collect();
    Some(Row {
        hand,
        player_seat: seat.into(),
        player_dealt: player.dealt.to_string(),
        dealer_dealt: dealer.dealt.to_string(),
        moves: moves.join(" "),
        player_cards: player.hand.to_string(),
        dealer_cards: dealer.hand.to_string(),
        player_holds: player.hand.category().name(),
        dealer_holds: dealer.hand.category().name(),
        staked: views[seat].board.staked(seat).as_dollars(),
        result: match (outcome.winner.map(|winner| winner == seat), outcome.by_fold) {
            (Some(true), true) => "dealer folds",
            (Some(false), true) => "player folds",
            (Some(true), false) => "player wins",
            (Some(false), false) => "dealer wins",
            (None, _) => "tie",
        },
        net: outcome.net_for(seat).as_dollars(),
    })
}

impl Table<'_> {
    pub fn finish(self) -> Outcome {
        for side in self.sides {
            if let Seated::Bots(BySeat { player, dealer }) = side {
                player
                    .into_iter()
                    .chain(dealer)
                    .for_each(|bot| bot.finish());
            }
        }
        self.sheet.map_or(Ok(()), Sheet::finish)
    }
}

impl Sides for Table<'_> {
    type Error = Box<dyn std::error::Error>;

    fn choose(&mut self, player: Seat, view: &View, random: u32) -> Outcome<Action> {
        match &mut self.sides[usize::from(view.seat != player)] {
            Seated::Dealer(dealer) => {
                Ok(dealer.choose(view, random).ok_or("a side did not act")?)
            }
            Seated::Bots(bots) => {
                let bot = bots[view.seat].as_mut().ok_or("the seat is empty")?;
                ask(bot, self.bar.position() + 1, view)
            }
        }
    }

    fn finished(&mut self, player: Seat, hand: impl FnOnce() -> Transcript) -> Outcome {
        self.bar.inc(1);
        let (hand, number) = (hand(), self.bar.position());
        let views = BySeat::from_fn(|seat| hand.view(seat));
        for (side, seat) in self.sides.iter_mut().zip([player, player.other()]) {
            if let Seated::Bots(bots) = side
                && let Some(bot) = &mut bots[seat]
            {
                bot.tell(number, ending(&views[seat]))?;
            }
        }
        match &mut self.sheet {
            Some(sheet) => sheet.write(row(number, &views, player).ok_or("the hand is not over")?),
            None => Ok(()),
        }
    }
}
