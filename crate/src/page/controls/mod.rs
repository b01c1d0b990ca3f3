//! Controls as data. The shell draws each widget once, and sends back the key of the one that is used.

mod widgets;

pub use widgets::{Arrangement, Button, Field, Icon, Purpose, Slider, Tone, Voice, Widget, Words};

use super::event::{Event, File};
use super::fields::Text;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Control {
    /// It comes from the labels, so it is the same for as long as the control does the same thing.
    pub key: String,
    pub label: String,
    pub widget: Widget,
    pub children: Vec<Control>,
    pub is_enabled: bool,
    #[serde(skip)]
    pub act: Option<Act>,
}

/// What using a control means.
pub type Act = Rc<dyn Fn(&Entry) -> Event>;

/// What was put into a control.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Entry {
    Truth(bool),
    Number(f64),
    Text(String),
    Files(Vec<File>),
    Image(Image),
}

/// A picture that the browser has decoded, or a word that it has drawn.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Image {
    /// The file's name, or the word.
    pub name: String,
    pub width: usize,
    /// As a canvas has them.
    #[serde(with = "serde_bytes")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Uint8Array"))]
    pub bytes: Vec<u8>,
}

impl Entry {
    pub fn text(&self) -> &str {
        if let Self::Text(text) = self { text } else { "" }
    }

    pub fn is_on(&self) -> bool {
        matches!(self, Self::Truth(true))
    }
}

impl Control {
    pub fn new(label: impl Into<String>, widget: Widget) -> Self {
        let (key, children) = Default::default();
        Self { key, label: label.into(), widget, children, is_enabled: false, act: None }
    }

    /// Any of them may be `None`, for a control that does not apply.
    pub fn holding(mut self, children: impl IntoIterator<Item: Into<Option<Self>>>) -> Self {
        self.children.extend(children.into_iter().filter_map(Into::into));
        self
    }

    pub fn acting<E: Into<Event>>(self, act: impl Fn(&Entry) -> E + 'static) -> Self {
        Self { is_enabled: true, act: Some(Rc::new(move |entry| act(entry).into())), ..self }
    }

    pub fn sending(self, event: impl Into<Event>) -> Self {
        let event = event.into();
        self.acting(move |_| event.clone())
    }

    fn with_button(mut self, change: impl FnOnce(&mut Button)) -> Self {
        if let Widget::Button(button) = &mut self.widget {
            change(button);
        }
        self
    }

    pub fn icon(mut self, icon: Icon) -> Self {
        match &mut self.widget {
            Widget::Button(Button { icon: own, .. })
            | Widget::Files(Button { icon: own, .. })
            | Widget::Words(Words { icon: own, .. }) => {
                *own = Some(icon);
            }
            _ => {}
        }
        self
    }

    /// Shows this in place of the label, which stays its name.
    pub fn sign(self, sign: impl Into<String>) -> Self {
        self.with_button(|button| button.sign = Some(sign.into()))
    }

    pub fn on(self, is_on: bool) -> Self {
        self.with_button(|button| button.is_on = Some(is_on))
    }

    pub fn in_cell(self, row: i32, column: i32) -> Self {
        self.with_button(|button| button.cell = Some((row, column)))
    }

    pub fn tone(mut self, tone: Tone) -> Self {
        if let Widget::Words(words) = &mut self.widget {
            words.tone = tone;
        }
        self
    }

    /// Itself, and then all that is inside it.
    pub fn all(&self) -> Vec<&Self> {
        std::iter::once(self).chain(self.children.iter().flat_map(Self::all)).collect()
    }
}

/// A list of controls, of which any may be `None`.
macro_rules! controls {
    ($($control:expr),* $(,)?) => {
        [$(Option::<$crate::page::controls::Control>::from($control)),*]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
    };
}
pub(crate) use controls;

pub fn button(label: impl Into<String>, event: impl Into<Event>) -> Control {
    button_if(label, Some(event))
}

/// With no event it is disabled.
pub fn button_if(label: impl Into<String>, event: Option<impl Into<Event>>) -> Control {
    let button = Control::new(label, Widget::Button(Button::default()));
    match event {
        Some(event) => button.sending(event),
        None => button,
    }
}

pub fn files_button<E: Into<Event>>(
    label: &str,
    event: impl Fn(Vec<File>) -> E + 'static,
) -> Control {
    Control::new(label, Widget::Files(Button::default())).acting(move |entry| match entry {
        Entry::Files(files) => event(files.clone()).into(),
        _ => Event::Nothing,
    })
}

/// One of some buttons that each choose something. Choosing the same again changes nothing.
pub fn chip(label: impl Into<String>, is_on: bool, event: impl Into<Event>) -> Control {
    button(label, if is_on { Event::Nothing } else { event.into() }).on(is_on)
}

