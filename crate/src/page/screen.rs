//! All that crosses between the shell and the page: what happened, and what to show and do.

use super::answers::Progress;
use super::controls::{Control, Entry, Image};
use super::event::File;
use super::fields::{Changes, Text};
use super::presentation::{Growth, Numbering, Plot, Tempo, Transport};
use super::talk::{Outlet, Shelf, SlideRecord};
use crate::api::Square;
use crate::draw::{Beat, Beats, Colouring, Extra, LineWidth, Look, Palette};
use crate::error::Error;
use crate::timelines::searching::Listing;
use serde::{Deserialize, Serialize, Serializer};

/// Names and texts, as links and the browser's storage have them.
pub type Pairs = Vec<(String, Text)>;

#[derive(Clone, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Input {
    /// Attributes have been set, or the player or the camera has moved.
    Set {
        #[cfg_attr(target_arch = "wasm32", tsify(type = "[string, string | undefined][]"))]
        changes: Changes,
    },
    /// A control has been used. A button has no entry.
    Use {
        key: String,
        #[cfg_attr(target_arch = "wasm32", tsify(optional))]
        entry: Option<Entry>,
    },
    /// A drag of a slider, or some typing, has ended.
    Rest,
    /// In squares from the frame's top-left corner.
    #[serde(rename_all = "camelCase")]
    Tap {
        x: f64,
        y: f64,
        is_drag: bool,
    },
    Number {
        number: f64,
    },
    /// A step past the last one.
    Onward,
    Escape,
    Undo,
    Redo,
    Progress {
        id: u32,
        progress: Progress,
    },
    /// The pause that [`Effect::Resume`] asked for is over.
    Resume,
    /// A link or a file. An address may begin with the name of a tab: it opens as it was left, or
    /// afresh if there are fields too. `theme` is the one that the site has.
    #[serde(rename_all = "camelCase")]
    Open {
        #[cfg_attr(target_arch = "wasm32", tsify(optional))]
        tab: Option<String>,
        #[cfg_attr(target_arch = "wasm32", tsify(type = "[string, string][]"))]
        fields: Pairs,
        #[cfg_attr(target_arch = "wasm32", tsify(optional))]
        theme: Option<String>,
        is_new_entry: bool,
    },
    /// The address cannot be read, so the first tab stands in.
    Home,
    Drop {
        files: Vec<File>,
    },
    DropImage {
        image: Image,
    },
    /// Adds the present view to the talk.
    AddToTalk,
    ShowTalk,
    OpenTalk {
        text: String,
    },
    /// What the browser has kept on one of its shelves.
    KeptTalk {
        shelf: Shelf,
        text: String,
    },
    #[serde(rename_all = "camelCase")]
    Present {
        is_on: bool,
    },
    /// The page may be about to close.
    Leave,
    /// The browser could not do an [`Effect::Keep`].
    Unkept {
        key: String,
    },
}

#[derive(Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Effect {
    /// Has the worker serve an order, after a pause of some milliseconds.
    Run {
        id: u32,
        #[serde(serialize_with = "as_bytes")]
        #[cfg_attr(target_arch = "wasm32", tsify(type = "Uint8Array"))]
        order: Vec<u8>,
        pause: u32,
    },
    Cancel {
        id: u32,
    },
    /// There is more to check, once the page has had a chance to draw.
    Resume,
    /// A request has ended, in a whole picture or an error.
    Settled,
    Point {
        square: Square,
    },
    #[serde(rename_all = "camelCase")]
    Say {
        text: String,
        is_error: bool,
    },
    Download {
        name: String,
        text: String,
    },
    /// `done` is what to say once it is copied.
    Copy {
        text: String,
        done: String,
    },
    /// The control with this label is to have the focus.
    Focus {
        label: String,
    },
    /// Keeps a text for the next visit.
    KeepTalk {
        shelf: Shelf,
        text: String,
    },
    /// `name` is for a file, less its ending.
    GiveTalk {
        outlet: Outlet,
        name: String,
        title: String,
        slides: Vec<SlideRecord>,
    },
    /// The board is to be brought back onto a phone's screen.
    ShowBoard,
    /// Something new has been asked for, from which Back should be able to return.
    NewEntry,
    /// Keeps some texts for as long as the browser's tab is open. There are none if they are too long.
    Keep {
        key: String,
        #[cfg_attr(target_arch = "wasm32", tsify(type = "[string, string][] | undefined"))]
        pairs: Option<Pairs>,
    },
}

