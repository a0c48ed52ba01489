//! The pay table on the machine's glass.

use arcade_rules::video::{Line, MOST_COINS, Pays};
use leptos::prelude::*;

#[component]
pub fn PayTable(pays: Signal<Pays>, coins: Signal<u8>, lit: Signal<Option<Line>>) -> impl IntoView {
    let (pays, coins, lit) = (
        Memo::new(move |_| pays.get()),
        Memo::new(move |_| coins.get()),
        Memo::new(move |_| lit.get()),
    );
    let rows = move || {
        let pays = pays.get();
        let row = |(line, _): (Line, u16)| {
            let cell = |bet: u8| {
                let paid = u32::from(pays.at(bet).pay(line)) * u32::from(bet);
                view! { <td class:bet=move || coins.get() == bet>{paid}</td> }
            };
            view! {
                <tr aria-current=move || (lit.get() == Some(line)).then_some("true")>
                    <th scope="row">{line.name()}</th>
                    {(1..=MOST_COINS).map(cell).collect_view()}
                </tr>
            }
        };
        pays.rows().map(row).collect_view()
    };
    let count = move || pays.get().rows().count();
    view! {
        <div
            class="glass"
            style=("--lines", move || count().to_string())
            style=("--half", move || count().div_ceil(2).to_string())
        >
            <table class="pay-table" aria-label="What each hand pays, for one to five coins">
                <tbody>{rows}</tbody>
            </table>
        </div>
    }
}
