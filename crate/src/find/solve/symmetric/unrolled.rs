//! A half or a quarter of a wrapped board, cut out of the plane that the board unrolls to.
//!
//! The seams of the picture mean nothing to a fold about another centre, so the part is laid out
//! round that centre. It is flat, unless one side is so short that it must keep that seam.

use super::part::{Part, is_in_second_class};
use super::survey::{turnabouts, turnabouts_needed};
use crate::find::search::Random;
use crate::model::board::{Board, Drawing, Shape};
use crate::model::geometry::{
    Alternation, Leaper, Move, Rect, Rules, Square, Surface, Transform, at,
};
use crate::model::symmetry::{Fold, Symmetry};
use crate::model::task::Task;

/// A side that is at most this many moves long keeps its seam.
const SHORT_SIDE: i32 = 4;
/// How many choices of ends are tried for one that suits the part's colours.
const TRIES_FOR_ENDS: usize = 32;
/// One cut in this many goes across the shorter side.
const CUTS_PER_UNUSUAL_CUT: usize = 4;

/// Some ends for the part, and the moves of the whole board that lead on from them.
type Ends = (Vec<Square>, Vec<Move>);

struct Unrolled<'a> {
    whole: &'a Board,
    fold: Fold,
    /// The part's own rules and frame, and where in the plane that frame's corner lies.
    rules: Rules,
    frame: Rect,
    corner: Square,
    alternation: Alternation,
    /// For each square of the frame, whether the part has it.
    mask: Vec<bool>,
    /// For each square of the whole board's frame, the square of the part that stands for its orbit.
    places: Vec<Option<Square>>,
    /// Squares beside the part, which could stand for their orbits instead.
    outskirts: Vec<Square>,
}

/// `None` if this cut leaves no choice of ends, or parts a required move.
pub fn cut(whole: &Task, fold: Fold, random: &mut Random) -> Option<Part> {
    let mut part = Unrolled::new(&whole.board, fold, random);
    let (ends, joins) = part.choose_ends(whole, random)?;
    ends.iter().for_each(|&end| part.trade_for(end));
    let moves: Vec<_> = whole.moves.iter().map(|&leap| part.inside(leap)).collect::<Option<_>>()?;
    let pinned: Vec<_> = moves.iter().flat_map(|leap| leap.ends()).chain(ends.clone()).collect();
    part.balance(ends[0], &pinned, random);
    let board = Board::new(Shape::Drawn(Drawing::new(part.frame, part.mask)))
        .on_surface(part.rules.surface)
        .with_leaper(part.rules.leaper);
    let task = Task::open(board, ends).containing(moves);
    (task.board.size() > 1 && task.colours_fit()).then_some(Part {
        task,
        corner: part.corner,
        joins,
    })
}

/// Over a twisted seam, a mirror from left to right is also a half-turn about a point half a lap on.
/// As a half-turn, it can be cut either way.
fn as_half_turn(board: &Board, fold: Fold) -> Fold {
    let rules = board.rules();
    if !(rules.surface.is_twisted() && fold.symmetry == Symmetry::Mirror && fold.reverses_columns())
    {
        return fold;
    }
    let lap = Transform::flip(board.rows()).shifted(at(0, board.columns()));
    Symmetry::HalfTurn.placed(fold.transform.then(lap), rules)
}

/// The surface of a half that is cut across the columns, or across the rows. A piece that keeps its
/// colour on a flat board may need a seam to reach the other.
fn surface_of_half(board: &Board, cuts_columns: bool) -> Surface {
    let rules = board.rules();
    let keeps_seam =
        |side: i32| side <= SHORT_SIDE * rules.reach() || Rules::flat(rules.leaper).keeps_colour();
    match cuts_columns {
        // Its columns are kept apart by an empty margin.
        true if rules.surface.wraps_rows() && keeps_seam(board.rows()) => Surface::Torus,
        false if !rules.surface.is_twisted() && keeps_seam(board.columns()) => Surface::Cylinder,
        _ => Surface::Flat,
    }
}

/// Where things lie in a part's frame.
struct Layout {
    frame: Rect,
    /// One copy of the whole board.
    copy: Rect,
    /// That, and a move's reach past each seam that is cut. The frame has as much again.
    within_reach: Rect,
}

