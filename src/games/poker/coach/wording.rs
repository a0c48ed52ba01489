//! What the poker coach says: the play first, then why, then the dollars.

use super::notes::{Choice, Habit, Play, Stage};
use crate::{chart::dollars, games::poker::narration::keeping};
use arcade_coach::Advice;
use arcade_rules::poker::{Action, View};
use std::fmt;

/// Such as `Bet $20`, `Stand pat` or `Keep K♠ K♥`.
pub fn name_of(view: &View, action: Action) -> String {
    match action {
        Action::Draw(discards) => keeping(view, discards),
        _ => view.label(action).to_string(),
    }
}

fn doing(play: Play) -> &'static str {
    [
        "folding", "checking", "calling", "betting", "raising", "drawing",
    ][play as usize]
}

/// What follows the reason: a tip against this opponent, or else the gain on the move that tempts.
pub fn aside(view: &View, advice: &Advice, name: &str) -> String {
    if let Some((tip, gain)) = advice.tip() {
        return format!(
            "Tip: against {name}, {} wins {} more.",
            name_of(view, tip),
            dollars(gain)
        );
    }
    let (sound, prices) = (Play::of(view, advice.sound), advice.basis());
    let is_other = |action: &Action| match Play::of(view, *action) {
        Play::Draw => *action != advice.sound,
        Play::Fold if view.board.to_call().cents() == 0 => false,
        play => play != sound,
    };
    let Some(other) = prices.list.iter().map(|price| price.action).find(is_other) else {
        return String::new();
    };
    match (prices.gain(advice.sound, other), name_of(view, other)) {
        (gain, other) if gain > advice.real_money => {
            format!("Worth {} more than {other}.", dollars(gain))
        }
        (gain, other) if gain < -advice.real_money => {
            format!("{other} could win {} more, but is risky.", dollars(-gain))
        }
        (_, other) => format!("It is close: {other} does about as well."),
    }
}

pub fn verdict(choice: &Choice) -> String {
    let Choice {
        chosen, best, cost, ..
    } = choice;
    match choice.is_mistake {
        true => format!("{chosen} cost you {}: {best} was better.", dollars(*cost)),
        false if chosen == best => format!("{chosen} was right."),
        false => format!("{chosen} was fine. The plain play: {best}."),
    }
}

/// On a finished hand, in which the player had so many `turns`. The coach may have missed some.
pub fn summary(choices: &[Choice], turns: usize) -> String {
    let mistakes: Vec<_> = choices.iter().filter(|choice| choice.is_mistake).collect();
    let total: f64 = mistakes.iter().map(|choice| choice.cost).sum();
    let seen = match choices.len() {
        seen if seen < turns => format!(" in the {seen} of your {turns} moves that I saw"),
        _ => String::new(),
    };
    let Some(worst) = mistakes
        .iter()
        .max_by(|one, other| one.cost.total_cmp(&other.cost))
    else {
        return match seen.is_empty() {
            true => "Well played: no mistakes in this hand, whatever the cards did.".into(),
            false => format!("No mistakes{seen}."),
        };
    };
    let count = match mistakes.len() {
        1 => format!("One mistake{seen}"),
        count => format!("{count} mistakes{seen} cost {} in all", dollars(total)),
    };
    format!("{count}. {}: {}", worst.habit.stage, verdict(worst))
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
