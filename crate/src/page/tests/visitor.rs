//! Stands in for the shell, the worker and the browser.

use crate::draw::{self, Beat, Camera, Extra, Shot};
use crate::error::Result;
use crate::model::board::Board;
use crate::model::geometry::{Move, Square};
use crate::page::controls::{Control, Entry, Widget};
use crate::page::event::File;
use crate::page::fields::{Fields, Medium};
use crate::page::presentation::{Growth, Presentation};
use crate::page::screen::{Effect, Input, Pairs, Screen, Update};
use crate::page::{Page, serve};
use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};

/// Enough for any job that a test waits for.
const USUAL_PATIENCE: u64 = 2_000_000_000;

type Replies = HashMap<(Vec<u8>, u64), Option<Result<Vec<u8>>>>;

thread_local! {
    /// By each order and the patience that it was given. One that outlasted that has no reply.
    static REPLIES: RefCell<Replies> = RefCell::default();
}

pub struct Visitor {
    pub page: Page,
    pub screen: Screen,
    /// All that the shell was asked to do since the latest action.
    pub effects: Vec<Effect>,
    /// How many jobs the worker takes after each action, and how much work it does on each.
    pub jobs_at_a_time: usize,
    pub patience: u64,
    jobs: VecDeque<(u32, Vec<u8>)>,
    kept: BTreeMap<String, Pairs>,
    /// The browser's history. The last entry is the address.
    pub entries: Vec<Fields>,
    wanted_address: Fields,
}

/// All that is seen of a figure.
#[derive(Debug, PartialEq)]
pub struct Picture {
    pub caption: String,
    pub steps: (u64, u64),
    pub actions: Vec<String>,
    /// A hash of the scene's shapes.
    pub shapes: u64,
}

/// Reads `board=8x8&view=play`.
pub fn fields(link: &str) -> Fields {
    Fields::of(link.split('&').filter_map(|field| field.split_once('=')))
}

pub fn file(name: &str, text: &str) -> File {
    File { name: name.into(), text: text.into(), refusal: None }
}

/// Fails unless a text has all these parts, in this order.
#[track_caller]
pub fn assert_says(text: impl AsRef<str>, parts: &[&str]) {
    let text = text.as_ref();
    let rest = parts.iter().try_fold(text, |rest, part| Some(rest.split_once(part)?.1));
    assert!(rest.is_some(), "{parts:?} is not in {text:?}");
}

fn opening(fields: &Fields) -> Input {
    Input::Open { tab: None, fields: fields.pairs(), theme: None, is_new_entry: false }
}

fn text_of(control: &Control) -> String {
    let parts = control.all().into_iter().map(|own| match &own.widget {
        Widget::Facts { facts } => {
            facts.iter().map(|(term, value)| format!("{term}: {value}. ")).collect()
        }
        _ => own.label.clone(),
    });
    parts.collect::<Vec<_>>().join(" ")
}

impl Visitor {
    fn of(mut page: Page) -> Self {
        let Update { screen, effects, .. } = page.update(Input::Resume);
        let (jobs, kept, wanted_address) = Default::default();
        let entries = vec![Fields::default()];
        let mut visitor = Self {
            page,
            screen,
            effects: Vec::new(),
            jobs_at_a_time: usize::MAX,
            patience: USUAL_PATIENCE,
            jobs,
            kept,
            entries,
            wanted_address,
        };
        effects.into_iter().for_each(|effect| visitor.carry_out(effect));
        visitor
    }

    /// An explorer that has opened nothing yet.
    pub fn new() -> Self {
        let mut visitor = Self::of(Page::explorer(Vec::new()));
        visitor.wanted_address = visitor.page.written(Medium::Address);
        visitor
    }

    pub fn at(link: &str) -> Self {
        let mut visitor = Self::new();
        visitor.open(&fields(link));
        visitor
    }

    pub fn figure(attributes: Fields) -> Self {
        Self::of(Page::figure(attributes))
    }

    pub fn open(&mut self, fields: &Fields) -> &mut Self {
        self.send(opening(fields))
    }

    pub fn send(&mut self, input: Input) -> &mut Self {
        self.effects.clear();
        let update = self.page.update(input);
        self.take(update);
        self.wait()
    }

    /// Lets the worker take its share of jobs.
    pub fn wait(&mut self) -> &mut Self {
        for _ in 0..self.jobs_at_a_time {
            let Some((id, order)) = self.jobs.pop_front() else { break };
            let work = |(order, patience): &(Vec<u8>, u64)| match serve(order) {
                Ok(mut job) => job.run_until(*patience),
                Err(error) => Some(Err(error)),
            };
            let key = (order, self.patience);
            if let Some(reply) =
                REPLIES.with_borrow_mut(|known| known.entry(key).or_insert_with_key(work).clone())
            {
                let update = self.page.answered(id, reply);
                self.take(update);
            }
        }
        self
    }

