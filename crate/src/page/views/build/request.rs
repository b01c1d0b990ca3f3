//! Changing what Build asks for, and keeping all that the user has made as far as it still fits.

use super::findings::Task;
use super::{Build, End, Showing};
use crate::draw::Colouring;
use crate::find::solve::Solving;
use crate::model::board::Board;
use crate::model::geometry::{Move, Square};
use crate::model::request::Request;
use crate::model::symmetry::Symmetry;
use crate::page::boards::Carrier;
use crate::page::style::Restyle;
use crate::page::view::Turn;
use crate::words::{counted, listed};
use std::collections::BTreeSet;

pub fn end_of(request: &mut Request, end: End) -> &mut Option<Square> {
    match end {
        End::First => &mut request.from,
        End::Last => &mut request.to,
    }
}

pub fn is_open(request: &Request) -> bool {
    !request.is_closed()
}

/// The move between the two squares that have only one, if some have.
fn closing_move(cover: &[Move]) -> Option<Move> {
    let mut ends = BTreeSet::new();
    for square in cover.iter().flat_map(|leap| leap.ends()) {
        if !ends.insert(square) {
            ends.remove(&square);
        }
    }
    Some(Move(*ends.first()?, *ends.last()?))
}

/// The cover as it is, opened by a cut at the start or the end, or closed by a last move: whichever
/// the request can take.
fn fitted(cover: &[Move], request: &Request, opening: Option<Move>) -> Option<Vec<Move>> {
    let cut_at =
        request.from.or(request.to).or(opening.map(|own| own.0)).or(request.board.first_square());
    let mut cuts: Vec<_> =
        cover.iter().filter(|leap| leap.ends().map(Some).contains(&cut_at)).collect();
    cuts.sort_by_key(|leap| Some(leap.downwards()) == opening.map(Move::downwards));
    let opened =
        cuts.into_iter().map(|cut| cover.iter().copied().filter(|leap| leap != cut).collect());
    let closed = closing_move(cover).map(|last| [cover, &[last]].concat());
    let fits = |cover: &Vec<Move>| {
        Solving::start(&Request { cover: cover.clone(), ..request.clone() }).is_ok()
    };
    std::iter::once(cover.to_vec()).chain(opened).chain(closed).find(fits)
}

impl Build {
    /// A searched tour, and the budget that it took, belong to the request that they were for. A
    /// tour that was edited by hand stays if it can.
    pub(super) fn ask(&mut self, turn: &mut Turn, change: impl FnOnce(&mut Request)) {
        let before = self.request.clone();
        change(&mut self.request);
        if self.request == before {
            return;
        }
        (self.request.plan, self.request.effort) = (None, 1.0);
        (self.counting, self.walking) = (Task::Idle, Task::Idle);
        let cover = std::mem::take(&mut self.request.cover);
        if !cover.is_empty() {
            self.request.cover = fitted(&cover, &self.request, self.opening).unwrap_or_default();
        }
        if !before.cover.is_empty() && self.request.cover.is_empty() {
            self.opening = None;
            turn.notice("This tour is newly found. Undo brings back the one that you edited.");
        }
    }

    /// Asks for another tour than the one that was edited.
    pub(super) fn ask_afresh(&mut self, turn: &mut Turn, change: impl FnOnce(&mut Request)) {
        self.ask(turn, |request| {
            request.cover.clear();
            change(request);
        });
    }

    pub(super) fn choose_kind(&mut self, closed: bool, turn: &mut Turn) {
        if closed && self.picking == Some(End::Last) {
            self.picking = None;
        }
        if closed && self.request.to.is_some() {
            turn.notice("A closed tour has no last square, so the end is free again.");
        }
        self.ask(turn, |request| {
            request.closed = (!closed).then_some(false);
            request.to = request.to.filter(|_| !closed);
        });
    }

