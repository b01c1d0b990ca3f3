//! A race as three boards side by side. Each step gives all three methods the same work.

use super::panel::on_sheet;
use super::{Searching, picture};
use crate::draw::{Caption, Ink, Moment, Role, Scene, Shot, Timeline, moves};
use crate::error::Result;
use crate::find::backtrack::race::Race;
use crate::find::backtrack::{RunStatus, Searcher};
use crate::model::board::Board;
use crate::model::geometry::Move;
use crate::verify::claim::Conclusion;
use crate::words::{counted, grouped};
use std::sync::{MutexGuard, PoisonError};

const MERGING: usize = 2;
/// Each step allows this much more work than the one before, so that millions take little time.
const GROWTH: (u64, u64) = (9, 8);

pub struct Lanes {
    searches: [Searching; 2],
    merging: Conclusion,
    /// The visits that merging had made when it had its loops.
    covering: u64,
    /// The visits that each method had made when it ended.
    totals: [u64; 3],
    /// The visits that each step allows.
    budgets: Vec<u64>,
}

impl Lanes {
    pub fn new(Race { searches: [plain, by_rule], merging, merging_visits }: Race) -> Result<Self> {
        let totals = [plain.end().visits, by_rule.end().visits, merging_visits[1]];
        let mut budgets = vec![1];
        while let Some(&latest) = budgets.last()
            && let Some(next_end) = totals.into_iter().filter(|&total| total > latest).min()
        {
            budgets.push(next_end.min((latest * GROWTH.0).div_ceil(GROWTH.1)));
        }
        Ok(Self {
            searches: [Searching::new(plain)?, Searching::new(by_rule)?],
            merging: merging.check()?.conclusion,
            covering: merging_visits[0],
            totals,
            budgets,
        })
    }

    fn names(&self) -> [&'static str; 3] {
        let has_score = self.searches[1].strategy().score.is_some();
        ["Backtracking", if has_score { "Your rule" } else { "Warnsdorff’s rule" }, "Merging"]
    }

    fn board(&self) -> &Board {
        &self.searches[0].strategy().board
    }

    /// The width of a lane, and the height of a line of text and of the gap between lanes.
    fn measures(&self) -> (i32, i32) {
        let width = self.board().columns().max(self.board().rows() * 2 / 3).max(6);
        (width, (width + 5) / 8)
    }

    pub fn sheet(&self) -> Board {
        let (width, line) = self.measures();
        Board::rectangle(self.board().rows() + 4 * line, 3 * width + 2 * line)
    }

    fn searcher(&self, lane: usize, budget: u64) -> MutexGuard<'_, Searcher> {
        let Searching { recording, searcher, .. } = &self.searches[lane];
        let mut searcher = searcher.lock().unwrap_or_else(PoisonError::into_inner);
        recording.seek_first(&mut searcher, &|position| position.visits >= budget);
        searcher
    }

    fn ending(&self, lane: usize) -> (&'static str, Ink) {
        let status = match (self.searches.get(lane), &self.merging) {
            (Some(search), _) => search.status,
            (None, Conclusion::Found(..)) => RunStatus::Found,
            (None, Conclusion::Undecided) => RunStatus::Stopped,
            (None, _) => RunStatus::Exhausted,
        };
        match status {
            RunStatus::Found => ("found a tour", Ink::Good),
            RunStatus::Exhausted => ("showed there is none", Ink::Bad),
            RunStatus::Stuck => ("got stuck", Ink::Bad),
            RunStatus::Stopped => ("was stopped", Ink::Muted),
        }
    }

    /// Draws a lane's board after so much work, and says how far it has got.
    fn draw_board(&self, lane: usize, budget: u64, scene: &mut Scene) -> String {
        if lane != MERGING {
            let searcher = self.searcher(lane, budget);
            picture::draw_path(&searcher, &searcher.path(), 0.85, scene);
            scene.layer(Role::Mark, Ink::Loop(1)).dot(searcher.knight());
            return format!(
                "depth {} of {}",
                grouped(searcher.depth()),
                grouped(self.board().size())
            );
        }
        let Conclusion::Found(tour, _) = &self.merging else { return "searching".into() };
        // The meter does not say when each move or merge was made, so they are spread evenly.
        let covered = self.board().frame().area() * budget / self.covering.max(1);
        let merging = budget.saturating_sub(self.covering);
        let plan = tour.plan();
        let share = |needed: u64| plan.step_count() * merging / needed;
        let needed = self.totals[MERGING] - self.covering;
        let applied = if merging < needed { share(needed) } else { plan.step_count() };
        if !scene.camera.is_far() {
            let mut patch = plan.patch(applied, scene.window());
            let frame = self.board().frame();
            let is_to_come = |leap: &Move| frame.index(leap.0) as u64 >= covered;
            let to_come: Vec<_> = patch.links.moves().filter(is_to_come).collect();
            to_come.into_iter().for_each(|leap| patch.links.toggle(leap));
            let ink = |square| Ink::Loop(patch.tint(square).unwrap_or(0));
            moves::lines(scene, &patch.links, &|leap| (ink(leap.0), 1.0));
        }
        if budget < self.covering {
            return "making loops".into();
        }
        counted(plan.strands_after(applied), if plan.has_paths() { "strand" } else { "loop" })
    }
}

