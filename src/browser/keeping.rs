//! What the browser keeps: the offline copy, and the saves.

use super::listen;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = ["cardArcade", "keeping"])]
extern "C" {
    #[wasm_bindgen(js_name = canWorkOffline)]
    fn can_work_offline() -> bool;
    #[wasm_bindgen(js_name = isReadyOffline)]
    fn is_ready_offline() -> bool;
    #[wasm_bindgen(js_name = savesAreAtRisk)]
    fn saves_are_at_risk() -> bool;
}

#[derive(Clone, Copy)]
pub struct Keeping(RwSignal<()>);

impl Keeping {
    pub fn follow() -> Keeping {
        let changed = RwSignal::new(());
        listen("keepingchange", move |_| changed.notify());
        Keeping(changed)
    }

    pub fn offline_state(self) -> &'static str {
        self.0.track();
        match (can_work_offline(), is_ready_offline()) {
            (_, true) => "Ready to play offline.",
            (true, false) => "Not ready to play offline yet: the arcade is still being copied.",
            (false, false) => "Not ready to play offline in this browser.",
        }
    }

    /// Whether the browser reserves the right to delete the saves.
    pub fn saves_are_at_risk(self) -> bool {
        self.0.track();
        saves_are_at_risk()
    }
}
