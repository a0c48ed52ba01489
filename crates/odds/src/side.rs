//! What the side bets cost, exactly.

use arcade_rules::blackjack::{Line, SideBet};
use arcade_rules::{Card, Decks};

/// The chances of a side bet's lines, for one shoe.
///
/// ```
/// use arcade_odds::SideOdds;
/// use arcade_rules::{Decks, blackjack::SideBet};
///
/// let odds = SideOdds::of(SideBet::PerfectPairs, Decks::ONE, &[0; 52]).unwrap();
/// assert_eq!(format!("{:.4}%", 100.0 * odds.house_edge()), "47.0588%");
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SideOdds {
    bet: SideBet,
    /// By [`Line`].
    chances: [f64; 9],
}

impl SideOdds {
    /// With so many of each card gone, by [`Card::index`]. `None` if too few are left for a deal.
    pub fn of(bet: SideBet, decks: Decks, gone: &[u8; 52]) -> Option<SideOdds> {
        let depletion = u8::from(decks != Decks::INFINITE);
        let copies = decks.count().unwrap_or(1);
        // How many of a card are left once it has already come `times` in this deal.
        let left = |card: Card, times: u8| {
            let taken = gone[card.index()].saturating_add(times) * depletion;
            u32::from(copies.saturating_sub(taken))
        };
        // Whole numbers of ways, so that nothing is rounded before the last division.
        let mut ways = [0u32; 9];
        for first in Card::ALL {
            for second in Card::ALL {
                let both = left(first, 0) * left(second, (second == first).into());
                for up in Card::ALL {
                    let times = u8::from(up == first) + u8::from(up == second);
                    ways[bet.line([first, second, up]) as usize] += both * left(up, times);
                }
            }
        }
        let all: u32 = ways.iter().sum();
        let chances = ways.map(|ways| f64::from(ways) / f64::from(all));
        (all > 0).then_some(SideOdds { bet, chances })
    }

    /// The chance that this is the best line made.
    pub fn chance(&self, line: Line) -> f64 {
        self.chances[line as usize]
    }

    /// The share of the stake that is lost on average.
    pub fn house_edge(&self) -> f64 {
        let lines = self.bet.lines().iter().chain([&Line::Nothing]);
        lines
            .map(|&line| -f64::from(line.pays()) * self.chance(line))
            .sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edge(bet: SideBet, decks: Decks, gone: &[u8; 52]) -> Option<f64> {
        Some(100.0 * SideOdds::of(bet, decks, gone)?.house_edge())
    }

    #[test]
    fn the_edges_are_the_published_ones() {
        for (decks, published) in [
            (1, [47.058824, 18.208145]),
            (2, [22.330097, 11.167245]),
            (6, [6.109325, 4.620970]),
            (8, [4.096386, 3.703913]),
        ] {
            for (bet, published) in SideBet::ALL.into_iter().zip(published) {
                let found = edge(bet, Decks::new(decks).unwrap(), &[0; 52]).unwrap();
                assert!((found - published).abs() < 1e-6, "{bet}, {decks}: {found}");
            }
        }
    }

    #[test]
    fn only_the_cards_that_are_left_count() {
        // With the four aces alone, a third of the pairs are of one colour.
        let mut gone = [1; 52];
        gone[48..].fill(0);
        let [pairs, three] = SideBet::ALL.map(|bet| edge(bet, Decks::ONE, &gone).unwrap());
        assert!((pairs + 800.0).abs() < 1e-9 && (three + 3_000.0).abs() < 1e-9);
        gone[48..50].fill(1);
        assert_eq!(edge(SideBet::PerfectPairs, Decks::ONE, &gone), None);
        // The infinite shoe forgets: 25 + 12 + 2 × 6 - 48, in 52.
        let infinite = edge(SideBet::PerfectPairs, Decks::INFINITE, &gone).unwrap();
        assert!((infinite + 100.0 / 52.0).abs() < 1e-9);
    }
}