fn as_bytes<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytes)
}

/// What follows from one input.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Update {
    pub screen: Screen,
    /// How the fields differ from the shell's copy. Some are long, so only changes cross.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "[string, string | undefined][]"))]
    pub fields: Changes,
    /// The same for the explorer's address.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "[string, string | undefined][]"))]
    pub address: Changes,
    pub effects: Vec<Effect>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Screen {
    /// Goes up whenever there is another timeline to fetch.
    pub picture: u32,
    /// Goes up whenever there is another subject to fetch.
    pub subject: u32,
    /// Absent until the request is answered.
    pub playing: Option<Playing>,
    pub error: Option<Failure>,
    pub progress: Option<Progress>,
    pub drawing: Drawing,
    pub actions: Option<Vec<Control>>,
    pub remark: Option<String>,
    /// What lies over the board while the start map is worked out.
    pub note: Option<String>,
    pub plot: Option<Plot>,
    pub listing: Option<Listing>,
    pub gallery: Option<GalleryPage>,
    pub explorer: Option<Surround>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Playing {
    /// Goes up whenever the steps mean something else.
    pub steps: u32,
    pub step: u64,
    pub beat: Option<Beat>,
    /// `None` if there are no beats to stop at.
    pub beats: Beats,
    /// Whether Forward and Back pass over all but the landmarks.
    pub goes_by_landmarks: bool,
    pub first: u64,
    pub last: u64,
    /// Whether the camera should go to what the step is about.
    pub is_step_chosen: bool,
    pub plays_at_once: bool,
    pub tempo: Tempo,
    pub growth: Growth,
    pub numbering: Numbering,
    pub transport: Transport,
    pub key_hint: Option<&'static str>,
    pub goes_onward: bool,
    pub takes_numbers: bool,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Drawing {
    /// Those that were asked for, and those that the view or the tool needs.
    pub layers: Vec<Extra>,
    pub look: Look,
    pub colouring: Colouring,
    pub palette: Palette,
    pub line: LineWidth,
    pub turn: Option<(f64, f64)>,
    /// Whether a drag paints, and does not pan.
    pub paints: bool,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Failure {
    pub code: String,
    pub message: String,
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub field: Option<String>,
}

impl From<&Error> for Failure {
    fn from(error: &Error) -> Self {
        let field = error.field().map(Into::into);
        Self { code: error.code().into(), message: error.to_string(), field }
    }
}

impl From<Failure> for Error {
    fn from(Failure { code, message, field }: Failure) -> Self {
        Self::relayed(&code, field, message)
    }
}

/// Each control opens the thumbnail with its index. Its label is the title, and its child's the detail.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct GalleryPage {
    pub caption: String,
    pub colouring: Colouring,
    pub thumbnails: Vec<Control>,
}

/// What the explorer has round the element.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Surround {
    pub tab: &'static str,
    pub title: &'static str,
    /// The name of the link in the site's header that stands for this tab.
    pub under: &'static str,
    pub is_tall: bool,
    pub board: Option<Control>,
    pub verdict: Vec<Control>,
    pub history: Vec<Control>,
    pub crosses: Option<Control>,
    pub views: Option<Control>,
    pub are_views_idle: bool,
    pub offers: Option<Vec<Control>>,
    pub panel: Vec<Control>,
    /// The controls of style that keep to the step on show, for a dialog.
    pub restyling: Vec<Control>,
    /// What can still be reached while presenting, when the panel cannot.
    pub presenting: Vec<Control>,
    /// Whether Escape has a choice of square to cancel.
    pub is_picking: bool,
    /// Whether it is worth saying so when the state is too long for a link.
    pub warns_of_length: bool,
    /// What a file of this view is called, less its ending.
    pub file_name: String,
}
