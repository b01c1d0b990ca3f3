//! What a group has joined together, part of the way through its own steps. That is always one loop
//! or path, since each step attaches one more copy to all that came before.

use super::timeline::Tally;
use super::{Entry, Group, Node, Part, Run, Tiling};
use crate::model::geometry::Transform;

#[derive(Clone, Copy)]
pub(super) struct Assembly<'a> {
    pub group: &'a Group,
    pub taper: i32,
    /// How many of the group's own steps have been made. Too many means all.
    pub made: i64,
}

impl<'a> Assembly<'a> {
    /// The parts that are attached, each with how many of its joins are made, and of its copies attached.
    fn parts(self) -> impl Iterator<Item = (&'a Part, usize, i32)> {
        let mut left = self.made;
        self.group.parts.iter().map_while(move |part| {
            if left <= 0 {
                return None;
            }
            let joins = left.min(part.joins.len() as i64);
            let seams = (left - joins).min(i64::from(part.count(self.taper)) - 1);
            left -= joins + seams;
            Some((part, joins as usize, seams as i32 + 1))
        })
    }

    pub fn tally(self, tiling: &Tiling) -> Tally {
        self.parts().fold(Tally::default(), |sum, (part, joins, copies)| {
            let seams = part.run.iter().map(|run| Tally::of(&run.seam) * (copies - 1).into());
            let steps = part.joins[..joins].iter().map(Tally::of).chain(seams);
            steps.fold(sum + tiling.inside(part, copies), |sum, step| sum + step)
        })
    }
}

impl Tiling {
    /// The loop or path that the step with this index leaves, as a tiling of its own, and where it lies.
    pub fn made_by(&self, index: u64) -> (Self, Transform) {
        let (assembly, place) = self.assembly_of(index);
        let cut_short = |(part, joins, count): (&Part, usize, i32)| Part {
            joins: part.joins[..joins].to_vec(),
            run: part.run.clone().filter(|_| count > 1).map(|run| Run { count, ..run }),
            ..part.clone()
        };
        let parts = assembly.parts().map(cut_short).collect();
        let node = Node::Group(Group { parts, title: String::new(), tints: Vec::new() });
        let mut tiling = self.clone();
        tiling.entries.push(Entry::of(node, self));
        (tiling, place)
    }
}
