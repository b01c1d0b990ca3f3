//! One part of a symmetric tour being merged, and then its images swinging into place.

use super::{LazyImages, draw_axes, name_of, on_the_way};
use crate::draw::{Area, Beat, Caption, Extra, InBeats, Ink, Moment, Role, Scene, Shot, Stop};
use crate::draw::{Timeline, far, looks, moves};
use crate::model::geometry::{Links, Rect, Square};
use crate::model::plan::{Chapter, Plan, StepKind};
use crate::model::symmetry::{Fold, Images, Symmetry};
use crate::timelines::steps::{CHOSEN, CUT, Inking, JOINED, Memory, Steps, dividing};
use crate::verify::tour::Tour;
use crate::words::{counted, grouped};
use std::sync::Arc;

const fn stops_by(how: &'static str) -> [Stop; 4] {
    [
        Stop::at(Beat::Choose, "Copy"),
        Stop::at(Beat::Cut, how),
        Stop::at(Beat::Join, "Join"),
        Stop::rest("Done"),
    ]
}

/// An image cuts nothing. In that beat it swings into place, which brings the loose ends together.
const TURNING: [Stop; 4] = stops_by("Turn");
const REFLECTING: [Stop; 4] = stops_by("Reflect");

pub struct Unfolding {
    tour: Arc<Tour>,
    fold: Fold,
    /// The steps that make the first part. Each later one adds an image.
    merges: u64,
    images: LazyImages,
    memory: Memory,
}

impl Unfolding {
    /// `None` unless the tour's plan ends with a step for each image.
    pub fn of(tour: &Arc<Tour>) -> Option<Self> {
        let (fold, Plan::Woven(weave)) = (tour.fold()?, tour.plan()) else { return None };
        let merges = weave.steps().len().checked_sub(fold.order - 1)?;
        let adds_images = weave.steps()[merges..].iter().all(|step| step.kind == StepKind::Image);
        let (images, memory) = Default::default();
        adds_images.then(|| Self {
            tour: Arc::clone(tour),
            fold,
            merges: merges as u64,
            images,
            memory,
        })
    }

    /// 0 for the first part.
    fn image_of(&self, square: Square) -> u8 {
        self.images.of(&self.tour).map_or(0, |images| images.number(square))
    }

    /// How many images there are after some steps.
    fn images_after(&self, applied: u64) -> u8 {
        applied.saturating_sub(self.merges) as u8
    }

    /// The steps, as they are shown after some of them. The first part ends in the colour that it has
    /// among its images.
    fn with_steps<T>(&self, applied: u64, act: impl FnOnce(Steps) -> T) -> T {
        let (plan, made) = (self.tour.plan(), self.images_after(applied));
        let by_image = |square| Ink::Loop(self.image_of(square));
        let inking = if made == 0 {
            Inking::Tints { first: self.first_tint() }
        } else {
            Inking::Fixed(&by_image)
        };
        let is_shown = |square| self.image_of(square) <= made;
        act(Steps {
            inking,
            is_shown: &is_shown,
            ..Steps::new(self.tour.board(), plan, &self.memory)
        })
    }

    /// The plan's colour for the first part, once that is one path. The first image is joined to it.
    fn first_tint(&self) -> u8 {
        let plan = self.tour.plan();
        let square = plan.step(self.merges).squares().find(|&own| self.image_of(own) == 0);
        square.and_then(|own| plan.tint(self.merges, own)).unwrap_or(0)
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
        let caption = self.with_steps(applied, |steps| steps.caption(applied));
        match self.merges - applied {
            0 => caption.bold("One path").say(format!(" now covers the {}.", self.part())),
            left => caption.bold(counted(left, "loop")).say(" still to be merged."),
        }
    }

