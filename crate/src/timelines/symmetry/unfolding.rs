//! One part of a symmetric tour being merged, and then its images swinging into place.

use super::{LazyImages, draw_axes, name_of, on_the_way};
use crate::draw::{Caption, Extra, Ink, Moment, Role, Scene, Shot, Timeline, far, looks, moves};
use crate::model::geometry::{Links, Rect, Square};
use crate::model::plan::{Chapter, Plan, StepKind};
use crate::model::symmetry::{Fold, Images, Symmetry};
use crate::timelines::steps::Steps;
use crate::verify::tour::Tour;
use crate::words::{counted, grouped};
use std::sync::Arc;

/// Where in a step's animation the image has arrived, and its joins begin.
const ARRIVAL: f32 = 0.7;

pub struct Unfolding {
    tour: Arc<Tour>,
    fold: Fold,
    /// The steps that make the first part. Each later one adds an image.
    merges: u64,
    images: LazyImages,
}

impl Unfolding {
    /// `None` unless the tour's plan ends with a step for each image.
    pub fn of(tour: &Arc<Tour>) -> Option<Self> {
        let (fold, Plan::Woven(weave)) = (tour.fold()?, tour.plan()) else { return None };
        let merges = weave.steps().len().checked_sub(fold.order - 1)?;
        let adds_images = weave.steps()[merges..].iter().all(|step| step.kind == StepKind::Image);
        let images = LazyImages::default();
        adds_images.then(|| Self { tour: Arc::clone(tour), fold, merges: merges as u64, images })
    }

    fn steps(&self) -> Steps<'_> {
        Steps { board: self.tour.board(), plan: self.tour.plan() }
    }

    fn part(&self) -> &'static str {
        if self.fold.order == 4 { "quarter" } else { "half" }
    }

    fn opening_caption(&self) -> Caption {
        let part = self.part();
        let caption = Caption::plain(format!("Only one {part} is to be made: "))
            .bold(name_of(self.fold, self.tour.board()))
            .say(" gives the rest.\n");
        match self.merges {
            0 => caption.say(format!("One path covers this {part}.")),
            loops => caption
                .say("A path and ")
                .bold(counted(loops, "loop"))
                .say(format!(" cover this {part}.")),
        }
    }

    fn merge_caption(&self, applied: u64) -> Caption {
        let caption = self.steps().caption(applied);
        match self.merges - applied {
            0 => caption.bold("One path").say(format!(" now covers the {}.", self.part())),
            left => caption.bold(counted(left, "loop")).say(" still to be merged."),
        }
    }

    fn image_caption(&self, applied: u64) -> Caption {
        let number = (applied - self.merges) as u8;
        let how = match (self.fold.symmetry, self.fold.reverses_columns()) {
            (Symmetry::QuarterTurn, _) if number > 1 => "Turn it by another quarter",
            (Symmetry::QuarterTurn, _) => "Turn a copy by a quarter",
            (Symmetry::HalfTurn, _) => "Turn a copy half round",
            (Symmetry::Mirror, true) => "Reflect a copy from left to right",
            (Symmetry::Mirror, false) => "Reflect a copy from top to bottom",
        };
        let (board, step) = (self.tour.board(), self.tour.plan().step(applied - 1));
        let joins: Vec<_> =
            step.added.iter().map(|&leap| (board.move_name(leap), Ink::Path)).collect();
        let caption = Caption::plain(format!("{how}, and join "))
            .term("this image", Ink::Loop(number))
            .say(" on with ")
            .terms(&joins)
            .say(".");
        if applied < self.last_step() {
            return caption;
        }
        let kind = if self.tour.is_closed() { "closed" } else { "open" };
        let squares = grouped(self.tour.length());
        let tour = format!("one symmetric {kind} tour of {squares} squares{}", board.setting());
        caption.say("\nThat makes ").bold(tour).say(".")
    }

    fn draw_images(&self, shot: &Shot, images: &Images, scene: &mut Scene) {
        let latest = (shot.step - self.merges) as u8;
        let swing = shot.beat(0.0, ARRIVAL);
        let mut patch = self.tour.plan().patch(shot.step, scene.window());
        let step = self.tour.plan().step(shot.step - 1);
        step.added.iter().for_each(|&leap| patch.links.toggle(leap));
        let is_in_place = |square| images.number(square) < latest + u8::from(swing == 1.0);
        patch.links.keep_only(&is_in_place);
        moves::lines(scene, &patch.links, &|leap| (looks::ink_of_image(images, leap), 1.0));
        moves::extras(scene, shot, &patch, |_| true);
        if swing < 1.0 {
            let is_source = |square| images.number(square) == latest - 1;
            let sources = patch.links.moves().filter(|leap| is_source(leap.0) && is_source(leap.1));
            for leap in sources.filter(|&leap| !self.tour.board().rules().passes_seam(leap)) {
                if let Some(ends) = on_the_way(self.fold, scene, leap, swing) {
                    scene.layer(Role::Move, Ink::Loop(latest)).line(ends);
                }
            }
        }
        let joining = shot.beat(ARRIVAL, 1.0);
        for &leap in step.added.iter().filter(|_| joining > 0.0) {
            scene.faded(Role::Halo, Ink::LightSquare, 0.85).start_of(leap, joining);
            scene.layer(Role::Join, Ink::Path).start_of(leap, joining);
        }
    }
}

