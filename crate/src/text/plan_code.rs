//! A searched tour and its steps as text, so that a link shows it whatever the search becomes.
//! `docs/formats.md` describes it.

use super::move_code;
use crate::model::board::Board;
use crate::model::geometry::{Direction, Links, Move, Rect, Rules, Square};
use crate::model::plan::{Axis, Plan, Step, StepKind, Weave};
use crate::model::task::Task;
use crate::verify::tour::Tour;
use crate::words::{DIGITS, digit_value};

/// A digit holds six bits. A number takes five from each, lowest first, and the sixth says that
/// another digit follows.
const NUMBER_BITS: usize = 5;
const MORE: usize = 1 << NUMBER_BITS;
/// Enough for any move of the largest frame that is searched.
const MOST_DIGITS: usize = 6;
const DIRECTIONS: usize = 8;
/// A route that may leave out squares has this and its length before its plan.
const ROUTE_PREFIX: char = 'z';
const MOST_IMPROVEMENTS: usize = 100;
const KINDS: [StepKind; 8] = [
    StepKind::Merge(None),
    StepKind::Merge(Some(Axis::Horizontal)),
    StepKind::Merge(Some(Axis::Vertical)),
    StepKind::Reshape,
    StepKind::Splice,
    StepKind::Connect,
    StepKind::Open,
    StepKind::Image,
];

/// A release that knows only the flat knight refuses the other letter.
fn prefix(board: &Board) -> char {
    if board.is_flat_knight() { 'w' } else { 'x' }
}

fn push(code: &mut String, mut number: usize) {
    while number >= MORE {
        code.push(DIGITS[number % MORE + MORE].into());
        number /= MORE;
    }
    code.push(DIGITS[number].into());
}

/// The code of a searched tour. A construction needs none: its request always gives it.
pub fn write(tour: &Tour) -> Option<String> {
    let Plan::Woven(weave) = tour.plan() else { return None };
    let (rules, frame) = (tour.board().rules(), tour.board().frame());
    if weave.steps().iter().any(|step| step.kind == StepKind::Improve) {
        let changes =
            weave.steps().iter().map(|step| Links::from_moves(rules, frame, step.moves()));
        return Some(move_code::write([tour.links(frame)].into_iter().chain(changes)));
    }
    let mut squares = vec![Default::default(); tour.length() as usize];
    tour.fill(1, &mut squares);
    let mut code = String::new();
    if tour.shortfall().is_some() {
        code.push(ROUTE_PREFIX);
        push(&mut code, squares.len());
    }
    Some(code + &encode(tour.board(), &squares, weave.steps()))
}

/// The code of a tour's squares in order, and the steps that led to it.
pub fn encode(board: &Board, squares: &[Square], steps: &[Step]) -> String {
    let frame = board.frame();
    let direction = |leap| board.rules().direction(leap).map_or(0, Direction::index);
    let mut code = String::from(prefix(board));
    push(&mut code, frame.index(squares[0]));
    let after =
        |index: usize| squares.get(index + 1).map_or(0, |&to| direction(Move(squares[index], to)));
    for index in (0..squares.len() - 1).step_by(2) {
        code.push(DIGITS[after(index) + DIRECTIONS * after(index + 1)].into());
    }
    for step in steps {
        let kind = KINDS.iter().position(|&kind| kind == step.kind).unwrap_or(0);
        // A step may lose ground, so the sign goes in the lowest bit.
        let gain = 2 * step.gain.unsigned_abs() as usize + usize::from(step.gain < 0);
        for number in [kind, gain, step.removed.len(), step.added.len()] {
            push(&mut code, number);
        }
        for leap in step.moves() {
            push(&mut code, DIRECTIONS * frame.index(leap.0) + direction(leap));
        }
    }
    code
}

struct Reader<'a> {
    digits: std::str::Bytes<'a>,
    frame: Rect,
    rules: Rules,
}

impl<'a> Reader<'a> {
    fn of(code: &'a str, board: &Board) -> Self {
        Self { digits: code.bytes(), frame: board.frame(), rules: board.rules() }
    }

    fn digit(&mut self) -> Option<usize> {
        digit_value(self.digits.next()?)
    }

