use super::Window;
use crate::draw::figure::{Brief, Figure, Format};
use crate::draw::{Beat, Beats, Colouring, Extra, LineWidth, Look, Note, Palette, Theme, Timeline};
use crate::error::{Error, Result};
use crate::model::board::Board;
use crate::timelines::View;
use crate::words::grouped;
use crate::work::Job;
use std::ops::RangeInclusive;
use std::sync::Arc;

/// What a figure of a tour, a proof, a report or a pattern shows, and in which format.
///
/// ```
/// use knightweave::{Answer, FigureOptions, Request, Theme, solve};
///
/// let Answer::Found(tour) = solve(&Request::closed(&"12x18".parse()?))? else { panic!() };
/// let svg = tour.figure(&FigureOptions::svg().step(3).title("The third merge"))?;
/// assert!(svg.starts_with("<svg") && svg.contains("The third merge"));
/// let frame = tour.figure(&FigureOptions::beamer().range(0..=2).theme(Theme::Print))?;
/// assert!(frame.contains(r"\only<3|"));
/// # Ok::<(), knightweave::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct FigureOptions {
    pub(crate) format: Format,
    pub(crate) view: Option<View>,
    pub(crate) step: Option<u64>,
    pub(crate) beat: Option<Beat>,
    pub(crate) beats: Beats,
    /// The first step, and the last unless that is the timeline's.
    pub(crate) range: Option<(u64, Option<u64>)>,
    pub(crate) layers: Vec<Extra>,
    pub(crate) look: Look,
    pub(crate) colouring: Colouring,
    pub(crate) palette: Palette,
    pub(crate) line: LineWidth,
    pub(crate) turn: Option<[f32; 2]>,
    pub(crate) theme: Theme,
    pub(crate) window: Option<Window>,
    pub(crate) title: String,
    pub(crate) notes: Vec<Note>,
    pub(crate) has_caption: bool,
}

impl FigureOptions {
    /// An SVG document.
    pub fn svg() -> Self {
        Self {
            format: Format::Svg,
            view: None,
            step: None,
            beat: None,
            beats: Beats::None,
            range: None,
            layers: vec![Extra::Blocks, Extra::Coordinates],
            look: Look::Plain,
            colouring: Colouring::Plain,
            palette: Palette::Rainbow,
            line: LineWidth::Usual,
            turn: None,
            theme: Theme::Light,
            window: None,
            title: String::new(),
            notes: Vec::new(),
            has_caption: true,
        }
    }

    /// A TikZ picture.
    pub fn tikz() -> Self {
        Self { format: Format::Tikz, ..Self::svg() }
    }

    /// A Beamer frame, with an overlay for each step.
    pub fn beamer() -> Self {
        Self { format: Format::Beamer, ..Self::svg() }
    }

    /// By default a tour shows its merges if any step is asked for, and otherwise is finished.
    pub fn view(self, view: View) -> Self {
        Self { view: Some(view), ..self }
    }

    /// Shows the board after this many steps, in place of the result.
    pub fn step(self, step: u64) -> Self {
        Self { step: Some(step), ..self }
    }

    /// Holds the step at one of its beats, in place of its rest.
    pub fn beat(self, beat: Beat) -> Self {
        Self { beat: Some(beat), ..self }
    }

    /// Gives the beats of some steps their own overlays in a Beamer frame.
    pub fn beats(self, beats: Beats) -> Self {
        Self { beats, ..self }
    }

    /// Limits a Beamer frame to some steps.
    pub fn range(self, steps: RangeInclusive<u64>) -> Self {
        Self { range: Some((*steps.start(), Some(*steps.end()))), ..self }
    }

    /// Shows these layers, in place of the blocks and the coordinates.
    pub fn layers(self, layers: impl IntoIterator<Item = Extra>) -> Self {
        Self { layers: layers.into_iter().collect(), ..self }
    }

    /// Says how the moves of a finished tour or a pattern are drawn.
    pub fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    /// Says how they are coloured.
    pub fn colouring(self, colouring: Colouring) -> Self {
        Self { colouring, ..self }
    }

    /// Says which colours those are.
    pub fn palette(self, palette: Palette) -> Self {
        Self { palette, ..self }
    }

    /// Says how wide the line of a finished tour or a pattern is.
    pub fn line(self, line: LineWidth) -> Self {
        Self { line, ..self }
    }

    /// Turns [`View::Surface`] from its usual pose, by some degrees round and some forwards.
    pub fn turn(self, round: f32, forwards: f32) -> Self {
        Self { turn: Some([round, forwards]), ..self }
    }

    /// Sets the colours.
    pub fn theme(self, theme: Theme) -> Self {
        Self { theme, ..self }
    }

    /// Shows only a part of the board.
    pub fn window(self, window: Window) -> Self {
        Self { window: Some(window), ..self }
    }

