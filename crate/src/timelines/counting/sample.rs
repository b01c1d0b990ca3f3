//! A bar chart of a measure over some tours that were drawn at random.

use crate::draw::chart::{point, write};
use crate::draw::{Caption, Ink, Moment, Role, Scene, Shot, Timeline};
use crate::model::board::Board;
use crate::model::geometry::Square;
use crate::model::statistics::Statistics;
use crate::words::counted;
use std::ops::RangeInclusive;

/// The sheet, and the sides of the chart on it, in squares.
const SHEET: (i32, i32) = (15, 22);
const LEFT: f64 = 1.0;
const RIGHT: f64 = 21.0;
const TOP: f64 = 2.4;
const BOTTOM: f64 = 12.2;
const MOST_TICKS: u64 = 10;
const OWN: Ink = Ink::Loop(1);

#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    Turns,
    Crossings,
    Crosses,
}

impl Measure {
    pub const NAMED: [(&'static str, Self); 3] =
        [("turns", Self::Turns), ("crossings", Self::Crossings), ("crosses", Self::Crosses)];

    fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }

    fn of(self, statistics: &Statistics) -> u64 {
        match self {
            Self::Turns => statistics.turns,
            Self::Crossings => statistics.crossings,
            Self::Crosses => statistics.crosses,
        }
    }
}

pub struct Sample {
    measure: Measure,
    /// In order. There is at least one.
    values: Vec<u64>,
    /// That of the visitor's own tour.
    own: Option<u64>,
}

impl Sample {
    pub fn sheet() -> Board {
        Board::rectangle(SHEET.0, SHEET.1)
    }

    pub fn new(measure: Measure, tours: &[Statistics], own: Option<Statistics>) -> Self {
        let mut values: Vec<_> = tours.iter().map(|tour| measure.of(tour)).collect();
        values.sort_unstable();
        Self { measure, values, own: own.map(|own| measure.of(&own)) }
    }

    fn least_and_most(&self) -> (u64, u64) {
        (self.values[0], self.values[self.values.len() - 1])
    }

    fn range(&self) -> RangeInclusive<u64> {
        let (least, most) = self.least_and_most();
        self.own.map_or(least..=most, |own| least.min(own)..=most.max(own))
    }

    fn bar_width(&self) -> f64 {
        (RIGHT - LEFT) / self.range().count() as f64
    }

    fn x(&self, value: u64) -> f64 {
        LEFT + ((value - self.range().start()) as f64 + 0.5) * self.bar_width()
    }

    fn tours_with(&self, value: u64) -> usize {
        self.values.iter().filter(|&&own| own == value).count()
    }
}

impl Timeline for Sample {
    fn last_step(&self) -> u64 {
        0
    }

    fn is_sheet(&self) -> bool {
        true
    }

    fn label(&self, square: Square) -> String {
        let distance = |value: &u64| (self.x(*value) - f64::from(square.column) - 0.5).abs();
        let nearest = self.range().min_by(|one, other| distance(one).total_cmp(&distance(other)));
        let value = nearest.unwrap_or_default();
        format!("{} with {value} {}", counted(self.tours_with(value), "tour"), self.measure.name())
    }

    fn moment(&self, _: u64) -> Moment {
        let (name, (least, most)) = (self.measure.name(), self.least_and_most());
        let mean = self.values.iter().sum::<u64>() as f64 / self.values.len() as f64;
        let mut caption = Caption::default()
            .term(format!("{} tours", self.values.len()), Ink::Loop(0))
            .say(format!(" were drawn at random. They have from {least} to {most} {name}, and {mean:.1} on average."));
        if let Some(own) = self.own {
            let fewer = self.values.partition_point(|&value| value < own);
            let more = self.values.len() - fewer - self.tours_with(own);
            caption = caption.say("\n").term("Your tour", OWN);
            caption = caption.say(format!(
                " has {own}. Of the sample, {fewer} have fewer and {more} have more."
            ));
        }
        Moment { caption, ..Moment::default() }
    }

    fn draw(&self, _: &Shot, scene: &mut Scene) {
        let tallest = self.range().map(|value| self.tours_with(value)).max().unwrap_or(1);
        let half_width = (0.42 * self.bar_width()).min(1.0);
        let stride = (self.range().count() as u64).div_ceil(MOST_TICKS);
        for value in self.range() {
            let height = (BOTTOM - TOP) * self.tours_with(value) as f64 / tallest as f64;
            let [left, top] = point(scene, self.x(value) - half_width, BOTTOM - height);
            let [right, bottom] = point(scene, self.x(value) + half_width, BOTTOM);
            if height > 0.0 {
                scene.layer(Role::Region, Ink::Loop(0)).points.extend([
                    left,
                    top,
                    right - left,
                    bottom - top,
                ]);
            }
            if value % stride == 0 {
                write(
                    scene,
                    Role::Coordinate,
                    Ink::Muted,
                    [self.x(value), BOTTOM + 0.8],
                    value.to_string(),
                );
            }
        }
        let axis = [LEFT, RIGHT].map(|x| point(scene, x, BOTTOM));
        scene.layer(Role::Outline, Ink::Edge).line(axis);
        let title = format!("Number of {}", self.measure.name());
        write(scene, Role::Coordinate, Ink::Muted, [LEFT.midpoint(RIGHT), BOTTOM + 2.0], title);
        if let Some(x) = self.own.map(|own| self.x(own)) {
            let line = [TOP - 0.8, BOTTOM].map(|y| point(scene, x, y));
            scene.layer(Role::Cut, OWN).line(line);
            let place = [x.clamp(LEFT + 1.2, RIGHT - 1.2), TOP - 1.6];
            write(scene, Role::Label, OWN, place, "Your tour".into());
        }
    }
}
