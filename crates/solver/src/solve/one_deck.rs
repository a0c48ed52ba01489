//! An experiment: how much of the loss to card removal goes if the round after the draw is solved
//! again with both hands from one deck. The play up to the draw stays as it is shipped.

use super::betting::betting_tree;
use crate::cfr::{Mode, Pass, Tree};
use crate::deals::DEALS;
use crate::position::{after, dealt, fold_payoff};
use arcade_dealers::{Dealer, STRATEGY, Solved};
use arcade_rules::poker::{
    Action, Board, BySeat, Game, Hand, Holding, Round, Seat, Strength, View,
};
use arcade_rules::{Card, Deck, Seed};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus as Random, seq::SliceRandom};
use std::collections::HashMap;

const ROUNDS: usize = 8;
/// For each seat: the holdings that are solved with, those that a response is measured against, and
/// those that respond.
const SAMPLES: [usize; 3] = [25_000, 150_000, 1_000];
const BANDS: usize = 96;
const ITERATIONS: u32 = 400;

type Line = Vec<(Board, Action)>;

#[derive(Clone, Copy)]
struct Held {
    /// A bit for each card that the seat has seen, discards included.
    cards: u64,
    strength: usize,
}

impl Held {
    /// 1 for a win and -1 for a loss. `None` if one deck cannot deal both.
    fn against(self, other: Held) -> Option<f32> {
        (self.cards & other.cards == 0).then(|| f32::from(self.strength.cmp(&other.strength) as i8))
    }

    fn places(self) -> impl Iterator<Item = usize> {
        (0..52).filter(move |card| self.cards >> card & 1 == 1)
    }
}

/// A way to play the round: a seat's bucket for a holding, and each bucket's chance of making that
/// seat's moves on the way to each end.
struct Play<'a> {
    buckets: usize,
    bucket: &'a dyn Fn(Seat, Held) -> usize,
    ends: BySeat<HashMap<Board, Vec<f32>>>,
}

fn view(board: Board, hand: Hand) -> View {
    let (seat, holding) = (board.to_act().unwrap(), Some(Holding::new(hand)));
    View {
        seat,
        board,
        holding,
    }
}

/// The solution's commonest ways to the second round, each with its board and its share of hands.
fn commonest(solution: &Solved, random: &mut Random) -> Vec<(Board, Line, f64)> {
    const HANDS: u64 = 100_000;
    let mut found: HashMap<Board, (Line, f64)> = HashMap::new();
    for number in 0..HANDS {
        let (mut game, mut line) = (
            Game::new(Deck::single(Seed::from_number(number))),
            Line::new(),
        );
        game.apply(Action::Deal).unwrap();
        while let Some(view) = game.to_act().map(|seat| game.view(seat)) {
            if view.board.round() == Round::AfterDraw {
                let board = line
                    .iter()
                    .fold(dealt(), |board, step| after(board, step.1));
                found.entry(board).or_insert((line, 0.0)).1 += 1.0 / HANDS as f64;
                break;
            }
            line.push((
                view.board,
                solution.choose(&view, random.next_u32()).unwrap(),
            ));
            game.apply(line[line.len() - 1].1).unwrap();
        }
    }
    let mut found: Vec<_> = found
        .into_iter()
        .map(|(board, (line, share))| (board, line, share))
        .collect();
    found.sort_by(|one, other| other.2.total_cmp(&one.2));
    found.truncate(ROUNDS);
    found
}

/// A holding off a deck of the seat's own, if the solution plays it along this line.
fn deal(solution: &Solved, line: &Line, seat: Seat, random: &mut Random) -> Option<Held> {
    let mut deck = Card::ALL;
    let cards = deck.partial_shuffle(random, 10).0;
    let (mut hand, mut seen) = (Hand(std::array::from_fn(|place| cards[place])), 5);
    for &(board, action) in line.iter().filter(|step| step.0.to_act() == Some(seat)) {
        match (
            action,
            solution.choose(&view(board, hand), random.next_u32())?,
        ) {
            (Action::Draw(wanted), Action::Draw(thrown)) if wanted.count() == thrown.count() => {
                for place in thrown.iter() {
                    hand.0[place] = cards[seen];
                    seen += 1;
                }
            }
            (wanted, chosen) if wanted == chosen => {}
            _ => return None,
        }
    }
    let cards = cards[..seen].iter().map(|card| 1 << card.index()).sum();
    Some(Held {
        cards,
        strength: hand.strength().index(),
    })
}

