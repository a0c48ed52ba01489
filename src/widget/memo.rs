//! A memo that lets go of its sources when its view is removed.

use leptos::prelude::*;
use leptos::reactive::graph::{Subscriber, ToAnySubscriber};

/// A memo for a view that comes and goes all through a stay, which should read nothing else.
/// Leptos leaves a dropped reader subscribed to the signals that it read; this one unsubscribes.
pub fn passing_memo<T>(compute: impl Fn() -> T + Send + Sync + 'static) -> Memo<T>
where
    T: PartialEq + Send + Sync + 'static,
{
    let memo = ArcMemo::new(move |_| compute());
    let reader = memo.to_any_subscriber();
    on_cleanup(move || reader.clear_sources(&reader));
    memo.into()
}
