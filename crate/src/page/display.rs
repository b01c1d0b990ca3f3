//! The screen, as it follows from the page's state.

use super::Page;
use super::answers::Delay;
use super::controls::{
    Act, Arrangement, Control, Entry, Field, Purpose, Widget, button, controls, hint,
};
use super::event::Event;
use super::presentation::{AtStep, Gallery, Presentation, Subject, Transport};
use super::screen::{Drawing, GalleryPage, Playing, Screen};
use super::stage::Ready;
use super::style::Style;
use super::view::{Context, Tool};
use crate::draw::{Beats, Extra};
use crate::error::{Error, Result};
use std::collections::BTreeMap;

/// What the latest screen lets the user do. Anything else is stale, and does nothing.
#[derive(Default)]
pub struct Offered {
    /// By each control's key, with whether its uses run together into one gesture.
    controls: BTreeMap<String, (Act, bool)>,
    pub onward: Option<Event>,
    pub on_number: Option<Act>,
    gallery: Option<Gallery>,
}

impl Offered {
    /// Gives each control its key.
    pub fn take_up<'a>(
        &mut self,
        scope: &str,
        controls: impl IntoIterator<Item = &'a mut Control>,
    ) {
        for control in controls {
            control.key = format!("{scope}/{}", control.label);
            while control.act.is_some() && self.controls.contains_key(&control.key) {
                control.key.push('′');
            }
            if let Some(act) = control.act.take() {
                let is_continuous = matches!(
                    control.widget,
                    Widget::Slider(_)
                        | Widget::Field(Field {
                            purpose: Purpose::Board
                                | Purpose::Tour
                                | Purpose::Line
                                | Purpose::Lettering
                                | Purpose::Paragraph,
                            ..
                        })
                );
                self.controls.insert(control.key.clone(), (act, is_continuous));
            }
            let is_scope = matches!(
                control.widget,
                Widget::Group { .. }
                    | Widget::Row { .. }
                    | Widget::Layout { layout: Arrangement::Segmented }
            );
            let scope = if is_scope { control.key.clone() } else { scope.into() };
            self.take_up(&scope, &mut control.children);
        }
    }
}

impl Page {
    pub(super) fn event_of_control(&mut self, key: String, entry: &Entry) -> Option<Event> {
        let (act, is_continuous) = self.offered.controls.get(&key)?.clone();
        if is_continuous {
            return Some(self.act_in_gesture(key, act)(entry));
        }
        let event = act(entry);
        // A group also says that it is open as it first appears, which may be in the middle of a drag.
        if !matches!(event, Event::Fold { .. }) {
            self.end_gesture();
        }
        Some(event)
    }

    /// The small picture with this index on the gallery's page.
    pub fn thumbnail(&self, index: usize) -> Result<Presentation> {
        let thumbnail = self.offered.gallery.as_ref().and_then(|page| page.thumbnails.get(index));
        (thumbnail.ok_or_else(|| Error::internal("there is no such thumbnail"))?.picture)()
    }

    pub fn subject(&self) -> Option<&Subject> {
        self.stage.presentation()?.subject.as_ref()
    }

