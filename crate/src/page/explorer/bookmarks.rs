//! Where each way of seeing a request was left, so that a look at another way loses no place.

use crate::page::Page;
use crate::page::fields::{Change, Fields};
use crate::page::snapshot::Snapshot;

const MOST_BOOKMARKS: usize = 8;

/// A timeline's fields, and its step and beat. The latest is last.
#[derive(Default)]
pub struct Bookmarks(Vec<(Fields, Fields)>);

/// The fields that say which timeline is on show.
fn timeline_of(fields: &Fields) -> Fields {
    fields.only(|field| {
        field.is_for_view() && (field.change != Change::Passing || field.name == "path")
    })
}

impl Page {
    /// Notes the place in the timeline on show, and gives the next state its own if it has none.
    pub(in crate::page) fn swap_bookmarks(&mut self, next: &mut Snapshot) {
        let Some(explorer) = &mut self.explorer else { return };
        let (now, Bookmarks(all)) = (&self.stage.now, &mut explorer.bookmarks);
        let [left, entered] = [&now.fields, &next.fields].map(timeline_of);
        if left == entered || now.has_other_work_than(&next.fields) {
            return;
        }
        let has_moved = |opening| self.stage.step() != opening || self.stage.beat().is_some();
        all.retain(|own| own.0 != left);
        if self.stage.presentation().is_some_and(|own| has_moved(own.opening_step)) {
            all.push((left, now.fields.only(|field| ["step", "beat"].contains(&field.name))));
        }
        let place = all.iter().find(|own| own.0 == entered).filter(|_| !next.fields.has("step"));
        if let Some((_, place)) = place {
            next.fields = std::mem::take(&mut next.fields).overlaid(place.clone());
        }
        all.drain(..all.len().saturating_sub(MOST_BOOKMARKS));
    }
}
