//! What a worker keeps between jobs, because a page asks about the same rules many times.

use std::{cell::Cell, thread::LocalKey};

/// The last value made, with what it was made from.
pub type Last<K, V> = Cell<Option<(K, V)>>;

/// Works with the value for `key`, which is made only if the last one was for another key.
pub fn with_last<K: PartialEq, V, T>(
    last: &'static LocalKey<Last<K, V>>,
    key: K,
    make: impl FnOnce(&K) -> V,
    work: impl FnOnce(&mut V) -> T,
) -> T {
    let kept = last.take().filter(|kept| kept.0 == key);
    let mut value = kept.map_or_else(|| make(&key), |kept| kept.1);
    let answer = work(&mut value);
    last.set(Some((key, value)));
    answer
}
