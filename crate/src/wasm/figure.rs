//! Figures: as a caller's options ask for them, and as the page's own dialogs do.

use super::job::JobHandle;
use super::options::Unchecked;
use super::orders::JobResult;
use super::shot::SceneRecord;
use super::timeline::{TimelineHandle, ViewName};
use super::{from_js, to_js};
use crate::api::{FigureOptions, Window};
use crate::draw::figure::{Brief, Figure, Format, Layout, TextLine, frame_of_words, unprintable};
use crate::draw::{Beat, Beats, Colouring, Extra, Form, LineWidth, Look, Note, Palette, Theme};
use crate::error::Result;
use crate::page::fields::given::{Given, MAX_SAFE_INTEGER, Options};
use crate::page::style::{COLOURINGS, LOOKS};
use crate::timelines::View;
use crate::work::Job;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

const OPTIONS: [&str; 19] = [
    "format",
    "view",
    "step",
    "beat",
    "beats",
    "range",
    "layers",
    "look",
    "colouring",
    "palette",
    "line",
    "turn",
    "theme",
    "window",
    "title",
    "notes",
    "caption",
    "signal",
    "onProgress",
];
const FORMATS: [(&str, Format); 3] =
    [("svg", Format::Svg), ("tikz", Format::Tikz), ("beamer", Format::Beamer)];
const VIEWS: [(&str, View); 7] = [
    ("bound", View::Bound),
    ("merges", View::Merges),
    ("walk", View::Walk),
    ("tour", View::Tour),
    ("proof", View::Tour),
    ("surface", View::Surface),
    ("circle", View::Circle),
];
const THEMES: [(&str, Theme); 3] =
    [("light", Theme::Light), ("dark", Theme::Dark), ("print", Theme::Print)];

fn read(options: &Ts<Unchecked>) -> Result<FigureOptions> {
    let options = Options::read(Given::of("options", options), "{ step: 3 }", &OPTIONS)?;
    let usual = FigureOptions::svg();
    Ok(FigureOptions {
        format: options.get("format", |format| format.choice(&FORMATS))?.unwrap_or(usual.format),
        view: options.get("view", |view| view.choice(&VIEWS))?,
        step: options.get("step", step)?,
        beat: options.get("beat", |beat| beat.choice(&Beat::NAMED))?,
        beats: options.get("beats", |beats| beats.choice(&Beats::NAMED))?.unwrap_or_default(),
        range: options.get("range", range)?,
        layers: options.get("layers", layers)?.unwrap_or(usual.layers),
        look: options.get("look", |look| look.choice(&LOOKS))?.unwrap_or(usual.look),
        colouring: options
            .get("colouring", |colouring| colouring.choice(&COLOURINGS))?
            .unwrap_or(usual.colouring),
        palette: options.get("palette", |own| own.choice(&Palette::NAMED))?.unwrap_or_default(),
        line: options.get("line", |own| own.choice(&LineWidth::NAMED))?.unwrap_or_default(),
        turn: options.get("turn", turn)?,
        theme: options.get("theme", |theme| theme.choice(&THEMES))?.unwrap_or(usual.theme),
        window: options.get("window", Given::window)?,
        title: options.get("title", Given::text)?.unwrap_or(usual.title),
        notes: options.get("notes", |notes| Note::read_list(&notes.json()?))?.unwrap_or_default(),
        has_caption: options.get("caption", Given::flag)?.unwrap_or(usual.has_caption),
    })
}

fn turn(turn: Given) -> Result<[f32; 2]> {
    let [round, forwards] = turn.pair("two angles in degrees, as [round, forwards]")?;
    Ok([round.number()? as f32, forwards.number()? as f32])
}

fn step(step: Given) -> Result<u64> {
    step.whole(0, MAX_SAFE_INTEGER)
}

/// An end that is left out, or infinite, is the timeline's own.
fn range(range: Given) -> Result<(u64, Option<u64>)> {
    let mut ends = range.items("two steps, as [first, last]")?.into_iter();
    let first = ends.next().map_or(Ok(None), |first| first.optional(step))?;
    let last = match ends.next() {
        Some(last) if !last.is_infinite() => last.optional(step)?,
        _ => None,
    };
    Ok((first.unwrap_or(0), last))
}

fn layers(layers: Given) -> Result<Vec<Extra>> {
    // The others need more than an answer to draw.
    let mut drawn = Extra::NAMED.to_vec();
    drawn.retain(|(_, layer)| !matches!(layer, Extra::Starts | Extra::Counts));
    layers.items("a list")?.into_iter().map(|layer| layer.choice(&drawn)).collect()
}

