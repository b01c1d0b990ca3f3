//! Srichote, Boonklurb and Singhun's theorem: the ringboard RB(m,n,r) has a closed tour exactly
//! when m = n = 3 and r = 1, or r ≥ 3.
//!
//! The joins are reconstructed to fit the paper's outline. They are not its figures.

use super::builder::{Builder, connection};
use super::ell::Lemma;
use super::structured::horizontal_merge;
use super::{Built, SRICHOTE, rectangle, special};
use crate::model::geometry::{Move, Transform, at};
use crate::model::plan::tiling::{NodeId, Part};
use crate::model::plan::{PALETTE, Step};

pub const SMALLEST: &str = "ring 3x3";

pub fn build(builder: &mut Builder, rows: i32, columns: i32, width: i32) -> Option<Built> {
    let (root, outline) = match width {
        1 if (rows, columns) == (3, 3) => (
            builder.stock(SMALLEST),
            "The 3×3 ring: each square has just two moves, and they form one loop.",
        ),
        ..=2 => return None,
        3 if (rows + columns) % 2 == 0 => {
            let joins = vec![
                connection(&[Move::counted((1, 2), (2, 4))], 1),
                connection(&[Move::counted((1, 3), (3, 4))], 0),
            ];
            let root = ell_and_seven(builder, rows, columns, Lemma::OddOpen, joins)?;
            (
                root,
                "Width 3, rows + columns even: cut the ring into an L and a 7, to get an open tour of each.",
            )
        }
        3 => {
            let joins = vec![
                connection(&[Move::counted((1, 3), (2, 5))], 1),
                connection(&[Move::counted((2, 2), (3, 4))], 0),
            ];
            let root = ell_and_seven(builder, rows, columns, Lemma::EvenOpen, joins)?;
            (
                root,
                "Width 3, rows + columns odd: cut the ring into an L and a 7, to get an open tour of each.",
            )
        }
        4 => {
            let cuts = Lemma::Closed.ring_cuts();
            let merge =
                Step::merge(None, cuts[0], Transform::TRANSPOSE.shifted(at(0, 4)).of_move(cuts[1]));
            let root = ell_and_seven(builder, rows, columns, Lemma::Closed, vec![merge])?;
            (root, "Width 4: cut the ring into an L and a 7, to get a closed tour of each.")
        }
        _ if width % 2 == 1 => (
            pinwheel(builder, rows, columns, width)?,
            "Odd width, 5 or more: cut the ring into four rectangles, to get a path through each \
             that ends a move from the next.",
        ),
        _ => (
            pinwheel(builder, rows, columns, width)?,
            "Even width, 6 or more: cut the ring into four rectangles, to get a structured tour \
             of each.",
        ),
    };
    let division = match width {
        1 => "This ring is too small to divide.",
        3 | 4 => {
            "The ring is an L and a 7, which meet at two corners.\nEach is a small piece at its bend, \
             and 3×4 blocks along its arms."
        }
        _ => {
            "The ring is four rectangles, each a quarter-turn from the one before.\nEach is cut into \
             blocks."
        }
    };
    Some(Built::new(root, SRICHOTE, division, outline))
}

fn ell_and_seven(
    builder: &mut Builder,
    rows: i32,
    columns: i32,
    lemma: Lemma,
    joins: Vec<Step>,
) -> Option<NodeId> {
    let width = lemma.width();
    let ell = Part::new(lemma.tour(builder, rows, columns - width)?, Transform::IDENTITY);
    let seven = Part::new(
        lemma.tour(builder, columns - width, rows)?,
        Transform::TRANSPOSE.shifted(at(0, width)),
    );
    let kind = if lemma == Lemma::Closed { "closed" } else { "open" };
    let toured = |name: &str| format!("The {name} now has its {kind} tour.");
    let parts = vec![
        Part { title: "The L grows".into(), remarks: [toured("L"), String::new()], ..ell },
        Part {
            title: "The 7 grows".into(),
            remarks: [toured("7"), "The L meets the 7.".into()],
            joins,
            ..seven
        },
    ];
    Some(builder.group(parts, "Joining the L and the 7", &[PALETTE]))
}

/// Four rectangles, each a quarter turn clockwise from the one before.
fn pinwheel(builder: &mut Builder, rows: i32, columns: i32, width: i32) -> Option<NodeId> {
    let quarter = Transform::TRANSPOSE.then(Transform::mirror(columns));
    let half = Transform::mirror(columns).then(Transform::flip(rows));
    let sides = [
        ("Top", Transform::IDENTITY, columns),
        ("Right", quarter, rows),
        ("Bottom", half, columns),
        ("Left", quarter.then(half), rows),
    ];
    let mut parts = Vec::new();
    let mut seam = None;
    for (name, turn, side) in sides {
        let length = side - width;
        let (part, onwards) = match width % 2 {
            1 => (
                Part::new(special::tour(builder, width, length)?, turn),
                connection(&[Move::counted((2, -1), (1, 1))], 1),
            ),
            // Flipping puts each tour's two extra moves next to the rectangle before it.
            _ => (
                Part::new(
                    rectangle::tour(builder, width, length),
                    Transform::flip(width).then(turn),
                ),
                horizontal_merge(),
            ),
        };
        let joins = seam
            .replace(onwards.transformed(Transform::shift(at(0, length)).then(turn)))
            .into_iter()
            .collect();
        let lower = name.to_ascii_lowercase();
        let kind = if width % 2 == 1 { "open" } else { "structured" };
        let remarks = [
            format!("The {lower} rectangle now has its {kind} tour."),
            format!("The {lower} rectangle joins its neighbour."),
        ];
        parts.push(Part { title: format!("{name} rectangle"), remarks, joins, ..part });
    }
    // Three merges make four loops one, but four paths need a fourth move to close.
    if width % 2 == 1
        && let Some(seam) = seam
    {
        parts[3].joins.push(Step { gain: 0, ..seam });
    }
    // The two palettes take turns round the ring.
    Some(builder.group(parts, "Joining the rectangles", &[PALETTE, 1, PALETTE + 2]))
}
