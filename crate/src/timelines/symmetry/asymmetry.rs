//! Why no tour has the symmetry that was asked for, as a few slides.

use super::{draw_axes, name_of};
use crate::draw::{Caption, Ink, Moment, Role, Scene, Shot, Timeline, between};
use crate::model::board::Board;
use crate::model::geometry::{Alternation, Move, Rect, Square};
use crate::model::proof::{Obstacle, SymmetryProof};
use crate::model::symmetry::{Fold, Symmetry};
use crate::model::task::Task;
use crate::timelines::Summary;
use crate::words::{counted, grouped, listed};

/// A reason lists at most this many squares.
const MOST_SQUARES: usize = 1_000;

#[derive(Clone, Default)]
struct Slide {
    caption: Caption,
    fold: Option<Fold>,
    /// Squares with an arrow to their image.
    arrows: Vec<Square>,
    /// Squares that the caption speaks of together.
    marked: Vec<Square>,
}

pub struct Asymmetry {
    board: Board,
    slides: Vec<Slide>,
    /// What to write on the squares at the ends of arrows.
    names: Vec<(Square, String)>,
    pub reason: Summary,
}

impl Asymmetry {
    /// The proof must have been checked.
    pub fn new(task: &Task, proof: &SymmetryProof) -> Self {
        let board = &task.board;
        let kind = if task.closed { "closed" } else { "open" };
        let symmetry = task.symmetry.expect("the checker accepts no task without one");
        let claim = format!("no {kind} tour{} has a {} symmetry", board.setting(), symmetry.name());
        let place = if symmetry == Symmetry::Mirror { "axis" } else { "centre" };
        let plan = match (board.rules().is_flat(), proof.cases.len()) {
            (true, 1) | (false, 0) => {
                "Suppose that one had, and see where it takes the squares.".into()
            }
            (true, _) => "The mirror could stand either way, so take each in turn.".into(),
            (false, _) => format!("The board wraps round, so take each {place} in turn."),
        };
        let opening = Caption::plain("Claim: ").bold(&claim).say(" here.").say(format!("\n{plan}"));
        let mut slides = vec![Slide { caption: opening, ..Slide::default() }];
        for (transform, obstacle) in &proof.cases {
            slides.extend(slides_of(task, symmetry.placed(*transform, board.rules()), obstacle));
        }
        slides.extend(slides_of_the_rest(task, proof, place));
        let mut message = format!("N{} here.", &claim[1..]);
        let mut squares = Vec::new();
        for slide in &slides[1..] {
            message += &format!(" {}", slide.caption.text());
            squares.extend(slide.arrows.iter().chain(&slide.marked));
        }
        squares.dedup();
        squares.truncate(MOST_SQUARES);
        let ends = |slide: &Slide| {
            let images = slide.arrows.iter().filter_map(|&own| Some(slide.fold?.image(own)));
            images.chain(slide.arrows.clone()).collect::<Vec<_>>()
        };
        let named = slides.iter().flat_map(ends).filter(|&square| board.contains(square));
        let names = named.map(|square| (square, board.square_label(square))).collect();
        let by_ends = proof.uses_ends.then_some(&Obstacle::UnlikeEnds);
        let obstacles = proof.cases.iter().map(|(_, obstacle)| obstacle).chain(by_ends);
        let (_, kind) = obstacles.map(kind_of).max().unwrap_or(KIND_OF_BOARD);
        Self { board: board.clone(), slides, names, reason: Summary { kind, message, squares } }
    }
}