/// Which of its subject's timelines a caller's options ask for.
#[wasm_bindgen(js_name = figureView)]
pub fn figure_view(options: &Ts<Unchecked>) -> Result<Ts<ViewName>> {
    Ok(to_js(&match read(options)?.chosen_view() {
        View::Merges => ViewName::Merges,
        View::Walk => ViewName::Walk,
        View::Tour => ViewName::Tour,
        View::Circle => ViewName::Circle,
        View::Bound => ViewName::Bound,
        View::Surface => ViewName::Surface,
    }))
}

/// The characters of a title that pdflatex will print as their codes.
#[wasm_bindgen(js_name = unprintableInTex)]
pub fn unprintable_in_tex(title: &str) -> String {
    unprintable(title)
}

#[wasm_bindgen(js_name = frameOfWords)]
pub fn beamer_frame_of_words(title: &str, words: &str) -> String {
    frame_of_words(title, words)
}

/// A figure of the view on the page.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BriefRecord {
    format: Format,
    steps: (u64, u64),
    #[tsify(optional)]
    beat: Option<Beat>,
    #[tsify(optional)]
    beats: Option<Beats>,
    #[tsify(optional)]
    goes_by_landmarks: Option<bool>,
    layers: Vec<Extra>,
    #[tsify(optional)]
    look: Option<Look>,
    #[tsify(optional)]
    colouring: Option<Colouring>,
    #[tsify(optional)]
    palette: Option<Palette>,
    #[tsify(optional)]
    line: Option<LineWidth>,
    #[tsify(optional)]
    turn: Option<(f32, f32)>,
    theme: Theme,
    #[tsify(optional)]
    window: Option<Window>,
    #[tsify(optional)]
    follows: Option<bool>,
    #[tsify(optional)]
    title: Option<String>,
    caption: bool,
}

/// The weights of a figure's plain text and of its terms.
#[derive(Serialize, Tsify)]
pub struct Lettering {
    weights: (u32, u32),
    lines: Vec<TextLine>,
}

/// Each step and phase at which a figure stands still.
#[derive(Serialize, Tsify)]
pub struct Stills(Vec<(u64, f32)>);

#[wasm_bindgen(js_name = Figure)]
pub struct FigureHandle(Figure);

#[wasm_bindgen(js_class = Figure)]
impl FigureHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(of: &TimelineHandle, brief: &Ts<BriefRecord>) -> Result<Self> {
        let brief = from_js(brief)?;
        let last = brief.steps.1.min(of.timeline.last_step());
        let brief = Brief {
            format: brief.format,
            steps: brief.steps.0.min(last)..=last,
            beat: brief.beat,
            beats: brief.beats.unwrap_or_default(),
            extras: brief.layers,
            look: brief.look.unwrap_or_default(),
            colouring: brief.colouring.unwrap_or_default(),
            palette: brief.palette.unwrap_or_default(),
            line: brief.line.unwrap_or_default(),
            turn: brief.turn.unwrap_or_default().into(),
            theme: brief.theme,
            window: brief
                .window
                .map(|window| window.within(of.board.frame(), u64::MAX))
                .transpose()?,
            follows: brief.follows.unwrap_or(false),
            title: brief.title.unwrap_or_default(),
            has_caption: brief.caption,
            notes: of.notes.clone(),
            goes_by_landmarks: brief.goes_by_landmarks.unwrap_or(false),
            starts: of.starts.to_vec(),
        };
        Figure::new(of.board.clone(), of.timeline.clone(), brief).map(Self)
    }

    #[wasm_bindgen(js_name = fromOptions)]
    pub fn from_options(of: &TimelineHandle, options: &Ts<Unchecked>) -> Result<Self> {
        read(options)?.lay_out(&of.board, of.timeline.clone()).map(Self)
    }

    pub fn layout(&self) -> Ts<Layout> {
        to_js(&self.0.layout())
    }

    pub fn stills(&self) -> Ts<Stills> {
        to_js(&Stills(self.0.stills()))
    }

    /// `step` must be one of the figure's, as for `scene`.
    pub fn lettering(&self, step: f64, phase: f32) -> Ts<Lettering> {
        let weights = (Form::Text.font_weight(), Form::Bold.font_weight());
        to_js(&Lettering { weights, lines: self.0.lines((step as u64, phase)) })
    }

    pub fn scene(&self, step: f64, phase: f32, density: Option<f64>) -> Ts<SceneRecord> {
        to_js(&self.0.scene((step as u64, phase), density).into())
    }

    /// Uses the figure up.
    pub fn write(self) -> JobHandle {
        JobHandle(Job::new(async move |work| self.0.write(work).await.map(JobResult::Figure)))
    }
}
