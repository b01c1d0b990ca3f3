//! A timeline as a figure: laid out with a title and a caption, and written as SVG, TikZ or Beamer.
//!
//! PNG, GIF and video need a canvas, so the shell paints those from the same layout.

mod beamer;
mod following;
mod format;
mod lines;
mod svg;
mod tex;
mod tikz;

pub use format::Format;
pub use lines::TextLine;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub use svg::layer_markup;
#[cfg(target_arch = "wasm32")]
pub use {beamer::frame_of_words, tex::unprintable};

use super::notes::Placed;
use super::{Area, Beat, Beats, Camera, Caption, Colouring, Extra, Ink, Look, Scene, Shot, Sums};
use super::{LineWidth, Palette, Theme, Timeline, landmarks};
use crate::error::{Error, Result};
use crate::model::board::Board;
use crate::model::geometry::{Rect, Square};
use crate::model::task::Start;
use crate::work::Work;
use lines::Paragraph;
use std::ops::RangeInclusive;
use std::sync::Arc;

const TITLE_SIZE: f64 = 19.0;
const CAPTION_SIZE: f64 = 15.0;
const ROOM_ROUND_TITLE: f64 = 12.0;
const ROOM_ROUND_CAPTION: f64 = 14.0;
/// A figure with text is at least this wide, however narrow its board.
const NARROWEST_TEXT: f64 = 440.0;
const LARGEST_SQUARE: f64 = 56.0;
const SMALLEST_NUMBERED_SQUARE: f64 = 44.0;
/// A board longer than this many squares grows past its usual span.
const LONGEST_FITTED: f64 = 32.0;
/// Room for the board's outline, for the files below it, and for the ranks beside it.
const OUTLINE_ROOM: f64 = 6.0;
const FILES_ROOM: f64 = 24.0;
const RANKS_ROOM: f64 = 10.0;
/// The diagram's width, as a share of the span that a board usually has.
const DIAGRAM_SHARE: f64 = 0.36;
const RANK_DIGIT_WIDTH: f64 = 9.5;

/// What a figure is to show.
#[derive(Clone)]
pub struct Brief {
    pub format: Format,
    /// Only an animation has more than one. They must be steps of the timeline.
    pub steps: RangeInclusive<u64>,
    /// Where the first step is held, if not at rest. It is then the only step.
    pub beat: Option<Beat>,
    /// Whether an animation has only the landmarks.
    pub goes_by_landmarks: bool,
    /// Which beats an animation stops at.
    pub beats: Beats,
    pub extras: Vec<Extra>,
    pub look: Look,
    pub colouring: Colouring,
    pub palette: Palette,
    pub line: LineWidth,
    pub turn: [f32; 2],
    pub theme: Theme,
    /// The part of the frame to show, if not all of it.
    pub window: Option<Rect>,
    /// Whether that part moves to each step that happens outside it.
    pub follows: bool,
    pub title: String,
    pub has_caption: bool,
    pub notes: Vec<Placed>,
    pub starts: Vec<Start>,
}

/// Where things go, in pixels.
#[derive(Clone, Copy)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Layout {
    pub width: f64,
    pub height: f64,
    /// Where the picture is, and its width and height.
    pub left: f64,
    pub top: f64,
    pub picture: (f64, f64),
    /// The board's part of the picture, and the diagram's.
    pub camera: Camera,
    pub aside: Option<Area>,
}

/// A step and a phase of it at which a figure stands still.
pub type Still = (u64, f32);

#[derive(Clone)]
pub struct Figure {
    board: Board,
    timeline: Arc<dyn Timeline>,
    brief: Brief,
    /// Those of the brief that it shows.
    steps: Vec<u64>,
    layout: Layout,
    /// For each step, how far the window has moved.
    shifts: Vec<Square>,
}

impl Figure {
    /// Fails if the brief is past the limits of its format.
    pub fn new(board: Board, timeline: Arc<dyn Timeline>, brief: Brief) -> Result<Self> {
        let window = brief.window.unwrap_or(board.frame());
        let landmarks =
            brief.goes_by_landmarks.then(|| landmarks::landmarks(&*timeline, brief.steps.clone()));
        brief.format.check_limits(&brief, window, timeline.is_sheet())?;
        let steps = landmarks.unwrap_or_else(|| brief.steps.clone().collect());
        let camera = camera(&board, &*timeline, &brief, window);
        let has_text = brief.has_caption || !brief.title.is_empty();
        let has_diagram = brief.extras.contains(&Extra::Diagram) && timeline.in_beats().is_some();
        let view = [camera.width as f32, camera.height as f32];
        let across = (DIAGRAM_SHARE * brief.format.usual_span()).round() as f32;
        let aside = has_diagram.then(|| Area::added_to(view, across));
        let corner = aside.map_or(view, |own| [own.left + own.width, own.top + own.height]);
        let picture = (f64::from(corner[0]), f64::from(corner[1]));
        let width = if has_text { picture.0.max(NARROWEST_TEXT) } else { picture.0 };
        let top = title(&brief, width).height(ROOM_ROUND_TITLE);
        let left = ((width - picture.0) / 2.0).round();
        let layout = Layout { width, height: top + picture.1, left, top, picture, camera, aside };
        let shifts = following::shifts(board.frame(), &*timeline, &brief, &steps);
        let mut figure = Self { board, timeline, brief, steps, layout, shifts };
        // Every step has room for the longest caption, so that an animation keeps its size.
        let heights = figure
            .stills()
            .into_iter()
            .map(|still| figure.set_caption(still).height(ROOM_ROUND_CAPTION));
        figure.layout.height += heights.fold(0.0, f64::max);
        Ok(figure)
    }

    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// In order. Only an animation has more than one.
    pub fn stills(&self) -> Vec<Still> {
        let Brief { beat, beats, .. } = &self.brief;
        if let Some(beat) = beat {
            return vec![(self.first_step(), beat.phase())];
        }
        let stills_of =
            |step| beats.phases(&*self.timeline, step).into_iter().map(move |phase| (step, phase));
        self.steps.iter().copied().flat_map(stills_of).collect()
    }

