//! The serial monitor, and the cable's switches.

use super::cable::{Cable, Model};
use super::port::Port;
use super::runner::Runner;
use super::traffic::{Line, Source};
use crate::browser::history;
use crate::widget::{Button, Problem, Switch};
use arcade_nextion::BUFFER_BYTES;
use leptos::{html, prelude::*, tachys::view::keyed::keyed};
use web_sys::UrlSearchParams;

/// Long enough to overflow the panel's buffer on purpose.
const LONGEST_INSTRUCTION: usize = 2 * BUFFER_BYTES;

#[component]
pub fn Monitor(runner: Runner) -> impl IntoView {
    let state = move || {
        let readout = runner.readout.read();
        let panel = if readout.is_physical {
            "Connected panel"
        } else {
            "Emulator"
        };
        let found = if readout.is_found { "" } else { " · no link" };
        format!("{panel} · {} baud{found}", readout.baud)
    };
    // `<For>` would keep a trace of every line that it ever drew.
    let lines = move || {
        keyed(
            runner.lines.get(),
            |line| line.number,
            |_, line| (drop, view! { <TrafficLine line /> }),
        )
    };
    view! {
        <section class="monitor" aria-labelledby="monitor-title" data-no-shortcuts="">
            <div class="monitor-head">
                <h2 id="monitor-title">"Serial monitor"</h2>
                <p>{state}</p>
            </div>
            <InstructionForm runner />
            <div class="traffic" role="log" aria-live="off" aria-label="Serial traffic" tabindex="0">
                <div>{lines}</div>
            </div>
            <Switches runner />
            <div class="monitor-buttons">
                <Button on_press=move || runner.change(Cable::reset_panel)>"Reset panel"</Button>
                <ConnectButton runner />
            </div>
        </section>
    }
}

#[component]
fn TrafficLine(line: Line) -> impl IntoView {
    let (class, source) = match line.source {
        Source::Console => ("sent", "Console"),
        Source::User => ("typed", "You"),
        Source::Panel if line.is_trouble => ("trouble", "Panel"),
        Source::Panel => ("heard", "Panel"),
    };
    let meaning = match line.times {
        1 => line.meaning,
        times => format!("{} ×{times}", line.meaning),
    };
    view! {
        <p class=class>
            <b>{source}</b>
            " "
            <span>{meaning}</span>
            " "
            <small>{line.hex}</small>
        </p>
    }
}

#[component]
fn InstructionForm(runner: Runner) -> impl IntoView {
    let (typed, refusal) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let input = NodeRef::<html::Input>::new();
    let send = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        // Phone keyboards curl the quotation marks.
        let instruction = typed.read().trim().replace(['“', '”'], "\"");
        refusal.set(match instruction.len() {
            0 => "The instruction is empty: try get dim.".into(),
            1..=LONGEST_INSTRUCTION => String::new(),
            _ => format!("The instruction is over the limit of {LONGEST_INSTRUCTION} bytes."),
        });
        if refusal.read().is_empty() {
            typed.set(String::new());
            runner.change(|cable| cable.type_in(instruction));
        }
        _ = input.get().map(|input| input.focus());
    };
    let answer = Memo::new(move |_| match runner.readout.read().answer.as_str() {
        "" => String::new(),
        answer => format!("Reply: {answer}"),
    });
    view! {
        <form class="instruct" on:submit=send>
            <input
                node_ref=input
                aria-label="Instruction"
                placeholder="Try dim=40"
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                bind:value=typed
                on:input=move |_| refusal.set(String::new())
            />
            <button class="button" data-repeats="">
                "Send"
            </button>
        </form>
        <p class="answer" aria-live="polite">
            {answer}
        </p>
        <Problem message=refusal />
        <Show when=move || runner.readout.read().is_meddled_with>
            <div class="monitor-buttons">
                <p class="aside">"If that hid the game or stopped its buttons:"</p>
                <Button on_press=move || runner.change(Cable::redraw)>"Redraw the game"</Button>
            </div>
        </Show>
    }
}

/// Puts the choice of panel in the address, so that a reload keeps it.
fn keep_in_link(model: Model) -> Option<()> {
    let link = window().location().hash().ok()?;
    let (page, query) = link.split_once('?').unwrap_or((&link, ""));
    let query = UrlSearchParams::new_with_str(query).ok()?;
    match model {
        Model::Shop => query.set("panel", "shop"),
        Model::Project => query.delete("panel"),
    }
    let query = String::from(query.to_string());
    history::replace_link(format!("{page}?{query}").trim_end_matches('?'));
    Some(())
}

#[component]
fn Switches(runner: Runner) -> impl IntoView {
    let setter = |set: fn(&mut Cable, bool)| move |on: bool| runner.change(|cable| set(cable, on));
    let is_shop = Signal::derive(move || runner.readout.read().model == Model::Shop);
    let swap = move |to_shop: bool| {
        let model = if to_shop { Model::Shop } else { Model::Project };
        runner.set_model(model);
        keep_in_link(model);
    };
    view! {
        <div class="fields">
            <Switch label="Real baud rate" on=false.into() on_change=setter(Cable::set_real_speed) />
            <Switch label="Blank panel from the shop" on=is_shop on_change=swap />
            <Switch label="Run the console" on=true.into() on_change=setter(Cable::set_running) />
            <Switch
                label="List routine checks"
                on=false.into()
                on_change=setter(|cable, on| cable.traffic.shows_checks = on)
            />
        </div>
    }
}

#[component]
fn ConnectButton(runner: Runner) -> impl IntoView {
    let is_physical = move || runner.readout.read().is_physical;
    let toggle = move || match untrack(is_physical) {
        true => runner.change(|cable| cable.set_port(None)),
        false => runner.connect(),
    };
    let unsupported = || view! { <p class="aside">"A physical panel needs a browser with Web Serial, such as Chrome or Edge."</p> };
    view! {
        <Show when=Port::is_supported fallback=unsupported>
            <Button on_press=toggle>{move || if is_physical() { "Disconnect" } else { "Connect a panel" }}</Button>
        </Show>
    }
}
