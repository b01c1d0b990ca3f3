//! How often a search that may not undo finds a tour, against the size of the board.

use crate::draw::chart::{point, write};
use crate::draw::{Caption, Ink, Moment, Role, Scene, Shot, Timeline};
use crate::find::backtrack::survey::{Runs, Survey};
use crate::model::board::Board;
use crate::model::geometry::Square;
use crate::words::{counted, listed};

/// For each tie-break, in the survey's order. The lines differ in more than colour.
const SERIES: [(&str, Ink, Role); 3] = [
    ("by order", Ink::Loop(0), Role::Move),
    ("at random", Ink::Loop(1), Role::Cut),
    ("outward", Ink::Loop(2), Role::Join),
];
/// The same, where a score is set beside Warnsdorff's rule with two of its tie-breaks.
const BESIDE_A_SCORE: [(&str, &str); 3] = [
    ("Warnsdorff", "for Warnsdorff’s"),
    ("your rule", "for yours"),
    ("outward", "for his with ties broken outward"),
];
/// The sheet, and the sides of the plot on it, in squares.
const SHEET: (i32, i32) = (16, 24);
const LEFT: f64 = 2.6;
const RIGHT: f64 = 19.6;
const TOP: f64 = 0.8;
const BOTTOM: f64 = 13.2;

pub struct Plot(pub Survey);

impl Plot {
    pub fn sheet() -> Board {
        Board::rectangle(SHEET.0, SHEET.1)
    }

    fn sides(&self) -> &[i32] {
        match &self.0.runs {
            Runs::Sizes { sides, .. } => sides,
            Runs::Starts(_) => &[],
        }
    }

    fn x(&self, side: i32) -> f64 {
        LEFT + (RIGHT - LEFT) * f64::from(side) / f64::from(self.0.strategy.board.rows())
    }

    /// Where they do not, a rate of 0 would say nothing of the rule.
    fn colours_fit(&self, side: i32) -> bool {
        self.0.on_side(side).task().colours_fit()
    }

    fn share(&self, side_index: usize, series: usize) -> Option<f64> {
        let [tours, runs] = self.0.rate(side_index, series);
        (runs > 0 && self.colours_fit(self.sides()[side_index])).then(|| tours as f64 / runs as f64)
    }

    /// The name by a series' line, and the words after its figure.
    fn names(&self, series: usize) -> (&'static str, &'static str) {
        let name = SERIES[series].0;
        if self.0.strategy.score.is_some() { BESIDE_A_SCORE[series] } else { (name, name) }
    }

    /// `65% by order`, for each series that has a point at a side.
    fn readings(&self, side_index: usize) -> Vec<(String, Ink)> {
        let reading = |(series, &(_, ink, _)): (usize, &(&str, Ink, Role))| {
            let percent = (100.0 * self.share(side_index, series)?).round();
            Some((format!("{percent}% {}", self.names(series).1), ink))
        };
        SERIES.iter().enumerate().filter_map(reading).collect()
    }

    fn draw_axes(&self, scene: &mut Scene) {
        for quarter in 0..=4 {
            let y = height_of(f64::from(quarter) / 4.0);
            let ends = [LEFT, RIGHT].map(|x| point(scene, x, y));
            scene.faded(Role::Outline, Ink::Edge, if quarter == 0 { 1.0 } else { 0.4 }).line(ends);
            write(
                scene,
                Role::Coordinate,
                Ink::Muted,
                [LEFT - 1.3, y],
                format!("{}%", 25 * quarter),
            );
        }
        for &side in self.sides() {
            write(
                scene,
                Role::Coordinate,
                Ink::Muted,
                [self.x(side), BOTTOM + 0.8],
                side.to_string(),
            );
        }
        let middle = [LEFT.midpoint(RIGHT), BOTTOM + 2.0];
        write(scene, Role::Coordinate, Ink::Muted, middle, "Side of the board".into());
    }
}

fn height_of(share: f64) -> f64 {
    BOTTOM + (TOP - BOTTOM) * share
}

impl Timeline for Plot {
    fn last_step(&self) -> u64 {
        0
    }

    fn is_sheet(&self) -> bool {
        true
    }

    fn label(&self, square: Square) -> String {
        let distance = |side: i32| (self.x(side) - f64::from(square.column) - 0.5).abs() as i64;
        let sides = self.sides().iter().enumerate();
        let Some((index, side)) = sides.min_by_key(|side| distance(*side.1)) else {
            return String::new();
        };
        if !self.colours_fit(*side) {
            return format!("{side}×{side}: the colours allow no such tour");
        }
        let readings: Vec<_> = self.readings(index).into_iter().map(|reading| reading.0).collect();
        format!("{side}×{side}: {}", listed(&readings))
    }

    fn moment(&self, _: u64) -> Moment {
        let largest = self.sides().iter().rposition(|&side| self.colours_fit(side)).unwrap_or(0);
        let side = self.sides()[largest];
        let who = self.0.strategy.name_of_rule().unwrap_or("a search with no rule");
        let kind = if self.0.strategy.closed { "a closed tour" } else { "a tour" };
        let runs = counted(self.0.rate(largest, SERIES.len() - 1)[1], "run");
        let mut caption = Caption::plain(format!(
            "How often {who} finds {kind}{} from a corner, with no undoing, in {runs} for each point.\n",
            self.0.strategy.board.setting()
        ));
        let readings = self.readings(largest);
        if !readings.is_empty() {
            let lead = if self.0.strategy.score.is_some() { "On" } else { "By tie-break, on" };
            caption = caption.say(format!("{lead} {side}×{side}: ")).terms(&readings).say(".");
        }
        let left_out = self.sides().iter().filter(|&&side| !self.colours_fit(side)).count();
        if left_out > 0 {
            let boards = counted(left_out, "board");
            caption = caption
                .spaced()
                .say(format!("The plot leaves out {boards} whose colours allow no such tour."));
        }
        Moment { caption, ..Moment::default() }
    }

    fn draw(&self, _: &Shot, scene: &mut Scene) {
        /// In squares.
        const LINE_HEIGHT: f64 = 1.0;
        self.draw_axes(scene);
        let mut names = Vec::new();
        for (series, (_, ink, role)) in SERIES.into_iter().enumerate() {
            let place =
                |(index, &side)| Some([self.x(side), height_of(self.share(index, series)?)]);
            let places: Vec<_> = self.sides().iter().enumerate().filter_map(place).collect();
            let points: Vec<_> = places.iter().map(|&[x, y]| point(scene, x, y)).collect();
            scene.layer(Role::Mark, ink).points.extend(points.as_flattened());
            scene.layer(role, ink).line(points);
            names.extend(places.last().map(|last| (last[1], self.names(series).0, ink)));
        }
        // Each name stands by the end of its line, or just under the name above.
        names.sort_by(|one, other| one.0.total_cmp(&other.0));
        let mut highest_free = 0.0;
        for (y, name, ink) in names {
            let y = y.max(highest_free);
            write(scene, Role::Label, ink, [RIGHT + 2.3, y], name.into());
            highest_free = y + LINE_HEIGHT;
        }
    }
}