    /// The lines of the title and of a caption.
    pub fn lines(&self, still: Still) -> Vec<TextLine> {
        let Layout { width, top, picture, .. } = self.layout;
        let mut lines = title(&self.brief, width).placed_below(0.0);
        lines.extend(self.set_caption(still).placed_below(top + picture.1));
        lines
    }

    /// With a `density`, the dense parts come as pixels.
    pub fn scene(&self, still: Still, density: Option<f64>) -> Scene {
        let colours: Vec<_> = Ink::all().map(|ink| ink.rgb(self.brief.theme)).collect();
        let shot = Shot { density, colours: &colours, ..self.shot(still) };
        super::draw(&self.board, &*self.timeline, &shot)
    }

    fn shot(&self, (step, phase): Still) -> Shot<'_> {
        let shift = self.shifts[self.steps.partition_point(|&own| own < step)];
        let mut camera = self.layout.camera;
        camera.x += f64::from(shift.column);
        camera.y += f64::from(shift.row);
        Shot {
            phase,
            notes: &self.brief.notes,
            extras: &self.brief.extras,
            look: self.brief.look,
            colouring: self.brief.colouring,
            palette: self.brief.palette,
            line: self.brief.line,
            turn: self.brief.turn,
            starts: &self.brief.starts,
            aside: self.layout.aside,
            ..Shot::still(step, camera)
        }
    }

    pub async fn write(&self, work: &Work) -> Result<String> {
        match self.brief.format {
            Format::Svg => Ok(svg::write(self)),
            Format::Tikz => Ok(tikz::write(self)),
            Format::Beamer => beamer::write(self, work).await,
            Format::Png | Format::Gif | Format::Video => {
                Err(Error::internal("a bitmap is painted, not written"))
            }
        }
    }

    fn first_step(&self) -> u64 {
        *self.brief.steps.start()
    }

    /// What there is to say, whether or not the figure has it as a caption.
    fn description(&self, still: Still) -> Caption {
        super::caption(&self.board, &*self.timeline, &self.shot(still))
    }

    fn caption(&self, still: Still) -> Caption {
        if self.brief.has_caption { self.description(still) } else { Caption::default() }
    }

    fn set_caption(&self, still: Still) -> Paragraph {
        Paragraph::set(&self.caption(still), CAPTION_SIZE, self.layout.width)
    }
}

fn title(brief: &Brief, width: f64) -> Paragraph {
    Paragraph::set(&Caption::default().bold(&brief.title), TITLE_SIZE, width)
}

fn camera(board: &Board, timeline: &dyn Timeline, brief: &Brief, window: Rect) -> Camera {
    if timeline.is_solid() {
        let side = brief.format.usual_span();
        return Camera { x: 0.0, y: 0.0, scale: LARGEST_SQUARE, width: side, height: side };
    }
    let rows = f64::from(window.rows());
    let columns = f64::from(window.columns());
    let scale = scale(brief, rows.max(columns));
    // The edge of a part is where the user put it.
    let margin = if brief.window.is_some() { 0.0 } else { OUTLINE_ROOM };
    let [mut left, mut top, mut right, mut bottom] = [margin; 4];
    if brief.extras.contains(&Extra::Coordinates) && !timeline.is_sheet() {
        let digits = board.rows().to_string().len() as f64;
        left = (RANKS_ROOM + RANK_DIGIT_WIDTH * digits).round();
        bottom = FILES_ROOM;
        let [beside, above] = Sums::of(board, timeline).room();
        right = right.max(beside);
        top = top.max(above);
    }
    Camera {
        x: f64::from(window.left) - left / scale,
        y: f64::from(window.top) - top / scale,
        scale,
        width: (columns * scale + left + right).ceil(),
        height: (rows * scale + top + bottom).ceil(),
    }
}

/// Pixels to a square, on a board whose longer side has this many.
fn scale(brief: &Brief, side: f64) -> f64 {
    let span = brief.format.usual_span();
    let is_numbered = brief.extras.contains(&Extra::Numbers);
    let smallest = if is_numbered { SMALLEST_NUMBERED_SQUARE } else { span / LONGEST_FITTED };
    let readable = (span / side).clamp(smallest, LARGEST_SQUARE);
    readable.min(brief.format.longest_span() / side)
}

/// A number as it is written out: to some decimal places, and never as `-0`.
fn rounded(number: impl Into<f64>, places: i32) -> f64 {
    let unit = 10_f64.powi(places);
    (number.into() * unit).round() / unit + 0.0
}
