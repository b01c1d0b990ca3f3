//! What the explorer adds to a figure: tabs that come back as they were left, and Undo.

mod bookmarks;
mod history;
mod noting;
mod surround;
mod tabs;

pub use noting::{NOTES, Noting};
pub use surround::in_panel_words;

use super::Page;
use super::controls::Act;
use super::event::Event;
use super::fields::{Change, Fields};
use super::screen::{Effect, Pairs};
use super::snapshot::Snapshot;
use super::view::{Aside, Record, State, Tab};
use history::History;
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Explorer {
    /// By the names of their tabs.
    desks: BTreeMap<String, Desk>,
    /// For each link of the header, the tab under it that was open last.
    latest_tabs: BTreeMap<&'static str, &'static Tab>,
    bookmarks: bookmarks::Bookmarks,
    gesture: Option<Gesture>,
    pen: Option<noting::Pen>,
    is_presenting: bool,
    /// False until the first link is opened.
    is_open: bool,
}

/// All that is kept of a tab.
#[derive(Default)]
struct Desk {
    left: Option<Fields>,
    /// The board and piece that were chosen in another tab since this one was left.
    handed_board: Option<Fields>,
    aside: Aside,
    is_aside_lost: bool,
    history: History,
}

/// Changes that are one for Undo and for Back, such as those of a stroke or of a slider's drag.
#[derive(Default)]
struct Gesture {
    /// For a control: its key, and what it meant and acted on when the gesture began. Each value
    /// starts from there again, so shrinking a board and growing it back loses nothing.
    control: Option<(String, Act, State)>,
    is_recorded: bool,
    has_entry: bool,
}

impl Explorer {
    pub fn new(kept: Vec<(String, Pairs)>) -> Self {
        let mut explorer = Self::default();
        kept.into_iter().for_each(|(key, pairs)| explorer.take_kept(&key, pairs));
        explorer
    }

    fn desk(&mut self, tab: &str) -> &mut Desk {
        self.desks.entry(tab.into()).or_default()
    }
}

impl Page {
    fn desk(&self) -> Option<&Desk> {
        self.explorer.as_ref()?.desks.get(self.tab().name)
    }

    fn history(&mut self) -> Option<&mut History> {
        let tab = self.tab().name;
        Some(&mut self.explorer.as_mut()?.desk(tab).history)
    }

    pub(super) fn is_aside_kept(&self) -> bool {
        self.desk().is_none_or(|desk| !desk.is_aside_lost)
    }

    /// Begins a gesture, or goes on with it. Gives what the control means in it.
    pub(super) fn act_in_gesture(&mut self, key: String, act: Act) -> Act {
        let Some(explorer) = &mut self.explorer else { return act };
        if let Some(Gesture { control: Some((own, first_act, _)), .. }) = &explorer.gesture
            && key == *own
        {
            return first_act.clone();
        }
        let control = Some((key, act.clone(), self.stage.now.state.clone()));
        explorer.gesture = Some(Gesture { control, ..Gesture::default() });
        act
    }

    pub(super) fn note_stroke(&mut self, is_drag: bool) {
        if let Some(explorer) = self.explorer.as_mut().filter(|_| !is_drag) {
            explorer.gesture = Some(Gesture::default());
        }
    }

    pub(super) fn as_one_change(&mut self, events: Vec<Event>) {
        let explorer = self.explorer.as_mut().filter(|own| own.gesture.is_none());
        let is_own_gesture = explorer.map(|own| own.gesture = Some(Gesture::default())).is_some();
        events.into_iter().for_each(|event| self.handle(event));
        if is_own_gesture {
            self.end_gesture();
        }
    }

    pub(super) fn end_gesture(&mut self) {
        if let Some(explorer) = &mut self.explorer {
            explorer.gesture = None;
        }
    }

    /// Whether Undo should stop before this change, as it should unless it goes on with a gesture.
    pub(super) fn begins_change(&mut self) -> bool {
        let gesture = self.explorer.as_mut().and_then(|own| own.gesture.as_mut());
        gesture.is_none_or(|own| !std::mem::replace(&mut own.is_recorded, true))
    }

    pub(super) fn is_presenting(&self) -> bool {
        self.explorer.as_ref().is_some_and(|own| own.is_presenting)
    }

    pub(super) fn state_before_gesture(&self) -> Option<State> {
        let gesture = self.explorer.as_ref()?.gesture.as_ref().filter(|own| own.is_recorded)?;
        Some(gesture.control.as_ref()?.2.clone())
    }

