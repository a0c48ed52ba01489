//! A stored hand of either game, as the record page needs it.

use arcade_dealers::DealerName;
use arcade_rules::blackjack::{self, Event, Transcript};
use arcade_rules::poker::Seat;
use arcade_rules::{Card, Chips};
use card_arcade::draw::{self, Scene};
use card_arcade::save::PlayedHand;
use card_arcade::widget::History;
use leptos::prelude::*;

pub trait StoredHand: Clone + Send + Sync + 'static {
    /// One picture of the table.
    type Step: Clone + Send + Sync + 'static;

    /// The player's cards, how the hand ended, and what it won.
    fn summary(&self) -> (Vec<Card>, String, Chips);
    /// Each picture, with what a screen reader is told of it.
    fn steps(&self) -> Vec<(Self::Step, String)>;
    fn felt(shown: RwSignal<Self::Step>) -> AnyView;
    fn history(&self) -> History;
}

impl StoredHand for Transcript {
    type Step = blackjack::View;

    fn summary(&self) -> (Vec<Card>, String, Chips) {
        let Some((end, _)) = self.steps().pop() else {
            return (
                Vec::new(),
                "This round cannot be replayed".into(),
                Chips::ZERO,
            );
        };
        let cards = end
            .hands
            .iter()
            .flat_map(|hand| hand.cards.clone())
            .collect();
        (
            cards,
            card_arcade::blackjack::situation(&end),
            end.net.unwrap_or_default(),
        )
    }

    fn steps(&self) -> Vec<(Self::Step, String)> {
        let mut steps = Vec::new();
        let mut says = String::new();
        _ = self.replay(|event, view| {
            says = format!("{says} {}", card_arcade::blackjack::announce(event, view));
            let is_a_step = match event {
                Event::PlayerCard(_) => view.hole_down,
                Event::DealerCard(_) => view.dealer.len() > 1,
                Event::Turn(0)
                | Event::InsuranceOffered
                | Event::HoleTurned(_)
                | Event::RoundOver(_) => true,
                _ => false,
            };
            if is_a_step {
                steps.push((view.clone(), std::mem::take(&mut says)));
            }
        });
        steps
    }

    fn felt(shown: RwSignal<Self::Step>) -> AnyView {
        card_arcade::blackjack::felt(shown)
    }

    fn history(&self) -> History {
        card_arcade::blackjack::history(self)
    }
}

impl StoredHand for (PlayedHand, DealerName) {
    type Step = Scene;

    fn summary(&self) -> (Vec<Card>, String, Chips) {
        let view = self.0.transcript.view(Seat::Player);
        let outcome = view.board.outcome();
        (
            view.hand().into_iter().flat_map(|hand| hand.0).collect(),
            outcome
                .map(|outcome| outcome.to_string())
                .unwrap_or_default(),
            outcome.map(|outcome| outcome.net).unwrap_or_default(),
        )
    }

    fn steps(&self) -> Vec<(Scene, String)> {
        let turns = self.0.transcript.replay();
        let beats =
            turns.flat_map(|turn| draw::beats(turn.before.board, &turn.events, turn.after.player));
        let is_whole = |scene: &Scene| {
            scene.view.board.is_dealt()
                && Seat::BOTH.iter().all(|&seat| scene.gaps[seat].count() == 0)
        };
        beats
            .filter(|beat| is_whole(&beat.view))
            .map(|beat| (beat.view, beat.says))
            .collect()
    }

    fn felt(shown: RwSignal<Scene>) -> AnyView {
        draw::felt(shown, Box::new(|_, _, image| image))
    }

    fn history(&self) -> History {
        draw::history(&self.0, self.1)
    }
}
