//! Replaying a log on a board, to find where the program goes wrong.

use super::follow::{Action, Event, Trail, entries};
use super::habit;
use super::styles::Style;
use crate::model::board::Board;
use crate::model::geometry::{Leaper, Move, Rect, Rules, Square, at};
use crate::text::notation::{MAX_FRAME, Naming};
use crate::words::grouped;
use crate::work::Work;
use serde::{Deserialize, Serialize};

/// How much a logged search did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SearchCounts {
    /// How often a square was entered, the start included.
    pub entered: u64,
    /// How often one was undone.
    pub undone: u64,
}

/// The steps of a search from one start, up to its first fault. Each of them is legal.
#[derive(Default, Serialize, Deserialize)]
pub struct Script {
    /// For each, the index in the frame of the square that it enters. An undo has none.
    pub steps: Vec<Option<u32>>,
    pub lines: Vec<u32>,
    /// Why there are no more, if there was a fault.
    pub fault: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    IllegalMove,
    OffBoard,
    UsedSquare,
    WrongUndo,
}

/// Something worth telling the program's author, and the step of the script that shows it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Finding {
    pub step: u64,
    pub message: String,
    /// The path, with the square that the program should have tried next, if it left one out.
    pub untried: Vec<Square>,
}

pub struct Log {
    pub board: Board,
    pub naming: Naming,
    pub description: String,
    /// Its first line and its last, from 1.
    pub lines: [usize; 2],
    pub counts: SearchCounts,
    pub script: Script,
    /// The path at the first fault, or else the last tour, or else the longest path.
    pub path: Vec<Square>,
    /// With the squares at fault. The script has the message.
    pub slip: Option<(Slip, Vec<Square>)>,
    /// The first square that was given up with a free neighbour untried.
    pub omission: Option<Finding>,
    pub habit: Option<Finding>,
}

/// Where the squares of a log lie on its board.
#[derive(Clone, Copy)]
struct Placing {
    naming: Naming,
    rows: i32,
}

impl Placing {
    fn square(self, written: Square) -> Square {
        match self.naming {
            Naming::Pair { base, swapped: false } => written - at(base, base),
            Naming::Pair { base, .. } => at(written.column - base, written.row - base),
            _ => at(self.rows - written.row, written.column - 1),
        }
    }
}

/// The rectangle round the squares that legal moves reach. A wild one says nothing of the board.
fn reach_of(events: &[Event], leaper: Leaper) -> Option<Rect> {
    let mut path: Vec<(Square, bool)> = Vec::new();
    Rect::around(events.iter().filter_map(|event| {
        let Action::Enter(square) = event.action else { return path.pop().and(None) };
        let is_sound = path.last().is_none_or(|&(from, is_sound)| {
            is_sound && Rules::flat(leaper).allows(Move(from, square))
        });
        let is_sound = is_sound && square.row >= 0 && square.column >= 0;
        path.push((square, is_sound));
        is_sound.then_some(square)
    }))
}

fn placed(
    trail: &Trail,
    style: Style,
    given: Option<&Board>,
    leaper: Leaper,
) -> Option<(Board, Placing)> {
    let reach = trail.frame.or_else(|| reach_of(&trail.events, leaper))?;
    let usual = i32::from(reach.top > 0 && reach.left > 0);
    let pairs = [false, true]
        .into_iter()
        .flat_map(|swapped| [usual, 1 - usual].map(|base| Naming::Pair { base, swapped }));
    let namings: Vec<_> =
        if style.is_algebraic() { vec![Naming::Algebraic] } else { pairs.collect() };
    let base = if style.is_algebraic() { 1 } else { usual };
    let board = match given {
        Some(board) => board.clone(),
        None => {
            let frame = Rect::sized(reach.bottom - base, reach.right - base);
            (1..=MAX_FRAME)
                .contains(&frame.area())
                .then(|| Board::rectangle(frame.rows(), frame.columns()))?
        }
    };
    let placings = namings.into_iter().map(|naming| Placing { naming, rows: board.rows() });
    let strays = |placing: &Placing| {
        given.map_or(0, |board| {
            entries(&trail.events)
                .take(10_000)
                .filter(|&own| !board.contains(placing.square(own)))
                .count()
        })
    };
    let placing = placings.min_by_key(strays)?;
    Some((board.with_leaper(leaper), placing))
}

struct Audit {
    log: Log,
    /// Each square of the path, with a bit for each direction that has been tried from it.
    path: Vec<(Square, u8)>,
    is_used: Vec<bool>,
    /// An omission that counts only if the search goes on, since after a tour it may just be returning.
    pending: Option<Finding>,
    /// How much of `log.path` the present path still shares.
    shared: usize,
    /// Whether the script is complete.
    is_over: bool,
}