    /// Goes to the state that an event has led to.
    pub(super) fn go_to(&mut self, before: Snapshot, next: Snapshot, is_work: bool) {
        let Some(explorer) = &mut self.explorer else { return self.stage.replace(next) };
        let tab = before.state.about().tab.name;
        if next.state.about().tab.name != tab {
            let fields = next
                .fields
                .only(|field| field.is_for_view() || ["step", "theme"].contains(&field.name));
            self.effects.push(Effect::NewEntry);
            return self.enter(fields);
        }
        let mut alone = Gesture::default();
        let gesture = explorer.gesture.as_mut().unwrap_or(&mut alone);
        let is_new = before.differs_by(&next.fields, &[Change::Request, Change::Visit]);
        if is_new && !std::mem::replace(&mut gesture.has_entry, true) {
            self.effects.push(Effect::NewEntry);
        }
        let is_work = is_work || before.has_other_work_than(&next.fields);
        let records = is_work && !std::mem::replace(&mut gesture.is_recorded, true);
        let history = &mut explorer.desk(tab).history;
        let has_moved =
            ["path", "step"].iter().any(|name| before.fields.text(name) != next.fields.text(name));
        if has_moved && !is_work {
            history.note_branch(self.stage.step());
        }
        if records {
            history.record(before);
        } else if has_moved && history.has_moves_undone() {
            history.drop_future();
        }
        self.stage.replace(next);
        if is_work {
            history.note_moves_kept(self.stage.step());
        }
        self.keep_aside();
    }

    /// After attributes have been set, or the player has moved.
    pub(super) fn note_setting(&mut self, before: &Fields, step_before: u64) {
        let fields = &self.stage.now.fields;
        if self.explorer.is_some()
            && fields.has("place")
            && fields.get("place") != before.get("place")
        {
            self.effects.push(Effect::NewEntry);
        }
        let has_stepped = self.stage.step() != step_before;
        if let Some(history) = self.history().filter(|own| has_stepped && own.has_moves_undone()) {
            history.drop_future();
        }
    }

    pub(super) fn can_undo_and_redo(&self) -> [bool; 2] {
        let record = self.record();
        let history = self.desk().map(|desk| &desk.history);
        [
            history.is_some_and(History::can_undo)
                || record.as_ref().is_some_and(|own| own.back.is_some()),
            history.is_some_and(History::can_redo)
                || record.is_some_and(|own| own.forward.is_some()),
        ]
    }

    pub(super) fn undo(&mut self) {
        self.end_gesture();
        let present = self.stage.now.clone();
        let is_older = |record: &Record| {
            self.desk().is_some_and(|desk| match record.moves_made {
                Some(moves) => desk.history.is_newer_than(moves),
                None => desk.history.was_last_made_in(&present.state),
            })
        };
        let record = self.record().filter(|record| !is_older(record));
        if let Some(back) = record.and_then(|record| record.back) {
            // The step back is made outside the history, which would take it for a new move.
            let history = self.history().map(std::mem::take);
            self.handle(back);
            if let Some((own, mut history)) = self.history().zip(history) {
                history.note_move_undone(present);
                *own = history;
            }
        } else if let Some(earlier) = self.history().and_then(|history| history.undo(present)) {
            self.travel_to(earlier);
        }
    }

    pub(super) fn redo(&mut self) {
        self.end_gesture();
        let present = self.stage.now.clone();
        if let Some(later) = self.history().and_then(|history| history.redo(present)) {
            self.travel_to(later);
        } else if let Some(forward) = self.record().and_then(|record| record.forward) {
            self.handle(forward);
        }
    }

    /// The style stays as it is, and whatever was half done is put down.
    fn travel_to(&mut self, other: Snapshot) {
        let now = &self.stage.now;
        let mut other = other.rested();
        let style = now.fields.only(|field| field.change == Change::Style);
        other.fields = other.fields.only(|field| field.change != Change::Style).overlaid(style);
        if now.differs_by(&other.fields, &[Change::Request, Change::Visit]) {
            self.effects.push(Effect::NewEntry);
        }
        self.stage.replace(other);
        self.keep_aside();
    }

    /// Does better than an error where the view can, with no place in any history.
    pub(super) fn recover(&mut self) {
        let recovery = self.stage.error().and_then(|error| self.stage.now.state.recovery(error));
        if let Some(event) = recovery.filter(|_| self.explorer.is_some()) {
            let explorer = self.explorer.take();
            self.handle(event);
            self.explorer = explorer;
        }
    }
}
