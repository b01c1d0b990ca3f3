//! Turning the lines of a log into steps in and out, by one style.

use super::lines::{Line, Value};
use super::styles::{Judge, Naming, Style, WayBack};
use crate::model::geometry::{Rect, Square, at};
use rustc_hash::FxHashSet;

/// This many lines of something else, such as a grid, may part one log from the next.
const LONG_BREAK: usize = 3;
/// In a very short log, a few real steps lie outside the squares that led anywhere.
const FEWEST_PROBES: usize = 16;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Enter(Square),
    Undo,
    /// An undo whose line names this square, which is the wrong one.
    UndoNaming(Square),
}

#[derive(Clone, Copy)]
pub struct Event {
    pub line: u32,
    pub action: Action,
}

/// One log, with its squares as they are written.
#[derive(Default)]
pub struct Trail {
    pub events: Vec<Event>,
    pub lines_read: usize,
    pub last_line: u32,
    /// How many of its lines leapt ahead, or to a place off the path.
    pub leaps: usize,
    /// That of the boards, if it prints them.
    pub frame: Option<Rect>,
}

pub struct Follower<'a> {
    style: Style,
    judge: Judge<'a>,
    trails: Vec<Trail>,
    trail: Trail,
    /// Each square of the path, with the depth that its line gave it.
    path: Vec<(Square, i32)>,
    /// The lines since the latest step: how many, and whether one could be somebody's name.
    others: (usize, bool),
    /// Squares in the lines before the first step, each with its line.
    mentioned: Vec<(Square, u32)>,
    /// The board that is being read: its first line, its cells, and how many rows it has so far.
    board: (u32, Vec<Value>, usize),
}

impl<'a> Follower<'a> {
    pub fn new(style: Style, judge: Judge<'a>) -> Self {
        let (trails, trail, path, others, mentioned, board) = Default::default();
        Self { style, judge, trails, trail, path, others, mentioned, board }
    }

    pub fn take(&mut self, line: &Line) {
        let is_read = match self.style {
            Style::Entries { kind, field, way_back, .. } => {
                let entry = line.square(field).filter(|_| line.kind() == kind);
                self.take_step(line, entry, way_back)
            }
            Style::Paths { words, is_algebraic } => {
                line.words == words && self.take_path(line, is_algebraic)
            }
            Style::Boards { columns } => self.take_row(line, columns),
        };
        if is_read {
            (self.trail.lines_read, self.trail.last_line) =
                (self.trail.lines_read + 1, line.number);
        } else if line.words != 0 || !line.values.is_empty() {
            self.others = (self.others.0 + 1, self.others.1 || line.values.is_empty());
            if self.trail.events.is_empty() {
                self.mentioned.drain(..self.mentioned.len().saturating_sub(64));
                self.mentioned
                    .extend((0..8).filter_map(|field| Some((line.square(field)?, line.number))));
            }
        }
    }

    pub fn finish(mut self) -> Vec<Trail> {
        self.end_board();
        self.end_trail();
        self.trails
    }

    fn end_trail(&mut self) {
        let mut trail = std::mem::take(&mut self.trail);
        if !trail.events.is_empty() {
            self.add_start(&mut trail.events);
            drop_probes(&mut trail.events, &self.judge);
            self.trails.push(trail);
        }
        self.path.clear();
        self.mentioned.clear();
    }

    /// The start often has a line of its own kind, a little before the steps.
    fn add_start(&self, events: &mut Vec<Event>) {
        let Action::Enter(first) = events[0].action else { return };
        let is_start = |&&(square, _): &&(Square, u32)| {
            self.judge.is_move(square, first)
                && events.iter().all(|own| own.action != Action::Enter(square))
        };
        // A board's size is two numbers too, but lies past its last square.
        let bounds = Rect::around(entries(events));
        let is_inside =
            |mention: &&(Square, u32)| bounds.is_some_and(|own| own.contains(mention.0));
        if let Some(&(square, line)) = self.mentioned.iter().rev().filter(is_inside).find(is_start)
        {
            events.insert(0, Event { line, action: Action::Enter(square) });
        }
    }