fn shipped_ends(
    solution: &Solved,
    tree: &Tree<Board>,
    seat: Seat,
    reach: Vec<f32>,
    ends: &mut HashMap<Board, Vec<f32>>,
) {
    let board = tree.position;
    if tree.turn.is_none() {
        ends.insert(board, reach);
        return;
    }
    for child in &tree.children {
        let mut reach = reach.clone();
        if board.to_act() == Some(seat) {
            let action = board
                .legal_actions()
                .find(|&it| after(board, it) == child.position)
                .unwrap();
            for (reach, &hand) in reach.iter_mut().zip(&DEALS.examples) {
                *reach *= solution.mix(&view(board, hand)).chance(action) as f32;
            }
        }
        shipped_ends(solution, child, seat, reach, ends);
    }
}

/// What an end pays the seat for each unit, and whether the units are wins or just hands.
fn payoff(board: &Board, seat: Seat) -> (f32, usize) {
    fold_payoff(board, seat).map_or((board.pot().as_dollars() as f32 / 2.0, 1), |won| {
        (won as f32, 0)
    })
}

fn solve<'a>(
    board: Board,
    held: &BySeat<Vec<Held>>,
    buckets: usize,
    bucket: &'a dyn Fn(Seat, Held) -> usize,
) -> Play<'a> {
    // For each seat: pairs of holdings, then wins less losses, by the other's bucket and its own.
    let mut tables = BySeat::from_fn(|_| [0, 1].map(|_| vec![0.0; buckets * buckets]));
    let seconds: Vec<_> = held
        .dealer
        .iter()
        .map(|&it| (it, bucket(Seat::Dealer, it)))
        .collect();
    for &first in &held.player {
        let row = bucket(Seat::Player, first) * buckets;
        let [pairs, wins] = &mut tables.dealer;
        for &(second, column) in &seconds {
            let won = second.against(first);
            pairs[row + column] += f32::from(won.is_some());
            wins[row + column] += won.unwrap_or_default();
        }
    }
    for cell in 0..buckets * buckets {
        let mirror = cell % buckets * buckets + cell / buckets;
        tables.player[0][cell] = tables.dealer[0][mirror];
        tables.player[1][cell] = -tables.dealer[1][mirror];
    }
    let (mut tree, all) = (betting_tree(board, buckets), vec![1.0; buckets]);
    let (mut values, mut scratch) = (all.clone(), tree.scratch(buckets));
    for (iteration, seat) in (1..=ITERATIONS).flat_map(|it| Seat::BOTH.map(|seat| (it, seat))) {
        let pass = Pass {
            seat,
            mode: Mode::learn(iteration),
        };
        tree.walk(
            pass,
            &all,
            &mut values,
            &mut scratch,
            &mut |end, reach, values| {
                let (stake, table) = payoff(end, seat);
                values.fill(0.0);
                for (row, &chance) in tables[seat][table]
                    .chunks(buckets)
                    .zip(reach)
                    .filter(|it| *it.1 > 1e-9)
                {
                    (values.iter_mut().zip(row))
                        .for_each(|(value, cell)| *value += stake * chance * cell);
                }
            },
        );
    }
    let mut ends = BySeat::from_fn(|_| HashMap::new());
    for seat in Seat::BOTH {
        let pass = Pass {
            seat: seat.other(),
            mode: Mode::Respond,
        };
        tree.ends(pass, &all, &mut |end, reach| {
            _ = ends[seat].insert(*end, reach.to_vec())
        });
    }
    Play {
        buckets,
        bucket,
        ends,
    }
}

/// What the best moves win below a position, and what the seat's own do.
fn worth(tree: &Tree<Board>, seat: Seat, end: &dyn Fn(&Board) -> [f32; 2]) -> [f32; 2] {
    let below = tree.children.iter().map(|child| worth(child, seat, end));
    let is_own = tree.position.to_act() == Some(seat);
    let join = |a: [f32; 2], b: [f32; 2]| {
        [
            if is_own { a[0].max(b[0]) } else { a[0] + b[0] },
            a[1] + b[1],
        ]
    };
    below.reduce(join).unwrap_or_else(|| end(&tree.position))
}

/// The dollars that a player who knows its own cards gains on a play, over both seats.
fn loss(
    tree: &Tree<Board>,
    play: &Play,
    others: &BySeat<Vec<Held>>,
    responders: &BySeat<Vec<Held>>,
) -> f64 {
    let in_seat = |seat: Seat| {
        let others = others[seat.other()]
            .iter()
            .map(|&it| (it, (play.bucket)(seat.other(), it)));
        let (others, mut gain, mut weight): (Vec<_>, _, _) = (others.collect(), 0.0, 0.0);
        for &own in &responders[seat] {
            let mut sums = vec![[0.0; 2]; play.buckets];
            for &(other, bucket) in &others {
                let won = own.against(other);
                sums[bucket][0] += f32::from(won.is_some());
                sums[bucket][1] += won.unwrap_or_default();
            }
            let [best, played] = worth(tree, seat, &|end| {
                let (stake, table) = payoff(end, seat);
                let theirs = play.ends[seat.other()].get(end).into_iter().flatten();
                let won = stake
                    * theirs
                        .zip(&sums)
                        .map(|(reach, sum)| reach * sum[table])
                        .sum::<f32>();
                let reach = play.ends[seat]
                    .get(end)
                    .map_or(0.0, |it| it[(play.bucket)(seat, own)]);
                [won, won * reach]
            });
            gain += f64::from(best - played);
            weight += sums.iter().map(|sum| f64::from(sum[0])).sum::<f64>();
        }
        gain / weight
    };
    Seat::BOTH.map(in_seat).iter().sum::<f64>() / 2.0
}

