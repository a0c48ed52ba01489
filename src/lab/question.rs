//! A question, and the frame of the page that answers it.

use crate::browser::{history::replace_link, link::Link};
use crate::chart::CsvSource;
use crate::page::Page;
use crate::widget::{CopyButton, Picture, Section, full_address};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Question {
    /// The value of `run` in its links.
    pub key: &'static str,
    pub title: &'static str,
    pub blurb: &'static str,
    pub picture: Picture,
    pub open: fn(Link) -> Page,
}

/// What the visitor can change, beside or above the answer.
#[component]
pub fn Study(
    question: Question,
    lead: &'static str,
    /// The rest of the link that opens the page as it now is. The address bar follows it.
    #[prop(into)]
    query: Signal<String>,
    #[prop(into)] controls: ViewFnOnce,
    children: Children,
) -> impl IntoView {
    let link = Memo::new(move |_| {
        format!("#/lab?run={}&{}", question.key, query.get())
            .trim_end_matches('&')
            .to_owned()
    });
    Effect::watch(move || link.get(), |link, _, _| replace_link(link), true);
    let address = Signal::derive(move || full_address(&link.get()));
    provide_context(CsvSource(address));
    view! {
        <div class="study">
            <Section title=question.title>
                <p class="lead">{lead}</p>
                {controls.run()}
            </Section>
            <div class="answers">
                {children()} <div class="share">
                    <CopyButton label="Copy a link to this page" content=address />
                </div>
            </div>
        </div>
    }
}
