//! Pushing each step down to the pieces that it touches, in the order in which steps are made.

use super::fragment::{Child, Edit, End, Fragment, FragmentId, Linear};
use super::stitch::stitch;
use super::tail::Tail;
use crate::model::geometry::{Rect, Rules, Transform};
use crate::model::plan::tiling::{Node, NodeId, Part};
use crate::model::plan::{Step, Tiling};
use crate::verify::tour::Fault;
use rustc_hash::FxHashMap;

pub fn trace(tiling: &Tiling) -> Result<(Vec<Fragment>, Child), Fault> {
    let mut tracer = Tracer { tiling, fragments: Vec::new(), known: FxHashMap::default() };
    let root = tracer.node(tiling.root(), Taper::Known(0), Vec::new())?;
    Ok((tracer.fragments, root))
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Taper {
    Known(i32),
    /// Any taper that leaves each band at least two blocks.
    Any,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Scope {
    Node(NodeId),
    /// Consecutive copies of a group's part, moved back to where its first copy is.
    Copies {
        group: NodeId,
        part: usize,
        count: i32,
    },
}

struct Tracer<'a> {
    tiling: &'a Tiling,
    fragments: Vec<Fragment>,
    known: FxHashMap<(Scope, Taper, Vec<Edit>), Child>,
}

/// A part, and where in the tiling it stands.
#[derive(Clone, Copy)]
struct PartOf<'a> {
    group: NodeId,
    index: usize,
    part: &'a Part,
}

impl<'a> Tracer<'a> {
    fn keep(&mut self, fragment: Fragment) -> Child {
        self.fragments.push(fragment);
        let fragment: FragmentId = self.fragments.len() - 1;
        Child { fragment, place: Transform::IDENTITY, taper: Linear::TAPER }
    }

    fn stitched(&mut self, children: Vec<Child>) -> Result<Child, Fault> {
        match children[..] {
            [only] => Ok(only),
            _ => Ok(self.keep(stitch(&self.fragments, children)?)),
        }
    }

    fn remembered(
        &mut self,
        key: (Scope, Taper, Vec<Edit>),
        trace: impl FnOnce(&mut Self, &[Edit]) -> Result<Child, Fault>,
    ) -> Result<Child, Fault> {
        if let Some(&known) = self.known.get(&key) {
            return Ok(known);
        }
        let child = trace(self, &key.2)?;
        self.known.insert(key, child);
        Ok(child)
    }

    /// A node, after its own steps and then `edits`.
    fn node(&mut self, id: NodeId, taper: Taper, edits: Vec<Edit>) -> Result<Child, Fault> {
        self.remembered((Scope::Node(id), taper, edits), |tracer, edits| {
            match (tracer.tiling.node(id), taper) {
                (Node::Piece(piece), _) => Ok(tracer.keep(Fragment::leaf(&piece.links, edits)?)),
                (Node::Group(group), Taper::Known(taper)) => {
                    tracer.group(id, &group.parts, taper, edits)
                }
                (Node::Group(_), Taper::Any) => tracer.band(id, edits),
            }
        })
    }

    fn group(
        &mut self,
        group: NodeId,
        parts: &'a [Part],
        taper: i32,
        outer: &[Edit],
    ) -> Result<Child, Fault> {
        let mut shares = vec![Vec::new(); parts.len()];
        let mut share_out = |edits: &[Edit], maker: usize| {
            for edit in edits {
                let holds = |&index: &usize| {
                    let part = &parts[index];
                    self.tiling.copy_holding(part, part.count(taper), edit.end.square).is_some()
                };
                // A join nearly always touches its own part and the one before, so those come first.
                let nearest = maker.saturating_sub(1);
                let mut candidates = (nearest..parts.len()).chain(0..nearest);
                let holder = candidates.find(holds).ok_or(Fault::StrayStep)?;
                shares[holder].push(Edit { early: maker <= holder, ..*edit });
            }
            Ok(())
        };
        for (index, part) in parts.iter().enumerate() {
            part.joins.iter().try_for_each(|join| share_out(&edits_of(join)?, index))?;
        }
        share_out(outer, parts.len())?;
        let children = parts.iter().zip(shares).enumerate().map(|(index, (part, edits))| {
            self.copies(PartOf { group, index, part }, part.count(taper), Taper::Known(0), edits)
        });
        let children = children.collect::<Result<_, _>>()?;
        self.stitched(children)
    }