    fn undo(&mut self, line: u32, action: Action) {
        if self.path.pop().is_some() {
            self.trail.events.push(Event { line, action });
        }
    }

    /// Goes back until the path has `kept` squares, and then on to another.
    fn enter(&mut self, line: u32, kept: usize, square: Square, depth: i32) {
        let (count, has_name) = std::mem::take(&mut self.others);
        let goes_on = kept > 0 && self.judge.is_move(self.path[kept - 1].0, square);
        let is_whole = || {
            Rect::around(self.path.iter().map(|own| own.0))
                .is_some_and(|own| own.area() == kept as u64)
        };
        if (has_name || count >= LONG_BREAK)
            && !self.trail.events.is_empty()
            && (!goes_on || (kept > 8 && is_whole()))
        {
            self.end_trail();
        }
        (kept..self.path.len()).for_each(|_| self.undo(line, Action::Undo));
        self.path.push((square, depth));
        self.trail.events.push(Event { line, action: Action::Enter(square) });
    }

    /// These say whether the line was part of the log.
    fn take_step(&mut self, line: &Line, entry: Option<Square>, way_back: WayBack) -> bool {
        let depth = match way_back {
            WayBack::Depth(field) => line.number_at(field),
            WayBack::Remaining(field) => line.number_at(field).map(|count| -count),
            WayBack::Indentation => Some(line.indent),
            WayBack::Lines(kind, naming) => {
                let from_end = |back: usize| Some(self.path[self.path.len().checked_sub(back)?].0);
                let (named, expected) = match naming {
                    Naming::Left(field) => (line.square(field), from_end(1)),
                    Naming::ReturnedTo(field) => (line.square(field), from_end(2)),
                    Naming::Nothing => (None, None),
                };
                // Where one kind of line serves both ways, only its square tells them apart.
                if line.kind() == kind
                    && (entry.is_none() || (named.is_some() && named == expected))
                {
                    let wrong = named.filter(|&named| expected.is_some_and(|own| own != named));
                    self.undo(line.number, wrong.map_or(Action::Undo, Action::UndoNaming));
                    return !self.trail.events.is_empty();
                }
                return entry.map(|own| self.enter(line.number, self.path.len(), own, 0)).is_some();
            }
            WayBack::Origin(field) => {
                let ends = line.square(field).zip(entry);
                return ends.map(|(from, to)| self.take_move(line.number, from, to)).is_some();
            }
        };
        let Some((square, depth)) = entry.zip(depth) else { return false };
        self.enter(line.number, self.path.partition_point(|own| own.1 < depth), square, depth);
        true
    }

    fn take_move(&mut self, line: u32, from: Square, to: Square) {
        let kept = self.path.iter().rposition(|own| own.0 == from).map(|place| place + 1);
        if kept.is_none() {
            self.trail.leaps += usize::from(!self.path.is_empty());
            self.enter(line, self.path.len(), from, 0);
        }
        self.enter(line, kept.unwrap_or(self.path.len()), to, 0);
    }

    fn take_path(&mut self, line: &Line, is_algebraic: bool) -> bool {
        let squares: Vec<_> = if is_algebraic {
            line.fields()
                .filter_map(
                    |value| if let Value::Square(square) = value { Some(square) } else { None },
                )
                .collect()
        } else {
            let numbers: Vec<_> = line.fields().filter_map(number).collect();
            // An odd number out is the depth, which comes first.
            numbers[numbers.len() % 2..].chunks(2).map(|pair| at(pair[0], pair[1])).collect()
        };
        self.go_to(line.number, &squares);
        !squares.is_empty()
    }

    fn go_to(&mut self, line: u32, squares: &[Square]) {
        if squares.is_empty() {
            return;
        }
        let shared =
            self.path.iter().zip(squares).take_while(|(own, square)| own.0 == **square).count();
        self.trail.leaps += usize::from(squares.len() > shared + 2);
        for (kept, &square) in squares.iter().enumerate().skip(shared) {
            self.enter(line, kept.min(self.path.len()), square, 0);
        }
        (squares.len()..self.path.len()).for_each(|_| self.undo(line, Action::Undo));
    }

