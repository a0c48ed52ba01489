//! A strategy chart whose cells can be chosen and changed, by touch or by keyboard.

use super::own_play::OwnPlay;
use crate::browser::timer::after_render;
use crate::chart::dollars;
use crate::games::blackjack::coach::{NoCell, SectionHeadings};
use arcade_odds::{Cell, CellKey, Chart, HandKind, Row, RowKey, Section, UP_CARDS};
use arcade_rules::blackjack::{Move, Rules};
use leptos::{either::Either, prelude::*};
use wasm_bindgen::JsCast;

const KEY: &str = "H hit, S stand, D double, P split, R surrender. A small letter says what to do when you may not. \
    A soft total has an ace that counts 11. A dot marks what differs from basic strategy.";

#[derive(Clone, Copy)]
pub struct Editing {
    pub rules: Rules,
    pub basic: StoredValue<Chart>,
    pub chart: Memo<Chart>,
    pub play: RwSignal<OwnPlay>,
    pub selected: RwSignal<CellKey>,
}

impl Editing {
    fn cell(self, key: CellKey) -> Cell {
        self.chart.read().cell(key).unwrap_or(Cell::ALL[0])
    }

    fn allows(self, row: RowKey, choice: Move) -> bool {
        match choice {
            Move::Double => row.cards == 2 && self.rules.allows_double(row.total()),
            Move::Surrender => row.cards == 2 && self.rules.surrender,
            Move::Split => row.kind == HandKind::Pair && self.rules.hands > 1,
            _ => true,
        }
    }

    /// What the selected cell could hold at this table.
    fn options(self) -> impl Iterator<Item = Cell> {
        let row = self.selected.get().row;
        Cell::ALL
            .into_iter()
            .filter(move |cell| self.allows(row, cell.best) && self.allows(row, cell.fallback))
    }

    fn set(self, cell: Cell) {
        let (key, mut play) = (self.selected.get_untracked(), self.play.get_untracked());
        play.edits.remove(&key);
        if play.chart(&self.rules, &self.basic.read_value()).cell(key) != Some(cell) {
            play.edits.insert(key, cell);
        }
        self.play.set(play);
    }

    /// Falls back as basic strategy does, if it can.
    fn choose(self, choice: Move) {
        let usual = self
            .basic
            .read_value()
            .cell(self.selected.get_untracked())
            .map(|cell| cell.fallback);
        let cells = untrack(|| self.options()).filter(|cell| cell.best == choice);
        if let Some(cell) = cells.min_by_key(|cell| Some(cell.fallback) != usual) {
            self.set(cell);
        }
    }

    fn is_shown(self, row: RowKey) -> bool {
        row.kind != HandKind::Pair || self.rules.hands > 1
    }

    fn press(self, event: web_sys::KeyboardEvent) {
        let step = match event.key().as_str() {
            _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return,
            "ArrowLeft" => -1,
            "ArrowRight" => 1,
            "ArrowUp" => -(UP_CARDS.len() as isize),
            "ArrowDown" => UP_CARDS.len() as isize,
            letter => {
                return letter
                    .parse()
                    .into_iter()
                    .for_each(|cell: Cell| self.choose(cell.best));
            }
        };
        event.prevent_default();
        let basic = self.basic.read_value();
        let rows = basic.sections.iter().flat_map(|section| &section.rows);
        let rows = rows.filter(|row| self.is_shown(row.key));
        let keys: Vec<_> = rows.flat_map(|row| row.key.cells()).collect();
        let place = keys
            .iter()
            .position(|&key| key == self.selected.get_untracked());
        let places = std::iter::successors(place, |place| place.checked_add_signed(step));
        let mut ahead = places.skip(1).map_while(|place| keys.get(place));
        if let Some(&key) = ahead.find(|&&key| basic.cell(key).is_some()) {
            self.selected.set(key);
            after_render(|| {
                if let Ok(Some(cell)) = document().query_selector("[aria-selected=true]") {
                    _ = cell.unchecked_into::<web_sys::HtmlElement>().focus();
                }
            });
        }
    }
}

#[component]
pub fn ChartGrid(editing: Editing) -> impl IntoView {
    let cell = move |(key, usual): (CellKey, Option<Cell>)| {
        let Some(usual) = usual else {
            return Either::Left(view! { <NoCell /> });
        };
        let (cell, is_selected) = (
            Memo::new(move |_| editing.cell(key)),
            Memo::new(move |_| editing.selected.get() == key),
        );
        Either::Right(view! {
            <td
                class=move || [cell.get().best.key(), if cell.get() == usual { "" } else { " changed" }].concat()
                tabindex=move || if is_selected.get() { "0" } else { "-1" }
                aria-selected=move || is_selected.get().to_string()
                aria-label=move || format!("{key}: {}", cell.get().best.label(editing.rules.table))
                on:click=move |_| editing.selected.set(key)
            >
                {move || cell.get().to_string()}
            </td>
        })
    };
    let row = move |row: &Row| {
        view! {
            <tr>
                <th scope="row">{row.label.clone()}</th>
                {row.key.cells().zip(row.cells).map(cell).collect_view()}
            </tr>
        }
    };
    let section = move |section: &Section| {
        view! {
            <table class="strategy" role="grid" on:keydown=move |event| editing.press(event)>
                <SectionHeadings title=section.title.clone() />
                <tbody>{section.rows.iter().map(row).collect_view()}</tbody>
            </table>
        }
    };
    let sections = editing.basic.get_value().sections;
    view! {
        <div class="strategy-tables">
            {sections.iter().filter(|section| editing.is_shown(section.rows[0].key)).map(section).collect_view()}
        </div>
        <p class="hint">{KEY}</p>
    }
}

/// The selected cell's moves.
#[component]
pub fn CellEditor(
    editing: Editing,
    /// What its change adds to the house edge.
    cost: Signal<Option<f64>>,
) -> impl IntoView {
    let (current, table) = (
        move || editing.cell(editing.selected.get()),
        editing.rules.table,
    );
    let moves = move || {
        [
            Move::Hit,
            Move::Stand,
            Move::Double,
            Move::Split,
            Move::Surrender,
        ]
        .into_iter()
        .filter(move |&choice| editing.allows(editing.selected.get().row, choice))
    };
    let fallbacks = move || {
        editing
            .options()
            .filter(move |cell| cell.best == current().best && cell.fallback != cell.best)
            .collect::<Vec<_>>()
    };
    let price = move || {
        cost.get().map(|cost| {
            format!(
                ": {} {}",
                if cost < 0.0 { "saves" } else { "costs" },
                dollars(1000.0 * cost.abs())
            )
        })
    };
    view! {
        <div class="cell-editor" role="group" aria-label="The chosen square">
            <p class="cell-name">{move || editing.selected.get().to_string()} {price}</p>
            <div class="cell-moves">
                <For each=moves key=|choice| choice.key() let:choice>
                    <button
                        class=["button quiet ", choice.key()].concat()
                        aria-pressed=move || (current().best == choice).to_string()
                        on:click=move |_| editing.choose(choice)
                    >
                        {choice.label(table)}
                    </button>
                </For>
            </div>
            <div class="cell-moves">
                <For each=fallbacks key=Cell::to_string let:cell>
                    <button
                        class="button quiet"
                        aria-pressed=move || (current() == cell).to_string()
                        on:click=move |_| editing.set(cell)
                    >
                        "If not allowed, "
                        {cell.fallback.label(table).to_lowercase()}
                    </button>
                </For>
            </div>
        </div>
    }
}