/// How much more often each card is in the strongest quarter of some holdings than in the rest.
fn blocking(held: &[Held]) -> [f32; 52] {
    let (mut sorted, mut scores) = (held.to_vec(), [0.0; 52]);
    sorted.sort_by_key(|it| it.strength);
    for (place, it) in sorted.iter().enumerate() {
        let score = if 4 * place >= 3 * held.len() {
            3.0
        } else {
            -1.0
        };
        it.places().for_each(|card| scores[card] += score);
    }
    scores
}

/// As shipped, solved again by strength alone, and by strength and the cards blocked.
fn losses(solution: &Solved, board: Board, line: &Line, random: &mut Random) -> [f64; 3] {
    const KINDS: usize = 5;
    let [training, others, responders] = SAMPLES.map(|count| {
        let mut sample = |seat| -> Vec<Held> {
            std::iter::repeat_with(|| deal(solution, line, seat, random))
                .flatten()
                .take(count)
                .collect()
        };
        BySeat {
            player: sample(Seat::Player),
            dealer: sample(Seat::Dealer),
        }
    });
    let tree = betting_tree(board, 1);
    let mut shipped = Play {
        buckets: Strength::COUNT,
        bucket: &|_, held| held.strength,
        ends: BySeat::from_fn(|_| HashMap::new()),
    };
    for seat in Seat::BOTH {
        shipped_ends(
            solution,
            &tree,
            seat,
            vec![1.0; Strength::COUNT],
            &mut shipped.ends[seat],
        );
    }
    let mut strengths: Vec<_> = training
        .player
        .iter()
        .chain(&training.dealer)
        .map(|it| it.strength)
        .collect();
    strengths.sort_unstable();
    // Narrowest at the top, where the large pots are decided.
    let start = |band: usize| {
        strengths[strengths.len() - strengths.len() * (BANDS - band).pow(2) / BANDS.pow(2)]
    };
    let starts: Vec<_> = (1..BANDS).map(start).collect();
    let band = |_, held: Held| starts.partition_point(|&start| start <= held.strength);
    let scores = BySeat::from_fn(|seat| blocking(&others[seat.other()]));
    let score = |seat: Seat, held: Held| held.places().map(|card| scores[seat][card]).sum::<f32>();
    let ranked = BySeat::from_fn(|seat| {
        let mut by_band = vec![Vec::new(); BANDS];
        training[seat]
            .iter()
            .for_each(|&it| by_band[band(seat, it)].push(score(seat, it)));
        by_band
            .iter_mut()
            .for_each(|scores| scores.sort_by(f32::total_cmp));
        by_band
    });
    let with_cards = |seat: Seat, held: Held| {
        let (band, score) = (band(seat, held), score(seat, held));
        let peers = &ranked[seat][band];
        band * KINDS + KINDS * peers.partition_point(|&peer| peer < score) / (peers.len() + 1)
    };
    let by_strength = solve(board, &training, BANDS, &band);
    let by_cards = solve(board, &training, BANDS * KINDS, &with_cards);
    [shipped, by_strength, by_cards].map(|play| loss(&tree, &play, &others, &responders))
}

#[test]
#[ignore = "slow"]
fn own_cards_lessen_the_loss_to_card_removal() {
    let (solution, mut random) = (
        Solved::from_bytes(STRATEGY).unwrap(),
        Random::seed_from_u64(1),
    );
    let (mut sums, mut covered) = ([0.0; 3], 0.0);
    println!("Dollars a round: as shipped, from one deck, and choosing by its own cards too");
    for (board, line, share) in commonest(&solution, &mut random) {
        let losses = losses(&solution, board, &line, &mut random);
        let moves: Vec<_> = line
            .iter()
            .map(|(board, action)| board.announce(*action).unwrap())
            .collect();
        println!("{losses:.2?} in {:.1}% of hands: {moves:?}", share * 100.0);
        (sums.iter_mut().zip(losses)).for_each(|(sum, loss)| *sum += share * loss);
        covered += share;
    }
    println!(
        "{:.2?} over {:.0}% of hands",
        sums.map(|sum| sum / covered),
        covered * 100.0
    );
    assert!(sums[2] < sums[0]);
}