    fn take_row(&mut self, line: &Line, columns: usize) -> bool {
        let is_row = line.values.len() == columns;
        // A list of rows on one line has a bracket for each, and one for itself.
        let rows = line.closing_brackets.saturating_sub(1).max(1);
        // Once the size is known, boards need nothing between them.
        let is_next = || {
            self.board.1.len() >= columns
                && self.trail.frame.is_some_and(|own| own.area() as usize == self.board.1.len())
        };
        let is_rule =
            line.words == 0 && line.fields().next().is_none() && line.indent > 0 && !is_row;
        if (!is_row && !is_rule) || is_next() {
            self.end_board();
        }
        if is_row {
            let (first, cells, count) = &mut self.board;
            *first = if cells.is_empty() { line.number } else { *first };
            cells.extend(&line.values);
            *count += rows;
        }
        if line.closing_brackets > 1 {
            self.end_board();
        }
        is_row
    }

    fn end_board(&mut self) {
        let (line, cells, rows) = std::mem::take(&mut self.board);
        if rows < 3 || cells.len() % rows != 0 {
            return;
        }
        let frame = Rect::sized(rows as i32, (cells.len() / rows) as i32);
        let numbered = cells
            .iter()
            .zip(frame.squares())
            .filter_map(|(&cell, square)| Some((number(cell)?, square)));
        let mut numbered: Vec<_> = numbered.filter(|cell| cell.0 >= 0).collect();
        numbered.sort_unstable();
        // A 0 is the start, unless there are several, or the start is known to be elsewhere.
        let zeros = numbered.iter().take_while(|cell| cell.0 == 0).count();
        let is_start = zeros == 1 && self.path.first().is_none_or(|start| start.0 == numbered[0].1);
        let squares: Vec<_> =
            numbered[if is_start { 0 } else { zeros }..].iter().map(|cell| cell.1).collect();
        // A label over each board is no break between logs.
        self.others = if self.path.first().map(|start| &start.0) == squares.first() {
            (0, false)
        } else {
            self.others
        };
        self.trail.leaps += (rows - 1) * usize::from(squares.len() > self.path.len() + 2);
        self.go_to(line, &squares);
        self.trail.frame = Some(frame);
    }
}

fn number(value: Value) -> Option<i32> {
    if let Value::Number(number) = value { Some(number) } else { None }
}

pub fn entries(events: &[Event]) -> impl Iterator<Item = Square> {
    events.iter().filter_map(|event| {
        if let Action::Enter(square) = event.action { Some(square) } else { None }
    })
}

/// Some programs print each square before they test it. Those that fail the test lead nowhere, and
/// there are many of them. They are no faults, and were never entered.
fn drop_probes(events: &mut Vec<Event>, judge: &Judge) {
    let parents = events.windows(2).filter_map(|pair| match [pair[0].action, pair[1].action] {
        [Action::Enter(square), Action::Enter(_)] => Some(square),
        _ => None,
    });
    let Some(bounds) = Rect::around(parents) else { return };
    let (mut path, mut used) = (Vec::<(Square, bool)>::new(), FxHashSet::default());
    let mut is_probe = vec![false; events.len() + 1];
    let mut index = 0;
    while let Some(event) = events.get(index) {
        let leads_nowhere = events.get(index + 1).is_none_or(|next| next.action == Action::Undo);
        let fails_test = |square| {
            path.last().is_some_and(|own| judge.is_move(own.0, square))
                && (used.contains(&square) || !bounds.contains(square))
        };
        match event.action {
            Action::Enter(square) if leads_nowhere && fails_test(square) => {
                is_probe[index..index + 2].fill(true);
                index += 1;
            }
            Action::Enter(square) => path.push((square, used.insert(square))),
            _ => {
                if let Some((square, true)) = path.pop() {
                    used.remove(&square);
                }
            }
        }
        index += 1;
    }
    // Most of a square's eight moves fail the test, so where they are printed they are most of the log.
    let probes = is_probe.iter().filter(|&&own| own).count();
    if 2 * probes > events.len() && probes >= FEWEST_PROBES {
        let mut is_probe = is_probe.into_iter();
        events.retain(|_| is_probe.next() != Some(true));
    }
}
