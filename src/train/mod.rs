//! Train's frame: the page of paths, the parts of a drill's screen, and the scores. Each game
//! lists its own [`Drills`].

mod drill;
mod luck;
mod memory;
mod path;
mod progress;
mod step;
mod trainee;

pub use drill::{DrillFrame, DrillTable, Interlude, NextStep};
pub use luck::Luck;
pub use memory::{Mastery, Memory};
pub use path::{Path, Stop};
pub use progress::{Notes, Progress};
pub use step::Step;
pub use trainee::Trainee;

use crate::browser::link::Link;
use crate::games;
use crate::page::Page;
use crate::widget::{Frame, Layout};
use arcade_rules::Excerpt;
use leptos::prelude::*;

/// Takes the step's own keys from the link.
type OpenStep = fn(&mut Link) -> Page;

/// What a game teaches.
#[derive(Clone, Copy)]
pub struct Drills {
    /// Takes the keys that its steps share from the link, and provides their context.
    pub prepare: fn(&mut Link) -> Result<(), String>,
    /// Its part of Train's own page.
    pub path: fn() -> AnyView,
    pub pages: &'static [(Step, OpenStep)],
}

pub fn train(mut link: Link) -> Page {
    provide_context(Trainee::open());
    let all = games::drills();
    for drills in &all {
        (drills.prepare)(&mut link)?;
    }
    let Some(key) = link.take("step") else {
        link.finish()?;
        return Ok(view! {
            <Frame title="Train" layout=Layout::Sheet class="narrow">
                {all.iter().map(|drills| (drills.path)()).collect_view()}
                <p class="hint">"Your progress stays in this browser, and is part of the export in Settings."</p>
            </Frame>
        }
        .into_any());
    };
    let pages = || all.iter().flat_map(|drills| drills.pages);
    let found = pages().find(|(step, _)| step.key.eq_ignore_ascii_case(&key));
    let (_, open) = found.ok_or_else(|| {
        let keys: Vec<_> = pages().map(|(step, _)| step.key).collect();
        format!(
            "step cannot be {}: use one of {}",
            Excerpt::of(&key),
            keys.join(", ")
        )
    })?;
    let page = open(&mut link)?;
    link.finish().map(|()| page)
}

#[test]
fn no_two_steps_share_a_key() {
    let pages = games::drills().into_iter().flat_map(|drills| drills.pages);
    let keys: Vec<_> = pages.map(|(step, _)| step.key).collect();
    assert!((0..keys.len()).all(|place| !keys[..place].contains(&keys[place])));
}
