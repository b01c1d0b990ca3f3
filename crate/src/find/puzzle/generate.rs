//! Setting a puzzle: take a random tour, and rub out each number that reasoning can bring back.

use super::layout::Layout;
use super::reasoning::is_solved;
use super::{Clue, Difficulty, check_size, grade};
use crate::error::{Error, Result};
use crate::find::backtrack::route;
use crate::find::backtrack::survey::shuffle;
use crate::find::search::{self, Outcome, Random};
use crate::model::board::Board;
use crate::model::geometry::Square;
use crate::model::task::Task;
use crate::verify::claim::Claim;
use crate::work::{Job, Work};

const MOST_SQUARES: u64 = 100;
/// A tiny board may have no puzzle that is hard enough. It then gets the hardest of this many.
const MOST_ATTEMPTS: usize = 60;
const TOUR_BUDGET: u64 = 200_000_000;
const CELL_COST: usize = 4;
/// How often a tour is turned about, for each of its squares, before it counts as random.
const PIVOTS_PER_SQUARE: usize = 20;

pub struct Puzzle {
    /// In order.
    pub clues: Vec<Clue>,
    /// The one open tour that fits them.
    pub route: Vec<Square>,
    pub difficulty: Difficulty,
}

impl Puzzle {
    pub fn claim(&self, board: &Board) -> Claim {
        route::claim(Task::open(board.clone(), []), &self.route, "Setting a puzzle")
    }
}

pub async fn generate(board: &Board, wanted: Difficulty, seed: u64, work: &Work) -> Result<Puzzle> {
    check_size(board, MOST_SQUARES, "Puzzles are made")?;
    let layout = Layout::of(board);
    // Each level has a tour of its own, so that solving one does not give the others away.
    let mut random = Random::new(seed ^ ((wanted as u64) << 62));
    let mut hardest: Option<Puzzle> = None;
    for _ in 0..MOST_ATTEMPTS {
        let route = random_route(&Task::open(board.clone(), []), &mut random, work).await?;
        work.begin("Making a puzzle");
        let mut clues: Vec<Clue> = (1..).zip(route.iter().copied()).collect();
        // Simple reasons are quick, so they rub out what they can first.
        for difficulty in [Difficulty::Medium.min(wanted), wanted] {
            thin_out(&layout, &mut clues, difficulty, &mut random, work).await;
        }
        let difficulty =
            grade(board, &clues).ok_or_else(|| Error::internal("a puzzle is unfair"))?;
        if hardest.as_ref().is_none_or(|earlier| earlier.difficulty < difficulty) {
            hardest = Some(Puzzle { clues, route, difficulty });
        }
        if difficulty == wanted {
            break;
        }
    }
    hardest.ok_or_else(|| Error::internal("no puzzle was made"))
}

/// The first number and the last always stay.
async fn thin_out(
    layout: &Layout,
    clues: &mut Vec<Clue>,
    difficulty: Difficulty,
    random: &mut Random,
    work: &Work,
) {
    let mut inner = clues.get(1..clues.len() - 1).unwrap_or_default().to_vec();
    shuffle(&mut inner, random);
    for clue in inner {
        let others: Vec<_> = clues.iter().copied().filter(|&other| other != clue).collect();
        let mut cost = 0;
        if is_solved(layout, &others, difficulty, &mut cost) {
            *clues = others;
        }
        work.spend(CELL_COST * cost).await;
    }
}

/// The squares of a random tour of a small board, in order. Refuses a board that has none.
pub async fn random_route(task: &Task, random: &mut Random, work: &Work) -> Result<Vec<Square>> {
    let board = &task.board;
    let seed = random.next();
    let mut searching = Job::new(async |work| search::decide(task, seed, None, work).await);
    let kind = if task.closed { "closed tour" } else { "tour" };
    let refuse = |cause| Err(Error::bad_board(format!("{cause}. Choose another board.")));
    let weave = match searching.take_turn(TOUR_BUDGET, work).await {
        Some(Outcome::Tour(weave)) => weave,
        Some(_) => return refuse(format!("This board has no {kind}{}", board.setting())),
        None => return refuse(format!("The search could not tell if this board has a {kind}")),
    };
    let strand = weave.links(weave.steps().len(), board.frame()).strands().pop();
    let mut route = strand.map_or_else(|| board.squares().collect(), |strand| strand.squares);
    if !task.closed {
        pivot_at_random(board, &mut route, random);
    }
    Ok(route)
}

/// Joins an end to another of its neighbours, and turns the stretch between them round, over and
/// over. That moves the ends about, which the search tends to put in the same few places.
fn pivot_at_random(board: &Board, route: &mut [Square], random: &mut Random) {
    for _ in 0..PIVOTS_PER_SQUARE * route.len() {
        if random.below(2) == 0 {
            route.reverse();
        }
        let Some(neighbour) = random.pick(board.neighbours(route[0])) else { return };
        let place = route.iter().position(|&square| square == neighbour).unwrap_or(0);
        route[..place].reverse();
    }
}
