//! `arcade poker`: one hand at a poker table.

use crate::Outcome;
use crate::output::{Format, names};
use arcade_rules::poker::Places;
use arcade_rules::table::{Action, Betting, Board, Event, Game, Phase, Round, Stakes, View};
use arcade_rules::{Card, CardSource, Chips, Excerpt, parse_cards};
use serde_json::{Value, json};

const SEATS: [&str; 6] = ["Seat 1", "Seat 2", "Seat 3", "Seat 4", "Seat 5", "Seat 6"];

#[derive(clap::Args)]
pub struct Arguments {
    /// Each seat's dollars, from the button's left, such as 500,40,500
    #[arg(long, value_name = "LIST")]
    stacks: String,
    /// The deck from the top: one card to each seat in turn, five times, and then the draws
    #[arg(long, value_name = "LIST")]
    cards: String,
    /// Every action in turn: check, call, fold, bet:N, raise:N (to N for the round), draw:2s7d, draw:0
    #[arg(long, value_name = "LIST")]
    line: String,
    /// limit or pot-limit
    #[arg(long, default_value_t)]
    betting: Betting,
    #[command(flatten)]
    format: Format,
}

/// The listed cards. One may come again only after it has been shuffled back in.
struct Stacked {
    cards: std::vec::IntoIter<Card>,
    out: Vec<Card>,
    fault: Option<String>,
}

impl CardSource for Stacked {
    fn draw(&mut self) -> Card {
        let Some(card) = self.cards.next() else {
            self.fault
                .get_or_insert("the hand needs more cards than --cards lists".into());
            return Card::ALL[0];
        };
        if self.out.contains(&card) {
            let fault = format!(
                "{card} ({}) is listed again while it is out of the deck",
                card.name()
            );
            self.fault.get_or_insert(fault);
        }
        self.out.push(card);
        card
    }

    fn put_back(&mut self, card: Card) {
        self.out.retain(|&other| other != card);
    }
}

fn words(list: &str) -> impl Iterator<Item = &str> {
    list.split(|c: char| c == ',' || c == '\u{feff}' || c.is_whitespace())
        .filter(|word| !word.is_empty())
}

/// A comma followed by three digits is between thousands only in an amount such as `$1,000`.
fn without_thousands(list: &str) -> Vec<String> {
    let mut joined: Vec<String> = Vec::new();
    let mut is_open = false;
    for word in words(list) {
        let is_group = word.len() == 3 && word.bytes().all(|byte| byte.is_ascii_digit());
        match joined.last_mut() {
            Some(last) if is_group && (is_open || word.starts_with('0')) => *last += word,
            _ => {
                is_open = word.contains(':') || word.starts_with('$') && word.len() <= 3;
                joined.push(word.into());
            }
        }
    }
    joined
}

fn read_action(word: &str, view: &View) -> Outcome<Action> {
    let (verb, detail) = word.split_once(':').unwrap_or((word, ""));
    let to_call = view.board.to_call();
    Ok(match (verb.to_ascii_lowercase().as_str(), detail) {
        ("check", "") if to_call > Chips::ZERO => {
            return Err(format!("there is {to_call} to call").into());
        }
        ("check" | "call", "") => Action::Call,
        ("fold", "") => Action::Fold,
        ("bet" | "raise", amount) => Action::RaiseTo(amount.parse()?),
        ("draw", "0") => Action::Draw(Places::NONE),
        ("draw", cards) if !cards.is_empty() => {
            let (hand, mut places) = (view.holding.hand, Places::NONE);
            for card in parse_cards(cards) {
                let card = card?;
                let place = places.others().iter().find(|&place| hand.0[place] == card);
                places = places.toggled(
                    place.ok_or_else(|| format!("there is no {card} to throw from {hand}"))?,
                );
            }
            Action::Draw(places)
        }
        _ => return Err("use check, call, fold, bet:N, raise:N, draw:2s7d or draw:0".into()),
    })
}

/// Whether the first round ended before the big blind's turn, as nobody was left to bet against.
/// Other programs have it check, so a line may.
fn skipped_a_check(board: &Board) -> bool {
    let blind = &board.players()[board.blinds()[1]];
    let is_first_draw = board.phase() == Phase::Draw
        && board.seats_where(|player| player.drew.is_some()).count() == 0;
    is_first_draw && !blind.has_folded && !blind.is_all_in() && !blind.has_acted(Round::BeforeDraw)
}

/// What the seat to act could do.
fn turn(board: &Board, seat: usize, word: &str) -> Value {
    let is_betting = board.phase() != Phase::Draw;
    json!({
        "seat": seat + 1,
        "action": word,
        "can_fold": board.check(Action::Fold).is_ok(),
        "call": is_betting.then(|| board.to_call().as_dollars()),
        "raise": board.raise_limits().ok().map(|(least, most)| [least, most].map(Chips::as_dollars)),
    })
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let stacks = without_thousands(&self.stacks)
            .into_iter()
            .map(|stack| stack.parse());
        let stacks = stacks.collect::<Result<Vec<Chips>, _>>()?;
        let cards = parse_cards(&self.cards).collect::<Result<Vec<Card>, _>>()?;
        let mut deck = Stacked {
            cards: cards.into_iter(),
            out: Vec::new(),
            fault: None,
        };
        let mut game = Game::deal(
            Stakes {
                betting: self.betting,
                ..Stakes::default()
            },
            &stacks,
            &mut deck,
        )?;
        let (mut told, mut turns) = (
            vec![
                game.board()
                    .describe(Event::Dealt, &SEATS, None)
                    .to_string(),
            ],
            Vec::new(),
        );
        for (number, word) in (1..).zip(without_thousands(&self.line)) {
            deck.fault.take().map_or(Ok(()), Err)?;
            let named = format!("action {number}, {}", Excerpt::of(&word));
            let seat = game
                .board()
                .to_act()
                .ok_or(format!("the hand is over before {named}"))?;
            if word.eq_ignore_ascii_case("check") && skipped_a_check(game.board()) {
                continue;
            }
            turns.push(turn(game.board(), seat, &word));
            let mut tell = |event, game: &Game| {
                told.push(game.board().describe(event, &SEATS, None).to_string())
            };
            read_action(&word, &game.view(seat))
                .and_then(|action| Ok(game.apply(action, &mut deck, &mut tell)?))
                .map_err(|cause| format!("seat {} cannot take {named}: {cause}", seat + 1))?;
        }
        deck.fault.map_or(Ok(()), Err)?;
        let board = game.board();
        if let Some(seat) = board.to_act() {
            let due = if board.phase() == Phase::Draw {
                "draw"
            } else {
                "act"
            };
            return Err(format!(
                "the line ends before the hand does: seat {} is to {due}",
                seat + 1
            )
            .into());
        }
        told.retain(|line| !line.is_empty());
        told.push(String::new());
        let (mut stacks, mut hands) = (Vec::new(), Vec::new());
        for (seat, player) in board.players().iter().enumerate() {
            let (hand, net) = (game.view(seat).holding.hand, format!("{:+}", player.net()));
            let state = if player.has_folded {
                "folded".into()
            } else {
                hand.name().to_string()
            };
            told.push(format!(
                "{}  {hand}  {:>8} {net:>8}  {state}",
                SEATS[seat],
                player.stack.to_string()
            ));
            stacks.push(player.stack.as_dollars());
            hands.push(names(&hand.0));
        }
        self.format.print(
            json!({ "stacks": stacks, "hands": hands, "turns": turns }),
            told.join("\n"),
        )
    }
}
