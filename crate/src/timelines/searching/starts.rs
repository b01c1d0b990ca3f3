//! The starts from which a search that may not undo gets stuck.

use crate::draw::{Caption, Ink, Moment, Role, Scene, Shot, Timeline};
use crate::find::backtrack::survey::{Survey, TOUR};
use crate::model::geometry::{Rect, Square};
use crate::model::task::Task;
use crate::words::{counted, grouped};

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Tour,
    /// After this many squares.
    Stuck(u32),
    /// The colours allow no tour from it, so the rule is not to blame.
    Hopeless,
}

pub struct StartMap {
    survey: Survey,
    fates: Vec<(Square, Fate)>,
}

impl StartMap {
    pub fn new(survey: Survey) -> Self {
        let board = &survey.strategy.board;
        let mut task = Task { closed: survey.strategy.closed, ..Task::closed(board.clone()) };
        let mut is_possible = [None; 2];
        let mut fate = |start: Square, result: u32| {
            task.ends = if task.closed { Vec::new() } else { vec![start] };
            let parity = board.alternation().parity(start);
            match (result, *is_possible[parity].get_or_insert_with(|| task.colours_fit())) {
                (TOUR, _) => Fate::Tour,
                (reached, true) => Fate::Stuck(reached),
                (_, false) => Fate::Hopeless,
            }
        };
        let starts = board.squares().zip(&survey.results);
        let fates = starts.map(|(start, &result)| (start, fate(start, result))).collect();
        Self { survey, fates }
    }

    fn count(&self, fate: Fate) -> usize {
        self.fates.iter().filter(|own| own.1 == fate).count()
    }
}

impl Timeline for StartMap {
    fn last_step(&self) -> u64 {
        0
    }

    fn moment(&self, _: u64) -> Moment {
        let hopeless = self.count(Fate::Hopeless);
        let tried = self.fates.len() - hopeless;
        let kind = if self.survey.strategy.closed { "closed tour" } else { "tour" };
        if tried == 0 && hopeless == self.survey.length() {
            let caption = Caption::plain("The colours allow ")
                .term(format!("no {kind}"), Ink::Bad)
                .say(" on this board, so no search can find one from any start.");
            return Moment { caption, ..Moment::default() };
        }
        let stuck = tried - self.count(Fate::Tour);
        let who = self.survey.strategy.name_of_rule().unwrap_or("the search");
        let (failures, ink) = match stuck {
            0 => ("none".into(), Ink::Good),
            _ => (grouped(stuck), Ink::Bad),
        };
        let goal = if self.survey.strategy.closed { " and a closed tour to find" } else { "" };
        let mut caption = Caption::plain(format!("With no undoing{goal}, {who} "))
            .term(format!("fails from {failures}"), ink)
            .say(format!(" of {}", counted(tried, "start")))
            .say(if self.fates.len() < self.survey.length() { " so far.\n" } else { ".\n" });
        if stuck > 0 {
            caption = caption.say("A number is how many squares it reached from there.");
        }
        if hopeless > 0 {
            let others = counted(hopeless, "other");
            caption =
                caption.spaced().say(format!("From the {others}, the colours allow no such tour."));
        }
        Moment { caption, ..Moment::default() }
    }

    fn draw(&self, _: &Shot, scene: &mut Scene) {
        const SMALLEST_TEXT: f32 = 7.0;
        let (camera, window) = (scene.camera, scene.window());
        let digits = self.survey.length().to_string().len().max(2) as f32;
        let size = (scene.scale() * 1.1 / digits.max(2.6)).min(22.0);
        for &(square, fate) in self.fates.iter().filter(|own| window.contains(own.0)) {
            let (paper, opacity, ink, text) = match fate {
                Fate::Tour => (Ink::Good, 0.16, Ink::Good, "✓".into()),
                Fate::Stuck(reached) => (Ink::Bad, 1.0, Ink::Paper, reached.to_string()),
                Fate::Hopeless => (Ink::Muted, 0.0, Ink::Muted, "–".into()),
            };
            scene.faded(Role::Region, paper, opacity).cover(Rect::of(square));
            if size >= SMALLEST_TEXT {
                let signs = scene.layer(Role::Label, ink);
                signs.size = size;
                signs.text(camera.centre(square), text);
            }
        }
    }

    fn invitation(&self, _: u64) -> Option<&'static str> {
        Some("Choose a square to watch its run.")
    }
}
