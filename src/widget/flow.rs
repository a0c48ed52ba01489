//! Leptos's `<Show>` and `<For>`, with their closures boxed. They are used in the same way, but are
//! compiled once rather than at each use, which matters to a table's first download.

use leptos::prelude::*;
use leptos::{children::ViewFn, control_flow};

#[component]
pub fn Show(
    when: impl Fn() -> bool + Send + Sync + 'static,
    #[prop(optional, into)] fallback: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    show(Box::new(when), fallback, children)
}

fn show(
    when: Box<dyn Fn() -> bool + Send + Sync>,
    fallback: ViewFn,
    children: ChildrenFn,
) -> AnyView {
    view! { <control_flow::Show when fallback>{children()}</control_flow::Show> }.into_any()
}

/// A key, and how to draw its item.
type Row = (usize, Box<dyn FnOnce() -> AnyView + Send>);

#[component]
pub fn For<Items, Item, Each, Draw, Drawn>(
    each: Each,
    key: fn(&Item) -> usize,
    children: Draw,
) -> impl IntoView
where
    Each: Fn() -> Items + Send + 'static,
    Items: IntoIterator<Item = Item>,
    Item: Send + 'static,
    Draw: Fn(Item) -> Drawn + Clone + Send + 'static,
    Drawn: IntoView + 'static,
{
    let row = move |item: Item| -> Row {
        let draw = children.clone();
        (key(&item), Box::new(move || draw(item).into_any()))
    };
    rows(Box::new(move || each().into_iter().map(&row).collect()))
}

fn rows(each: Box<dyn Fn() -> Vec<Row> + Send>) -> AnyView {
    view! { <control_flow::For each key=|row| row.0 children=|row| row.1() /> }.into_any()
}