    /// Sets a title above the board.
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: title.into(), ..self }
    }

    /// Adds marks, labels and captions of your own.
    pub fn notes(self, notes: impl IntoIterator<Item = Note>) -> Self {
        Self { notes: notes.into_iter().collect(), ..self }
    }

    /// Says whether the step's caption is set under the board, as it is by default.
    pub fn caption(self, has_caption: bool) -> Self {
        Self { has_caption, ..self }
    }

    pub(crate) fn chosen_view(&self) -> View {
        let shows_steps = self.format == Format::Beamer
            || self.step.is_some()
            || self.beat.is_some()
            || self.layers.contains(&Extra::Diagram);
        self.view.unwrap_or(if shows_steps { View::Merges } else { View::Tour })
    }

    pub(crate) fn lay_out(&self, board: &Board, timeline: Arc<dyn Timeline>) -> Result<Figure> {
        self.check_fit(board, &*timeline)?;
        Note::check_limits(&self.notes, "notes")?;
        let steps = self.steps(&*timeline)?;
        self.beat.map(|beat| beat.check(&*timeline, *steps.start())).transpose()?;
        let brief = Brief {
            follows: false,
            format: self.format,
            steps,
            beat: self.beat,
            beats: self.beats,
            extras: self.layers.clone(),
            look: self.look,
            colouring: self.colouring,
            palette: self.palette,
            line: self.line,
            turn: self.turn.unwrap_or_default(),
            theme: self.theme,
            window: self.window.map(|window| window.within(board.frame(), u64::MAX)).transpose()?,
            title: self.title.clone(),
            has_caption: self.has_caption,
            notes: self
                .notes
                .iter()
                .map(|note| note.placed(board, "notes"))
                .collect::<Result<_>>()?,
            goes_by_landmarks: false,
            starts: Vec::new(),
        };
        Figure::new(board.clone(), timeline, brief)
    }

    pub(super) fn write(&self, board: &Board, timeline: Arc<dyn Timeline>) -> Result<String> {
        let figure = self.lay_out(board, timeline)?;
        Job::new(async |work| figure.write(work).await).finish()
    }

    fn check_fit(&self, board: &Board, timeline: &dyn Timeline) -> Result<()> {
        let refuse = |field, rule| Err(Error::bad_option(field, format!("“{field}” {rule}.")));
        let is_drawn_on_solid = |layer: &Extra| {
            !matches!(layer, Extra::Numbers | Extra::Crosses | Extra::RedGraph | Extra::Graph)
        };
        match (timeline.is_solid(), self.turn) {
            (false, Some(_)) if self.view != Some(View::Surface) => {
                refuse("turn", "is for the view “surface”")
            }
            (true, Some(turn)) if !(turn[0] + turn[1]).is_finite() => {
                refuse("turn", "must be two numbers")
            }
            (true, _) if self.window.is_some() => {
                refuse("window", "must be left out in the view “surface”")
            }
            (true, _) if !self.layers.iter().all(is_drawn_on_solid) => {
                refuse("layers", "cannot have numbers, crosses or the graph in the view “surface”")
            }
            _ if self.notes.iter().any(|note| note.along) && !timeline.shows_finished_tour() => {
                refuse("notes", "can hide a message only along a finished tour, on the flat board")
            }
            _ if self.beats != Beats::None
                && (self.format != Format::Beamer || self.beat.is_some()) =>
            {
                refuse("beats", "is for the format beamer, with no “beat”")
            }
            _ if self.layers.contains(&Extra::Diagram) && timeline.in_beats().is_none() => {
                refuse("layers", "can have the diagram only for the merges of a tour")
            }
            _ if self.layers.contains(&Extra::RedGraph) && board.rules().keeps_colour() => {
                refuse("layers", "cannot have the red graph for a piece that keeps to one colour")
            }
            _ => self.look.check(board),
        }
    }

    fn steps(&self, timeline: &dyn Timeline) -> Result<RangeInclusive<u64>> {
        let last_step = timeline.last_step();
        let bounds = match last_step {
            0 => "of 0, since this view has no steps".into(),
            _ => format!("from 0 to {}", grouped(last_step)),
        };
        if self.format == Format::Beamer && self.step.is_none() && self.beat.is_none() {
            let (first, last) = self.range.unwrap_or((0, None));
            let last = last.unwrap_or(last_step);
            if first > last || last > last_step {
                return Err(Error::bad_option(
                    "range",
                    format!("“range” must be two steps in order, {bounds}."),
                ));
            }
            return Ok(first..=last);
        }
        if self.range.is_some() {
            let message =
                "“range” must be left out, unless the format is beamer and there is no step.";
            return Err(Error::bad_option("range", message));
        }
        let is_dividing = matches!(self.beat, Some(Beat::Board | Beat::Divide));
        let step = self.step.unwrap_or(if is_dividing { 0 } else { timeline.result_step() });
        if step > last_step {
            return Err(Error::bad_option(
                "step",
                format!("“step” must be a whole number {bounds}."),
            ));
        }
        Ok(step..=step)
    }
}
