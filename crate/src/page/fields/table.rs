//! Every field that an attribute, a link or a file can have: those of a request, and then the page's own.

use super::query::{Call, REQUEST_FIELDS};
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

/// Where fields are written down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Medium {
    /// The element's attributes and properties.
    Element,
    /// The explorer's own address.
    Address,
    /// A shared link or a saved file.
    Link,
    /// A tag or an iframe that the explorer writes.
    Embed,
}

/// What it means to the explorer when a field changes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    /// Something new is asked for. Undo takes that back, and so does the browser's Back.
    Request,
    /// Something is made on the board. Undo takes it back.
    Work,
    /// Another side of the same thing is shown. Back returns from it.
    Visit,
    /// Neither takes it back by itself.
    Passing,
    /// It says how things are drawn or played, whatever the view. Undo leaves it as it is.
    Style,
}

/// The type of the element's property.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Property {
    Text,
    Number,
    /// On if its attribute is there.
    Switch,
}

#[derive(Clone, Copy, Serialize)]
pub struct Field {
    pub name: &'static str,
    pub media: &'static [Medium],
    #[serde(skip)]
    pub change: Change,
    pub property: Property,
    /// What it is when it is left out, which is then not written down. Empty text is not that.
    pub usual: Option<&'static str>,
}

const EVERYWHERE: &[Medium] = &[Medium::Element, Medium::Address, Medium::Link, Medium::Embed];
const EMBEDDED: &[Medium] = &[Medium::Element, Medium::Embed];
pub const USUAL_LAYERS: &str = "blocks coordinates";
pub const CONTROLS: &str = "caption buttons slider speed chapters zoom actions listing";

const fn field(name: &'static str, change: Change) -> Field {
    Field { name, media: EVERYWHERE, change, property: Property::Text, usual: None }
}

impl Field {
    const fn only(self, media: &'static [Medium]) -> Self {
        Self { media, ..self }
    }

    const fn typed(self, property: Property) -> Self {
        Self { property, ..self }
    }

    const fn usually(self, text: &'static str) -> Self {
        Self { usual: Some(text), ..self }
    }

    /// Whether a view reads it, and not the page round the view.
    pub fn is_for_view(&self) -> bool {
        let is_of_player = ["step", "beat", "camera", "place"].contains(&self.name);
        self.change != Style && !is_of_player && !self.has_notes()
    }

    pub fn has_notes(&self) -> bool {
        ["notes", "marks"].contains(&self.name)
    }
}

/// What the explorer's controls call the fields that a message may name.
pub const PANEL_NAMES: [(&str, &str); 10] = [
    ("kind", "Kind"),
    ("from", "Start"),
    ("to", "End"),
    ("numbers", "Clues"),
    ("symmetry", "Symmetry"),
    ("aim", "Aim for"),
    ("rule", "Rule"),
    ("ties", "Ties"),
    ("limit", "Limit"),
    ("directions", "Order and limits"),
];

use Change::{Passing, Request, Style, Visit, Work};

const PAGE_FIELDS: &[Field] = &[
    field("longest", Request).typed(Property::Switch),
    field("plan", Visit),
    field("view", Visit),
    field("mode", Visit),
    field("cell", Visit),
    field("pattern", Work),
    field("vertex", Work),
    field("ends", Work),
    field("text", Request),
    field("reading", Visit),
    field("index", Visit),
    field("doom", Visit),
    // A game is its own record, which Undo steps back through.
    field("path", Passing),
    field("pen", Passing),
    field("swaps", Work),
    field("chosen", Passing),
    field("step", Passing).typed(Property::Number),
    field("beat", Passing),
    field("beats", Style),
    field("pace", Style),
    field("layers", Style).usually(USUAL_LAYERS),
    field("look", Style).usually("plain"),
    field("colouring", Style),
    field("palette", Style).usually("rainbow"),
    field("line", Style).usually("usual"),
    // The explorer has these layers on whatever `layers` says, so that any link gains them.
    field("diagram", Style).only(&[Medium::Address, Medium::Link]).usually("on"),
    field("magnifier", Style).only(&[Medium::Address, Medium::Link]).usually("on"),
    field("speed", Style).typed(Property::Number).usually("1"),
    field("camera", Passing),
    field("turn", Style),
    field("place", Visit),
    field("theme", Style),
    field("range", Style).only(EMBEDDED),
    field("autoplay", Style).only(EMBEDDED).typed(Property::Switch),
    field("loop", Style).only(EMBEDDED).typed(Property::Switch),
    field("controls", Style).only(EMBEDDED).usually(CONTROLS),
    field("deck", Style).only(EMBEDDED).typed(Property::Switch),
    field("marks", Work),
    field("notes", Work),
    field("loading", Style).only(&[Medium::Element]),
    field("paintable", Style).only(&[Medium::Element]).typed(Property::Switch),
    field("wheel", Style).only(&[Medium::Element]).typed(Property::Switch),
    // These stay out of links, since a reader's tap would change the board.
    field("tool", Passing).only(&[Medium::Address]),
    field("pick", Passing).only(&[Medium::Address]),
    field("file", Passing).only(&[Medium::Address]),
];

/// In the order in which links, files and tags have them.
pub static FIELDS: LazyLock<Vec<Field>> = LazyLock::new(|| {
    let of_requests = REQUEST_FIELDS.iter().map(|own| {
        // No view counts in more than one way, and more effort asks nothing new.
        let media = if own.calls[0] == Call::Count { &[] } else { EVERYWHERE };
        field(own.name, if own.name == "effort" { Visit } else { Request }).only(media)
    });
    of_requests.chain(PAGE_FIELDS.iter().copied()).collect()
});