    fn number(&mut self) -> Option<usize> {
        let mut number = 0;
        for place in 0..MOST_DIGITS {
            let digit = self.digit()?;
            number |= (digit % MORE) << (place * NUMBER_BITS);
            if digit < MORE {
                return Some(number);
            }
        }
        None
    }

    fn leap(&self, from: Square, direction: usize) -> Option<Move> {
        let to = self.rules.step(from, Direction::all().nth(direction)?);
        (self.frame.contains(from) && self.frame.contains(to)).then_some(Move(from, to))
    }

    fn step(&mut self) -> Option<Step> {
        let kind = *KINDS.get(self.number()?)?;
        let signed_gain = self.number()? as i32;
        let gain = if signed_gain % 2 == 1 { -(signed_gain / 2) } else { signed_gain / 2 };
        let removals = self.number()?;
        let additions = self.number()?;
        let removed = self.moves(removals)?;
        let added = self.moves(additions)?;
        Some(Step { kind, removed, added, gain })
    }

    fn moves(&mut self, count: usize) -> Option<Vec<Move>> {
        let mut moves = Vec::new();
        for _ in 0..count {
            let number = self.number()?;
            moves.push(self.leap(self.frame.square(number / DIRECTIONS), number % DIRECTIONS)?);
        }
        Some(moves)
    }
}

/// The plan that a code claims for a task. It is still for the verifier to check.
pub fn read(code: &str, task: &Task) -> Option<Weave> {
    if move_code::is_move_code(code) {
        return read_improvements(code, &task.board);
    }
    read_plan(Reader::of(code, &task.board), task.board.size(), task).map(|(_, weave)| weave)
}

/// The same for a route that may leave out squares, with those that it visits.
pub fn read_route(code: &str, task: &Task) -> Option<(Vec<Square>, Weave)> {
    let mut reader = Reader::of(code.strip_prefix(ROUTE_PREFIX)?, &task.board);
    let length =
        Some(reader.number()? as u64).filter(|own| (1..=task.board.size()).contains(own))?;
    read_plan(reader, length, task)
}

fn read_plan(mut reader: Reader, length: u64, task: &Task) -> Option<(Vec<Square>, Weave)> {
    let Reader { frame, rules, .. } = reader;
    (char::from(reader.digits.next()?) == prefix(&task.board)).then_some(())?;
    let start = frame.square(reader.number()?);
    let mut squares = vec![start];
    let mut links = Links::empty(rules, frame);
    let mut here = start;
    // Each digit of the tour holds two directions.
    let mut pair = 0;
    for index in 0..length - 1 {
        pair = if index % 2 == 0 { reader.digit()? } else { pair / DIRECTIONS };
        let leap = reader.leap(here, pair % DIRECTIONS)?;
        links.toggle(leap);
        here = leap.1;
        squares.push(here);
    }
    if task.closed && frame.contains(start) {
        links.toggle(Move(here, start));
    }
    let mut steps = Vec::new();
    while reader.digits.len() > 0 {
        steps.push(reader.step()?);
    }
    // Undoing the steps gives the cover, which must have as many strands as their gains say.
    let mut strands = 1;
    for step in steps.iter().rev() {
        step.moves().for_each(|leap| links.toggle(leap));
        strands += i64::from(step.gain);
        if strands < 1 {
            return None;
        }
    }
    (links.strands().len().max(1) as i64 == strands).then(|| (squares, Weave::new(links, steps)))
}

/// The best tour, and then what each improvement changed.
fn read_improvements(code: &str, board: &Board) -> Option<Weave> {
    let mut sets = move_code::read(code, board)?.into_iter();
    let mut links = Links::from_moves(board.rules(), board.frame(), sets.next()?);
    let changes: Vec<_> = sets.collect();
    changes.iter().flatten().for_each(|&leap| links.toggle(leap));
    let start = links.clone();
    let mut steps = Vec::new();
    for changed in changes {
        // Nothing else would notice a stage that is several loops.
        (links.strands().len() == 1 && steps.len() < MOST_IMPROVEMENTS).then_some(())?;
        steps.push(Step::toggling(StepKind::Improve, changed.into_iter(), &mut links));
    }
    Some(Weave::new(start, steps))
}
