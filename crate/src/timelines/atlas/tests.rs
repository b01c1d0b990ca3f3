use super::*;
use crate::draw::{Camera, draw};

fn filled(largest: &str, question: Question) -> Atlas {
    let mut verdicts = Vec::new();
    loop {
        let atlas = Atlas::new(largest.parse().unwrap(), question, 1.0, verdicts).unwrap();
        if atlas.verdicts.len() == atlas.sizes.len() {
            return atlas;
        }
        verdicts = atlas.go_on().finish().unwrap();
    }
}

/// Holds an atlas to a rule on the shorter side and the longer one.
fn assert_rule(atlas: &Atlas, has_one: impl Fn(i32, i32) -> bool) {
    for (size, verdict) in atlas.sizes.iter().zip(&atlas.verdicts) {
        assert!(REASONS.iter().any(|reason| reason.0 == verdict), "{verdict} has no sign");
        assert_ne!(verdict, UNDECIDED, "{size:?}");
        let (short, long) = (size.row.min(size.column), size.row.max(size.column));
        assert_eq!(verdict == FOUND, has_one(short, long), "{size:?} is {verdict}");
    }
}

#[test]
fn the_atlas_of_rectangles_is_schwenks_theorem() {
    let atlas = filled("12x14", Question::Closed);
    assert_eq!(atlas.sizes.len(), 12 * 14);
    assert_rule(&atlas, |m, n| {
        m * n % 2 == 0 && ![1, 2, 4].contains(&m) && !(m == 3 && [4, 6, 8].contains(&n))
    });
    assert_eq!(atlas.verdict(at(7, 9)), Some("colours"));
}

#[test]
fn the_atlas_knows_open_tours_rings_ells_and_patterns() {
    assert_rule(&filled("7x8", Question::Open), |m, n| match m {
        1 | 2 => n == 1,
        _ => ![(3, 3), (3, 5), (3, 6), (4, 4)].contains(&(m, n)),
    });
    assert_rule(&filled("ring:7x7:1", Question::Closed), |_, n| n == 3);
    assert_rule(&filled("ring:10x10:3", Question::Closed), |_, _| true);
    assert_rule(&filled("L:8x8:4", Question::Closed), |_, _| true);
    assert_rule(&filled("8x9", Question::Crosspatch), |m, n| m >= 3 && (m % 4 == 0 || n % 4 == 0));
}

#[test]
fn an_atlas_keeps_its_leaper() {
    let zebra = "6x6".parse::<Board>().unwrap().with_leaper("zebra".parse().unwrap());
    assert!(Atlas::new(zebra.clone(), Question::Crosspatch, 1.0, Vec::new()).is_err());
    let atlas = Atlas::new(zebra, Question::Closed, 1.0, Vec::new()).unwrap();
    let verdicts = atlas.go_on().finish().unwrap();
    assert_eq!(verdicts.len(), 36);
    assert!(!verdicts.contains(&FOUND.into()));
}

#[test]
fn an_atlas_refuses_other_families_and_long_sides() {
    let refusal = |board: &str, question| {
        Atlas::new(board.parse().unwrap(), question, 1.0, Vec::new()).err().unwrap().code()
    };
    assert_eq!(refusal("diamond:24", Question::Closed), "bad-board");
    assert_eq!(refusal("8x8-a1", Question::Closed), "bad-board");
    assert_eq!(refusal("8x41", Question::Open), "too-large");
    assert_eq!(refusal("8x15", Question::Crosspatch), "too-large");
}

#[test]
fn a_cell_of_the_atlas_is_named_opened_and_written_out() {
    let atlas = filled("ring:4x5:1", Question::Closed);
    let csv = atlas.csv();
    let lines: Vec<_> = csv.lines().collect();
    assert_eq!(lines.len(), 1 + 2 * 3);
    assert_eq!(lines[1], "ring:3x3:1,3,3,closed tour,found,");
    assert!(lines[6].starts_with("ring:4x5:1,4,5,closed tour,impossible,"));

    let grid = Grid::new(atlas);
    assert_eq!(grid.label(at(1, 1)), "3×3: yes");
    assert_eq!(grid.size_in(at(2, 3)), Some(at(4, 5)));
    assert!(grid.size_in(at(2, 0)).is_none());
    let camera = Camera { x: 0.0, y: 0.0, scale: 40.0, width: 160.0, height: 120.0 };
    let signs = |step| -> usize {
        let scene = draw(&grid.sheet(), &grid, &Shot::still(step, camera));
        scene
            .layers
            .iter()
            .filter(|layer| layer.role == Role::Label)
            .map(|layer| layer.texts.len())
            .sum()
    };
    assert_eq!([signs(0), signs(1)], [6, 1]);
}
