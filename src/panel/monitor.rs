//! The serial monitor, and the bench's switches.

use super::bench::Bench;
use super::desk::Desk;
use super::port::Port;
use super::traffic::{Line, Source};
use crate::widget::erased::{button, group, problem, switch, text};
use arcade_nextion::BUFFER_BYTES;
use leptos::{prelude::*, tachys::view::keyed::keyed};

/// Long enough to overflow the panel's buffer on purpose.
const LONGEST_INSTRUCTION: usize = 2 * BUFFER_BYTES;

pub fn monitor(desk: Desk) -> AnyView {
    let state = Signal::derive(move || {
        let readout = desk.readout.read();
        let panel = if readout.is_physical {
            "Connected panel"
        } else {
            "Emulator"
        };
        let found = if readout.is_found { "" } else { " · no link" };
        format!("{panel} · {} baud{found}", readout.baud)
    });
    // `<For>` would keep a trace of every line that it ever drew.
    let lines = move || {
        keyed(
            desk.lines.get(),
            |line| line.number,
            |_, new| (drop, line(new)),
        )
    };
    view! {
        <section class="monitor" aria-labelledby="monitor-title">
            <div class="monitor-head"><h2 id="monitor-title">"Serial monitor"</h2> <p>{state}</p></div>
            <div class="traffic" role="log" aria-live="off" aria-label="Serial traffic" tabindex="0">
                <div>{lines}</div>
            </div>
            {instruction_form(desk)} {switches(desk)} {buttons(desk)}
        </section>
    }
    .into_any()
}

fn line(line: Line) -> AnyView {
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
    view! { <p class=class><b>{source}</b> " " <span>{meaning}</span> " " <small>{line.hex}</small></p> }.into_any()
}

fn instruction_form(desk: Desk) -> AnyView {
    let (typed, refusal) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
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
            desk.change(|bench| bench.type_in(instruction));
        }
    };
    let answer = Signal::derive(move || match desk.answer.get() {
        answer if answer.is_empty() => answer,
        answer => format!("Reply: {answer}"),
    });
    view! {
        <form class="instruct" on:submit=send>
            <input
                aria-label="Instruction"
                placeholder="Try dim=40"
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                prop:value=typed
                on:input=move |event| typed.set(event_target_value(&event))
            />
            <button class="button">"Send"</button>
        </form>
        <p class="answer" aria-live="polite">{answer}</p>
        {problem(refusal)}
    }
    .into_any()
}

fn switches(desk: Desk) -> AnyView {
    let setting = |label, at_first: bool, set: fn(&mut Bench, bool)| {
        switch(
            label,
            at_first.into(),
            Box::new(move |on| desk.change(|bench| set(bench, on))),
        )
    };
    let swap = Box::new(move |from_shop| desk.swap_panel(from_shop));
    let switches = vec![
        setting("Real baud rate", false, Bench::set_real_speed),
        switch("Blank panel from the shop", desk.from_shop.into(), swap),
        setting("Run the console", true, Bench::set_running),
        setting("List routine checks", false, |bench, on| {
            bench.traffic.shows_checks = on
        }),
    ];
    group("fields", switches)
}

fn buttons(desk: Desk) -> AnyView {
    let reset = move || desk.change(Bench::reset_panel);
    let mut buttons = vec![button("button", None, "Reset panel".into_any(), reset)];
    let is_physical = move || desk.readout.read().is_physical;
    let label = Signal::derive(move || {
        if is_physical() {
            "Disconnect"
        } else {
            "Connect a panel"
        }
    });
    let toggle = move || match untrack(is_physical) {
        true => desk.change(|bench| bench.set_port(None)),
        false => desk.connect(),
    };
    buttons.push(if Port::is_supported() {
        button("button", None, label.into_any(), toggle)
    } else {
        text(
            "aside",
            "A physical panel needs a browser with Web Serial, such as Chrome or Edge.".into(),
        )
    });
    group("bench-buttons", buttons)
}
