//! Advice in words.

use crate::Mix;
use arcade_rules::poker::{Action, View};
use core::{cmp::Reverse, fmt};

/// An action as advice: `Bet $30`, `Call $20`, `Stand pat`, `Discard 7d 2c`.
pub fn describe_action(view: &View, action: Action) -> impl fmt::Display + use<> {
    let view = *view;
    fmt::from_fn(move |f| match (action, view.holding) {
        (Action::Draw(discards), _) if discards.count() == 0 => f.write_str("Stand pat"),
        (Action::Draw(discards), Some(holding)) => {
            f.write_str("Discard")?;
            let mut cards = holding.dealt.cards_in(discards);
            cards.try_for_each(|card| write!(f, " {card}"))
        }
        _ => write!(f, "{}", view.board.label(action)),
    })
}

/// A mix, likeliest first: `Bet $50 (70%), Check (30%)`. What rounds to 0% is left out.
pub fn describe(view: &View, mix: &Mix) -> impl fmt::Display + use<> {
    let (view, mix) = (*view, *mix);
    fmt::from_fn(move |f| {
        let ranked = || {
            let listed = mix.iter().enumerate();
            listed.map(|(place, (action, chance))| ((percent(chance), Reverse(place)), action))
        };
        let mut last = None;
        while let Some((rank, action)) = ranked()
            .filter(|&(rank, _)| rank.0 > 0 && last.is_none_or(|last| rank < last))
            .max_by_key(|&(rank, _)| rank)
        {
            let separator = if last.is_some() { ", " } else { "" };
            write!(
                f,
                "{separator}{} ({}%)",
                describe_action(&view, action),
                rank.0
            )?;
            last = Some(rank);
        }
        Ok(())
    })
}

/// Whole numbers keep the formatting of floats out of the browser's download.
pub(super) fn percent(chance: f64) -> u32 {
    (chance * 100.0 + 0.5) as u32
}
