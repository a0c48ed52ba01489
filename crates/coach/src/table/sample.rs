//! Deals that fit the play so far, and what a move makes of them.

use arcade_dealers::table::{ByRung, Range, Rung, Spot, standard_discards};
use arcade_rules::poker::{Hand, Places, Strength};
use arcade_rules::table::{Action, MOST_SEATS, Phase};
use arcade_rules::{Card, Chips};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

/// Independent parts of the sample. Their spread gives its error.
const BATCHES: usize = 8;
/// In each batch: hands dealt at random, and showdowns made up from those that fit.
const HANDS: usize = 800;
const SHOWDOWNS: usize = 150;
/// Student's t at 95%, for that many batches.
const MARGIN_IN_ERRORS: f64 = 2.365;

/// A sampled figure.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Estimate {
    /// The sample's mean.
    pub mean: f64,
    /// Its standard error.
    pub error: f64,
}

impl Estimate {
    pub(super) fn of(batches: [f64; BATCHES]) -> Estimate {
        let mean = batches.iter().sum::<f64>() / BATCHES as f64;
        let squares: f64 = batches
            .iter()
            .map(|batch| (batch - mean) * (batch - mean))
            .sum();
        Estimate {
            mean,
            error: (squares / (BATCHES * (BATCHES - 1)) as f64).sqrt(),
        }
    }

    /// A far larger sample would come within this of the mean, 19 times in 20.
    pub fn margin(self) -> f64 {
        MARGIN_IN_ERRORS * self.error
    }
}

/// An opponent's hand in one showdown.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Held {
    /// Where it stands now.
    rung: Rung,
    strength: Strength,
    /// It stays if its chance of staying is above this.
    nerve: f32,
}

#[derive(Clone, Debug, PartialEq)]
struct Showdown {
    /// In the order of the spot's ranges.
    others: Vec<Held>,
    /// What the player would draw into each place.
    fresh: [Card; 5],
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Sample(Vec<Showdown>);

/// Shuffles the first cards of a deck.
fn take<const N: usize>(deck: &mut [Card], rng: &mut ChaCha8Rng) -> [Card; N] {
    std::array::from_fn(|place| {
        deck.swap(
            place,
            rng.random_range(place as u32..deck.len() as u32) as usize,
        );
        deck[place]
    })
}

fn drawn(mut hand: Hand, discards: Places, fresh: &[Card]) -> Hand {
    discards
        .iter()
        .zip(fresh)
        .for_each(|(place, &card)| hand.0[place] = card);
    hand
}

impl Sample {
    pub fn deal(spot: &Spot) -> Sample {
        let (board, own, ranges) = (&spot.view.board, spot.view.holding, spot.ranges());
        let is_unseen = |card: &Card| !own.dealt.0.contains(card) && !own.hand.0.contains(card);
        let mut deck: Vec<Card> = Card::ALL.into_iter().filter(is_unseen).collect();
        let (rng, mut showdowns) = (&mut ChaCha8Rng::seed_from_u64(0), Vec::new());
        for _ in 0..BATCHES {
            // Each hand's rung as dealt, and how it finishes: pat, or after the standard draw.
            let hands: Vec<_> = (0..HANDS)
                .map(|_| {
                    let [a, b, c, d, e, fresh @ ..] = take::<9>(&mut deck, rng);
                    let dealt = Hand([a, b, c, d, e]);
                    let ends = [dealt, drawn(dealt, standard_discards(dealt), &fresh)];
                    (
                        Rung::dealt(dealt),
                        ends.map(|hand| (Rung::finished(hand), hand.strength())),
                    )
                })
                .collect();
            let start = showdowns.len();
            showdowns.extend((0..SHOWDOWNS).map(|_| Showdown {
                others: Vec::new(),
                fresh: take(&mut deck, rng),
            }));
            for range in &ranges {
                let drew = board.players()[range.seat].drew;
                let (end, mut total) = (usize::from(drew != Some(0)), 0.0);
                let running: Vec<f32> = (hands.iter())
                    .map(|(dealt, ends)| {
                        total += range.fits_dealt[dealt.index()]
                            * range.fits_finished[ends[end].0.index()];
                        total
                    })
                    .collect();
                for showdown in &mut showdowns[start..] {
                    let mark = rng.random::<f32>() * total;
                    let (dealt, ends) =
                        hands[running.partition_point(|&sum| sum <= mark).min(HANDS - 1)];
                    let (finished, strength) = ends[end];
                    let rung = if drew.is_some() { finished } else { dealt };
                    showdown.others.push(Held {
                        rung,
                        strength,
                        nerve: rng.random(),
                    });
                }
            }
        }
        Sample(showdowns)
    }

