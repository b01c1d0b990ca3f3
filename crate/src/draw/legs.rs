//! The straight pieces that a move is drawn in. It leaves by one side at each seam, and comes in by
//! the other.

use super::{Camera, Point};
use crate::model::geometry::{Leaper, Move, Rules, Square};

/// How far a bow's middle is from the straight line, in squares.
const BOW: f32 = 0.22;
const PARTS_OF_BOW: u8 = 10;

pub struct Leg {
    pub ends: [Point; 2],
    /// How far along the whole move its ends are, from 0 to 1.
    pub shares: [f32; 2],
}

impl Leg {
    pub fn at(&self, share: f32) -> Point {
        let [start, end] = self.shares;
        super::between(self.ends[0], self.ends[1], (share - start) / (end - start))
    }

    /// It bows to the same side whichever end its move is drawn from. `depth` is in pixels.
    fn bowed(&self, depth: f32) -> Vec<Self> {
        let [from, to] = self.ends;
        let side = if (to[1], to[0]) > (from[1], from[0]) { depth } else { -depth };
        let length = super::distance(from, to).max(f32::EPSILON);
        let outwards = [to[1] - from[1], from[0] - to[0]].map(|along| side * along / length);
        let point = |share: f32| {
            let (straight, rise) = (self.at(share), 4.0 * share * (1.0 - share));
            [0, 1].map(|axis| straight[axis] + rise * outwards[axis])
        };
        let [start, end] = self.shares;
        let share = |part: u8| start + (end - start) * f32::from(part) / f32::from(PARTS_OF_BOW);
        let parts = (0..PARTS_OF_BOW).map(|part| [share(part), share(part + 1)]);
        parts.map(|shares| Self { ends: shares.map(point), shares }).collect()
    }
}

/// Whether a move passes over the centre of a square, so that others may lie along it. It is then
/// drawn as a bow.
pub fn is_bowed(rules: Rules, leap: Move) -> bool {
    let passes_centre = |offset: Square| {
        (2..=rules.reach()).any(|parts| offset.row % parts == 0 && offset.column % parts == 0)
    };
    rules.leaper != Leaper::KNIGHT
        && rules.direction(leap).is_some_and(|own| passes_centre(rules.leaper.offset(own)))
}

/// Two squares that are no move apart are joined straight.
pub fn legs(rules: Rules, camera: Camera, leap: Move) -> Vec<Leg> {
    let straight = straight_legs(rules, camera, leap);
    if !is_bowed(rules, leap) {
        return straight;
    }
    straight.iter().flat_map(|leg| leg.bowed(BOW * camera.scale as f32)).collect()
}

fn straight_legs(rules: Rules, camera: Camera, leap: Move) -> Vec<Leg> {
    let Some(direction) = rules.direction(leap).filter(|_| rules.passes_seam(leap)) else {
        return vec![Leg { ends: leap.ends().map(|end| camera.centre(end)), shares: [0.0, 1.0] }];
    };
    const HAIR: f64 = 1e-7;
    let frame = rules.wrapped_frame();
    let size = [frame.columns(), frame.rows()].map(f64::from);
    let wraps = [true, rules.surface.wraps_rows()];
    let offset = rules.leaper.offset(direction);
    // x and y, in squares from the frame's corner.
    let mut here = [leap.0.column, leap.0.row].map(|line| f64::from(line) + 0.5);
    let mut heading = [offset.column, offset.row].map(f64::from);
    let mut done = 0.0;
    let mut legs = Vec::new();
    while done < 1.0 - HAIR {
        let to_seam = [0, 1].map(|axis| {
            let side = if heading[axis] > 0.0 { size[axis] } else { 0.0 };
            if wraps[axis] { (side - here[axis]) / heading[axis] } else { f64::INFINITY }
        });
        let length = to_seam[0].min(to_seam[1]).min(1.0 - done);
        let end = [0, 1].map(|axis| here[axis] + length * heading[axis]);
        legs.push(Leg {
            ends: [here, end].map(|[x, y]| camera.point_at([x - 0.5, y - 0.5])),
            shares: [done as f32, (done + length) as f32],
        });
        done += length;
        let is_at_seam = to_seam.map(|distance| distance - length < HAIR);
        here = [0, 1].map(|axis| if is_at_seam[axis] { size[axis] - end[axis] } else { end[axis] });
        if is_at_seam[0] && rules.surface.is_twisted() {
            here[1] = size[1] - here[1];
            heading[1] = -heading[1];
        }
    }
    legs
}