impl Layout {
    fn of(whole: &Board, surface_of_part: Surface) -> Self {
        let [wraps_rows, _] = whole.wraps();
        let reach = whole.rules().reach();
        let margin = at(
            if wraps_rows && surface_of_part != Surface::Torus { reach } else { 0 },
            if surface_of_part != Surface::Cylinder { reach } else { 0 },
        );
        let with_margins = |count: i32| {
            let (rows, columns) = (2 * count * margin.row, 2 * count * margin.column);
            Rect::new(margin * (2 - count), whole.rows() + rows, whole.columns() + columns)
        };
        let mut frame = with_margins(2);
        if surface_of_part == Surface::Torus {
            // An odd width would hide that the colours alternate.
            frame.right += frame.right % 2;
        }
        Self { frame, copy: with_margins(0), within_reach: with_margins(1) }
    }
}

/// The corner of a copy of the board that has one of the fold's centres in its middle.
fn corner_round_a_centre(whole: &Board, fold: Fold, random: &mut Random) -> Square {
    let [wraps_rows, _] = whole.wraps();
    let frame = whole.frame();
    let anywhere = frame.square(random.below(frame.area() as usize));
    // A half-turn or a mirror has another centre or axis half a lap on.
    let laps = if fold.order == 2 { random.below(2) as i32 } else { 0 };
    let doubled = fold.doubled_centre(anywhere) + at(0, laps * whole.columns()) - frame.last();
    at(if wraps_rows { doubled.row.div_euclid(2) } else { 0 }, doubled.column.div_euclid(2))
}

impl<'a> Unrolled<'a> {
    fn new(whole: &'a Board, fold: Fold, random: &mut Random) -> Self {
        let fold = as_half_turn(whole, fold);
        let cuts_columns = match fold.symmetry {
            Symmetry::Mirror => fold.reverses_columns(),
            _ => {
                let is_unusual = random.below(CUTS_PER_UNUSUAL_CUT) == 0;
                (whole.columns() > whole.bounds().rows()) != is_unusual
            }
        };
        let is_half = fold.order == 2;
        let surface = if is_half { surface_of_half(whole, cuts_columns) } else { Surface::Flat };
        let Layout { frame, copy, within_reach } = Layout::of(whole, surface);
        let rules = Rules::new(whole.leaper(), surface, frame);
        let mut part = Self {
            whole,
            fold,
            rules,
            frame,
            corner: corner_round_a_centre(whole, fold, random) - copy.corner(),
            alternation: rules.alternation(),
            mask: vec![false; frame.area() as usize],
            places: vec![None; whole.frame().area() as usize],
            outskirts: Vec::new(),
        };

        // As on a flat board, a knight's strip four wide may do better cut into its two classes.
        let width = if cuts_columns { whole.rows() } else { whole.columns() };
        let cuts_classes = rules == Rules::KNIGHT && width == 4 && random.below(2) == 0;
        let rank = |square: Square| {
            let Square { row, column } = square - copy.corner();
            let (along, across) = if cuts_columns { (column, row) } else { (row, column) };
            let is_second = cuts_classes && is_in_second_class(across, square);
            (is_second, if is_half { along } else { along + across }, square)
        };
        let on_board = whole.mask(whole.frame());
        let is_square = |part: &Self, own| on_board[whole.frame().index(part.on_surface(own))];
        for square in copy.squares() {
            let ranks_first = part.rival(square).is_none_or(|rival| rank(square) < rank(rival));
            if ranks_first && is_square(&part, square) {
                part.trade_for(square);
            }
        }
        let is_beside = |&own: &Square| !part.has(own) && is_square(&part, own) && part.holds(own);
        part.outskirts = within_reach.squares().filter(is_beside).collect();
        part
    }

    fn on_surface(&self, square: Square) -> Square {
        self.whole.wrap(square + self.corner)
    }

    fn has(&self, square: Square) -> bool {
        self.frame.contains(square) && self.mask[self.frame.index(square)]
    }

    /// Whether the part has the two neighbours that a square needs.
    fn holds(&self, square: Square) -> bool {
        self.rules.neighbours(square).filter(|&own| self.has(own)).count() >= 2
    }

    fn place(&self, on_surface: Square) -> Option<Square> {
        self.places[self.whole.frame().index(on_surface)]
    }

    /// The square of the part that this one would replace.
    fn rival(&self, square: Square) -> Option<Square> {
        self.place(self.on_surface(square))
    }

    /// Lets a square stand for its orbit.
    fn trade_for(&mut self, square: Square) {
        if let Some(rival) = self.rival(square) {
            self.mask[self.frame.index(rival)] = false;
        }
        self.mask[self.frame.index(square)] = true;
        for image in self.fold.orbit(self.on_surface(square)) {
            self.places[self.whole.frame().index(image)] = Some(square);
        }
    }

