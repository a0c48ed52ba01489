//! What makes each place its own.

use arcade_tour::Stop;
use leptos::prelude::*;

/// For a `style` attribute.
pub fn look_of(stop: &Stop) -> String {
    let [felt, edge, rim] = stop.colours;
    let emblem = ["<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'><path d='", stop.emblem, "' fill='none' stroke='black' stroke-width='1.3' stroke-linecap='round' stroke-linejoin='round'/></svg>"].concat();
    format!(
        "--felt:{felt};--felt-edge:{edge};--wood:{rim};--emblem:url(\"data:image/svg+xml,{emblem}\")"
    )
}

/// That of the place whose [`look_of`] is on an element round it.
#[component]
pub fn Emblem() -> impl IntoView {
    view! { <span class="emblem" aria-hidden="true"></span> }
}