/// Why the centres or axes of a wrapped board that have no case of their own fail too.
fn slides_of_the_rest(task: &Task, proof: &SymmetryProof, place: &str) -> Vec<Slide> {
    let board = &task.board;
    let slide = |text: String, marked: &[Square]| Slide {
        caption: Caption::plain(text),
        marked: marked.to_vec(),
        ..Slide::default()
    };
    let mut slides = Vec::new();
    if !proof.cases.is_empty() && !proof.shifts.is_empty() {
        let shifts: Vec<_> = proof.shifts.iter().map(|&shift| shift_in_words(shift)).collect();
        let text = format!(
            "The board looks the same after a shift of {}. So every {place} that such shifts lead to fails in the same way.",
            shifts.join(", or of ")
        );
        slides.push(slide(text, &[]));
    }
    let mut other = if proof.cases.is_empty() { "" } else { "other " };
    if proof.uses_ends {
        let but = if proof.landmarks.is_empty() { "" } else { " that suits the holes" };
        let text = format!(
            "The two ends must change places. With the ends asked for, no {other}{place}{but} does that."
        );
        slides.push(slide(text, &task.ends));
        other = "other ";
    }
    if !proof.landmarks.is_empty() {
        let text = format!(
            "Every {other}{place} takes a marked square to a hole, or a marked hole to a square. The board itself lacks the symmetry there."
        );
        slides.push(slide(text, &proof.landmarks));
    }
    if slides.is_empty() && proof.cases.is_empty() {
        let text = format!(
            "A quarter-turn swaps rows with columns, and this {} has {} and {}. The board itself lacks this symmetry.",
            board.rules().surface.name(),
            counted(board.rows(), "row"),
            counted(board.columns(), "column"),
        );
        slides.push(slide(text, &[]));
    }
    slides
}

/// `2 rows`, or `1 row and 3 columns`.
fn shift_in_words(shift: Square) -> String {
    let parts = [(shift.row, "row"), (shift.column, "column")].into_iter();
    let parts = parts.filter(|&(count, _)| count != 0).map(|(count, noun)| counted(count, noun));
    listed(&parts.collect::<Vec<_>>())
}

const KIND_OF_BOARD: (u8, &str) = (0, "symmetry-board");

/// With several cases the deepest reason names the proof, so each name comes with its depth.
fn kind_of(obstacle: &Obstacle) -> (u8, &'static str) {
    match obstacle {
        Obstacle::NoImage(_) | Obstacle::Idle => KIND_OF_BOARD,
        Obstacle::FourEnds | Obstacle::UnlikeEnds => (1, "symmetry-ends"),
        Obstacle::TooManyFixed(_) | Obstacle::TooFewTurnabouts(_) => (2, "symmetry-middle"),
        Obstacle::Colours { .. } => (3, "symmetry-colours"),
    }
}

fn slides_of(task: &Task, fold: Fold, obstacle: &Obstacle) -> Vec<Slide> {
    let board = &task.board;
    let name = name_of(fold, board);
    let label = |square: Square| board.square_label(square);
    let first = board.first_square().unwrap_or_default();
    let slide = |caption: Caption, arrows: Vec<Square>| Slide {
        caption,
        fold: Some(fold),
        arrows,
        marked: Vec::new(),
    };
    let under = || Caption::plain("Under ").bold(&name).say(", ");
    let middles = match (task.closed, fold.order) {
        (false, _) => "An open tour is reversed, so just its middle square or move stays in place.",
        (true, 2) => {
            "A loop is either slid along itself, which moves all of it, or reversed, which leaves just two squares or moves in place."
        }
        (true, _) => "A quarter-turn can only slide a loop along itself, which moves every square.",
    };
    match obstacle {
        &Obstacle::NoImage(square) => {
            let caption = under().term(label(square), Ink::Bad).say(
                " has no image: it lands off the board. The board itself lacks this symmetry.",
            );
            vec![slide(caption, vec![square])]
        }
        Obstacle::Idle => {
            let what = match fold.order {
                2 => "no square moves at all",
                _ => "every square is back after two turns",
            };
            vec![slide(under().say(format!("{what}, so it does not count.")), Vec::new())]
        }
        Obstacle::FourEnds => {
            let caption = under().say("an end of the tour and its three images would all be ends. But a tour has only two.");
            vec![slide(caption, fold.orbit(task.ends.first().copied().unwrap_or(first)).collect())]
        }
        Obstacle::UnlikeEnds => {
            let end = task.ends[0];
            let caption =
                under().say("the two ends must change places. But ").term(label(end), Ink::Bad);
            let caption = match task.ends.get(1) {
                Some(&other) => caption.say(format!(
                    " goes to {}, not to {}.",
                    label(fold.image(end)),
                    label(other)
                )),
                None => caption.say(" stays where it is."),
            };
            vec![slide(caption, vec![end])]
        }
        Obstacle::TooManyFixed(squares) => {
            let stay = if squares.len() == 1 { "stays" } else { "stay" };
            let some_move = squares.iter().any(|&square| fold.image(square) != square);
            let when = if some_move { " when it is made twice" } else { "" };
            let caption = under()
                .term(counted(squares.len(), "square"), Ink::Bad)
                .say(format!(" {stay} in place{when}, which is too many.\n{middles}"));
            vec![Slide { marked: squares.clone(), ..slide(caption, Vec::new()) }]
        }
        Obstacle::TooFewTurnabouts(places) => {
            let caption = match places.squares.first() {
                Some(&square) => {
                    under().term(label(square), Ink::Bad).say(" alone stays in place.")
                }
                None => under().say("no square and no move stays in place."),
            };
            vec![Slide {
                marked: places.squares.clone(),
                ..slide(caption.say("\n").say(middles), Vec::new())
            }]
        }
        &Obstacle::Colours { slide: moves, square } => {
            let why = match fold.order {
                2 => {
                    "there are not two moves that stay in place, so the loop is not reversed. It slides half-way round itself:"
                }
                _ => "the loop slides a quarter of the way round itself:",
            };
            let sliding = under()
                .say(format!("{why} each square is "))
                .bold(counted(moves, "move"))
                .say(" from its image.");
            let (noun, [same, other]) = match board.alternation() {
                Alternation::Rows => {
                    ("between odd and even rows", ["rows of one kind", "rows of different kinds"])
                }
                Alternation::Columns => (
                    "between odd and even columns",
                    ["columns of one kind", "columns of different kinds"],
                ),
                _ => ("colour", ["the same colour", "different colours"]),
            };
            let (due, found) = if moves % 2 == 0 { (same, other) } else { (other, same) };
            let clash = Caption::plain(format!(
                "Every move changes {noun}, so squares {} moves apart have {due}.\nBut ",
                grouped(moves)
            ))
            .term(label(square), Ink::Bad)
            .say(" and its image ")
            .term(label(fold.image(square)), Ink::Bad)
            .say(format!(" have {found}."));
            vec![
                slide(
                    sliding,
                    fold.orbit(square).take(if fold.order == 4 { 4 } else { 1 }).collect(),
                ),
                slide(clash, vec![square]),
            ]
        }
    }
}

