//! Sorting, and sets and maps that are kept in order.
//!
//! The standard sorts and B-trees are compiled afresh for every type and closure, which made them a
//! tenth of the embedded script. Everything here goes through one copy of one sort.

use serde::{Deserialize, Serialize};
use std::cmp::Ordering;
use std::ops::Deref;

/// Stable sorting.
pub trait Order<T> {
    fn order_by<Key: Ord>(&mut self, key: impl Fn(&T) -> Key);

    fn order(&mut self)
    where
        T: Ord + Copy,
    {
        self.order_by(|&item| item);
    }
}

impl<T> Order<T> for [T] {
    fn order_by<Key: Ord>(&mut self, key: impl Fn(&T) -> Key) {
        for (one, other) in swaps(self.len(), &|one, other| key(&self[one]).cmp(&key(&self[other])))
        {
            self.swap(one, other);
        }
    }
}

/// The swaps that sort a list, given how the items at two of its places compare.
#[inline(never)]
fn swaps(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    let mut sources: Vec<usize> = (0..length).collect();
    sources.sort_by(|&one, &other| compare(one, other));
    let mut swaps = Vec::new();
    for start in 0..length {
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == start {
                break;
            }
            swaps.push((place, source));
            place = source;
        }
    }
    swaps
}

/// Distinct items, in order. Inserting one takes time in proportion to their number.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Set<T>(Vec<T>);

impl<T: Ord> Set<T> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    pub fn contains(&self, item: &T) -> bool {
        self.0.binary_search(item).is_ok()
    }

    /// Adds an item that is absent, or removes one that is present.
    pub fn toggle(&mut self, item: T) {
        match self.0.binary_search(&item) {
            Ok(place) => drop(self.0.remove(place)),
            Err(place) => self.0.insert(place, item),
        }
    }
}

impl<T> Deref for Set<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T: Ord + Copy> From<Vec<T>> for Set<T> {
    fn from(mut items: Vec<T>) -> Self {
        items.order();
        items.dedup();
        Self(items)
    }
}

impl<T: Ord + Copy> FromIterator<T> for Set<T> {
    fn from_iter<Items: IntoIterator<Item = T>>(items: Items) -> Self {
        Vec::from_iter(items).into()
    }
}

/// The values of each key in the order given, with the keys in order.
pub fn gathered<Key: Ord + Copy, Value>(mut pairs: Vec<(Key, Value)>) -> Vec<(Key, Vec<Value>)> {
    pairs.order_by(|pair| pair.0);
    let mut groups: Vec<(Key, Vec<Value>)> = Vec::new();
    for (key, value) in pairs {
        match groups.last_mut() {
            Some((last, values)) if *last == key => values.push(value),
            _ => groups.push((key, vec![value])),
        }
    }
    groups
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn ordering_is_the_standard_stable_sort(mut items: Vec<(bool, bool, u8)>) {
            let mut expected = items.clone();
            expected.sort_by_key(|item| (item.0, item.1));
            items.order_by(|item| (item.0, item.1));
            prop_assert_eq!(items, expected);
        }
    }
}