    fn take(&mut self, Update { screen, address, effects, .. }: Update) {
        self.screen = screen;
        self.wanted_address.apply(address);
        let resumes = effects.iter().any(|effect| matches!(effect, Effect::Resume));
        if effects.iter().any(|effect| matches!(effect, Effect::NewEntry)) {
            self.entries.push(Fields::default());
        }
        *self.entries.last_mut().unwrap() = self.wanted_address.clone();
        effects.into_iter().for_each(|effect| self.carry_out(effect));
        if resumes {
            let update = self.page.update(Input::Resume);
            self.take(update);
        }
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect.clone() {
            Effect::Run { id, order, .. } => self.jobs.push_back((id, order)),
            Effect::Cancel { id } => self.jobs.retain(|job| job.0 != id),
            Effect::Keep { key, pairs: Some(pairs) } => drop(self.kept.insert(key, pairs)),
            Effect::Keep { key, pairs: None } => drop(self.kept.remove(&key)),
            _ => {}
        }
        self.effects.push(effect);
    }

    pub fn back(&mut self) -> &mut Self {
        if self.entries.len() > 1 {
            self.entries.pop();
        }
        self.open(&self.address().clone())
    }

    pub fn reload(&mut self) -> &mut Self {
        self.send(Input::Leave);
        self.page = Page::explorer(self.kept.clone().into_iter().collect());
        (self.jobs, self.wanted_address) = Default::default();
        self.open(&self.address().clone())
    }

    pub fn go_to_tab(&mut self, name: &str) -> &mut Self {
        self.send(Input::Open {
            tab: Some(name.into()),
            fields: Vec::new(),
            theme: None,
            is_new_entry: true,
        })
    }

    pub fn address(&self) -> &Fields {
        self.entries.last().unwrap()
    }

    /// Every control on the screen, and all that is inside them.
    pub fn controls(&self) -> Vec<&Control> {
        let screen = &self.screen;
        let mut all: Vec<_> = screen.actions.iter().flatten().collect();
        all.extend(screen.gallery.iter().flat_map(|page| &page.thumbnails));
        if let Some(own) = &screen.explorer {
            all.extend(own.views.iter().filter(|_| !own.are_views_idle).chain(&own.board));
            all.extend(
                own.verdict
                    .iter()
                    .chain(&own.history)
                    .chain(&own.crosses)
                    .chain(&own.presenting)
                    .chain(own.offers.iter().flatten())
                    .chain(&own.panel),
            );
        }
        all.into_iter().flat_map(Control::all).collect()
    }

    /// A label may be led by the end of its key, as in `Look/Plain`.
    fn enabled(&self, label: &str) -> Option<&Control> {
        let is_named = |own: &&Control| {
            own.is_enabled && own.key.trim_end_matches('′').ends_with(&format!("/{label}"))
        };
        let mut named = self.controls().into_iter().filter(is_named).collect::<Vec<_>>();
        named.sort_by_key(|own| matches!(own.widget, Widget::Group { .. }));
        named.first().copied()
    }

    pub fn offers(&self, label: &str) -> bool {
        self.enabled(label).is_some()
    }

    fn key_of(&self, label: &str) -> String {
        let keys = || {
            self.controls()
                .iter()
                .filter(|own| own.is_enabled)
                .map(|own| &own.key)
                .collect::<Vec<_>>()
        };
        self.enabled(label)
            .unwrap_or_else(|| panic!("“{label}” is not among {:?}", keys()))
            .key
            .clone()
    }

    pub fn press(&mut self, label: &str) -> &mut Self {
        self.send(Input::Use { key: self.key_of(label), entry: None })
    }

    /// Goes on with a gesture.
    pub fn drag(&mut self, label: &str, entry: Entry) -> &mut Self {
        self.send(Input::Use { key: self.key_of(label), entry: Some(entry) })
    }

    pub fn enter(&mut self, label: &str, entry: Entry) -> &mut Self {
        let mut effects = std::mem::take(&mut self.drag(label, entry).effects);
        effects.append(&mut self.send(Input::Rest).effects);
        self.effects = effects;
        self
    }

    pub fn write(&mut self, label: &str, text: &str) -> &mut Self {
        self.enter(label, Entry::Text(text.into()))
    }

    pub fn slide(&mut self, label: &str, value: i32) -> &mut Self {
        self.enter(label, Entry::Number(value.into()))
    }

    pub fn set(&mut self, link: &str) -> &mut Self {
        let changes = fields(link).pairs().into_iter().map(|(name, text)| (name, Some(text)));
        self.send(Input::Set { changes: changes.collect() })
    }

    pub fn board(&self) -> &Board {
        let stage = &self.page.stage;
        stage.presentation().map(|own| &own.board).or(stage.bare_board()).expect("there is a board")
    }

    pub fn tap_at(&mut self, Square { row, column }: Square) -> &mut Self {
        self.send(Input::Tap {
            x: f64::from(column) + 0.5,
            y: f64::from(row) + 0.5,
            is_drag: false,
        })
    }

