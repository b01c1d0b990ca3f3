//! Cutting a board in two. The halves share the squares in the middle, and no move.

use super::degrees::{Degrees, OUTSIDE, Slot};
use super::half::Half;
use super::network::{Network, Vertex, image_of};
use super::pairing::MOST_ENDS;
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Side {
    Upper,
    Middle,
    Lower,
}

impl Side {
    fn swapped_if(self, swaps: bool) -> Self {
        match (self, swaps) {
            (Self::Upper, true) => Self::Lower,
            (Self::Lower, true) => Self::Upper,
            _ => self,
        }
    }
}

/// A symmetry of the board that takes the middle to itself.
#[derive(Clone, Copy)]
struct Symmetry<'a> {
    map: &'a [Vertex],
    swaps_halves: bool,
}

pub struct Cut {
    pub upper: Half,
    pub lower: Half,
    /// For each square of the middle, and the outside if there is one: its slot in each half.
    slots: Vec<[Slot; 2]>,
    /// For each symmetry in use: the upper slot of the image of each of those, and whether the
    /// halves change places.
    images: Vec<(Vec<Slot>, bool)>,
}

impl Cut {
    /// Cuts between two rows, or with an `axis` of 1 between two columns. `None` if the board is too
    /// short to have two halves, or too wide for a frontier.
    pub fn across(network: &Network, axis: usize) -> Option<Self> {
        let sides = sides(network, axis)?;
        let (symmetries, owners) = share_out(network, &sides);
        let position = |square: Vertex| network.positions[square][axis];

        let mut downwards: Vec<Vertex> = (0..network.squares()).collect();
        downwards.sort_by_key(|&square| (sides[square], position(square)));
        let mut upwards = downwards.clone();
        match symmetries.iter().find(|symmetry| symmetry.swaps_halves) {
            // The two halves then have the same steps, and so one table serves both.
            Some(symmetry) => upwards.iter_mut().for_each(|square| *square = symmetry.map[*square]),
            None => upwards.sort_by_key(|&square| {
                let (line, along) = position(square);
                (sides[square].swapped_if(true), -line, along)
            }),
        }
        let half = |side: Side, order: Vec<Vertex>| {
            let own_squares = sides.iter().filter(|&&own| own == side).count();
            Half::new(network, order, own_squares, |edge| owners[edge] == side)
        };
        let (upper, lower) = (half(Side::Upper, downwards)?, half(Side::Lower, upwards)?);

        let mut middle: Vec<_> =
            (0..network.squares()).filter(|&square| sides[square] == Side::Middle).collect();
        middle.extend(network.is_open.then_some(network.outside()));
        let slots = middle.iter().map(|&own| Some([upper.last_slot(own)?, lower.last_slot(own)?]));
        let images = symmetries.iter().map(|symmetry| {
            let image = |&own: &Vertex| symmetry.map.get(own).and_then(|&to| upper.last_slot(to));
            let slots = middle.iter().map(|own| image(own).unwrap_or(OUTSIDE));
            (slots.collect(), symmetry.swaps_halves)
        });
        Some(Self { slots: slots.collect::<Option<_>>()?, images: images.collect(), upper, lower })
    }

    pub fn has_like_halves(&self) -> bool {
        self.upper.steps == self.lower.steps
    }

    /// What the lower half must give the middle, so that each of its squares has two moves.
    pub fn completing(&self, upper: Degrees) -> Degrees {
        let complete =
            |lower: Degrees, &[above, below]: &[Slot; 2]| lower.with(below, 2 - upper.at(above));
        self.slots.iter().fold(Degrees::default(), complete)
    }

    /// For each loose end as the lower half numbers it, its number in the upper half.
    pub fn upper_numbers(&self, upper: Degrees, lower: Degrees) -> [u8; MOST_ENDS] {
        let mut numbers = [0; MOST_ENDS];
        for &[above, below] in self.slots.iter().filter(|slots| upper.at(slots[0]) == 1) {
            numbers[lower.ends_before(below)] = upper.ends_before(above) as u8;
        }
        numbers
    }

    /// The degrees that the symmetries take these to, themselves included. All have equally many tours.
    pub fn class_of(&self, upper: Degrees) -> Vec<Degrees> {
        let mut class: Vec<_> = self.images_of(upper).chain([upper]).collect();
        class.sort_unstable();
        class.dedup();
        class
    }