impl Timeline for Unfolding {
    fn last_step(&self) -> u64 {
        self.tour.plan().step_count()
    }

    fn number(&self, square: Square) -> Option<u64> {
        self.tour.number(square)
    }

    fn square(&self, number: u64) -> Option<Square> {
        self.tour.square(number)
    }

    fn pseudotour(&self, _: u64) -> Option<Links> {
        Some(self.tour.links(self.tour.board().frame()))
    }

    fn so_far(&self, applied: u64) -> Option<String> {
        let made = 1 + applied.saturating_sub(self.merges);
        (applied < self.last_step()).then(|| counted(made, self.part()))
    }

    fn key_steps(&self) -> Vec<u64> {
        let mut steps: Vec<_> = [0].into_iter().chain(self.merges..=self.last_step()).collect();
        steps.dedup();
        steps
    }

    /// An image is to be seen whole, and its joins are thick enough without a lens.
    fn detail(&self, applied: u64) -> Option<Rect> {
        self.moment(applied).focus.filter(|_| applied <= self.merges)
    }

    fn moment(&self, applied: u64) -> Moment {
        let chapter =
            |title: &str, steps| (self.merges > 0).then(|| Chapter { title: title.into(), steps });
        if applied == 0 {
            return Moment { caption: self.opening_caption(), ..Moment::default() };
        }
        let board = self.tour.board();
        if applied > self.merges {
            let chapter = chapter("Its images", self.merges..self.last_step());
            let caption = self.image_caption(applied);
            return Moment { caption, focus: Some(board.frame()), chapter, brisk: false };
        }
        Moment {
            caption: self.merge_caption(applied),
            focus: board.rules().focus(self.tour.plan().step(applied - 1).squares()),
            chapter: chapter(&format!("One {}", self.part()), 0..self.merges),
            brisk: false,
        }
    }

    fn draw(&self, shot: &Shot, scene: &mut Scene) {
        let Some(images) = self.images.of(&self.tour) else { return };
        let made = shot.step.saturating_sub(self.merges) as u8;
        let is_first = |square| images.number(square) == 0;
        match (shot.camera.is_far(), made) {
            (true, 0) => far::paint_tints(scene, shot, &|square| {
                self.tour.plan().tint(shot.step, square).filter(|_| is_first(square))
            }),
            (true, _) => far::paint_tints(scene, shot, &|square| {
                Some(images.number(square)).filter(|&number| number <= made)
            }),
            (false, 0) => drop(self.steps().draw_strands(shot, &is_first, scene)),
            (false, _) => self.draw_images(shot, images, scene),
        }
        if made == 0 {
            self.steps().draw_step(shot, scene);
        }
        if shot.shows(Extra::Blocks) {
            draw_axes(self.fold, self.tour.board(), scene);
        }
        if !shot.camera.is_far() {
            moves::numbers_if_shown(scene, shot, &self.tour);
        }
    }
}