    /// Some squares by their names. They may be holes.
    pub fn tap(&mut self, names: &str) -> &mut Self {
        for name in names.split(' ') {
            let whole = Board::rectangle(self.board().rows(), self.board().columns());
            self.tap_at(whole.parse_square(name, "square").unwrap());
        }
        self
    }

    /// Off its middle, where it may cross another.
    pub fn tap_move(&mut self, Move(from, to): Move) -> &mut Self {
        let along = |from: i32, to: i32| f64::from(from) * 0.62 + f64::from(to) * 0.38 + 0.5;
        self.send(Input::Tap {
            x: along(from.column, to.column),
            y: along(from.row, to.row),
            is_drag: false,
        })
    }

    /// Empty if the field is left out.
    pub fn field(&self, name: &str) -> &str {
        self.page.stage.now.fields.get(name).unwrap_or_default()
    }

    pub fn step(&self) -> u64 {
        self.page.stage.step()
    }

    pub fn is_whole(&self) -> bool {
        self.screen.playing.as_ref().is_some_and(|own| own.growth == Growth::Whole)
    }

    pub fn caption(&self) -> String {
        match (&self.screen.gallery, &self.screen.error, self.page.stage.presentation()) {
            (Some(gallery), ..) => gallery.caption.clone(),
            (_, Some(error), _) => error.message.clone(),
            (.., presentation) => presentation.map(|own| self.caption_of(own)).unwrap_or_default(),
        }
    }

    fn caption_of(&self, Presentation { board, timeline, .. }: &Presentation) -> String {
        let camera = Camera { x: 0.0, y: 0.0, scale: 20.0, width: 400.0, height: 400.0 };
        let shot = Shot {
            phase: self.page.stage.beat().map_or(1.0, Beat::phase),
            extras: &self.screen.drawing.layers,
            notes: self.page.stage.ready().map_or(&[], |ready| &ready.notes),
            ..Shot::still(self.step(), camera)
        };
        draw::caption(board, &**timeline, &shot).text()
    }

    pub fn last_step(&mut self) -> &mut Self {
        self.set("step=9e15")
    }

    pub fn verdict(&self) -> String {
        self.screen
            .explorer
            .iter()
            .flat_map(|own| &own.verdict)
            .map(text_of)
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// All the words in the side panel.
    pub fn panel(&self) -> String {
        self.screen
            .explorer
            .iter()
            .flat_map(|own| &own.panel)
            .map(text_of)
            .collect::<Vec<_>>()
            .join("\n")
    }

    pub fn remark(&self) -> &str {
        self.screen.remark.as_deref().unwrap_or_default()
    }

    /// The notice that the latest action gave.
    pub fn notice(&self) -> &str {
        let said = self
            .effects
            .iter()
            .rev()
            // As in the shell, a new entry in the history clears what was said before it.
            .take_while(|own| !matches!(own, Effect::NewEntry))
            .find_map(|own| if let Effect::Say { text, .. } = own { Some(text) } else { None });
        said.map_or("", |text| text)
    }

    pub fn file_name(&self) -> &str {
        &self.screen.explorer.as_ref().unwrap().file_name
    }

    /// The squares of the tour on show, in the order of their numbers.
    pub fn numbering(&self) -> Vec<Square> {
        let presentation = self.page.stage.presentation().expect("there is a picture");
        (1..=presentation.board.size())
            .map_while(|number| presentation.timeline.square(number))
            .collect()
    }

    /// Without what only helps with the tool in hand.
    pub fn picture(&self) -> Option<Picture> {
        let (ready, playing) = self.page.stage.ready().zip(self.screen.playing.as_ref())?;
        let (board, drawing) = (&ready.presentation.board, &self.screen.drawing);
        let scale = 480.0 / f64::from(board.rows().max(board.columns()));
        let camera = Camera { x: 0.0, y: 0.0, scale: scale.max(12.0), width: 480.0, height: 480.0 };
        let mut extras = drawing.layers.clone();
        extras.retain(|layer| !matches!(layer, Extra::Holes | Extra::Magnifier));
        let step = playing.step.min(ready.presentation.timeline.last_step());
        let shot = Shot {
            extras: &extras,
            look: drawing.look,
            colouring: drawing.colouring,
            palette: drawing.palette,
            line: drawing.line,
            notes: &ready.notes,
            ..Shot::still(step, camera)
        };
        let mut shapes = DefaultHasher::new();
        for layer in draw::draw(board, &*ready.presentation.timeline, &shot).layers {
            (layer.ink.name(), layer.texts).hash(&mut shapes);
            layer.points.iter().for_each(|length| length.to_bits().hash(&mut shapes));
        }
        let actions = self.screen.actions.iter().flatten().map(|own| own.label.clone()).collect();
        Some(Picture {
            caption: self.caption(),
            steps: (playing.step, playing.last),
            actions,
            shapes: shapes.finish(),
        })
    }
}
