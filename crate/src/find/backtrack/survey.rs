//! Many runs of a rule that may not undo: from every start of a board, or on boards of many sizes.

use super::{Rule, RunStatus, Searcher, Strategy, Ties, go_on};
use crate::error::{Error, Result};
use crate::find::search::Random;
use crate::model::board::{Board, Shape};
use crate::model::geometry::Square;
use crate::work::Job;

const LARGEST_MAPPED_FRAME: u64 = 10_000;
const SHORTEST_SIDE: i32 = 6;
const LONGEST_SIDE: i32 = 400;
const MOST_SIDES: i32 = 10;
const RUNS_PER_POINT: f64 = 100.0;
const MOST_EFFORT: f64 = 100.0;
/// A batch ends with the first run that takes it past this much work.
const BATCH: u64 = 3_000_000;

pub const TIE_BREAKS: [Ties; 3] = [Ties::Order, Ties::Random, Ties::Outward];
/// What is noted of a run that finds a tour. Any other has the number of squares that it reached.
pub const TOUR: u32 = 0;

pub enum Runs {
    /// One from each of these squares.
    Starts(Vec<Square>),
    /// From the corner of a square board of each side, with each tie-break, this many times round.
    /// Every run has the moves in a random order.
    Sizes { sides: Vec<i32>, rounds: usize },
}

pub struct Survey {
    pub strategy: Strategy,
    pub runs: Runs,
    /// For the first so many runs.
    pub results: Vec<u32>,
}

impl Survey {
    pub fn of_starts(strategy: Strategy, known: Vec<u32>) -> Result<Self> {
        strategy.check_frame(LARGEST_MAPPED_FRAME, "Every start is tried")?;
        let runs = Runs::Starts(strategy.board.squares().collect());
        Self::new(strategy, runs, known)
    }

    /// The strategy's board is the largest.
    pub fn of_sizes(strategy: Strategy, effort: f64, known: Vec<u32>) -> Result<Self> {
        let board = &strategy.board;
        let longest = board.rows();
        let is_square = *board.shape() == Shape::Rectangle { rows: longest, columns: longest };
        if !is_square || !board.is_whole() || !(SHORTEST_SIDE..=LONGEST_SIDE).contains(&longest) {
            return Err(Error::bad_board(format!(
                "The plot is of square boards. Give the largest, with a side from {SHORTEST_SIDE} \
                 to {LONGEST_SIDE}, such as 100x100."
            )));
        }
        if !(effort > 0.0 && effort <= MOST_EFFORT) {
            let message = format!("A plot’s “effort” must be above 0 and at most {MOST_EFFORT}.");
            return Err(Error::bad_option("effort", message));
        }
        let mut sides: Vec<_> = (1..=MOST_SIDES)
            .map(|place| (longest * place / MOST_SIDES).max(SHORTEST_SIDE))
            .collect();
        sides.dedup();
        let rounds = (effort * RUNS_PER_POINT).ceil() as usize;
        Self::new(strategy, Runs::Sizes { sides, rounds }, known)
    }

    fn new(strategy: Strategy, runs: Runs, results: Vec<u32>) -> Result<Self> {
        strategy.check()?;
        let mut survey = Self { strategy: Strategy { undo: false, ..strategy }, runs, results };
        survey.results.truncate(survey.length());
        Ok(survey)
    }

    /// How many runs there are to make.
    pub fn length(&self) -> usize {
        match &self.runs {
            Runs::Starts(starts) => starts.len(),
            Runs::Sizes { sides, rounds } => rounds * sides.len() * TIE_BREAKS.len(),
        }
    }

    fn strategy_of(&self, run: usize) -> Strategy {
        let strategy = self.strategy.clone();
        let sides = match &self.runs {
            Runs::Starts(starts) => return Strategy { from: Some(starts[run]), ..strategy },
            Runs::Sizes { sides, .. } => sides,
        };
        let side = sides[run / TIE_BREAKS.len() % sides.len()];
        let mut random = Random::new(Random::new(strategy.seed).next() ^ run as u64);
        let mut directions = strategy.offsets(strategy.order());
        shuffle(&mut directions, &mut random);
        let ties = TIE_BREAKS[run % TIE_BREAKS.len()];
        let own = Strategy {
            ties,
            seed: random.next(),
            directions: Some(directions),
            ..self.on_side(side)
        };
        // A score has the middle one of the three lines, and Warnsdorff's rule the other two.
        match (&own.score, ties) {
            (None, _) => own,
            (_, Ties::Random) => Strategy { ties: Ties::Order, ..own },
            _ => Strategy { rule: Rule::Warnsdorff, score: None, ..own },
        }
    }

    /// From the corner of a square board.
    pub fn on_side(&self, side: i32) -> Strategy {
        let board = Board::rectangle(side, side).with_leaper(self.strategy.board.leaper());
        Strategy { board, from: None, ..self.strategy.clone() }
    }

    /// How many runs have found a tour at a point of the plot, and how many have been made.
    pub fn rate(&self, side_index: usize, ties_index: usize) -> [usize; 2] {
        let Runs::Sizes { sides, .. } = &self.runs else { return [0, 0] };
        let own = self.results.iter().skip(side_index * TIE_BREAKS.len() + ties_index);
        let own = own.step_by(sides.len() * TIE_BREAKS.len());
        [own.clone().filter(|&&result| result == TOUR).count(), own.count()]
    }

    /// Makes some more runs, and gives all the results so far.
    pub fn go_on(mut self) -> Job<'static, Vec<u32>> {
        Job::new(async move |work| {
            let mut earlier: Vec<Searcher> = Vec::new();
            while self.results.len() < self.length() && work.spent() < BATCH {
                let strategy = self.strategy_of(self.results.len());
                let is_alike = |other: &Searcher| other.strategy().board == strategy.board;
                let mut searcher = match earlier.iter().find(|other| is_alike(other)) {
                    Some(other) => other.again(strategy),
                    None => {
                        earlier.push(Searcher::new(strategy));
                        earlier[earlier.len() - 1].clone()
                    }
                };
                work.spend(searcher.heat().len()).await;
                let size = searcher.strategy().board.size();
                go_on(&mut searcher, size, work).await;
                let is_tour = searcher.status() == Some(RunStatus::Found);
                self.results.push(if is_tour { TOUR } else { searcher.depth() as u32 });
            }
            self.results
        })
    }
}

pub fn shuffle<T>(items: &mut [T], random: &mut Random) {
    for place in 1..items.len() {
        items.swap(place, random.below(place + 1));
    }
}