    fn squares(&self) -> impl Iterator<Item = Square> {
        self.frame.squares().filter(|&square| self.has(square))
    }

    /// The move of the part that stands for one of the whole board.
    fn inside(&self, leap: Move) -> Option<Move> {
        let own = Move(self.place(leap.0)?, self.place(leap.1)?);
        let on_surface = Move(self.on_surface(own.0), self.on_surface(own.1));
        let is_image = self.fold.move_orbit(leap).any(|image| image == on_surface);
        (is_image && self.rules.allows(own)).then(|| own.downwards())
    }

    fn sign(&self, square: Square) -> i64 {
        1 - 2 * self.alternation.parity(square) as i64
    }

    /// For a tour that the fold slides along itself, or one that it reverses.
    fn choose_ends(&self, whole: &Task, random: &mut Random) -> Option<Ends> {
        let places = turnabouts(self.whole, self.fold);
        let missing = turnabouts_needed(whole, self.fold) - places.squares.len();
        let may_reverse = self.fold.order == 2 && places.moves.len() >= missing;
        let slides = match whole.closed && places.squares.is_empty() {
            true => self.slides(),
            false => Vec::new(),
        };
        let is_odd = self.squares().count() % 2 == 1;
        let is_suitable = |(ends, _): &Ends| match ends[..] {
            [one, other] if self.rival(one) == self.rival(other) => false,
            [one, other] if self.alternation != Alternation::Nothing => {
                (self.sign(one) == self.sign(other)) == is_odd
            }
            _ => true,
        };
        let choose = || {
            if !may_reverse || (!slides.is_empty() && random.below(2) == 0) {
                return slides.get(random.below(slides.len())).cloned();
            }
            let turnabout = |_| places.moves[random.below(places.moves.len())];
            let joins: Vec<_> = (0..missing).map(turnabout).collect();
            let orbits = joins.iter().map(|leap| &leap.0).chain(whole.ends.first());
            let ends = orbits.chain(&places.squares).map(|&own| self.any_place(own, random));
            Some((ends.collect::<Option<_>>()?, joins))
        };
        std::iter::repeat_with(choose).take(TRIES_FOR_ENDS).flatten().find(is_suitable)
    }

    /// Each start and finish for the part such that a move joins the finish to the start's image.
    fn slides(&self) -> Vec<Ends> {
        let mut slides = Vec::new();
        for start in self.squares() {
            let image = self.fold.image(self.on_surface(start));
            let neighbours = self.whole.rules().neighbours(image);
            for next in neighbours.filter(|&next| self.whole.frame().contains(next)) {
                if let Some(finish) = self.place(next).filter(|&own| self.on_surface(own) == next) {
                    slides.push((vec![start, finish], vec![Move(next, image)]));
                }
            }
        }
        slides.retain(|(_, joins)| !self.joins_inner_rows(joins[0]));
        slides
    }

    /// A knight's loop on four whole rows needs every move of the inner two for the outer two.
    fn joins_inner_rows(&self, leap: Move) -> bool {
        let [wraps_rows, _] = self.whole.wraps();
        let is_four_high = self.whole.rows() == 4 && !wraps_rows && self.whole.is_whole();
        is_four_high
            && self.rules.leaper == Leaper::KNIGHT
            && leap.ends().iter().all(|end| [1, 2].contains(&end.row))
    }

    /// Across the cut the same orbit may have the other colour, and an end may need that.
    fn any_place(&self, on_surface: Square, random: &mut Random) -> Option<Square> {
        let place = self.place(on_surface);
        let others = self.outskirts.iter().copied().filter(|&other| self.rival(other) == place);
        random.pick(others.chain(place))
    }

    /// Trades squares for others of their orbits, until the colours suit a path from `start`.
    fn balance(&mut self, start: Square, pinned: &[Square], random: &mut Random) {
        let excess: i64 = self.squares().map(|square| self.sign(square)).sum();
        let mut lack = self.sign(start) * (excess & 1) - excess;
        while lack != 0 && !self.outskirts.is_empty() {
            let square = self.outskirts.swap_remove(random.below(self.outskirts.len()));
            let sign = self.sign(square);
            let may_go = |rival: Square| self.sign(rival) != sign && !pinned.contains(&rival);
            if sign == lack.signum() && self.rival(square).is_some_and(may_go) && self.holds(square)
            {
                self.trade_for(square);
                lack -= 2 * sign;
            }
        }
    }
}
