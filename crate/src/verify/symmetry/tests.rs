//! The checker against brute force, on every surface and leaper. A checker that is too lenient shows
//! only on a task that has a symmetric tour, so the proofs are forged to be as nearly right as can be.

use super::{Checker, check};
use crate::find::search::Random;
use crate::model::geometry::{Move, Rect, Transform, at};
use crate::model::proof::{Obstacle, SymmetryProof, Turnabouts};
use crate::model::symmetry::{Fold, Symmetry};
use crate::model::task::Task;
use crate::testing::*;
use crate::verify::claim::Conclusion;
use proptest::prelude::*;

/// Obstacles of every sort, right or wrong.
fn forged_obstacles(task: &Task, fold: Fold, random: &mut Random) -> Vec<Obstacle> {
    let board = &task.board;
    let pairs = || board.squares().map(|square| Move(square, fold.image(square)));
    let fixed: Vec<_> = board.squares().filter(|&square| fold.returns_early(square)).collect();
    let moves: Vec<_> = pairs().filter(|&pair| pair.0 < pair.1 && board.allows(pair)).collect();
    let mut obstacles = vec![
        Obstacle::Idle,
        Obstacle::FourEnds,
        Obstacle::UnlikeEnds,
        Obstacle::TooManyFixed(fixed.repeat(3)),
        Obstacle::TooManyFixed(board.squares().collect()),
        Obstacle::TooManyFixed(fixed.clone()),
        Obstacle::TooFewTurnabouts(Turnabouts::default()),
        Obstacle::TooFewTurnabouts(Turnabouts { squares: fixed.clone(), moves: Vec::new() }),
        Obstacle::TooFewTurnabouts(Turnabouts { squares: fixed, moves }),
    ];
    for square in board.frame().grown(1).squares() {
        let slide = board.size() / fold.order as u64 + random.below(2) as u64;
        obstacles.extend([Obstacle::NoImage(square), Obstacle::Colours { slide, square }]);
    }
    obstacles
}

/// Some of the cases that the checker accepts one by one, with made-up claims about the rest.
fn forged_proof(
    task: &Task,
    cases: &[(Transform, Obstacle)],
    random: &mut Random,
) -> SymmetryProof {
    let board = &task.board;
    let around = if random.below(4) == 0 { board.frame().grown(2) } else { board.frame() };
    let any = |among: Rect, most: usize, random: &mut Random| -> Vec<_> {
        (0..random.below(most + 1)).filter_map(|_| random.pick(among.squares())).collect()
    };
    SymmetryProof {
        shifts: any(board.periods().union(around), 2, random),
        landmarks: any(around, 12, random),
        uses_ends: random.below(2) == 0,
        cases: cases.iter().filter(|_| random.below(10) > 0).cloned().collect(),
    }
}

fn proof_of(task: &Task) -> Option<SymmetryProof> {
    match answer(&request_for(task)).conclusion {
        Conclusion::Asymmetry(proof) => Some(proof),
        _ => None,
    }
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn whatever_is_accepted_is_true(seed: u64) {
        let mut random = Random::new(seed);
        let task = random_symmetric_task(&mut random);
        let symmetry = task.symmetry.unwrap();
        let tours = symmetric_tours(&task);
        let checker = Checker::new(&task, symmetry);
        let mut cases = Vec::new();
        for fold in symmetry.folds(&task.board) {
            let mut obstacles = forged_obstacles(&task, fold, &mut random);
            obstacles.retain(|obstacle| checker.confirms(fold.transform, obstacle));
            let is_kept = |tour: &Vec<_>| {
                let moves = moves_along(tour, task.closed);
                let image = |leap: &Move| Move(fold.image(leap.0), fold.image(leap.1)).downwards();
                moves.iter().all(|leap| moves.contains(&image(leap)))
            };
            if let Some(obstacle) = random.pick(obstacles.iter()) {
                let has_tour = task.board.size() > 1
                    && !fold.is_idle_on(&task.board)
                    && tours.iter().any(is_kept);
                prop_assert!(!has_tour, "{task:?} {fold:?} {obstacles:?}");
                cases.push((fold.transform, obstacle.clone()));
            }
            // A glide is no mirror, so what holds of it must not count for one.
            let glide = fold.transform.shifted(at(1, 1));
            let of_glide = forged_obstacles(&task, fold, &mut random).into_iter();
            let confirmed = of_glide.filter(|obstacle| checker.confirms(glide, obstacle));
            cases.extend(random.pick(confirmed).map(|obstacle| (glide, obstacle)));
        }
        let mut proofs: Vec<_> = (0..20).map(|_| forged_proof(&task, &cases, &mut random)).collect();
        // True proofs about other tasks on the same board.
        let others = (0..4).filter_map(|_| random_task_on(&mut random, task.board.clone()));
        proofs.extend(others.filter_map(|other| proof_of(&Task { symmetry: task.symmetry, ..other })));
        if let Some(accepted) = proofs.iter().find(|proof| check(&task, proof)) {
            prop_assert!(tours.is_empty(), "{task:?}: {accepted:?}");
        }
    }
}

#[test]
fn a_proof_that_misses_a_centre_is_rejected() {
    let task = |board: &str, symmetry| Task {
        symmetry: Some(symmetry),
        ..Task::closed(board.parse().unwrap())
    };
    let whole = task("torus:8x8", Symmetry::QuarterTurn);
    let proof = proof_of(&whole).unwrap();
    assert!(check(&whole, &proof));
    assert!(!check(&whole, &SymmetryProof { cases: proof.cases[1..].to_vec(), ..proof.clone() }));
    assert!(!check(&whole, &SymmetryProof { shifts: proof.shifts[1..].to_vec(), ..proof }));

    let holed = task("torus:7x7-a1-b1-d2", Symmetry::HalfTurn);
    let proof = proof_of(&holed).unwrap();
    assert!(!check(&holed, &SymmetryProof { landmarks: Vec::new(), ..proof }));

    let flat = task("8x8", Symmetry::Mirror);
    let mut proof = proof_of(&flat).unwrap();
    proof.cases.pop();
    assert!(!check(&flat, &proof));
}
