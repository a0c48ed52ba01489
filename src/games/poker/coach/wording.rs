//! What the poker coach says: the play first, then why, then the dollars.

use super::notes::{Choice, Habit, Play, Stage};
use crate::{chart::dollars, widget::card_in_words};
use arcade_coach::Advice;
use arcade_rules::poker::{Action, Places, View};
use std::fmt;

/// Such as `Bet $20`, `Stand pat` or `Keep K♠ K♥`.
pub fn name_of(view: &View, action: Action) -> String {
    match (action, view.holding) {
        (Action::Draw(discards), Some(holding)) if (1..5).contains(&discards.count()) => {
            let mut kept: Vec<_> = holding.dealt.cards_in(discards.others()).collect();
            kept.sort_by(|one, other| other.cmp(one));
            kept.into_iter().fold("Keep".into(), |words, card| {
                words + " " + &card_in_words(card)
            })
        }
        (Action::Draw(Places::NONE), _) => "Stand pat".into(),
        _ => view.label(action).to_string(),
    }
}

fn doing(play: Play) -> &'static str {
    [
        "folding",
        "checking",
        "calling",
        "betting",
        "raising",
        "the next best draw",
    ][play as usize]
}

/// What follows the play's name.
pub fn advice_in_words(view: &View, advice: &Advice) -> String {
    let best = Play::of(view, advice.best());
    let other = advice.prices[1..]
        .iter()
        .find(|price| best == Play::Draw || Play::of(view, price.action) != best);
    let worth = other.map(|price| {
        match (
            advice.is_mistake(price.action),
            doing(Play::of(view, price.action)),
        ) {
            (true, doing) => format!(
                " Worth {} more than {doing}.",
                dollars(advice.prices[0].dollars - price.dollars)
            ),
            (false, doing) => format!(" It is close: {doing} is as good."),
        }
    });
    format!("{}{}", advice.reason, worth.unwrap_or_default())
}

/// Empty unless the best play takes advantage of this dealer.
pub fn exploit(view: &View, advice: &Advice, dealer: &str) -> String {
    let solution = advice.departs_from().map(|action| name_of(view, action));
    solution
        .map(|play| format!("This exploits {dealer}. Against a perfect player: {play}."))
        .unwrap_or_default()
}

pub fn verdict(choice: &Choice) -> String {
    let Choice {
        chosen, best, cost, ..
    } = choice;
    match choice.is_mistake {
        true => format!("{chosen} cost you {}: {best} was better.", dollars(*cost)),
        false if chosen == best => format!("{chosen} was right."),
        false => format!("{chosen} was as good as {best}."),
    }
}

/// On a finished hand.
pub fn summary(choices: &[Choice]) -> String {
    let mistakes: Vec<_> = choices.iter().filter(|choice| choice.is_mistake).collect();
    let total: f64 = mistakes.iter().map(|choice| choice.cost).sum();
    match mistakes
        .iter()
        .max_by(|one, other| one.cost.total_cmp(&other.cost))
    {
        None => "Well played: no mistakes in this hand, whatever the cards did.".into(),
        Some(only) if mistakes.len() == 1 => {
            format!("One mistake. {}: {}", only.habit.stage, verdict(only))
        }
        Some(worst) => format!(
            "{} mistakes cost {} in all. {}: {}",
            mistakes.len(),
            dollars(total),
            worst.habit.stage,
            verdict(worst)
        ),
    }
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["Before the draw", "At the draw", "After the draw"][*self as usize])
    }
}

/// As a mistake, such as `After the draw, calling where folding is better`.
impl fmt::Display for Habit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.stage, doing(self.chosen), doing(self.best)) {
            (Stage::Draw, ..) => f.write_str("At the draw, keeping the wrong cards"),
            (stage, chosen, best) if chosen == best => {
                write!(f, "{stage}, {chosen} the wrong amount")
            }
            (stage, chosen, best) => write!(f, "{stage}, {chosen} where {best} is better"),
        }
    }
}
