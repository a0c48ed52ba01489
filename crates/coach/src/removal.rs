//! What a player gains by allowing for the cards that they have seen.

use crate::Pricer;
use arcade_dealers::{Dealer, Dice};
use arcade_rules::poker::{Action, Game, Round, Seat};
use arcade_rules::{Deck, Seed};

/// One hand's worth of *card removal*: a card that a seat has seen cannot be the other's.
///
/// `player`, who should be perfect if each side had a deck of its own, sits in `seat` against
/// `opponent`, with one deck. At each of its decisions after the draw, `pricer` prices every action
/// exactly. This is the sum of what the best gains on the player's own mix. Its mean over many seeds
/// leaves out any gain before the draw, so it is a lower bound.
pub fn card_removal_gain(
    pricer: &Pricer,
    seat: Seat,
    [player, opponent]: [&dyn Dealer; 2],
    seed: u64,
) -> f64 {
    let mut game = Game::new(Deck::single(Seed::from_number(seed)));
    let (mut gain, mut next) = (0.0, Some(Action::Deal));
    while let Some(actor) = next.and_then(|action| game.apply(action).ok().and(game.to_act())) {
        let view = game.view(actor);
        let mix = if actor == seat { player } else { opponent }.mix(&view);
        if actor == seat
            && view.board.round() == Round::AfterDraw
            && let Some(prices) = pricer.price(&view)
        {
            gain += mix
                .iter()
                .map(|(action, chance)| chance * prices.cost(action))
                .sum::<f64>();
        }
        next = mix.pick(Dice(seed).roll(&view.board));
    }
    gain
}
