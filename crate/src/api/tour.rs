use super::{Board, FigureOptions, Move, RedGraph, Square, Window, inner, outer, outer_move};
use crate::draw::Timeline;
use crate::error::{Error, Result};
use crate::find::crosspatch;
use crate::model::aim::Published;
use crate::model::geometry::Rect;
use crate::model::plan::Method;
use crate::model::statistics::{self, Statistics};
use crate::text::notation::{self, Notation};
use crate::timelines::{self, View};
use crate::verify::tour;
use crate::words::grouped;
use std::fmt;
use std::sync::Arc;

const MAX_LINKS_WINDOW: u64 = 400_000_000;
const MAX_CROSSES_WINDOW: u64 = 4_000_000;
const MAX_STATISTICS_WINDOW: u64 = 16_000_000;
const MAX_RED_GRAPH: u64 = 1_000_000;
/// Large windows are laid out this many squares at a time, so that little memory is needed.
pub(crate) const STRIP: i32 = 1 << 19;

/// A verified tour, and the pieces and steps that build it. One from a construction takes a few
/// kilobytes, however large its board. Clones share it, and it can be sent between threads.
///
/// ```
/// use knightweave::{Answer, Notation, Request, solve};
///
/// let Answer::Found(tour) = solve(&Request::closed(&"12x18".parse()?))? else { panic!() };
/// assert_eq!((tour.piece_count(), tour.step_count()), (6, 5));
/// assert!(tour.steps().all(|step| step.removed.len() == 2 && step.added.len() == 2));
/// assert!(tour.format(Notation::Algebraic)?.starts_with("a12 "));
/// # Ok::<(), knightweave::Error>(())
/// ```
#[derive(Clone)]
pub struct Tour {
    pub(crate) tour: Arc<tour::Tour>,
    pub(crate) method: Method,
}

/// What a tour is built from: undoing all its steps leaves its pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct Piece {
    /// The smallest rectangle that holds it.
    pub window: Window,
    /// Its squares, in the order of its loops or paths.
    pub squares: Vec<Square>,
    /// Its moves.
    pub moves: Vec<Move>,
}

/// One change on the way from the pieces to the tour.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct Step {
    /// What it does, in a sentence or two.
    pub caption: String,
    /// The moves that it cuts.
    pub removed: Vec<Move>,
    /// The moves that it makes.
    pub added: Vec<Move>,
}

/// How good a tour is by the aim that it was found for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct Best {
    /// Its turns, crossings or crosses.
    pub measure: u64,
    /// Whether we have shown that no tour is better. If not, it is only the best that was found.
    pub optimal: bool,
    /// The best that others have published, where we know of one.
    pub published: Option<Published>,
}

impl Tour {
    /// The board that it covers.
    pub fn board(&self) -> Board {
        Board(self.tour.board().clone())
    }

    /// How many squares it visits.
    pub fn length(&self) -> u64 {
        self.tour.length()
    }

    /// Whether a last move leads back to the first square.
    pub fn is_closed(&self) -> bool {
        self.tour.is_closed()
    }

    /// How it was made, in words.
    pub fn method(&self) -> &str {
        &self.method.name
    }

    /// Present if the request had an aim.
    ///
    /// ```
    /// use knightweave::{Aim, Answer, Request, solve};
    ///
    /// let request = Request::closed(&"6x6".parse()?).aim(Aim::FewestTurns);
    /// let Answer::Found(tour) = solve(&request)? else { panic!() };
    /// let best = tour.best().unwrap();
    /// assert_eq!((best.measure, best.optimal), (32, true));
    /// # Ok::<(), knightweave::Error>(())
    /// ```
    pub fn best(&self) -> Option<Best> {
        let score = self.method.score.as_ref()?;
        Some(Best {
            measure: score.measure(),
            optimal: score.is_optimal(),
            published: score.published.clone(),
        })
    }

    /// The square with a number, from 1 to the length.
    pub fn square_at(&self, number: u64) -> Option<Square> {
        self.tour.square(number).map(outer)
    }

    /// The number of a square, unless it is a hole or off the board.
    pub fn number_at(&self, square: Square) -> Option<u64> {
        self.tour.number(inner(square))
    }

