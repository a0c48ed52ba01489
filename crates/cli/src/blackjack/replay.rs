//! `arcade replay`.

use super::rules::RulesFlags;
use crate::{
    Outcome,
    output::{Format, names},
};
use arcade_play::{Company, play_neighbours};
use arcade_rules::blackjack::{
    FullGame, FullView, Game, MOST_OWN_SPOTS, Move, Owner, Setup, SideBet, Spot, Step, Wager,
    Wagers,
};
use arcade_rules::{CardList, Chips, Excerpt, Seed, Shoe, parse_cards};
use serde::Serialize;
use std::{collections::BTreeMap, fmt::Write};

#[derive(clap::Args)]
pub struct Replay {
    #[command(flatten)]
    rules: RulesFlags,
    /// The cards in shoe order: one to each spot, the dealer's up card, a second to each spot, the
    /// hole card, then each draw
    #[arg(long, value_name = "LIST")]
    cards: String,
    /// The bet in dollars; once for each spot, up to three. The balance covers any bet, double and
    /// split
    #[arg(long, value_name = "N", required = true)]
    bet: Vec<Chips>,
    /// A side bet on every spot: pairs=N or 21+3=N
    #[arg(long, value_name = "BET=N", value_parser = side_stake)]
    side: Vec<(SideBet, Chips)>,
    /// hit, stand, double, split, surrender, insure or decline, in the order asked, separated by
    /// commas
    #[arg(
        long,
        value_name = "LIST",
        default_value = "",
        hide_default_value = true
    )]
    moves: String,
    #[command(flatten)]
    format: Format,
}

fn side_stake(text: &str) -> Result<(SideBet, Chips), String> {
    let (bet, stake) = text
        .split_once('=')
        .ok_or_else(|| format!("write pairs=N or 21+3=N, not {}", Excerpt::of(text)))?;
    let bet = bet.parse::<SideBet>().map_err(|cause| cause.to_string())?;
    let stake = stake.parse::<Chips>().map_err(|cause| cause.to_string())?;
    Ok((bet, stake))
}

#[derive(Serialize)]
struct Report {
    hands: Vec<Vec<String>>,
    dealer: Vec<String>,
    results: Vec<String>,
    net: Option<f64>,
    spots: Vec<SpotReport>,
}

#[derive(Serialize)]
struct SpotReport {
    hands: Vec<Vec<String>>,
    net: f64,
    /// What each side bet won or lost.
    sides: BTreeMap<&'static str, f64>,
}

fn hands_of(spot: &Spot) -> Vec<Vec<String>> {
    spot.hands.iter().map(|hand| names(&hand.cards)).collect()
}

impl SpotReport {
    fn of(spot: &Spot) -> SpotReport {
        let sides = SideBet::ALL.iter().zip(spot.sides);
        SpotReport {
            hands: hands_of(spot),
            net: (spot.main_net() + spot.side_net()).as_dollars(),
            sides: sides
                .filter_map(|(bet, side)| Some((bet.key(), side.net()?.as_dollars())))
                .collect(),
        }
    }
}

impl Replay {
    pub fn run(self) -> Outcome {
        let view = self.play()?;
        let hands = view.own_spots().flat_map(|spot| &spot.hands);
        let json = Report {
            hands: view.own_spots().flat_map(hands_of).collect(),
            dealer: names(&view.dealer),
            results: hands
                .filter_map(|hand| Some(hand.result?.0.to_string()))
                .collect(),
            net: view.net.map(Chips::as_dollars),
            spots: view.own_spots().map(SpotReport::of).collect(),
        };
        self.format.print(json, describe(&view)?)
    }

    /// The table with a spot for each `--bet`, and everyone's bets on it.
    fn seat(&self, mut setup: Setup) -> Outcome<(Setup, Wagers)> {
        let spots = self.bet.len();
        if spots > MOST_OWN_SPOTS.into() {
            Err(format!(
                "--bet is given {spots} times: a player may take three spots at most"
            ))?;
        } else if setup.spots > 1 && usize::from(setup.spots) != spots {
            Err(format!("spots={} needs a --bet for each spot", setup.spots))?;
        }
        setup.spots = spots as u8;
        setup.side_bets |= !self.side.is_empty();
        setup.check()?;
        let mut sides = [Chips::ZERO; 2];
        for &(side, stake) in &self.side {
            if std::mem::replace(&mut sides[side as usize], stake) != Chips::ZERO {
                Err(format!("--side {} is given twice", side.key()))?;
            }
        }
        let (mut company, mut bets) = (Company::of(&setup), self.bet.iter());
        let own = company.seats.map(|seat| {
            let &bet = seat
                .filter(|&owner| owner == Owner::Player)
                .and_then(|_| bets.next())?;
            Some(Wager {
                sides,
                ..Wager::of(bet)
            })
        });
        Ok((setup, company.join(&own, setup.limits).unwrap_or(own)))
    }

