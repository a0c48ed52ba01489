//! The rest of a hand, with the player's choices made and the opponent's left to its cards.

use crate::bands::Bands;
use crate::deal::Deal;
use crate::opponent::{Bets, Discards, OPTIONS};
use crate::starts::STARTS;
use arcade_rules::poker::{Hand, Places, Strength};

/// Amounts are what the player wins over the whole hand, in dollars.
pub enum Plan {
    Won(f32),
    /// The better hand wins this much.
    Showdown(f32),
    /// The player bets, calls or folds. Before the draw it has one choice, and after it one for
    /// each band.
    OwnBet(Vec<u8>, Box<[Plan; OPTIONS]>),
    TheirBet(Bets, Box<[Plan; OPTIONS]>),
    /// What follows is by the number of cards drawn.
    OwnDraw(Places, Box<[Plan; 6]>),
    TheirDraw(Discards, Box<[Plan; 6]>),
}

/// A deal, some way through a plan.
#[derive(Clone, Copy)]
pub struct Playout<'a> {
    pub deal: &'a Deal,
    pub bands: &'a Bands,
    pub hand: Hand,
    /// Each side's strength, once it has drawn.
    pub own: Option<Strength>,
    pub theirs: Option<Strength>,
}

impl Plan {
    /// What the player wins with these cards, on average over the opponent's choices.
    #[inline]
    pub fn value(&self, play: &Playout) -> f32 {
        let mut plan = self;
        loop {
            plan = match plan {
                Plan::Won(amount) => return *amount,
                Plan::Showdown(stake) => {
                    return stake * f32::from(play.own.cmp(&play.theirs) as i8);
                }
                Plan::OwnBet(choices, next) => {
                    &next[usize::from(choices[play.own.map_or(0, |own| play.bands.of(own))])]
                }
                _ => return plan.branching_value(play),
            };
        }
    }

    fn branching_value(&self, play: &Playout) -> f32 {
        let mut sum = 0.0;
        match self {
            Plan::TheirBet(bets, next) => {
                let chances = match play.theirs {
                    Some(strength) => bets.at(strength.index() as u16),
                    None => bets.of_start(&STARTS[play.deal.start]),
                };
                for (&chance, next) in chances.iter().zip(&**next).filter(|way| *way.0 > 0.0) {
                    sum += chance * next.value(play);
                }
            }
            Plan::OwnDraw(discards, next) => {
                let own = Some(play.deal.own_final(play.hand, *discards));
                sum = next[usize::from(discards.count())].value(&Playout { own, ..*play });
            }
            Plan::TheirDraw(discards, next) => discards.each(play.deal.start, |places, chance| {
                let theirs = Some(play.deal.their_final(places));
                sum +=
                    chance * next[usize::from(places.count())].value(&Playout { theirs, ..*play });
            }),
            _ => sum = self.value(play),
        }
        sum
    }

    /// What follows each option, or each number of cards drawn.
    pub fn next(&self) -> &[Plan] {
        match self {
            Plan::Won(_) | Plan::Showdown(_) => &[],
            Plan::OwnBet(_, next) | Plan::TheirBet(_, next) => &next[..],
            Plan::OwnDraw(_, next) | Plan::TheirDraw(_, next) => &next[..],
        }
    }
}
