//! The kinds of control that the shell knows how to draw.

use crate::page::fields::Text;
use serde::Serialize;

#[derive(Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Widget {
    /// A section that folds. Its note stands for its content while it is folded.
    #[serde(rename_all = "camelCase")]
    Group {
        note: String,
        is_open: bool,
    },
    Layout {
        layout: Arrangement,
    },
    Button(Button),
    #[serde(rename_all = "camelCase")]
    Checkbox {
        is_on: bool,
    },
    /// Each option is a name and a label.
    Menu {
        options: Vec<(String, String)>,
        chosen: String,
    },
    Slider(Slider),
    Field(Field),
    /// A button that asks for text files.
    Files(Button),
    /// A button that asks for a picture.
    Image(Button),
    Words(Words),
    Facts {
        facts: Vec<(String, String)>,
    },
    Progress {
        fraction: f32,
    },
    /// A piece in the middle of a board, and the squares that it reaches.
    Leaps {
        leaps: Vec<(i32, i32)>,
    },
    /// Its children are its rows, and theirs its cells.
    Table {
        headings: Vec<String>,
    },
    #[serde(rename_all = "camelCase")]
    Row {
        is_chosen: bool,
    },
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Arrangement {
    /// Under its label as a heading.
    Section,
    /// Folded away behind its label.
    Details,
    /// After its label.
    Labelled,
    /// Buttons of which one is on.
    Segmented,
    Row,
    /// Buttons with no border, for what few people need.
    Quiet,
    /// The same, as a section of its own that only screen readers hear the label of.
    Offer,
    Tiles,
    ThreeTiles,
    Boxes,
    List,
    Pair,
    Ends,
    Compass,
    /// A name, some small controls beside it, and a field under them.
    Entry,
    /// A list of one line each, which scrolls.
    Slides,
    /// In a frame of its own.
    Card,
}

#[derive(Clone, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Button {
    /// What it shows, where that is not its label.
    pub sign: Option<String>,
    pub icon: Option<Icon>,
    /// Present if it can be on or off.
    pub is_on: Option<bool>,
    /// Its row and column in a compass.
    pub cell: Option<(i32, i32)>,
    /// The letter that presses it.
    pub shortcut: Option<char>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Icon {
    Book,
    Check,
    Checks,
    Copy,
    Cross,
    Download,
    Folder,
    Hash,
    Left,
    MapPin,
    Minus,
    More,
    Pencil,
    Plus,
    Question,
    Redo,
    Restart,
    Scissors,
    Shuffle,
    Undo,
    Unpin,
    /// An SVG path in a box of 24.
    Drawn(String),
}

/// With a number box, into which larger numbers than `most` can be typed.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Slider {
    pub value: i32,
    pub least: i32,
    pub most: i32,
    pub stride: i32,
}

#[derive(Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Field {
    pub purpose: Purpose,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub text: Text,
    pub placeholder: String,
    pub is_wrong: bool,
    /// The same text in stretches, each with the class that marks it, to be shown behind it.
    pub stretches: Vec<(String, String)>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Purpose {
    /// One line that is asked for as it is typed.
    Board,
    /// Several lines that are asked for as they are typed.
    Tour,
    /// Several lines that wait for a button.
    Draft,
    /// One word under its label, asked for once it is entered.
    Word,
    /// The same for digits, with no label to be seen.
    Digits,
    /// Words in any language, on one line or several, that are taken as they are typed.
    Line,
    Paragraph,
    /// A word, which comes as an image of itself as it is typed.
    Lettering,
    /// One line with no label to be seen, asked for once it is entered.
    Entered,
    /// Several lines that can only be read.
    Output,
}

/// The control's label, followed by those of its children, is what it says.
#[derive(Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Words {
    pub voice: Voice,
    pub tone: Tone,
    pub icon: Option<Icon>,
    pub link: Option<&'static str>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Voice {
    /// Words within a line.
    Plain,
    /// Smaller words beside a verdict.
    Remark,
    /// The same, but not read aloud, since the caption has said it.
    Echo,
    /// It appears only if the wait is long enough to notice.
    Waiting,
    /// A paragraph of advice.
    Hint,
    /// A paragraph that is read aloud when it changes.
    Status,
    /// A part of one, which is scrolled into view as it appears.
    Outcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    Plain,
    Good,
    Bad,
    Muted,
}