    /// The squares in order.
    pub fn squares(&self) -> impl Iterator<Item = Square> + '_ {
        self.tour.batches(1, self.length()).flatten().map(outer)
    }

    /// How many pieces it starts from.
    pub fn piece_count(&self) -> u64 {
        self.tour.plan().piece_count()
    }

    /// A piece, by its index from 0.
    pub fn piece(&self, index: u64) -> Option<Piece> {
        if index >= self.piece_count() {
            return None;
        }
        let strands = self.tour.plan().piece(index);
        let mut squares: Vec<_> =
            strands.iter().flat_map(|strand| &strand.squares).copied().collect();
        if squares.is_empty() {
            // The tour of a lone square has no move to find that square by.
            squares.extend(self.tour.square(1));
        }
        Some(Piece {
            window: Window::of(Rect::around(squares.iter().copied())?),
            squares: squares.into_iter().map(outer).collect(),
            moves: strands.iter().flat_map(|strand| strand.moves()).map(outer_move).collect(),
        })
    }

    /// The pieces, each worked out when its turn comes.
    pub fn pieces(&self) -> impl Iterator<Item = Piece> + '_ {
        (0..).map_while(|index| self.piece(index))
    }

    /// How many steps lead from the pieces to the tour.
    pub fn step_count(&self) -> u64 {
        self.tour.plan().step_count()
    }

    /// A step, by its index from 0.
    pub fn step(&self, index: u64) -> Option<Step> {
        if index >= self.step_count() {
            return None;
        }
        let step = self.tour.plan().step(index);
        Some(Step {
            caption: timelines::building(&self.tour, &self.method).moment(index + 1).caption.text(),
            removed: step.removed.into_iter().map(outer_move).collect(),
            added: step.added.into_iter().map(outer_move).collect(),
        })
    }

    /// The steps in order, each worked out when its turn comes.
    pub fn steps(&self) -> impl Iterator<Item = Step> + '_ {
        (0..).map_while(|index| self.step(index))
    }

    /// A byte for each square of a window, row by row, with a bit for each of its moves, clockwise
    /// from the steep one up and to the right: for the knight, two up and one right.
    ///
    /// # Errors
    ///
    /// If the window leaves the frame, or has over 400,000,000 squares.
    pub fn links(&self, window: Window) -> Result<Vec<u8>> {
        let window = self.links_window(window)?;
        let mut bytes = Vec::with_capacity(window.area() as usize);
        for strip in window.strips(STRIP) {
            bytes.extend_from_slice(self.tour.links(strip).bits());
        }
        Ok(bytes)
    }

    pub(crate) fn links_window(&self, window: Window) -> Result<Rect> {
        window.within(self.tour.board().frame(), MAX_LINKS_WINDOW)
    }

    /// The pairs of moves that share a midpoint and lie wholly in a window.
    ///
    /// # Errors
    ///
    /// If the window leaves the frame, or has over 4,000,000 squares.
    pub fn crosses(&self, window: Window) -> Result<Vec<[Move; 2]>> {
        let window = window.within(self.tour.board().frame(), MAX_CROSSES_WINDOW)?;
        let links = self.tour.links(window);
        let inside = statistics::crosses(&links, window).filter(|cross| {
            cross.iter().flat_map(|leap| leap.ends()).all(|end| window.contains(end))
        });
        Ok(inside.map(|cross| cross.map(outer_move)).collect())
    }

    /// The crosses, crossings and turns in a window.
    ///
    /// # Errors
    ///
    /// If the window leaves the frame, or has over 16,000,000 squares.
    pub fn statistics(&self, window: Window) -> Result<Statistics> {
        let window = window.within(self.tour.board().frame(), MAX_STATISTICS_WINDOW)?;
        let mut statistics = Statistics::default();
        let rules = self.tour.board().rules();
        if !rules.is_flat() {
            statistics.add(&self.tour.links(rules.wrapped_frame()), window);
            return Ok(statistics);
        }
        for strip in window.strips(STRIP) {
            statistics.add(&self.tour.links(strip.grown(2 * rules.reach())), strip);
        }
        Ok(statistics)
    }

    /// The edges of the grid on which its crosses are centred.
    ///
    /// # Errors
    ///
    /// If the frame has over 1,000,000 squares, or this is not a knight on a flat board.
    pub fn red_graph(&self) -> Result<RedGraph> {
        let board = self.tour.board();
        if !board.is_flat_knight() {
            let message = format!(
                "The red graph is for the knight on a flat board, not for a tour{}. Use crosses(window) instead.",
                board.setting()
            );
            return Err(Error::bad_option(
                if board.rules().is_flat() { "leaper" } else { "board" },
                message,
            ));
        }
        if board.frame().area() > MAX_RED_GRAPH {
            let message = format!(
                "The red graph is given for boards of up to {} squares. Use crosses(window) instead.",
                grouped(MAX_RED_GRAPH)
            );
            return Err(Error::too_large("board", message));
        }
        let links = self.tour.links(board.frame());
        Ok(RedGraph::of(board, &crosspatch::RedGraph::of_links(board, &links), &links))
    }

    /// The tour as text, which [`verify`](crate::verify) reads back.
    ///
    /// # Errors
    ///
    /// If that takes over 4,000,000 squares.
    pub fn format(&self, notation: Notation) -> Result<String> {
        notation::write(&self.tour, notation)
    }

    /// A picture of the tour, or of a step on the way to it.
    ///
    /// # Errors
    ///
    /// If the options do not fit the tour, or the figure is past its format's limits.
    pub fn figure(&self, options: &FigureOptions) -> Result<String> {
        let view = options.chosen_view();
        options.write(&view.ground(&self.tour), self.timeline(view)?)
    }

    pub(crate) fn timeline(&self, view: View) -> Result<Arc<dyn Timeline>> {
        timelines::of_tour(&self.tour, &self.method, view)
    }
}

impl fmt::Debug for Tour {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Tour").field("length", &self.length()).finish_non_exhaustive()
    }
}