    fn how(&self, number: u8) -> &'static str {
        match (self.fold.symmetry, self.fold.reverses_columns()) {
            (Symmetry::QuarterTurn, _) if number > 1 => "Turn it by another quarter",
            (Symmetry::QuarterTurn, _) => "Turn a copy by a quarter",
            (Symmetry::HalfTurn, _) => "Turn a copy half round",
            (Symmetry::Mirror, true) => "Reflect a copy from left to right",
            (Symmetry::Mirror, false) => "Reflect a copy from top to bottom",
        }
    }

    fn image_caption(&self, applied: u64) -> Caption {
        let number = self.images_after(applied);
        let how = self.how(number);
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
        let latest = self.images_after(shot.step);
        let (copied, swing) = (shot.progress(0.0, CHOSEN), shot.progress(CHOSEN, CUT));
        let (joined, rested) = (shot.progress(CUT, JOINED), shot.progress(JOINED, 1.0));
        let mut patch = self.tour.plan().patch(shot.step, scene.window());
        let step = self.tour.plan().step(shot.step - 1);
        step.added.iter().for_each(|&leap| patch.links.toggle(leap));
        let is_in_place = |square| images.number(square) < latest + u8::from(swing == 1.0);
        patch.links.keep_only(&is_in_place);
        let opacity = 1.0 - 0.5 * copied + 0.3 * rested;
        moves::lines(scene, &patch.links, &|leap| (looks::ink_of_image(images, leap), opacity));
        moves::extras(scene, shot, &patch);
        if swing < 1.0 {
            let is_source = |square| images.number(square) == latest - 1;
            let sources = patch.links.moves().filter(|leap| is_source(leap.0) && is_source(leap.1));
            for leap in sources.filter(|&leap| !self.tour.board().rules().passes_seam(leap)) {
                if let Some(ends) = on_the_way(self.fold, scene, leap, swing) {
                    scene.faded(Role::Move, Ink::Loop(latest), copied - 0.5 * swing).line(ends);
                }
            }
        }
        for square in step.squares().filter(|_| swing == 1.0) {
            scene.ring(square, Ink::Loop(images.number(square)), 1.0 - rested);
        }
        for &leap in step.added.iter().filter(|_| joined > 0.0) {
            scene.faded(Role::Halo, Ink::LightSquare, 0.85).start_of(leap, joined);
            scene.layer(Role::Join, Ink::Path).start_of(leap, joined);
        }
    }
}

impl InBeats for Unfolding {
    fn stops(&self, applied: u64) -> &'static [Stop] {
        match self.images_after(applied) {
            0 if applied == 0 => &dividing::STOPS,
            0 => self.with_steps(applied, |steps| steps.stops(applied)),
            _ if self.fold.symmetry == Symmetry::Mirror => &REFLECTING,
            _ => &TURNING,
        }
    }

    fn is_first_of_its_kind(&self, applied: u64) -> bool {
        self.with_steps(applied, |steps| steps.is_first_of_its_kind(applied))
    }

    fn caption(&self, applied: u64, beat: Beat) -> Caption {
        let (part, number) = (self.part(), self.images_after(applied));
        match beat {
            Beat::Board => dividing::board_caption(self.tour.board(), self.tour.is_closed()),
            Beat::Divide => Caption::plain("The coloured squares are ")
                .bold(format!("one {part}"))
                .say(format!(
                    " of the board, and {} takes them to all the rest.",
                    name_of(self.fold, self.tour.board())
                )),
            Beat::Choose if number > 0 => Caption::plain("Lay ")
                .term("a copy", Ink::Loop(number))
                .say(format!(" over the {} {part}.", if number == 1 { "first" } else { "latest" })),
            Beat::Cut if number > 0 => {
                Caption::plain(format!("{}.\nNothing needs cutting, since ", self.how(number)))
                    .term("this image", Ink::Loop(number))
                    .say(" is a path. Rings mark the loose ends that now lie close together.")
            }
            _ => self.with_steps(applied, |steps| steps.caption_of_beat(applied, beat)),
        }
    }

    fn draw_diagram(&self, shot: &Shot, area: Area, scene: &mut Scene) {
        self.with_steps(shot.step, |steps| steps.draw_diagram(shot, area, scene));
    }
}

impl Timeline for Unfolding {
    fn in_beats(&self) -> Option<&dyn InBeats> {
        Some(self)
    }

    fn moves(&self, applied: u64, phase: f32, window: Rect) -> Option<Links> {
        let is_on_its_way = self.images_after(applied) > 0 && phase < CUT;
        let (applied, phase) = if is_on_its_way { (applied - 1, 1.0) } else { (applied, phase) };
        Some(self.with_steps(applied, |steps| steps.moves(applied, phase, window)))
    }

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
        let made = self.images_after(shot.step);
        self.with_steps(shot.step, |steps| {
            match (shot.camera.is_far(), made) {
                (true, _) if dividing::is_bare(shot) => {}
                (true, _) => far::paint_tints(scene, shot, &|square| {
                    let Ink::Loop(tint) = steps.ink(shot.step, square) else { return None };
                    (self.tour.board().contains(square) && (steps.is_shown)(square)).then_some(tint)
                }),
                (false, 0) if dividing::arrival(shot) < 1.0 => steps.draw_dividing(shot, scene),
                (false, 0) => steps.draw_strands(shot, scene),
                (false, _) => self.draw_images(shot, images, scene),
            }
            if made == 0 {
                steps.draw_step(shot, scene);
            }
        });
        if shot.shows(Extra::Blocks) && !dividing::is_bare(shot) {
            draw_axes(self.fold, self.tour.board(), scene);
        }
        if !shot.camera.is_far() && dividing::arrival(shot) >= 1.0 {
            moves::numbers_if_shown(scene, shot, &self.tour);
        }
    }
}