    /// Each batch's mean of a measure of the player's finished hand and the others'.
    fn means(
        &self,
        spot: &Spot,
        action: Action,
        measure: &dyn Fn(Strength, &[Held]) -> f64,
    ) -> [f64; BATCHES] {
        let hand = spot.view.holding.hand;
        let discards = match (action, spot.view.board.players()[spot.view.seat].drew) {
            (Action::Draw(discards), _) => discards,
            (_, None) => standard_discards(hand),
            (_, Some(_)) => Places::NONE,
        };
        let one = |showdown: &Showdown| {
            measure(
                drawn(hand, discards, &showdown.fresh).strength(),
                &showdown.others,
            )
        };
        std::array::from_fn(|batch| {
            self.0[batch * SHOWDOWNS..][..SHOWDOWNS]
                .iter()
                .map(one)
                .sum::<f64>()
                / SHOWDOWNS as f64
        })
    }

    /// The chance of beating all who are still in. A tie is half.
    pub fn chance(&self, spot: &Spot, action: Action) -> Estimate {
        Estimate::of(self.means(spot, action, &|own, others| {
            let best = others.iter().map(|held| held.strength).max();
            f64::from(Some(own).cmp(&best) as i8 + 1) / 2.0
        }))
    }

    /// What a move wins from here on, by batch.
    pub fn results(&self, spot: &Spot, action: Action) -> [f64; BATCHES] {
        let (board, ranges) = (&spot.view.board, spot.ranges());
        let (players, own) = (board.players(), &board.players()[spot.view.seat]);
        let to = match action {
            Action::Fold => return [0.0; BATCHES],
            Action::RaiseTo(to) => to,
            Action::Call | Action::Draw(_) => board.high_bet(),
        };
        let stays = |range: &Range| {
            if board.phase() == Phase::Draw {
                [1.0; _]
            } else {
                range.stays(board, to)
            }
        };
        let stays: Vec<ByRung> = ranges.iter().map(stays).collect();
        let matched = |seat: usize| {
            players[seat].staked - players[seat].bet + to.min(players[seat].all_in_at())
        };
        let own_stake = matched(spot.view.seat);
        self.means(spot, action, &|strength, others| {
            let mut stakes = [Chips::ZERO; MOST_SEATS];
            stakes
                .iter_mut()
                .zip(players)
                .for_each(|(stake, player)| *stake = player.staked);
            stakes[spot.view.seat] = own_stake;
            // A better hand takes the pots that it has paid into, and leaves any above them.
            let (mut lost_up_to, mut ways) = (Chips::ZERO, 1.0);
            for ((range, stays), held) in ranges.iter().zip(&stays).zip(others) {
                if held.nerve < stays[held.rung.index()] {
                    stakes[range.seat] = matched(range.seat);
                    ways += f64::from(held.strength == strength);
                    if held.strength > strength {
                        lost_up_to = lost_up_to.max(stakes[range.seat].min(own_stake));
                    }
                }
            }
            let won: Chips = stakes
                .iter()
                .map(|&stake| stake.min(own_stake) - stake.min(lost_up_to))
                .sum();
            won.as_dollars() / ways - (own_stake - own.staked).as_dollars()
        })
    }
}
