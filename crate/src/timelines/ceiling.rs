//! Why no route can be much longer than the one that was found.

use super::ProofTimeline;
use crate::draw::{Caption, Ink, Moment, Role, Scene, Shot, Timeline, board, moves};
use crate::error::{Error, Result};
use crate::model::geometry::{Rect, Square};
use crate::verify::ceiling::Shortfall;
use crate::verify::tour::Tour;
use crate::words::{counted, grouped};
use std::sync::Arc;

const GUARD: Ink = Ink::Loop(1);
const ISLAND: Ink = Ink::Loop(0);

#[derive(Clone, Copy, PartialEq)]
enum Slide {
    Question,
    Part,
    Guards,
    Islands,
    Conclusion,
}

struct Bound {
    tour: Arc<Tour>,
    slides: Vec<Slide>,
    /// The squares that are not in the part which allows the most.
    elsewhere: Vec<Square>,
}

/// It is drawn on the whole board.
pub fn timeline(tour: &Arc<Tour>) -> Result<Arc<dyn Timeline>> {
    let Some(shortfall) = tour.shortfall() else {
        let message = "The view “bound” is for a longest loop or path.";
        return Err(Error::bad_option("view", message));
    };
    let Shortfall { whole, limit, no_tour, .. } = shortfall;
    if let Some(proof) = no_tour {
        return Ok(Arc::new(ProofTimeline::new(whole, proof)));
    }
    let frame = whole.board.frame();
    let part = whole.board.with_only(limit.islands.iter().flatten().chain(&limit.guards).copied());
    let is_in_part = part.mask(frame);
    let elsewhere: Vec<_> =
        whole.board.squares().filter(|&own| !is_in_part[frame.index(own)]).collect();
    let mut slides = vec![Slide::Question];
    slides.extend((!elsewhere.is_empty()).then_some(Slide::Part));
    slides.extend([Slide::Guards, Slide::Islands].into_iter().filter(|_| !limit.guards.is_empty()));
    slides.push(Slide::Conclusion);
    Ok(Arc::new(Bound { tour: Arc::clone(tour), slides, elsewhere }))
}

/// How a route stands against all the others, in a sentence. It is empty for a whole tour.
pub fn verdict(shortfall: &Shortfall) -> Caption {
    let (noun, missing) = (shortfall.noun(), shortfall.left_out.len());
    if missing == 0 {
        return Caption::default();
    }
    let opening = Caption::plain(format!("It leaves out {}. ", counted(missing, "square")));
    match (shortfall.length() == shortfall.bound, shortfall.is_exhausted) {
        (true, _) => opening.bold(format!("No {noun} is longer")).say("."),
        (_, true) => opening
            .say("An exhaustive search found that ")
            .bold(format!("no {noun} is longer"))
            .say("."),
        _ => opening
            .say("It is the ")
            .bold("longest found")
            .say(format!(", and no {noun} has more than {}.", grouped(shortfall.bound))),
    }
}

impl Bound {
    fn shortfall(&self) -> &Shortfall {
        self.tour.shortfall().expect("it was made for one")
    }

    fn caption(&self, slide: Slide) -> Caption {
        let shortfall @ Shortfall { whole, limit, .. } = self.shortfall();
        let (noun, size) = (shortfall.noun(), whole.board.size());
        match slide {
            Slide::Question => Caption::plain(format!("This {noun} visits "))
                .bold(format!("{} of the {}", grouped(self.tour.length()), counted(size, "square")))
                .say(format!(".\nHow long could a {noun} be?")),
            Slide::Part => Caption::plain(match whole.closed {
                true => "A loop that went on to a grey square could come back only by a square that it had used.",
                false => "No move leads between the grey squares and the others.",
            })
            .say(format!("\nSo a {noun} keeps to one part of the board. This part allows the most, and has "))
            .bold(counted(size - self.elsewhere.len() as u64, "square"))
            .say("."),
            Slide::Guards => Caption::plain("Take out the ")
                .term(format!("{} marked ●", counted(limit.guards.len(), "square")), GUARD)
                .say(". The rest falls into ")
                .term(counted(limit.islands.len(), "island"), ISLAND)
                .say(format!(", with no move between them.\nA {noun} passes a marked square each time that it changes island.")),
            Slide::Islands => Caption::plain(format!("So it enters at most {}. ", counted(limit.entered, "island")))
                .say(format!("Even if those are the largest, they have {}.\n", counted(limit.in_islands(), "square")))
                .say("With the marked squares, that makes ")
                .bold(grouped(limit.length()))
                .say("."),
            Slide::Conclusion => self.conclusion(),
        }
    }

    fn conclusion(&self) -> Caption {
        let shortfall @ Shortfall { limit, bound, .. } = self.shortfall();
        let (noun, length) = (shortfall.noun(), grouped(self.tour.length()));
        let opening = match limit.length() > *bound {
            true => "Squares of two kinds take turns along a loop, so its length is even. So ",
            false => "So ",
        };
        let standing = match (self.tour.length() == *bound, shortfall.is_exhausted) {
            (true, _) => "This one has that many, and so it is a longest one.".into(),
            (_, true) => format!(
                "This one has {length}, and an exhaustive search found none that is longer."
            ),
            _ => format!("This one has {length}. Whether there is a longer one is undecided."),
        };
        Caption::plain(opening)
            .bold(format!("no {noun} has more than {}", counted(*bound, "square")))
            .say(format!(".\n{standing}"))
    }

    /// An island that is one square has a dot, and a larger one its moves.
    fn draw_islands(&self, islands: &[Vec<Square>], opacity: f32, scene: &mut Scene) {
        let (window, board) = (scene.window(), &self.shortfall().whole.board);
        let is_in_view = |square: &Square| window.contains(*square);
        let shown = board.with_only(islands.iter().flatten().copied().filter(is_in_view));
        for square in shown.squares() {
            scene.faded(Role::Region, ISLAND, 0.22 * opacity).cover(Rect::of(square));
            for next in shown.neighbours(square).filter(|&next| next > square) {
                scene.faded(Role::Option, ISLAND, 0.6 * opacity).path([square, next]);
            }
        }
    }
}

impl Timeline for Bound {
    fn last_step(&self) -> u64 {
        self.slides.len() as u64 - 1
    }

    fn moment(&self, step: u64) -> Moment {
        Moment { caption: self.caption(self.slides[step as usize]), ..Moment::default() }
    }

    fn key_steps(&self) -> Vec<u64> {
        (0..=self.last_step()).collect()
    }

    fn draw(&self, shot: &Shot, scene: &mut Scene) {
        let Shortfall { limit, left_out, .. } = self.shortfall();
        let (slide, window) = (self.slides[shot.step as usize], scene.window());
        if shot.camera.is_far() {
            return;
        }
        if matches!(slide, Slide::Question | Slide::Conclusion) {
            moves::lines(scene, &self.tour.links(window), &|_| (Ink::Path, 0.85));
            return board::left_out(left_out, shot, scene);
        }
        for &square in self.elsewhere.iter().filter(|&&own| window.contains(own)) {
            scene.faded(Role::Region, Ink::Muted, 0.5).cover(Rect::of(square));
        }
        if slide == Slide::Part {
            return;
        }
        let entered = if slide == Slide::Islands { limit.entered } else { limit.islands.len() };
        self.draw_islands(&limit.islands[..entered], shot.progress(0.0, 0.6), scene);
        board::left_out(&limit.islands[entered..].concat(), shot, scene);
        for &guard in limit.guards.iter().filter(|&&own| window.contains(own)) {
            scene.layer(Role::Mark, GUARD).dot(guard);
        }
    }
}