impl Timeline for Lanes {
    fn last_step(&self) -> u64 {
        self.budgets.len() as u64 - 1
    }

    fn is_sheet(&self) -> bool {
        true
    }

    fn moment(&self, step: u64) -> Moment {
        let budget = self.budgets[step as usize];
        let mut ended: Vec<_> = (0..3).filter(|&lane| self.totals[lane] <= budget).collect();
        ended.sort_by_key(|&lane| self.totals[lane]);
        let caption = match ended.len() {
            3 => Caption::plain("All three have ended"),
            _ => Caption::plain("Each method may make up to ").bold(counted(budget, "visit")),
        };
        let mut caption = caption.say(". A visit is one look over a square’s moves.\n");
        if ended.is_empty() {
            caption = caption.say("Every step gives them a little more time.");
        }
        for lane in ended {
            let (ending, ink) = self.ending(lane);
            let total = grouped(self.totals[lane]);
            caption = caption
                .spaced()
                .term(self.names()[lane], ink)
                .say(format!(" {ending} after {total}."));
        }
        Moment { caption, ..Moment::default() }
    }

    fn draw(&self, shot: &Shot, sheet: &mut Scene) {
        let budget = self.budgets[shot.step as usize];
        let (width, line) = self.measures();
        let [width, line, rows] = [width, line, self.board().rows()].map(f64::from);
        let point = |x: f64, y: f64| shot.camera.point_at([x - 0.5, y - 0.5]);
        let text_size = (0.095 * width * shot.camera.scale).min(19.0) as f32;
        for (lane, name) in self.names().into_iter().enumerate() {
            let middle = lane as f64 * (width + line) + width / 2.0;
            let left = middle - f64::from(self.board().columns()) / 2.0;
            let mut scene = on_sheet(self.board(), [left, 1.3 * line], shot);
            let so_far = self.draw_board(lane, budget, &mut scene);
            sheet.layers.append(&mut scene.layers);
            let (state, ink) = match self.totals[lane] <= budget {
                true => (self.ending(lane).0.into(), self.ending(lane).1),
                false => (so_far, Ink::Muted),
            };
            let visits = counted(budget.min(self.totals[lane]), "visit");
            let texts = [
                (Role::Label, Ink::Path, 0.6 * line, name.into()),
                (Role::Label, ink, rows + 2.1 * line, state),
                (Role::Coordinate, Ink::Path, rows + 3.2 * line, visits),
            ];
            for (role, ink, y, text) in texts {
                let layer = sheet.layer(role, ink);
                layer.size = text_size;
                layer.text(point(middle, y), text);
            }
        }
    }
}
