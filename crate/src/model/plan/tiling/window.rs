//! Laying out just the part of a tiling that a window shows.

use super::assembly::Assembly;
use super::stamps::{Stamps, make};
use super::{Node, NodeId, Piece, Tiling};
use crate::model::geometry::{Links, Rect, Rules, Square, Transform};
use crate::model::plan::patch::{Belonging, shifted_tint};
use crate::model::plan::{Patch, Step, Whole};

/// Something near the window, and where it goes on the board.
enum Seen<'a> {
    Piece(&'a Piece, Instance<'a>),
    Applied(&'a Step),
}

/// One copy of a node.
#[derive(Clone, Copy)]
struct Instance<'a> {
    node: NodeId,
    taper: i32,
    place: Transform,
    /// How many of its steps have been made. Negative or too large means none or all.
    applied: i64,
    tint: u8,
    region: u32,
    /// How many loops and paths the pieces before it have.
    strands_before: i64,
    /// What it has been joined into, and the number of the first loop or path in that.
    joined: Option<(Assembly<'a>, i64)>,
}

/// A loop or path of a piece.
struct PieceStrand {
    id: u64,
    tint: u8,
}

impl Instance<'_> {
    /// For a piece, what one of its loops or paths is part of.
    fn strand(&self, number: usize) -> PieceStrand {
        match self.joined {
            Some((_, first)) => PieceStrand { id: first as u64, tint: self.tint },
            None => PieceStrand {
                id: self.strands_before as u64 + number as u64,
                tint: shifted_tint(self.tint, number as u8),
            },
        }
    }
}

impl Tiling {
    pub fn links(&self, applied: u64, window: Rect) -> Links {
        if applied == self.tally().steps as u64 {
            return Stamps::lay_out(self, window);
        }
        let mut links = Links::empty(Rules::KNIGHT, window);
        self.visit_window(applied, window, &mut |seen, place| lay(&mut links, &seen, place));
        links
    }

    pub fn patch(&self, applied: u64, window: Rect) -> Patch {
        let mut patch = Patch::of(Links::empty(Rules::KNIGHT, window));
        let mut block = 0;
        self.visit_window(applied, window, &mut |seen, place| {
            lay(&mut patch.links, &seen, place);
            let Seen::Piece(piece, this) = seen else { return };
            block += 1;
            let belonging = |number| {
                let PieceStrand { id, tint } = this.strand(number);
                Belonging { strand: id, tint, block, region: this.region }
            };
            let placed = |square| place.square(square);
            if self.is_one_strand(&this) {
                patch.assign(piece.links.squares().map(placed), belonging(0));
            } else {
                for (number, strand) in piece.links.strands().into_iter().enumerate() {
                    patch.assign(strand.squares.into_iter().map(placed), belonging(number));
                }
            }
            patch.corner_moves.extend(piece.corner_moves.iter().map(|&leap| place.of_move(leap)));
        });
        patch
    }

    /// The rectangle round each piece in a window, and the colour of its loop.
    pub fn blocks(&self, applied: u64, window: Rect) -> Vec<(Rect, u8)> {
        let mut blocks = Vec::new();
        self.visit_window(applied, window, &mut |seen, place| {
            if let Seen::Piece(piece, this) = seen {
                blocks.push((place.rect(piece.links.window()), this.tint));
            }
        });
        blocks
    }

    pub fn tint(&self, applied: u64, square: Square) -> Option<u8> {
        let (_, this, number) = self.piece_at(applied, square)?;
        Some(this.strand(number).tint)
    }

    pub fn whole(&self, applied: u64, square: Square) -> Option<Whole> {
        let (piece, this, number) = self.piece_at(applied, square)?;
        let id = this.strand(number).id;
        let Some((assembly, _)) = this.joined else {
            let strand = &piece.links.strands()[number];
            return Some(Whole { id, length: strand.squares.len() as u64, is_loop: strand.closed });
        };
        let tally = assembly.tally(self);
        Some(Whole { id, length: tally.squares as u64, is_loop: tally.moves == tally.squares })
    }