    /// A symmetry is best seen in its own colours, unless others were chosen.
    pub(super) fn choose_symmetry(&mut self, symmetry: Option<Symmetry>, turn: &mut Turn) {
        match (symmetry, turn.style.colouring) {
            (Some(_), None | Some(Colouring::Order)) => {
                turn.restyle(Restyle::Colouring(Some(Colouring::Symmetry)))
            }
            (None, Some(Colouring::Symmetry)) => turn.restyle(Restyle::Colouring(None)),
            _ => {}
        }
        self.ask(turn, |request| request.symmetry = symmetry);
    }

    pub(super) fn fix(&mut self, end: End, square: Square, turn: &mut Turn) {
        self.picking = None;
        let other = if end == End::First { End::Last } else { End::First };
        if *end_of(&mut self.request, other) == Some(square) {
            turn.notice("An open tour cannot end where it starts, so its other end is free again.");
        }
        self.ask(turn, |request| {
            if end == End::Last || is_open(request) {
                request.closed = Some(false);
            }
            end_of(request, other).take_if(|other| *other == square);
            *end_of(request, end) = Some(square);
        });
    }

    pub(super) fn take_offer(&mut self, offer: Request, turn: &mut Turn) {
        self.picking = None;
        if offer.longest {
            self.showing = Showing::Tour;
        }
        self.ask_afresh(turn, |request| {
            let closed = (offer.closed != Some(true)).then_some(false);
            let Request { board, from, to, symmetry, longest, .. } = offer;
            *request = Request {
                closed,
                from,
                to,
                symmetry,
                longest,
                aim: request.aim.filter(|_| !longest),
                search: request.search,
                ..Request::new(board)
            };
        });
    }

    /// Squares are named from the board's corner, so they mean something else on another board.
    pub(super) fn start_over(&mut self, board: Board, turn: &mut Turn) {
        self.ask_afresh(turn, |request| {
            let closed = if is_open(request) { Some(false) } else { request.closed };
            let Request { symmetry, aim, search, .. } = *request;
            *request = Request { closed, symmetry, aim, search, ..Request::new(board) };
        });
    }

    /// Goes to an adjusted board, and says what could not come along.
    pub(super) fn carry_over(&mut self, carrier: Carrier, turn: &mut Turn) {
        let old = self.request.clone();
        if old.board == *carrier.board {
            return;
        }
        let clue = |&(number, square): &(u64, Square)| Some((number, carrier.square(square)?));
        let clues = old.numbers.iter().filter(|own| own.0 <= carrier.board.size()).filter_map(clue);
        let new = Request {
            closed: if is_open(&old) { Some(false) } else { old.closed },
            from: old.from.and_then(|end| carrier.square(end)),
            to: old.to.and_then(|end| carrier.square(end)),
            moves: old.moves.iter().filter_map(|&leap| carrier.leap(leap)).collect(),
            numbers: clues.collect(),
            board: carrier.board.clone(),
            seed: 0,
            ..old.clone()
        };
        let lost = [
            (old.from.is_some() && new.from.is_none()).then(|| "the start".to_owned()),
            (old.to.is_some() && new.to.is_none()).then(|| "the end".to_owned()),
            (old.moves.len() > new.moves.len())
                .then(|| counted(old.moves.len() - new.moves.len(), "pinned move")),
            (old.numbers.len() > new.numbers.len())
                .then(|| counted(old.numbers.len() - new.numbers.len(), "clue")),
        ];
        let lost: Vec<_> = lost.into_iter().flatten().collect();
        // A cover survives only on the same squares, as it does when the brush is taken up.
        let has_same_squares =
            old.board.frame() == new.board.frame() && old.board.size() == new.board.size();
        self.ask(turn, |request| {
            *request = new;
            request.cover.retain(|_| has_same_squares);
        });
        if !lost.is_empty() {
            turn.notice(format!("This board has no place for {}. Undo goes back.", listed(&lost)));
        }
    }
}
