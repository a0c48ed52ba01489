//! Leptos's `<Show>` and `<For>`, with their closures boxed. They are used in the same way, but are
//! compiled once rather than at each use, which matters to a table's first download.

use leptos::prelude::*;
use leptos::tachys::{reactive_graph::OwnedView, view::keyed::keyed};
use leptos::{children::ViewFn, control_flow};
use std::sync::{Arc, Mutex};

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
    view! {
        <control_flow::Show when fallback>
            {children()}
        </control_flow::Show>
    }
    .into_any()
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

type Spares = Arc<Mutex<Vec<Owner>>>;

/// A row's owner, which goes back to its list when the row is removed. Leptos remembers every owner
/// that a list has ever made, so a table that made one for each card would grow for ever.
struct Lease(Owner, Spares);

impl Drop for Lease {
    fn drop(&mut self) {
        self.0.cleanup();
        if let Ok(mut spares) = self.1.lock() {
            spares.push(self.0.clone());
        }
    }
}

fn rows(each: Box<dyn Fn() -> Vec<Row> + Send>) -> AnyView {
    let (list, spares) = (Owner::current().unwrap_or_default(), Spares::default());
    let draw = move |_, (_, draw): Row| {
        let spare = spares.lock().ok().and_then(|mut spares| spares.pop());
        let owner = spare.unwrap_or_else(|| list.child());
        let lease = Lease(owner.clone(), spares.clone());
        // The list keeps this closure for as long as the row, to tell it of a new place.
        let moved = move |_| _ = &lease;
        (moved, OwnedView::new_with_owner(owner.with(draw), owner))
    };
    (move || keyed(each(), |row| row.0, draw.clone())).into_any()
}
