//! The visit that the player has in mind. The planner, the rehearsal and the card share it.

use super::mistakes::{Measure, Player};
use crate::games::blackjack::RulesEditor;
use crate::train::{Notes, Trainee};
use crate::widget::Select;
use arcade_odds::Others;
use arcade_rules::Chips;
use arcade_rules::blackjack::{Preset, Rules};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
pub struct Plan {
    pub rules: Rules,
    pub budget: Chips,
    pub hours: u8,
    pub others: Others,
    /// Until one is chosen, the player's own mistakes count as soon as they are measured.
    pub player: Option<Player>,
    /// The minimum bet of the table that was settled on.
    pub minimum: Chips,
    /// What the rehearsals have shown.
    pub rehearsed: Measure,
}

impl Default for Plan {
    fn default() -> Plan {
        Plan {
            rules: Preset::MostAmerican.rules(),
            budget: Chips::dollars(300),
            hours: 2,
            others: Others::all().nth(3).unwrap_or_default(),
            player: None,
            minimum: Chips::dollars(10),
            rehearsed: Measure::default(),
        }
    }
}

impl Notes for Plan {
    const NAME: &str = "casino";
}

impl Plan {
    pub fn rounds(&self) -> u64 {
        u64::from(self.hours) * self.others.rounds_per_hour(1.0)
    }

    pub fn preset(&self) -> Option<Preset> {
        Preset::ALL
            .iter()
            .copied()
            .find(|preset| preset.rules() == self.rules)
    }
}

/// The plan, as it is kept with the training's progress.
#[derive(Clone, Copy)]
pub struct KeptPlan {
    pub plan: Memo<Plan>,
    pub trainee: Trainee,
}

impl KeptPlan {
    pub fn open() -> KeptPlan {
        let trainee = expect_context::<Trainee>();
        let plan = Memo::new(move |_| trainee.progress.read().notes());
        KeptPlan { plan, trainee }
    }

    pub fn edit(self, change: impl Fn(&mut Plan) + 'static) {
        self.trainee.note(move |progress| {
            let mut plan = progress.notes();
            change(&mut plan);
            progress.set_notes(&plan);
        });
    }
}

#[component]
pub fn CasinoSelect(kept: KeptPlan) -> impl IntoView {
    let is_own = Memo::new(move |_| kept.plan.get().preset().is_none());
    let choose = move |preset: Option<Preset>| {
        if let Some(preset) = preset {
            kept.edit(move |plan| plan.rules = preset.rules());
        }
    };
    move || {
        let presets = Preset::ALL
            .iter()
            .map(|&it| (Some(it), it.name().to_owned()));
        let own = is_own.get().then(|| (None, "Your own rules".to_owned()));
        let (options, value) = (
            presets.chain(own).collect(),
            Signal::derive(move || kept.plan.get().preset()),
        );
        view! { <Select label="Rules" options value on_change=choose /> }
    }
}

#[component]
pub fn EveryRule(kept: KeptPlan) -> impl IntoView {
    view! {
        <details class="every-rule">
            <summary>"Change the rules one by one"</summary>
            <RulesEditor
                rules=Signal::derive(move || kept.plan.get().rules)
                on_change=move |rules| kept.edit(move |plan| plan.rules = rules)
            />
        </details>
    }
}
