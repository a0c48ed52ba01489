//! Train's steps for video poker: a ranked list of holds, and a drill of the hard hands.

mod hard_hands;
mod list;

use super::dialogs::machines_with;
use crate::browser::link::Link;
use crate::page::Page;
use crate::train::{Drills, Memory, Notes, Path, Step, Stop, Trainee};
use crate::widget::Select;
use arcade_odds::video::Kind;
use arcade_rules::video::{Family, Pays};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

const LIST: Step = Step::new("hold-list", "The list of holds", 1);
const HOLDS: Step = Step::new("holds", "Hard holds", 10);

/// On this kind of machine, the first kind of hold beats the second.
type Fact = (Family, (Kind, Kind));

#[derive(Default, Deserialize, Serialize)]
struct Learning {
    pays: Pays,
    memory: Memory<Fact>,
}

impl Notes for Learning {
    const NAME: &str = "video";
}

fn learn(trainee: Trainee, change: impl Fn(&mut Learning) + 'static) {
    trainee.note(move |progress| {
        let mut learning = progress.notes();
        change(&mut learning);
        progress.set_notes(&learning);
    });
}

/// A link's machine lasts for the visit.
fn take_pays(link: &mut Link) -> Result<Pays, String> {
    let chosen = || {
        expect_context::<Trainee>()
            .progress
            .read_untracked()
            .notes::<Learning>()
            .pays
    };
    Ok(link.take_parsed("pays")?.unwrap_or_else(chosen))
}

const PATH: &[Stop] = &[Stop {
    below: || view! { <MachineChoice /> }.into_any(),
    ..Stop::new(
        HOLDS,
        "Which cards to keep, when two ideas compete.",
        "# in a row",
        "# in a row",
    )
}];

pub const DRILLS: Drills = Drills {
    prepare: |_| Ok(()),
    path: || {
        let progress = expect_context::<Trainee>().progress;
        let terms = Callback::new(move |_| progress.read().notes::<Learning>().pays.to_string());
        view! { <Path title="Video poker" stops=PATH terms /> }.into_any()
    },
    pages: &[(HOLDS, open_holds), (LIST, open_list)],
};

fn open_holds(link: &mut Link) -> Page {
    let pays = take_pays(link)?;
    Ok(view! { <hard_hands::HardHands pays /> }.into_any())
}

fn open_list(link: &mut Link) -> Page {
    let pays = take_pays(link)?;
    Ok(view! { <list::HoldSheet pays /> }.into_any())
}

#[component]
fn MachineChoice() -> impl IntoView {
    let trainee = expect_context::<Trainee>();
    let pays = Signal::derive(move || trainee.progress.read().notes::<Learning>().pays);
    let options = machines_with(pays.get_untracked())
        .into_iter()
        .map(|pays| (pays, pays.title().to_string()))
        .collect();
    view! {
        <div class="machine-choice">
            <Select
                label="Machine"
                options
                value=pays
                on_change=move |pays| learn(trainee, move |learning| learning.pays = pays)
            />
            <a class="button" href=LIST.link()>
                "A short list of holds, to print"
            </a>
        </div>
    }
}