    pub(super) fn context(&self) -> Context<'_> {
        let [can_undo, can_redo] = self.can_undo_and_redo();
        Context {
            step: self.stage.step(),
            beat: self.stage.beat(),
            beats: self.beats(),
            style: &self.stage.style,
            colouring: self.colouring(),
            presentation: self.stage.presentation(),
            error: self.stage.error(),
            answers: &self.stage.answers,
            tab: self.tab().name,
            folds: &self.folds,
            can_undo,
            can_redo,
            is_aside_kept: self.is_aside_kept(),
        }
    }

    pub(super) fn screen(&mut self) -> Screen {
        let stage = &self.stage;
        let context = self.context();
        let at_step = stage.found().map(|found| stage.now.state.at_step(found, &context));
        let AtStep { actions, plot, listing, gallery, onward, on_number } =
            at_step.unwrap_or_default();
        let mut screen = Screen {
            picture: stage.picture,
            subject: 0,
            playing: stage
                .ready()
                .map(|ready| self.playing(ready, onward.is_some(), on_number.is_some())),
            error: stage.error().map(Into::into),
            progress: stage.answers.progress_of_picture().filter(|_| stage.ready().is_none()),
            drawing: self.drawing(),
            actions: actions.or_else(|| self.ways_out()).or_else(|| self.while_waiting()),
            remark: self.remark.clone().or_else(|| stage.presentation()?.remark.clone()),
            note: self.start_map_note(),
            plot,
            listing,
            gallery: gallery.as_ref().map(page_of),
            explorer: self.surround(&context),
        };
        give_shortcuts(screen.actions.iter_mut().flatten());
        let mut offered = Offered { onward, on_number, gallery, ..Offered::default() };
        offered.take_up("actions", screen.actions.iter_mut().flatten());
        offered.take_up("gallery", screen.gallery.iter_mut().flat_map(|page| &mut page.thumbnails));
        if let Some(surround) = &mut screen.explorer {
            let toolbar = surround.board.iter_mut().chain(&mut surround.verdict);
            offered.take_up(
                "toolbar",
                toolbar
                    .chain(&mut surround.history)
                    .chain(&mut surround.crosses)
                    .chain(&mut surround.views),
            );
            offered.take_up("offers", surround.offers.iter_mut().flatten());
            offered.take_up("panel", &mut surround.panel);
            offered.take_up("presenting", &mut surround.presenting);
            offered.take_up("restyling", &mut surround.restyling);
        }
        self.offered = offered;
        screen.subject = self.number_of_subject();
        screen
    }

    fn number_of_subject(&mut self) -> u32 {
        let is_told = match (&self.told_subject.1, self.subject()) {
            (Some(told), Some(subject)) => told.is_same_as(subject),
            (told, subject) => told.is_none() && subject.is_none(),
        };
        if !is_told {
            self.told_subject = (self.told_subject.0 + 1, self.subject().cloned());
        }
        self.told_subject.0
    }

    fn playing(
        &self,
        Ready { presentation, .. }: &Ready,
        goes_onward: bool,
        takes_numbers: bool,
    ) -> Playing {
        let (first, last) = self.stage.reach();
        Playing {
            steps: self.stage.steps,
            step: self.stage.step(),
            beat: self.stage.beat(),
            beats: if presentation.has_beats() { self.beats() } else { Beats::None },
            goes_by_landmarks: self.goes_by_landmarks()
                && presentation.last_page.is_none()
                && presentation.transport != Transport::Hidden,
            first,
            last,
            is_step_chosen: self.stage.is_step_chosen || self.stage.step() > 0,
            plays_at_once: presentation.plays_at_once,
            tempo: presentation.tempo,
            growth: presentation.growth,
            numbering: presentation.numbering,
            transport: presentation.transport,
            key_hint: presentation.key_hint,
            goes_onward,
            takes_numbers,
        }
    }

    fn drawing(&self) -> Drawing {
        let (style, tool) = (&self.stage.style, self.stage.now.state.tool());
        let mut layers = style.layers.clone();
        layers.extend(self.stage.presentation().iter().flat_map(|own| &own.layers));
        match tool {
            Tool::Brush | Tool::Pin { has_brush: true, .. } => layers.push(Extra::Holes),
            // With a tool in hand, a lens would lie over squares that are about to be chosen.
            // Under the brush the diagram would come and go, and move them.
            Tool::None if self.explorer.is_some() => layers.extend(self.aids()),
            Tool::Pin { .. } if self.explorer.is_some() => {
                layers.extend(self.aids().into_iter().filter(|&aid| aid == Extra::Diagram));
            }
            _ => {}
        }
        let paints = tool == Tool::Brush || self.stage.now.fields.text("paintable").is_some();
        let paints = paints && self.pen().is_none();
        let Style { look, palette, line, turn, .. } = *style;
        Drawing { layers, look, colouring: self.colouring(), palette, line, turn, paints }
    }

    fn ways_out(&self) -> Option<Vec<Control>> {
        let is_the_engines = ["internal", "unavailable"].contains(&self.stage.error()?.code());
        let mut ways = controls![is_the_engines.then(|| button("Try again", Event::Retry))];
        if self.stage.now.mistake.is_none() {
            ways.extend(self.stage.now.state.ways_out());
        }
        (!ways.is_empty()).then_some(ways)
    }

    fn while_waiting(&self) -> Option<Vec<Control>> {
        let is_waiting = self.stage.ready().is_none() && self.stage.error().is_none();
        Some(self.stage.now.state.while_waiting()).filter(|own| is_waiting && !own.is_empty())
    }

    fn start_map_note(&self) -> Option<String> {
        match self.stage.start_map_of(self.stage.presentation()?)?.err()? {
            Delay::Failed(error) => Some(error.to_string()),
            Delay::Waiting(progress) => {
                Some(format!("Trying each start… {}%", (100.0 * progress?.fraction) as u32))
            }
        }
    }
}

/// Each gets the first free letter that starts one of its words, or failing that any of its letters.
fn give_shortcuts<'a>(actions: impl Iterator<Item = &'a mut Control>) {
    // These skip and present.
    let mut taken = vec!['s', 'f'];
    for Control { label, widget, .. } in actions {
        let label = label.to_lowercase();
        let initials = label.split(' ').filter_map(|word| word.chars().next());
        let mut letters = initials.chain(label.chars()).chain('a'..='z');
        if let Widget::Button(button) = widget {
            button.shortcut = letters.find(|own| own.is_ascii_lowercase() && !taken.contains(own));
            taken.extend(button.shortcut);
        }
    }
}

fn page_of(Gallery { caption, colouring, thumbnails }: &Gallery) -> GalleryPage {
    let opener = |own: &super::presentation::Thumbnail| {
        button(&own.title, own.opens.clone()).holding([hint(&own.detail)])
    };
    GalleryPage {
        caption: caption.clone(),
        colouring: *colouring,
        thumbnails: thumbnails.iter().map(opener).collect(),
    }
}
