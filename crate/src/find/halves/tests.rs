use super::join::fit;
use super::pairing::{Change, PAIRINGS, reordered};
use super::terms::{Adder, Term};
use num_bigint::BigUint;

#[test]
fn a_path_that_is_started_and_joined_on_leaves_the_pairing_as_it_was() {
    for rank in 0..PAIRINGS[4] {
        for end in 0..8 {
            let started = Change::Start(end, end).apply(4, rank).unwrap();
            assert_eq!(Change::Join(end + 1, end + 2).apply(5, started), Some(rank));
            assert_eq!(Change::Join(end, end + 1).apply(5, started), None);
        }
    }
}

#[test]
fn each_pairing_makes_one_loop_with_as_many_as_the_formula_says() {
    // Each path but the last can go on to either end of any that is left.
    for (paths, matches) in [(1, 1), (2, 2), (3, 8), (4, 48), (5, 384)] {
        let all = 0..PAIRINGS[paths];
        for one in all.clone().step_by(7) {
            assert_eq!(all.clone().filter(|&other| fit(paths, one, other)).count(), matches);
        }
    }
}

#[test]
fn reversing_the_ends_twice_changes_nothing() {
    let reversal = std::array::from_fn(|end| 17 - end as u8);
    for rank in (0..PAIRINGS[9]).step_by(1_000_003) {
        assert_eq!(reordered(9, reordered(9, rank, &reversal), &reversal), rank);
    }
}

#[test]
fn a_sum_carries_from_digit_to_digit() {
    let mut adder = Adder::default();
    let mut terms = vec![Term::ONE.with_rank(2), Term::ONE];
    for _ in 0..200 {
        terms = terms.repeat(2);
        adder.add_up(&mut terms, 2);
    }
    for rank in [0, 2] {
        let count: BigUint =
            terms.iter().filter(|own| own.rank() == rank).map(|own| own.value()).sum();
        assert_eq!(count, BigUint::from(1_u8) << 200);
    }
    assert_eq!(terms.len(), 2);
}
