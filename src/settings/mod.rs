//! The settings page.

mod backup;
mod catalogue;
mod data_panel;
mod import;
mod set_aside_panel;

pub use catalogue::check;

use crate::browser::{history, link::Link, listen};
use crate::games;
use crate::page::Page;
use crate::shell::Preference;
use crate::widget::{Button, CardStrip, Frame, Layout, PreferenceSwitch, Section};
use data_panel::DataPanel;
use leptos::prelude::*;
use set_aside_panel::SetAsidePanel;

pub fn settings(link: Link) -> Page {
    link.finish()?;
    let saves_changed = Trigger::new();
    listen("storage", move |_| saves_changed.notify());
    let page = view! {
        <Frame title="Settings" layout=Layout::Settings>
            <Section title="At the table".to_owned()>
                <div class="fields">
                    <PreferenceSwitch label="Mute sounds" preference=Preference::Muted />
                    <PreferenceSwitch label="Faster dealer" preference=Preference::FastDealer />
                    <PreferenceSwitch
                        label="Letter and number shortcuts"
                        preference=Preference::NoShortcuts
                        inverted=true
                    />
                    <PreferenceSwitch label="Four-colour deck" preference=Preference::FourColours />
                </div>
                <For each=|| [Preference::FourColours.is_on()] key=|is_on| *is_on let:_is_on>
                    <CardStrip class="sample" cards="As Kh Qd Jc" />
                </For>
            </Section>
            <Section title="Coaching".to_owned()>
                <div class="fields">
                    {games::settings()}
                    <PreferenceSwitch label="Hide advice until I have acted" preference=Preference::HideHints />
                </div>
            </Section>
            <DataPanel saves_changed />
            <SetAsidePanel saves_changed />
            <Button class="button primary" on_press=history::go_back>
                "Done"
            </Button>
        </Frame>
    };
    Ok(page.into_any())
}