    fn play(&self) -> Outcome<FullView> {
        let (rules, setup) = self.rules.full_table()?;
        let (setup, wagers) = self.seat(setup)?;
        let cards: Vec<_> = parse_cards(&self.cards).collect::<Result<_, _>>()?;
        let words = self
            .moves
            .split([',', ' '])
            .filter(|word| !word.trim().is_empty());
        let moves: Vec<Move> = words.map(str::parse).collect::<Result<_, _>>()?;

        let mut shoe: Shoe = Shoe::new(rules.decks, rules.penetration, Seed::from_number(0));
        shoe.stack(&cards)?;
        let mut game = FullGame::from(Game::with_source(rules, Chips::LIMIT.scaled(40, 1), shoe));
        game.set_setup(setup)?;
        game.deal(&wagers, |_| ()).map_err(|refusal| {
            let bets: Vec<_> = self.bet.iter().map(Chips::to_string).collect();
            format!("cannot bet {}: {refusal}", bets.join(" and "))
        })?;
        play_on(&mut game, cards.len())?;
        for (number, choice) in (1..).zip(moves) {
            if game.view().step == Step::Betting {
                Err(format!(
                    "move {number} ({choice}) comes after the round is over"
                ))?;
            }
            game.apply_with(choice, |_| ())
                .map_err(|refusal| format!("move {number} ({choice}) is refused: {refusal}"))?;
            play_on(&mut game, cards.len())?;
        }
        let view = game.view();
        if view.step != Step::Betting {
            let legal: Vec<_> = view.legal_moves().map(Move::key).collect();
            let legal = legal.join(", ");
            Err(format!(
                "the round is not over: --moves needs another move ({legal})"
            ))?;
        }
        Ok(view.clone())
    }
}

/// Lets the neighbours play. A replay must not depend on cards that nobody chose.
fn play_on(game: &mut FullGame, listed: usize) -> Outcome {
    play_neighbours(game, |_| ());
    if game.view().face_up().count() + usize::from(game.view().hole_down) > listed {
        Err(format!(
            "the cards ran out: the round needs more than the {listed} in --cards"
        ))?;
    }
    Ok(())
}

fn describe(view: &FullView) -> Outcome<String> {
    let (dealer, total) = (CardList(&view.dealer), view.dealer_total());
    let (mut text, mut own) = (format!("Dealer     {dealer} ({total})\n"), 0);
    for spot in view.spots() {
        if !spot.is_own() {
            let hands = spot.hands.iter();
            let hands = hands.map(|hand| format!("{} ({})", CardList(&hand.cards), hand.total()));
            writeln!(text, "Neighbour  {}", hands.collect::<Vec<_>>().join(" | "))?;
            continue;
        }
        own += 1;
        if view.spots().len() > 1 {
            writeln!(text, "Spot {own}     bets {}", spot.bet)?;
        }
        describe_spot(spot, &mut text)?;
    }
    writeln!(text, "Net        {:+}", view.net.unwrap_or_default())?;
    Ok(text)
}

fn describe_spot(spot: &Spot, text: &mut String) -> std::fmt::Result {
    for (number, hand) in (1..).zip(&spot.hands) {
        let (cards, total) = (CardList(&hand.cards), hand.total());
        if let Some((outcome, net)) = hand.result {
            writeln!(
                text,
                "Hand {number}     {cards} ({total})  {outcome}  {net:+}"
            )?;
        }
    }
    if let Some(net) = spot.insurance_net {
        writeln!(text, "Insurance  {net:+}")?;
    }
    for (bet, side) in SideBet::ALL.iter().zip(spot.sides) {
        if let Some(line) = side.line {
            writeln!(
                text,
                "Side bet   {bet}: {}  {:+}",
                line.name(),
                line.net(side.stake)
            )?;
        }
    }
    Ok(())
}
