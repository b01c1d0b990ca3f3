use crate::draw::{Moment, Pick, Scene, Shot, Source, Timeline};
use crate::model::geometry::Links;
use crate::model::plan::Chapter;

/// Timelines one after another, each under its own title. The first is one step, with no title.
pub struct Chapters(pub Vec<(String, Box<dyn Timeline>)>);

impl Chapters {
    /// The title and timeline that a step falls in, and the step at which they start.
    fn find(&self, step: u64) -> (&str, &dyn Timeline, u64) {
        let mut first = 0;
        for (title, timeline) in &self.0 {
            if step <= first + timeline.last_step() {
                return (title, &**timeline, first);
            }
            first += timeline.last_step() + 1;
        }
        panic!("there is no step {step}")
    }
}

impl Timeline for Chapters {
    fn last_step(&self) -> u64 {
        self.0.iter().map(|(_, timeline)| timeline.last_step() + 1).sum::<u64>() - 1
    }

    fn moment(&self, step: u64) -> Moment {
        let (title, timeline, first) = self.find(step);
        let chapter = (first > 0).then(|| Chapter {
            title: title.into(),
            steps: first - 1..first + timeline.last_step(),
        });
        Moment { chapter, ..timeline.moment(step - first) }
    }

    fn draw(&self, shot: &Shot, scene: &mut Scene) {
        let (_, timeline, first) = self.find(shot.step);
        timeline.draw(&Shot { step: shot.step - first, ..*shot }, scene);
    }

    fn end_of_run(&self, step: u64) -> u64 {
        let (_, timeline, first) = self.find(step);
        first + timeline.end_of_run(step - first)
    }

    fn key_steps(&self) -> Vec<u64> {
        let mut steps = Vec::new();
        let mut first = 0;
        for (_, timeline) in &self.0 {
            steps.extend(timeline.key_steps().into_iter().map(|step| first + step));
            first += timeline.last_step() + 1;
        }
        steps
    }

    fn invitation(&self, step: u64) -> Option<&'static str> {
        let (_, timeline, first) = self.find(step);
        timeline.invitation(step - first)
    }

    fn source(&self, step: u64) -> Option<Source> {
        let (_, timeline, first) = self.find(step);
        timeline.source(step - first)
    }

    /// Later chapters may show only a part, or another board.
    fn pseudotour(&self, _: u64) -> Option<Links> {
        self.0.first()?.1.pseudotour(0)
    }

    fn pick(&self, step: u64, point: [f64; 2]) -> Option<Pick> {
        let (_, timeline, first) = self.find(step);
        timeline.pick(step - first, point)
    }
}
