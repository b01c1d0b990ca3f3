//! A checked tour: the whole of it at step 0, and then each of its faults.

use crate::draw::looks::{self, Finished};
use crate::draw::moves;
use crate::draw::{Caption, Ink, Moment, Role, Scene, Shot, Timeline, far};
use crate::model::geometry::{Links, Move, Rect, Square};
use crate::model::symmetry::Images;
use crate::text::diagnosis::{Fault, FaultKind, Report, Verdict};
use crate::text::numbers::Numbers;
use crate::words::{counted, grouped};
use std::sync::{Arc, OnceLock};

pub struct Faults {
    report: Arc<Report>,
    legal: Links,
    numbers: Vec<Option<u32>>,
    images: OnceLock<Option<Images>>,
}

impl Faults {
    pub fn new(report: Arc<Report>) -> Self {
        let frame = report.board.frame();
        let mut legal =
            report.tour_links().unwrap_or_else(|| Links::empty(report.board.rules(), frame));
        for leap in report.moves().filter(|leap| leap.ends().iter().all(|&end| frame.contains(end)))
        {
            if !legal.has(leap) {
                legal.toggle(leap);
            }
        }
        let mut numbers = vec![None; frame.area() as usize];
        for &(number, square) in report.steps.iter().filter(|step| frame.contains(step.1)) {
            numbers[frame.index(square)].get_or_insert(number as u32);
        }
        Self { report, legal, numbers, images: OnceLock::new() }
    }

    fn summary(&self) -> Caption {
        let report = &self.report;
        let squares = counted(report.board.size(), "square");
        let caption = match report.verdict {
            Verdict::Closed | Verdict::Open if !report.faults.is_empty() => Caption::default()
                .term("A tour, but not the one asked for.", Ink::Bad)
                .say(" ")
                .say(&report.faults[0].message),
            Verdict::Closed | Verdict::Open if report.holes_are_guessed => {
                let kind = if report.verdict == Verdict::Closed { "A closed" } else { "An open" };
                let opening =
                    Caption::default().bold(format!("{kind} tour only if the blanks are holes."));
                opening.say(format!(" It visits {squares}, and every move is legal."))
            }
            Verdict::Closed => Caption::default().term("A closed tour", Ink::Good).say(format!(
                " of {squares}{}: its ends are a move apart.",
                report.board.setting()
            )),
            Verdict::Open => Caption::default()
                .term("An open tour", Ink::Good)
                .say(format!(" of {squares}{}.", report.board.setting())),
            Verdict::Pseudotour => Caption::default().bold("A pseudotour").say(format!(
                ": every square has two moves, but they form {}.",
                counted(report.faults.len(), "loop")
            )),
            Verdict::Incomplete if report.clues().is_some() => {
                Caption::default().bold("A partly numbered board").say(format!(
                    ": {} on {squares}. As a puzzle, it asks for the missing numbers.",
                    counted(report.steps.len(), "clue")
                ))
            }
            Verdict::Incomplete if report.steps.is_empty() => Caption::default()
                .bold("Incomplete")
                .say(": the moves are legal, but they do not join up."),
            Verdict::Incomplete => Caption::default().bold("Incomplete").say(format!(
                ": {} of {squares}, and every move is legal.",
                grouped(report.steps.len())
            )),
            Verdict::Invalid => Caption::default()
                .term("Not a tour.", Ink::Bad)
                .say(" ")
                .say(&report.faults[0].message),
        };
        let unread = report.place.unread.first();
        unread
            .into_iter()
            .fold(self.with_mend(caption), |caption, unread| caption.say("\n").say(&unread.message))
    }

    fn draw_in_look(&self, shot: &Shot, scene: &mut Scene) {
        let length = self.report.board.size();
        let number = |square| self.number(square);
        let numbers = Numbers::listed(scene.window().grown(scene.rules.reach()), number)
            .over_seams(&self.legal.cropped(scene.window()), &number);
        let find_images = || Images::found_in(&self.report.board, &self.legal);
        let images = || self.images.get_or_init(find_images).as_ref();
        let ink = looks::ink_of_tour(scene, shot.colouring, length, &|| &numbers, &images);
        let ends = match (self.report.verdict, &self.report.steps[..]) {
            (Verdict::Open, [first, .., last]) => Some(Move(first.1, last.1)),
            _ => None,
        };
        let links = |window| self.legal.cropped(window);
        looks::draw(scene, shot, &Finished { links: &links, ends, ink: &ink, progress: None });
    }