/// From a square to its image, stopping short of both their names.
fn draw_arrow(fold: Fold, square: Square, scene: &mut Scene) {
    let [from, to] = [square, fold.image(square)].map(|end| scene.camera.centre(end));
    let length = (to[0] - from[0]).hypot(to[1] - from[1]);
    let gap = (0.5 * scene.scale()).max(14.0);
    if length <= 2.0 * gap {
        return;
    }
    let along = |pixels: f32| between(from, to, pixels / length);
    let (tip, base) = (along(length - gap), along(length - 1.6 * gap));
    let barb =
        |side: f32| [base[0] + side * (tip[1] - base[1]), base[1] - side * (tip[0] - base[0])];
    scene.layer(Role::MarkOutline, Ink::Bad).line([along(gap), base]);
    scene.layer(Role::Arrow, Ink::Bad).line([barb(0.4), tip, barb(-0.4)]);
}

impl Timeline for Asymmetry {
    fn last_step(&self) -> u64 {
        self.slides.len() as u64 - 1
    }

    fn key_steps(&self) -> Vec<u64> {
        (0..=self.last_step()).collect()
    }

    fn moment(&self, step: u64) -> Moment {
        Moment { caption: self.slides[step as usize].caption.clone(), ..Moment::default() }
    }

    fn draw(&self, shot: &Shot, scene: &mut Scene) {
        let slide = &self.slides[shot.step as usize];
        if let Some(fold) = slide.fold {
            draw_axes(fold, &self.board, scene);
        }
        for &square in &slide.marked {
            scene.faded(Role::Region, Ink::Bad, 0.2).cover(Rect::of(square));
            scene.layer(Role::MarkOutline, Ink::Bad).frame(square, 0.9);
        }
        let Some(fold) = slide.fold else { return };
        for &square in &slide.arrows {
            draw_arrow(fold, square, scene);
            for end in Move(square, fold.image(square)).ends() {
                scene.layer(Role::MarkOutline, Ink::Bad).frame(end, 0.9);
                let name = self.names.iter().find(|named| named.0 == end);
                let (centre, text) = (scene.camera.centre(end), name.map_or("?", |named| &named.1));
                scene.layer(Role::Label, Ink::Bad).text(centre, text.into());
            }
        }
    }
}
