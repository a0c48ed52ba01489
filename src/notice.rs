//! Messages about things that went wrong, shown above the page.

use crate::focus;
use crate::widget::icon_button;
use leptos::prelude::*;

#[derive(Clone, PartialEq)]
struct Notice {
    text: String,
    lasting: bool,
}

thread_local! {
    static NOTICES: ArcRwSignal<Vec<Notice>> = ArcRwSignal::default();
}

fn change(edit: &dyn Fn(&mut Vec<Notice>)) {
    NOTICES.with(|notices| edit(&mut notices.write()));
}

/// Shows a message until it is dismissed.
pub fn warn(text: String) {
    let notice = Notice {
        text,
        lasting: true,
    };
    change(&|notices| {
        if !notices.contains(&notice) {
            notices.push(notice.clone());
        }
    });
}

/// Says why something was not done, until the next thing is.
pub fn refuse(text: String) {
    clear_refusal();
    change(&|notices| {
        notices.push(Notice {
            text: text.clone(),
            lasting: false,
        })
    });
}

pub fn clear_refusal() {
    change(&|notices| notices.retain(|notice| notice.lasting));
}

pub(crate) fn clear_all() {
    change(&Vec::clear);
}

pub(crate) fn list() -> AnyView {
    let notices = NOTICES.with(Clone::clone);
    let banner = move || {
        let notices = notices.read();
        let texts: Vec<_> = notices.iter().map(|notice| notice.text.as_str()).collect();
        if texts.is_empty() {
            return ().into_any();
        }
        let dismiss = icon_button("close", "Dismiss", || {
            clear_all();
            focus::rescue();
        });
        view! { <div class="notice"><p role="alert">{texts.join(" ")}</p> {dismiss}</div> }
            .into_any()
    };
    crate::widget::live(banner)
}