    fn with_mend(&self, caption: Caption) -> Caption {
        match &self.report.mend {
            Some((change, _)) => {
                caption.say("\nOne change mends it: ").term(change, Ink::Good).say(".")
            }
            None => caption,
        }
    }
}

fn draw_fault(scene: &mut Scene, fault: &Fault, strength: f32) {
    let window = scene.window().grown(scene.rules.reach());
    let is_far = scene.camera.is_far();
    if let (FaultKind::IllegalMove, &[from, to]) = (fault.kind, &fault.squares[..]) {
        scene.faded(Role::Cut, Ink::Bad, strength).leap(Move(from, to));
    }
    let ink = if matches!(fault.kind, FaultKind::UnvisitedSquare | FaultKind::SeparateLoops) {
        Ink::Loop(4)
    } else {
        Ink::Bad
    };
    for &square in fault.squares.iter().filter(|&&square| window.contains(square)) {
        if is_far {
            scene.layer(Role::Marker, ink).dot(square);
        } else if fault.kind != FaultKind::SeparateLoops || strength == 1.0 {
            scene.faded(Role::Region, ink, 0.2 * strength).cover(Rect::of(square));
            if ink == Ink::Bad || fault.squares.len() <= 4 {
                scene.faded(Role::MarkOutline, ink, strength).frame(square, 0.9);
            }
        }
    }
}

impl Timeline for Faults {
    fn last_step(&self) -> u64 {
        self.report.faults.len() as u64
    }

    fn shows_finished_tour(&self) -> bool {
        matches!(self.report.verdict, Verdict::Closed | Verdict::Open)
    }

    fn pseudotour(&self, _: u64) -> Option<Links> {
        let is_one = self.shows_finished_tour() || self.report.verdict == Verdict::Pseudotour;
        is_one.then(|| self.legal.clone())
    }

    fn result_step(&self) -> u64 {
        0
    }

    fn number(&self, square: Square) -> Option<u64> {
        let frame = self.report.board.frame();
        frame.contains(square).then(|| self.numbers[frame.index(square)])?.map(u64::from)
    }

    fn square(&self, number: u64) -> Option<Square> {
        let numbered = self.report.steps.iter().find(|step| step.0 as u64 == number);
        numbered.map(|step| step.1).filter(|&square| self.report.board.frame().contains(square))
    }

    fn moment(&self, step: u64) -> Moment {
        let Some(fault) = step.checked_sub(1).map(|index| &self.report.faults[index as usize])
        else {
            return Moment { caption: self.summary(), ..Moment::default() };
        };
        let caption = Caption::default()
            .bold(format!("Fault {step} of {}.", self.last_step()))
            .say(" ")
            .say(&fault.message);
        let frame = self.report.board.frame();
        let focus = fault.squares.iter().find(|&&square| frame.contains(square)).map(|&square| {
            Rect::of(square).grown(self.report.board.rules().reach()).intersection(frame)
        });
        Moment { caption: self.with_mend(caption), focus, ..Moment::default() }
    }

    fn moves(&self, _: u64, _: f32, window: Rect) -> Option<Links> {
        Some(self.legal.cropped(window))
    }

    fn draw(&self, shot: &Shot, scene: &mut Scene) {
        for (step, fault) in (1..).zip(&self.report.faults) {
            // The squares beside a missing number are not at fault themselves.
            if fault.kind == FaultKind::MissingNumber
                && fault.squares.len() > 1
                && step != shot.step
            {
                continue;
            }
            draw_fault(
                scene,
                fault,
                if step == shot.step {
                    1.0
                } else if shot.step == 0 {
                    0.8
                } else {
                    0.2
                },
            );
        }
        if shot.camera.is_far() {
            return far::paint_numbers(scene, shot, false, &|square| self.number(square), u64::MAX);
        }
        let links = self.legal.cropped(scene.window());
        let opacity = if shot.step == 0 && self.report.faults.is_empty() { 0.9 } else { 0.45 };
        if self.shows_finished_tour()
            && (shot.look, shot.colouring, shot.palette, shot.line) != Default::default()
        {
            self.draw_in_look(shot, scene);
        } else {
            links.moves().for_each(|leap| scene.faded(Role::Thread, Ink::Path, opacity).leap(leap));
        }
        let numbers = Numbers::listed(scene.window(), |square| self.number(square));
        moves::numbers(scene, &numbers, u64::MAX);
        for &square in self.report.mend.iter().flat_map(|mend| &mend.1) {
            scene.layer(Role::Cursor, Ink::Good).frame(square, 1.0);
        }
    }
}