    fn is_one_strand(&self, piece: &Instance) -> bool {
        piece.joined.is_some() || self.entries[piece.node].tally.strands == 1
    }

    /// The piece that has a square, and which of its loops or paths does.
    fn piece_at(&self, applied: u64, square: Square) -> Option<(&Piece, Instance<'_>, usize)> {
        let mut found = None;
        self.visit_window(applied, Rect::of(square), &mut |seen, place| {
            if let Seen::Piece(piece, this) = seen
                && piece.links.get(place.inverse().square(square)) != 0
            {
                found = Some((piece, this));
            }
        });
        let (piece, this) = found?;
        if self.is_one_strand(&this) {
            return Some((piece, this, 0));
        }
        let inner = this.place.inverse().square(square);
        let number = piece.links.strands().iter().position(|own| own.squares.contains(&inner))?;
        Some((piece, this, number))
    }

    fn visit_window<'a>(
        &'a self,
        applied: u64,
        window: Rect,
        visit: &mut dyn FnMut(Seen<'a>, Transform),
    ) {
        let root = Instance {
            node: self.root(),
            taper: 0,
            place: Transform::IDENTITY,
            applied: applied as i64,
            tint: 0,
            region: 0,
            strands_before: 0,
            joined: None,
        };
        if window.area() > 0 {
            self.visit(root, window, visit);
        }
    }

    fn visit<'a>(
        &'a self,
        this: Instance<'a>,
        window: Rect,
        visit: &mut dyn FnMut(Seen<'a>, Transform),
    ) {
        let group = match self.node(this.node) {
            Node::Piece(piece) => return visit(Seen::Piece(piece, this), this.place),
            Node::Group(group) => group,
        };
        let local_window = this.place.inverse().rect(window);
        let steps_inside = |part| self.inside(part, super::Part::count(part, this.taper)).steps;
        let mut inner_applied = this.applied;
        let mut own_applied = this.applied - group.parts.iter().map(steps_inside).sum::<i64>();
        let assembly = Assembly { group, taper: this.taper, made: own_applied };
        let joined = this.joined.or((own_applied > 0).then_some((assembly, this.strands_before)));
        let (mut copies_before, mut strands_before) = (0, this.strands_before);
        for part in &group.parts {
            let count = part.count(this.taper);
            let seams_applied = own_applied - part.joins.len() as i64;
            let copies = self.copies_in(part, count, local_window);
            for copy in copies.clone() {
                let rank = (copies_before + copy) as usize;
                let is_attached = match copy {
                    0 => rank == 0 || own_applied > 0,
                    _ => seams_applied >= copy.into(),
                };
                let shift =
                    if is_attached { 0 } else { group.tints[(rank - 1) % group.tints.len()] };
                let skipped = self.inside(part, copy);
                let inner = Instance {
                    node: part.node,
                    taper: part.taper_of(copy),
                    place: part.place_of(copy).then(this.place),
                    applied: inner_applied - skipped.steps,
                    tint: shifted_tint(this.tint, shift),
                    strands_before: strands_before + skipped.strands,
                    joined: joined.filter(|_| is_attached),
                    region: if part.is_region() { rank as u32 + 1 } else { this.region },
                };
                self.visit(inner, window, visit);
            }
            for (join, _) in part.joins.iter().zip(0..own_applied) {
                visit(Seen::Applied(join), this.place);
            }
            if let Some(run) = &part.run {
                let made = seams_applied.min((count - 1).into()).max(0) as i32;
                for seam in (copies.start - 1).max(0)..copies.end.min(made) {
                    visit(
                        Seen::Applied(&run.seam),
                        Transform::shift(run.stride * seam).then(this.place),
                    );
                }
            }
            let passed = self.inside(part, count);
            inner_applied -= passed.steps;
            strands_before += passed.strands;
            own_applied = seams_applied - i64::from(count - 1);
            copies_before += count;
        }
    }
}

/// Everything is laid by toggling, so the order does not matter.
fn lay(links: &mut Links, seen: &Seen, place: Transform) {
    match seen {
        Seen::Piece(piece, _) => links.lay(&piece.links, place),
        Seen::Applied(step) => make(step, place, links),
    }
}