    /// `count` copies of a part, the first of which has this taper.
    fn copies(
        &mut self,
        of: PartOf<'a>,
        count: i32,
        taper: Taper,
        edits: Vec<Edit>,
    ) -> Result<Child, Fault> {
        let part = of.part;
        if let Taper::Known(known) = taper
            && self.taper_is_irrelevant(part, count, known, &edits)
        {
            let child = self.copies(of, count, Taper::Any, edits)?;
            return Ok(Child { taper: child.taper.of(Linear::fixed(known)), ..child });
        }
        if count == 1 {
            let inwards = part.place.inverse();
            let edits = edits.iter().map(|edit| Edit {
                end: edit.end.placed(inwards),
                add: edit.add,
                early: false,
            });
            return Ok(self.node(part.node, taper, edits.collect())?.within(part.place));
        }
        let scope = Scope::Copies { group: of.group, part: of.index, count };
        self.remembered((scope, taper, edits), |tracer, edits| {
            let half = count / 2;
            let [before, after] = tracer.split(part, count, half, edits)?;
            let lost = part.taper_of(half);
            let later_taper = match taper {
                Taper::Known(known) => Taper::Known(known + lost),
                Taper::Any => Taper::Any,
            };
            let first = tracer.copies(of, half, taper, before)?;
            let mut second = tracer.copies(of, count - half, later_taper, after)?;
            second.taper = second.taper.of(Linear::TAPER + Linear::fixed(lost));
            tracer.stitched(vec![first, second.within(Transform::shift(part.stride() * half))])
        })
    }

    /// Whether these are bands of a triangle that are edited in their first blocks only.
    fn taper_is_irrelevant(&self, part: &Part, count: i32, taper: i32, edits: &[Edit]) -> bool {
        if !part.tapers() {
            return false;
        }
        let Some(inner) = self.tiling.lone_run(part.node) else { return false };
        let in_first_block = |edit: &Edit| {
            self.tiling.copies_in(part, count, Rect::of(edit.end.square)).any(|copy| {
                let square = part.place_of(copy).inverse().square(edit.end.square);
                self.tiling.copy_holding(inner, 1, square).is_some()
            })
        };
        inner.count(taper + count - 1) >= 2 && edits.iter().all(in_first_block)
    }

    /// Shares edits between the first `head` of `count` copies and the rest, which are moved back
    /// to the start. The seam between the two is added in its turn.
    fn split(
        &self,
        part: &Part,
        count: i32,
        head: i32,
        edits: &[Edit],
    ) -> Result<[Vec<Edit>; 2], Fault> {
        let run = part.run.as_ref().ok_or(Fault::Irregular)?;
        let copy_of = |edit: &Edit, count| {
            let mut copies = self.tiling.copies_in(part, count, Rect::of(edit.end.square));
            copies.next().ok_or(Fault::StrayStep)
        };
        let moved = |edit: Edit, copies: i32| Edit {
            end: edit.end.placed(Transform::shift(run.stride * copies)),
            ..edit
        };
        let mut shares = [Vec::new(), Vec::new()];
        let mut share = |edit: Edit, copy: i32| match copy < head {
            true => shares[0].push(edit),
            false => shares[1].push(moved(edit, -head)),
        };
        for edit in edits.iter().filter(|edit| edit.early) {
            share(*edit, copy_of(edit, count)?);
        }
        for edit in edits_of(&run.seam)? {
            let side = copy_of(&edit, 2)?;
            share(Edit { early: side == 1, ..moved(edit, head - 1) }, head - 1 + side);
        }
        for edit in edits.iter().filter(|edit| !edit.early) {
            share(*edit, copy_of(edit, count)?);
        }
        Ok(shares)
    }

    /// A band of any length from two blocks up, edited in its first block only.
    fn band(&mut self, group: NodeId, edits: &[Edit]) -> Result<Child, Fault> {
        let part = self.tiling.lone_run(group).ok_or(Fault::Irregular)?;
        let [head, last] = self.split(part, 2, 1, edits)?;
        if last != self.split(part, 2, 1, &[])?[1] {
            return Err(Fault::Irregular);
        }
        let [middle, _] = self.split(part, 2, 1, &last)?;
        let mut block =
            |edits| self.copies(PartOf { group, index: 0, part }, 1, Taper::Known(0), edits);
        let (head, blocks) = (block(head)?, [block(middle)?, block(last)?]);
        let middles = Linear { constant: (part.count(0) - 2).into(), slope: -1 };
        let tail = Tail::fragment(&self.fragments, blocks, part.stride(), middles)?;
        let tail = self.keep(tail).within(Transform::shift(part.stride()));
        self.stitched(vec![head, tail])
    }
}

fn edits_of(step: &Step) -> Result<Vec<Edit>, Fault> {
    let mut edits = Vec::new();
    for (moves, add) in [(&step.removed, false), (&step.added, true)] {
        for leap in moves.iter().flat_map(|&leap| [leap, leap.reversed()]) {
            let exit = Some(Rules::KNIGHT.direction(leap).ok_or(Fault::IllegalMove(leap))?);
            edits.push(Edit { end: End { square: leap.0, exit }, add, early: false });
        }
    }
    Ok(edits)
}
