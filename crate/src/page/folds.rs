//! Which parts of the panel the user has opened or folded.

use super::{explorer, talk};
use std::collections::BTreeMap;

/// These groups are the same in every tab. Any other only shares its title with those of other tabs.
const OF_EVERY_TAB: [&str; 2] = [explorer::NOTES, talk::GROUP];

#[derive(Default)]
pub struct Folds(BTreeMap<(Option<&'static str>, &'static str), bool>);

fn key(tab: &'static str, title: &'static str) -> (Option<&'static str>, &'static str) {
    (Some(tab).filter(|_| !OF_EVERY_TAB.contains(&title)), title)
}

impl Folds {
    /// Nothing, if the user has not said.
    pub fn is_open(&self, tab: &'static str, title: &'static str) -> Option<bool> {
        self.0.get(&key(tab, title)).copied()
    }

    pub fn set(&mut self, tab: &'static str, title: &'static str, is_open: bool) {
        self.0.insert(key(tab, title), is_open);
    }
}
