//! How much of a Blackjack result was skill, and how much luck.

use arcade_rules::blackjack::Table;
use card_arcade::chart::{dollars, whole_number};
use card_arcade::save::{Skill, Slot};
use card_arcade::widget::{figures, section, text};
use leptos::prelude::*;

pub fn skill_and_luck(table: Table) -> AnyView {
    let skill = Slot::open(Skill::slot_name(table), Skill::default).value;
    if skill.decisions == 0 {
        let invitation =
            "Switch on the coach at the table, and this will tell your skill from your luck.";
        return section("Skill and luck", vec![text("hint", invitation.into())]);
    }
    let signed = |amount: f64| {
        format!(
            "{}{}",
            if amount >= 0.005 { "+" } else { "" },
            dollars(amount)
        )
    };
    let right = skill.decisions.saturating_sub(skill.mistakes);
    let figures = figures(vec![
        (
            "Accuracy",
            format!(
                "{:.1}%",
                100.0 * f64::from(right) / f64::from(skill.decisions)
            ),
        ),
        ("Best play would expect", signed(skill.expected)),
        ("Given up by mistakes", signed(-skill.given_up)),
        ("Luck", signed(skill.luck())),
        ("Together", format!("{:+}", skill.net)),
    ]);
    let [rounds, decisions] =
        [skill.rounds, skill.decisions].map(|count| whole_number(count.into()));
    let basis = format!("With the coach on. Rounds: {rounds}. Decisions: {decisions}.");
    section("Skill and luck", vec![figures, text("hint", basis)])
}
