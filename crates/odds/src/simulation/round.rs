//! One round played from tables, with the same result as the rules crate's on the same cards.

use super::company::SPOTS;
use super::policy::{Opening, Policy};
use super::results::BET;
use super::states::{DEALER_DRAWS, PLAYER_BUST, PLAYER_FIVE_CARDS, State, States};
use crate::composition::{ACE, kind};
use crate::exact::analysis::Analysis;
use arcade_rules::blackjack::{Move, Rules, View};
use std::ops::Range;

/// Where a round's cards come from, and who hears how long each of the player's hands was.
pub trait Cards {
    fn draw(&mut self) -> usize;

    /// A card that the player does not see until the round is over.
    #[inline(always)]
    fn draw_hole(&mut self) -> usize {
        self.draw()
    }

    /// The count of the cards seen, for a player who keeps one.
    #[inline(always)]
    fn count(&self) -> i32 {
        0
    }

    #[inline(always)]
    fn finished(&mut self, _cards: usize, _bust: bool) {}
}

/// A hand that the player has finished.
#[derive(Clone, Copy, Default)]
struct Played {
    score: u8,
    stake: i64,
}

impl Played {
    fn needs_dealer(self) -> bool {
        self.score != PLAYER_BUST && self.score != PLAYER_FIVE_CARDS
    }

    fn net(self, dealer_score: u8) -> i64 {
        self.stake * (i64::from(self.score) - i64::from(dealer_score)).signum()
    }
}

/// A table's rules, and a player who follows a policy there.
pub struct Rounds<P> {
    pub rules: Rules,
    states: States,
    policy: P,
    /// What a natural pays, in tenths of a bet.
    natural: i64,
}

impl<P: Policy> Rounds<P> {
    pub fn new(analysis: &Analysis, policy: P) -> Rounds<P> {
        let (wins, stakes) = analysis.rules().natural.ratio();
        Rounds {
            rules: *analysis.rules(),
            states: States::new(&analysis.values),
            policy,
            natural: BET * i64::from(wins) / i64::from(stakes),
        }
    }

    /// The move that [`Rounds::play`] would make at a real table, if the player is to move.
    pub fn choose(&self, view: &View, count: i32) -> Option<Move> {
        let (policy, is_legal) = (&self.policy, |choice| view.check(choice).is_ok());
        if is_legal(Move::Decline) {
            let insures = policy.insures(count) && is_legal(Move::Insure);
            return Some(if insures { Move::Insure } else { Move::Decline });
        }
        view.check(Move::Stand).ok()?;
        let (cards, up) = (&view.active_hand()?.cards, kind(*view.dealer.first()?));
        let opening = self.opening(kind(*cards.first()?), kind(*cards.get(1)?), up);
        let drawn = cards[2..].iter().map(|&card| kind(card));
        let state = drawn.fold(opening.state, |state, kind| self.states.after(state, kind));
        let wishes = [
            (Move::Surrender, policy.surrenders(opening, count)),
            (Move::Split, policy.splits(opening, view.hands.len(), count)),
            (Move::Double, policy.doubles(opening, count)),
            (Move::Hit, policy.hits(state, up, count)),
        ];
        let wish = (wishes.into_iter()).find(|&(choice, wished)| wished && is_legal(choice));
        Some(wish.map_or(Move::Stand, |(choice, _)| choice))
    }

    /// The net of one round in tenths of a bet, for a player with `spare` more bets to stake.
    /// Insurance is taken to be affordable.
    #[inline(always)]
    pub fn play(&self, cards: &mut impl Cards, mut spare: i64) -> i64 {
        let (first, up, second) = (cards.draw(), cards.draw(), cards.draw());
        let dealer = self.states.of_two(up, cards.draw_hole());
        let (opening, count) = (self.opening(first, second, up), cards.count());
        let insurance = self.insurance(up, dealer, count);
        if let Some(net) = self.ends_at_once(opening, dealer, count) {
            cards.finished(2, false);
            return insurance + net;
        }
        if self.policy.splits(opening, 1, count) && spare > 0 {
            let (hands, count) = self.split(cards, first, up, spare);
            return insurance + self.settle(cards, &hands[..count], dealer);
        }
        let doubles = self.policy.doubles(opening, count);
        let hand = self.play_hand(cards, opening, doubles, &mut spare);
        insurance + self.settle(cards, &[hand], dealer)
    }