    pub fn is_first_of_class(&self, upper: Degrees) -> bool {
        self.images_of(upper).all(|image| upper <= image)
    }

    fn images_of(&self, upper: Degrees) -> impl Iterator<Item = Degrees> {
        self.images.iter().map(move |(targets, swaps_halves)| {
            let mut image = Degrees::default();
            for (&[slot, _], &target) in self.slots.iter().zip(targets) {
                let degree = upper.at(slot);
                image = image.with(target, if *swaps_halves { 2 - degree } else { degree });
            }
            image
        })
    }
}

/// The upper squares are those before some line, and the middle is all that they reach. The line is
/// chosen to leave about as many squares below as above, and some in each.
fn sides(network: &Network, axis: usize) -> Option<Vec<Side>> {
    let lines: Vec<i32> = network.positions.iter().map(|position| position[axis].0).collect();
    let mut first_reached_from = lines.clone();
    for edge in network.edges.iter().filter(|edge| edge.ends[1] != network.outside()) {
        for end in edge.ends {
            first_reached_from[end] = first_reached_from[end].min(lines[edge.other_end(end)]);
        }
    }
    let side = |square: Vertex, cut: i32| match (lines[square], first_reached_from[square]) {
        (line, _) if line < cut => Side::Upper,
        (_, reached_from) if reached_from < cut => Side::Middle,
        _ => Side::Lower,
    };
    let sizes = |cut: i32| {
        let size = |own| (0..lines.len()).filter(|&square| side(square, cut) == own).count();
        [Side::Upper, Side::Lower].map(size)
    };
    let cuts = (*lines.iter().min()?..=*lines.iter().max()?).map(|cut| (cut, sizes(cut)));
    let (cut, _) = cuts
        .filter(|(_, sizes)| !sizes.contains(&0))
        .min_by_key(|&(_, [upper, lower])| upper.max(lower))?;
    Some((0..lines.len()).map(|square| side(square, cut)).collect())
}

/// As many symmetries as can be kept, and the half that each edge then belongs to.
fn share_out<'a>(network: &'a Network, sides: &[Side]) -> (Vec<Symmetry<'a>>, Vec<Side>) {
    let mut all = Vec::new();
    for swaps_halves in [true, false] {
        let fits = |map: &&Vec<Vertex>| {
            sides.iter().zip(*map).all(|(side, &to)| sides[to] == side.swapped_if(swaps_halves))
        };
        all.extend(
            network.symmetries.iter().filter(fits).map(|map| Symmetry { map, swaps_halves }),
        );
    }
    // With the identity, each of these is a group.
    let is_own_inverse =
        |own: &&Symmetry| own.map.iter().enumerate().all(|(from, &to)| own.map[to] == from);
    let singles = all.iter().filter(is_own_inverse).map(|&symmetry| vec![symmetry]);
    let mut groups = [all.clone()].into_iter().chain(singles).chain([Vec::new()]);
    let shared = groups.find_map(|group| owners(network, sides, &group).map(|own| (group, own)));
    shared.expect("with no symmetry, any edge can go to either half")
}

/// An edge belongs to the half whose own square it touches. One within the middle goes to whichever
/// half has less to do. `None` if a symmetry would put an edge in both.
fn owners(network: &Network, sides: &[Side], symmetries: &[Symmetry]) -> Option<Vec<Side>> {
    let edges = &network.edges;
    let by_ends: FxHashMap<_, _> = edges.iter().map(|edge| edge.ends).zip(0_usize..).collect();
    let own_side = |end: &Vertex| sides.get(*end).copied().filter(|&side| side != Side::Middle);
    let mut owners: Vec<_> = edges.iter().map(|edge| edge.ends.iter().find_map(own_side)).collect();
    for (index, edge) in edges.iter().enumerate() {
        if owners[index].is_some() {
            continue;
        }
        let load = |side| owners.iter().filter(|&&owner| owner == Some(side)).count();
        let owner = if load(Side::Upper) <= load(Side::Lower) { Side::Upper } else { Side::Lower };
        owners[index] = Some(owner);
        for symmetry in symmetries {
            let wanted = owner.swapped_if(symmetry.swaps_halves);
            if *owners[by_ends[&image_of(edge.ends, symmetry.map)]].get_or_insert(wanted) != wanted
            {
                return None;
            }
        }
    }
    owners.into_iter().collect()
}