pub fn checkbox<E: Into<Event>>(
    label: &str,
    is_on: bool,
    event: impl Fn(bool) -> E + 'static,
) -> Control {
    Control::new(label, Widget::Checkbox { is_on }).acting(move |entry| event(entry.is_on()))
}

pub fn switch<T: Copy + PartialEq, E: Into<Event>>(
    label: &str,
    options: &[(&str, T)],
    chosen: Option<T>,
    event: impl Fn(T) -> E,
) -> Control {
    let chips = options.iter().map(|&(label, own)| chip(label, Some(own) == chosen, event(own)));
    named_layout(label, Arrangement::Segmented, chips)
}

/// Each option has a name, a label and a meaning.
pub fn menu<T: Clone + PartialEq + 'static, E: Into<Event>>(
    label: &str,
    options: &[(&str, &str, T)],
    chosen: &T,
    event: impl Fn(T) -> E + 'static,
) -> Control {
    let meanings: Vec<_> = options.iter().map(|own| (own.0.to_owned(), own.2.clone())).collect();
    let chosen = options.iter().find(|own| own.2 == *chosen).map_or("", |own| own.0).into();
    let options = options.iter().map(|own| (own.0.into(), own.1.into())).collect();
    Control::new(label, Widget::Menu { options, chosen }).acting(move |entry| {
        let meaning = meanings.iter().find(|own| own.0 == entry.text());
        meaning.map_or(Event::Nothing, |own| event(own.1.clone()).into())
    })
}

impl Slider {
    pub fn new(value: i32, least: i32, most: i32) -> Self {
        Self { value, least, most, stride: 1 }
    }

    pub fn control<E: Into<Event>>(
        self,
        label: &str,
        event: impl Fn(i32) -> E + 'static,
    ) -> Control {
        let Self { least, value, .. } = self;
        let refusal = format!("{label} takes a whole number from {least}, so it is still {value}.");
        Control::new(label, Widget::Slider(self)).acting(move |entry| match *entry {
            // No side is nearly this long, so the board refuses it, and sums of it cannot overflow.
            Entry::Number(number) if number >= 1.0 && number.fract() == 0.0 => {
                event(number.min(1e8) as i32).into()
            }
            _ => Event::Refuse(refusal.clone()),
        })
    }
}

impl Field {
    pub fn new(purpose: Purpose, text: impl Into<Text>, placeholder: impl Into<String>) -> Self {
        let (text, placeholder) = (text.into(), placeholder.into());
        Self { purpose, text, placeholder, is_wrong: false, stretches: Vec::new() }
    }

    pub fn control<E: Into<Event>>(
        self,
        label: &str,
        event: impl Fn(&str) -> E + 'static,
    ) -> Control {
        Control::new(label, Widget::Field(self)).acting(move |entry| event(entry.text()))
    }
}

pub fn words(voice: Voice, text: impl Into<String>) -> Control {
    Control::new(text, Widget::Words(Words { voice, tone: Tone::Plain, icon: None, link: None }))
}

pub fn hint(text: impl Into<String>) -> Control {
    words(Voice::Hint, text)
}

/// A paragraph of advice with a link in its middle.
pub fn hint_with_link(
    before: &str,
    (label, address): (&str, &'static str),
    after: &str,
) -> Control {
    let link = Words { voice: Voice::Plain, tone: Tone::Plain, icon: None, link: Some(address) };
    hint(before).holding([Control::new(label, Widget::Words(link)), words(Voice::Plain, after)])
}

pub fn facts(facts: impl IntoIterator<Item = (&'static str, String)>) -> Control {
    let facts = facts.into_iter().map(|(term, value)| (term.into(), value)).collect();
    Control::new("", Widget::Facts { facts })
}

pub fn progress(label: &str, fraction: f32) -> Control {
    Control::new(label, Widget::Progress { fraction })
}

pub fn named_layout(
    label: &str,
    layout: Arrangement,
    children: impl IntoIterator<Item = Control>,
) -> Control {
    Control::new(label, Widget::Layout { layout }).holding(children)
}

pub fn layout(layout: Arrangement, children: impl IntoIterator<Item = Control>) -> Control {
    named_layout("", layout, children)
}

pub fn section(title: &str, children: impl IntoIterator<Item = Control>) -> Control {
    named_layout(title, Arrangement::Section, children)
}

/// Puts a name before a control that has a name for screen readers already.
pub fn labelled(label: &str, control: Control) -> Control {
    named_layout(label, Arrangement::Labelled, [control])
}

pub fn row(children: impl IntoIterator<Item = Control>) -> Control {
    layout(Arrangement::Row, children)
}

pub fn quiet(control: Control) -> Control {
    layout(Arrangement::Quiet, [control])
}
