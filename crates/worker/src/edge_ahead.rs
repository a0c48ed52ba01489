//! What the cards already dealt do to the next bet.

use crate::Job;
use crate::cache::{Last, with_last};
use arcade_odds::Analysis;
use arcade_rules::blackjack::{Rules, View};
use arcade_rules::{Card, Rank, Suit};
use serde::{Deserialize, Serialize};
use std::iter::repeat_n;

/// Asked of a table between rounds.
#[derive(Deserialize, Serialize)]
pub struct EdgeAhead(pub View);

impl Job for EdgeAhead {
    /// The house edge off a fresh shoe, and off the shoe that the next round comes from.
    type Answer = (f64, f64);

    fn run(self) -> (f64, f64) {
        thread_local! {
            static FRESH: Last<Rules, f64> = const { Last::new(None) };
        }
        let View { rules, seen, .. } = self.0;
        let fresh = with_last(
            &FRESH,
            rules,
            |rules| Analysis::of(rules).house_edge(),
            |edge| *edge,
        );
        if !rules.has_cut_card() || self.0.cut_card_passed() {
            return (fresh, fresh);
        }
        let ranks = [Rank::Ace].into_iter().chain(Rank::ALL);
        let gone = ranks
            .zip(seen)
            .flat_map(|(rank, count)| repeat_n(Card::new(rank, Suit::Spades), count.into()));
        let ahead = Analysis::after(&rules, &gone.collect::<Vec<_>>());
        (fresh, ahead.map_or(fresh, |analysis| analysis.house_edge()))
    }
}

#[test]
fn fives_gone_help_the_player_and_aces_gone_the_house() {
    use arcade_rules::{Chips, blackjack::Table};
    let edges = |kind: usize| {
        let mut view = View::new(Table::Casino.rules(), Chips::dollars(500));
        view.seen[kind] = 12;
        EdgeAhead(view).run()
    };
    let [(fresh, without_fives), (_, without_aces)] = [4, 0].map(edges);
    assert!(without_fives < fresh - 0.01 && without_aces > fresh + 0.008);
}
