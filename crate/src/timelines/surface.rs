//! The finished tour on the surface that its board stands for.

use super::symmetry::LazyImages;
use super::walk::Walk;
use crate::draw::solid::Solid;
use crate::draw::{Caption, Extra, Ink, Moment, Scene, Shot, Timeline, looks, notes};
use crate::error::{Error, Result};
use crate::model::board::Board;
use crate::model::geometry::Surface;
use crate::text::numbers::Numbers;
use crate::verify::tour::Tour;
use crate::words::{counted, grouped};
use std::cell::LazyCell;
use std::sync::Arc;

/// More moves than this would merge into one colour, and could not be turned smoothly.
const LARGEST_FRAME: u64 = 3_600;

pub struct OnSurface {
    tour: Arc<Tour>,
    images: LazyImages,
}

impl OnSurface {
    pub fn check(board: &Board) -> Result<()> {
        if board.rules().is_flat() {
            let message = "The view “surface” needs a board that wraps round, such as torus:8x12.";
            return Err(Error::bad_option("view", message));
        }
        if board.frame().area() > LARGEST_FRAME {
            let limit = grouped(LARGEST_FRAME);
            let message =
                format!("The view “surface” is limited to {limit} squares, such as 60×60.");
            return Err(Error::too_large("view", message));
        }
        Ok(())
    }

    pub fn new(tour: &Arc<Tour>) -> Result<Self> {
        Self::check(tour.board())
            .map(|()| Self { tour: Arc::clone(tour), images: LazyImages::default() })
    }
}

impl Timeline for OnSurface {
    fn last_step(&self) -> u64 {
        0
    }

    fn is_solid(&self) -> bool {
        true
    }

    fn flattened(&self) -> Option<Arc<dyn Timeline>> {
        Some(Arc::new(Walk::finished(&self.tour, Caption::default())))
    }

    fn invitation(&self, _: u64) -> Option<&'static str> {
        Some("Drag to turn it.")
    }

    fn moment(&self, _: u64) -> Moment {
        let board = self.tour.board();
        let [article, kind] =
            if self.tour.is_closed() { ["A ", "closed"] } else { ["An ", "open"] };
        let how = match board.rules().surface {
            Surface::Flat | Surface::Cylinder => "The left side is joined to the right.",
            Surface::Torus => "The left side is joined to the right, and the top to the bottom.",
            Surface::Moebius => "The left side is turned over, and joined to the right.",
            Surface::Klein => {
                "The top is joined to the bottom. That tube passes through its own wall, to meet itself the other way round."
            }
        };
        let caption = Caption::plain(article).bold(format!("{kind} tour")).say(format!(
            " of {}{}.\n{how}",
            counted(self.tour.length(), "square"),
            board.setting()
        ));
        Moment { caption, ..Moment::default() }
    }

    fn draw(&self, shot: &Shot, scene: &mut Scene) {
        let tour = &self.tour;
        let links = tour.links(tour.board().frame());
        scene.start_inset(tour.board());
        scene.density = None;
        let numbers = LazyCell::new(|| Numbers::of(tour, &links));
        let images = || self.images.of(tour);
        let ink = looks::ink_of_tour(scene, shot.colouring, tour.length(), &|| &numbers, &images);
        let mut solid = Solid::new(tour.board(), scene, shot.turn);
        links.moves().for_each(|leap| solid.add_move(leap, shot.palette.in_place_of(ink(leap))));
        if let Some(ends) = tour.loose_ends() {
            solid.add_dot(ends.0, Ink::Good);
            solid.add_dot(ends.1, Ink::Path);
        }
        notes::mark_solid(self, shot, &mut solid);
        solid.draw(scene, !shot.shows(Extra::NoSquares));
    }
}