impl Log {
    /// Nothing, if its squares lie on no board that can be checked.
    pub(super) async fn of(
        trail: Trail,
        style: Style,
        given: Option<&Board>,
        leaper: Leaper,
        work: &Work,
    ) -> Option<Self> {
        let (board, placing) = placed(&trail, style, given, leaper)?;
        let entered = entries(&trail.events).count() as u64;
        let log = Self {
            naming: placing.naming,
            description: format!("the log of a search, with {}", style.description()),
            lines: [trail.events[0].line, trail.last_line].map(|line| line as usize),
            counts: SearchCounts { entered, undone: trail.events.len() as u64 - entered },
            script: Script::default(),
            path: Vec::new(),
            slip: None,
            omission: None,
            habit: None,
            board,
        };
        let is_used = vec![false; log.board.frame().area() as usize];
        let mut audit =
            Audit { log, path: Vec::new(), is_used, pending: None, shared: 0, is_over: false };
        for Event { line, action } in trail.events {
            work.spend(8).await;
            match action {
                _ if audit.is_over => break,
                Action::Enter(square) => audit.enter(placing.square(square), line),
                Action::Undo => audit.undo(line),
                Action::UndoNaming(square) => audit.undo_wrongly(placing.square(square), line),
            }
        }
        let Audit { mut log, pending, .. } = audit;
        if !log.has_tour() {
            log.omission = log.omission.or(pending);
        }
        log.habit = habit::of(&log, work).await;
        (!log.path.is_empty()).then_some(log)
    }

    pub fn has_tour(&self) -> bool {
        self.path.len() as u64 == self.board.size()
    }

    /// As the log has it.
    pub fn name(&self, square: Square) -> String {
        self.naming.name(square, self.board.rows())
    }

    /// The gravest first.
    pub fn findings(&self) -> Vec<Finding> {
        let step = self.script.steps.len() as u64 - 1;
        let fault =
            self.script.fault.clone().map(|message| Finding { step, message, untried: Vec::new() });
        [fault, self.omission.clone(), self.habit.clone()].into_iter().flatten().collect()
    }
}

impl Audit {
    fn squares(&self) -> impl Iterator<Item = Square> {
        self.path.iter().map(|own| own.0)
    }

    fn is_free(&self, square: Square) -> bool {
        self.log.board.contains(square) && !self.is_used[self.log.board.frame().index(square)]
    }

    fn note(&mut self, step: Option<u32>, line: u32) {
        self.log.script.steps.push(step);
        self.log.script.lines.push(line);
    }

    fn fail(&mut self, slip: Slip, squares: Vec<Square>, line: u32, what: String) {
        self.log.script.fault = Some(format!("Line {} {what}.", grouped(line)));
        (self.log.path, self.log.slip, self.is_over) =
            (self.squares().collect(), Some((slip, squares)), true);
    }

    fn enter(&mut self, square: Square, line: u32) {
        let Some(&(from, _)) = self.path.last() else { return self.start(square, line) };
        let (board, name) = (&self.log.board, |square| self.log.name(square));
        let (slip, what) = match board.rules().direction(Move(from, square)) {
            Some(direction) if self.is_free(square) => {
                self.path.last_mut().into_iter().for_each(|own| own.1 |= direction.bit());
                self.log.omission = self.log.omission.take().or(self.pending.take());
                return self.push(square, line);
            }
            None => {
                let piece = board.leaper().name();
                (
                    Slip::IllegalMove,
                    format!(
                        "goes from {} to {}, which is no {piece}’s move",
                        name(from),
                        name(square)
                    ),
                )
            }
            Some(_) if board.contains(square) => {
                (Slip::UsedSquare, format!("enters {}, which is on the path already", name(square)))
            }
            Some(_) => {
                (Slip::OffBoard, format!("enters {}, which is not on the board", name(square)))
            }
        };
        self.fail(slip, vec![from, square], line, what);
    }

    /// A program may try one start after another. The script is of the one that finds a tour, or else the last.
    fn start(&mut self, square: Square, line: u32) {
        self.is_over = self.log.has_tour() || !self.log.board.contains(square);
        if !self.is_over {
            (self.log.script, self.log.omission, self.pending) = Default::default();
            self.log.path.clear();
            self.push(square, line);
        }
    }

    fn push(&mut self, square: Square, line: u32) {
        let index = self.log.board.frame().index(square);
        self.is_used[index] = true;
        self.path.push((square, 0));
        self.note(Some(index as u32), line);
        if self.path.len() > self.log.path.len() || self.path.len() as u64 == self.log.board.size()
        {
            self.log.path.truncate(self.shared);
            self.log.path.extend(self.path[self.shared..].iter().map(|own| own.0));
            self.shared = self.path.len();
        }
    }

    fn undo(&mut self, line: u32) {
        let Some(&(square, tried)) = self.path.last() else { return };
        let rules = self.log.board.rules();
        let is_untried = |&next: &Square| {
            self.is_free(next)
                && rules.direction(Move(square, next)).is_some_and(|own| tried & own.bit() == 0)
        };
        let is_first = self.pending.is_none() && self.log.omission.is_none();
        if let Some(next) = rules.neighbours(square).filter(|_| is_first).find(is_untried) {
            let [here, there] = [square, next].map(|own| self.log.name(own));
            self.pending = Some(Finding {
                step: self.log.script.steps.len() as u64 - 1,
                message: format!(
                    "Line {} gives up on {here}, though {there} is free and was never tried from there.",
                    grouped(line)
                ),
                untried: self.squares().chain([next]).collect(),
            });
        }
        self.is_used[self.log.board.frame().index(square)] = false;
        self.path.pop();
        self.shared = self.shared.min(self.path.len());
        if !self.path.is_empty() {
            self.note(None, line);
        }
    }

    fn undo_wrongly(&mut self, named: Square, line: u32) {
        let Some(&(last, _)) = self.path.last() else { return };
        let what = format!(
            "steps back and names {}, but the path ends on {}",
            self.log.name(named),
            self.log.name(last)
        );
        self.fail(Slip::WrongUndo, vec![last, named], line, what);
    }
}