    /// One round at `spots` spots. Gives the net of those that are `own`; `others` play the rest.
    pub fn play_among(
        &self,
        others: &Self,
        spots: usize,
        own: Range<usize>,
        cards: &mut impl Cards,
    ) -> i64 {
        let mut firsts = [0; SPOTS as usize];
        firsts[..spots].fill_with(|| cards.draw());
        let (up, mut seconds) = (cards.draw(), firsts);
        seconds[..spots].fill_with(|| cards.draw());
        let dealer = self.states.of_two(up, cards.draw_hole());
        let mut net = own.len() as i64 * self.insurance(up, dealer, cards.count());
        let (mut waiting, mut hands) = ([Played::default(); 4 * SPOTS as usize], 0);
        for spot in 0..spots {
            let is_own = own.contains(&spot);
            let player = if is_own { self } else { others };
            let (opening, count) = (
                player.opening(firsts[spot], seconds[spot], up),
                cards.count(),
            );
            if let Some(settled) = player.ends_at_once(opening, dealer, count) {
                net += i64::from(is_own) * settled;
                continue;
            }
            let (played, made) = if player.policy.splits(opening, 1, count) {
                player.split(cards, opening.first, up, i64::MAX)
            } else {
                let doubles = player.policy.doubles(opening, count);
                ([player.play_hand(cards, opening, doubles, &mut 1); 4], 1)
            };
            // Another's hand has no stake of ours, but the dealer still draws for it.
            for hand in &played[..made] {
                waiting[hands] = Played {
                    stake: i64::from(is_own) * hand.stake,
                    ..*hand
                };
                hands += 1;
            }
        }
        net + self.settle(cards, &waiting[..hands], dealer)
    }

    #[inline(always)]
    fn insurance(&self, up: usize, dealer: &State, count: i32) -> i64 {
        let is_insured = self.policy.insures(count) & self.rules.insurance & (up == ACE);
        i64::from(is_insured) * if dealer.is_natural { BET } else { -BET / 2 }
    }

    /// The net of a hand that a natural or a surrender ends.
    #[inline(always)]
    fn ends_at_once(&self, opening: Opening, dealer: &State, count: i32) -> Option<i64> {
        let ends = opening.state.is_natural
            | (dealer.is_natural & self.rules.peek)
            | self.policy.surrenders(opening, count);
        ends.then_some(match (opening.state.is_natural, dealer.is_natural) {
            (true, true) => 0,
            (true, false) => self.natural,
            (false, true) => -BET,
            (false, false) => -BET / 2,
        })
    }

    #[inline(always)]
    fn opening(&self, first: usize, second: usize, up: usize) -> Opening<'_> {
        let state = self.states.of_two(first, second);
        Opening {
            first,
            second,
            up,
            state,
        }
    }

    #[inline(always)]
    fn play_hand(
        &self,
        cards: &mut impl Cards,
        opening: Opening,
        doubles: bool,
        spare: &mut i64,
    ) -> Played {
        let (mut state, mut length, mut stake) = (opening.state, 2, BET);
        if doubles && *spare > 0 {
            *spare -= 1;
            (state, length, stake) = (self.states.after(state, cards.draw()), 3, 2 * BET);
        } else {
            while self.policy.hits(state, opening.up, cards.count()) {
                (state, length) = (self.states.after(state, cards.draw()), length + 1);
            }
        }
        cards.finished(length, state.player_score == PLAYER_BUST);
        Played {
            score: state.player_score,
            stake,
        }
    }

    #[inline(always)]
    fn split(
        &self,
        cards: &mut impl Cards,
        pair: usize,
        up: usize,
        mut spare: i64,
    ) -> ([Played; 4], usize) {
        let rules = &self.rules;
        let most = match pair {
            ACE if !rules.resplit_aces => 2,
            _ => usize::from(rules.hands.min(4)),
        };
        let (mut hands, mut made, mut done) = ([Played::default(); 4], 2, 0);
        spare -= 1;
        while done < made {
            let opening = self.opening(pair, cards.draw(), up);
            let may_resplit = opening.second == pair && made < most && spare > 0;
            if may_resplit && self.policy.splits(opening, made, cards.count()) {
                (made, spare) = (made + 1, spare - 1);
                continue;
            }
            hands[done] = if pair != ACE || rules.hit_split_aces {
                let doubles = self.policy.doubles(opening, cards.count());
                self.play_hand(
                    cards,
                    opening,
                    doubles && rules.double_after_split,
                    &mut spare,
                )
            } else {
                cards.finished(2, false);
                Played {
                    score: opening.state.player_score,
                    stake: BET,
                }
            };
            done += 1;
        }
        (hands, made)
    }

    #[inline(always)]
    fn settle(&self, cards: &mut impl Cards, hands: &[Played], dealer: &State) -> i64 {
        if dealer.is_natural {
            return hands.iter().map(|hand| -hand.stake).sum();
        }
        let mut state = dealer;
        if hands.iter().any(|hand| hand.needs_dealer()) {
            while state.dealer_score == DEALER_DRAWS {
                state = self.states.after(state, cards.draw());
            }
        }
        let nets = hands.iter().map(|hand| hand.net(state.dealer_score.max(1)));
        nets.sum()
    }
}
