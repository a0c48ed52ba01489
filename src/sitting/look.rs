//! What makes each place its own.

use arcade_tour::Stop;
use leptos::prelude::*;

/// Gives all that is inside it the colours and the emblem of a place.
#[component]
pub fn Look(
    stop: &'static Stop,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    let [felt, edge, rim] = stop.colours;
    let emblem = format!(
        "url(\"data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'><path d='{}' \
         fill='none' stroke='black' stroke-width='1.3' stroke-linecap='round' stroke-linejoin='round'/></svg>\")",
        stop.emblem
    );
    view! {
        <div
            class=["look ", class].concat()
            style=("--felt", felt)
            style=("--felt-edge", edge)
            style=("--wood", rim)
            style=("--emblem", emblem)
        >
            {children()}
        </div>
    }
}

/// That of the [`Look`] that it is in.
#[component]
pub fn Emblem() -> impl IntoView {
    view! { <span class="emblem" aria-hidden="true"></span> }
}

/// The top of a place's page.
#[component]
pub fn Banner(stop: &'static Stop, title: String) -> impl IntoView {
    view! {
        <Look stop>
            <header>
                <Emblem />
                <h2>{title}</h2>
                <p>{stop.story}</p>
            </header>
        </Look>
    }
}
