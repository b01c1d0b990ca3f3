//! The checker against brute force. A checker that is too lenient shows only on a task that has a
//! tour, so that is where most of these tests try their proofs.

use super::{Facts, check};
use crate::find::search::Random;
use crate::model::geometry::{Move, Rect, Square, at};
use crate::model::proof::{Deduction, Ending, Passage, Proof, Rule, Spot};
use crate::model::task::Task;
use crate::testing::*;
use crate::verify::claim::Conclusion;
use proptest::prelude::*;

/// Frames that brute force gets through quickly, and that often have tours.
const FRAMES: [(i32, i32); 6] = [(3, 3), (3, 4), (3, 7), (3, 10), (4, 5), (5, 5)];

/// Makes up parts of proofs about a task, right or wrong.
struct Forger<'a> {
    task: &'a Task,
    random: &'a mut Random,
}

impl Forger<'_> {
    fn coin(&mut self) -> bool {
        self.random.below(2) == 0
    }

    /// A square of the frame, which may be a hole.
    fn square(&mut self) -> Square {
        let frame = self.task.board.frame();
        frame.square(self.random.below(frame.area() as usize))
    }

    fn spot(&mut self) -> Spot {
        match self.random.below(12) {
            parity @ 0..=2 => Spot::Ends(parity),
            _ => Spot::Square(self.square()),
        }
    }

    fn spots(&mut self) -> Vec<Spot> {
        (0..=self.random.below(5)).map(|_| self.spot()).collect()
    }

    fn passage(&mut self) -> Passage {
        let from = self.square();
        match self.task.board.rules().neighbours(from).nth(self.random.below(9)) {
            Some(to) => Passage::along(Move(from, to)),
            None => Passage::End(from),
        }
    }

    fn rule(&mut self) -> Rule {
        match self.random.below(6) {
            0 => Rule::Forced(self.spot()),
            1 => Rule::Full(self.spot()),
            2 => Rule::ShortLoop,
            _ => Rule::Count(self.spots()),
        }
    }

    /// Some of the moves between squares that have more than two, and perhaps a few others.
    fn bridges(&mut self) -> Vec<Move> {
        let is_busy = |square: Square| self.task.board.moves_from(square).count_ones() > 2;
        let strays_in_10 = self.random.below(4);
        let mut bridges = Vec::new();
        for passage in passages_of(self.task) {
            if let Passage::Move(leap) = passage {
                let chance_in_10 =
                    if leap.ends().into_iter().all(is_busy) { 9 } else { strays_in_10 };
                if self.random.below(10) < chance_in_10 {
                    bridges.push(leap);
                }
            }
        }
        bridges
    }

    fn ending(&mut self) -> Ending {
        match self.random.below(12) {
            0 => Ending::Colours,
            1 => Ending::EndColour,
            2 => Ending::Starved(self.spot()),
            3 => Ending::Overloaded(self.spot()),
            4 => Ending::ShortLoop(self.square()),
            5 => Ending::Shortage(self.spots()),
            6 => {
                let squares = (0..self.random.below(4)).map(|_| self.square()).collect();
                Ending::Cut { squares, through_ends: self.coin() }
            }
            7 | 8 => Ending::Bridges(self.bridges()),
            9 => Ending::OneColour,
            _ => {
                // Each case blames the passage's own square, so one of them is often right.
                let passage = self.passage();
                let [spot, _] = passage.spots(self.task.board.alternation());
                let cases = [Ending::Overloaded(spot), Ending::Starved(spot)];
                Ending::Cases(passage, Box::new(cases.map(Proof::immediate)))
            }
        }
    }

    /// Changes one deduction, cut or case.
    fn corrupt(&mut self, proof: &mut Proof) {
        if !proof.deductions.is_empty() && self.coin() {
            let index = self.random.below(proof.deductions.len());
            let deduction = &mut proof.deductions[index];
            let fact = self.random.below(deduction.facts.len());
            match self.random.below(5) {
                0 => deduction.rule = self.rule(),
                1 => deduction.facts[fact].0 = self.passage(),
                2 => deduction.facts[fact].1 ^= true,
                3 => deduction.facts.push((self.passage(), self.coin())),
                _ => drop(proof.deductions.remove(index)),
            }
            return;
        }
        match (&mut proof.ending, self.random.below(5)) {
            (Ending::Cases(passage, _), 0) => *passage = self.passage(),
            (Ending::Cases(_, cases), 1) => cases.swap(0, 1),
            (Ending::Cases(_, cases), case @ (2 | 3)) => self.corrupt(&mut cases[case - 2]),
            (Ending::Cut { squares, .. }, 0) => drop(squares.pop()),
            (Ending::Cut { squares, .. }, 1) => squares.push(self.square()),
            (Ending::Cut { through_ends, .. }, 2) => *through_ends ^= true,
            (Ending::Shortage(spots), 0) => drop(spots.pop()),
            (Ending::Shortage(spots), 1) => spots.push(self.spot()),
            (Ending::Bridges(bridges), 0) => drop(bridges.pop()),
            (ending, _) => *ending = self.ending(),
        }
    }
}

fn proof_of(task: &Task) -> Option<Proof> {
    match answer(&request_for(task)).conclusion {
        Conclusion::Proved(refutation) => Some(refutation.proof),
        _ => None,
    }
}

/// A small task, and one of its tours. Two in three are on any surface and for any leaper.
fn task_with_tour(random: &mut Random) -> (Task, Vec<Square>) {
    let (rows, columns) = FRAMES[random.below(FRAMES.len())];
    let is_flat_knight = random.below(3) == 0;
    loop {
        let task = if is_flat_knight {
            random_task(random, Rect::sized(rows, columns), 12)
        } else {
            let board = random_sparse_board(random);
            random_task_on(random, board).filter(|task| task.board.size() > 3)
        };
        if let Some(task) = task
            && task.board.size() > 1
            && has_tour(&request_for(&task))
        {
            let tour = brute_force(&task, 1).pop().expect("the search found a tour");
            return (task, tour);
        }
    }
}

fn passages_of(task: &Task) -> Vec<Passage> {
    let facts = Facts::given(task).unwrap();
    let squares = task.board.squares();
    let mut passages: Vec<_> =
        squares.flat_map(|square| facts.possible(Spot::Square(square))).collect();
    passages.sort();
    passages.dedup();
    passages
}

fn uses(task: &Task, tour: &[Square], passage: Passage) -> bool {
    match passage {
        Passage::Move(leap) => moves_along(tour, task.closed).contains(&leap),
        Passage::End(square) => !task.closed && [tour[0], tour[tour.len() - 1]].contains(&square),
    }
}

/// The task with one more hole at each of two squares, or one more move or end asked for.
fn harder(task: &Task, random: &mut Random) -> Task {
    let mut harder = task.clone();
    match random.pick(passages_of(task).into_iter()).unwrap() {
        Passage::End(end) if !task.ends.contains(&end) && task.ends.len() < 2 => {
            harder.ends.push(end)
        }
        Passage::Move(leap)
            if task.ends.is_empty()
                && task.moves.is_empty()
                && task.board.size() > 3
                && random.below(2) == 0 =>
        {
            harder.board = harder.board.without(leap.0).without(leap.1);
        }
        Passage::Move(leap) => harder.moves.push(leap),
        Passage::End(_) => {}
    }
    harder
}

proptest! {
    #![proptest_config(seeded(900))]

    /// Every rule is tried on facts that are true of a real tour.
    #[test]
    fn nothing_false_follows_from_true_facts(seed: u64) {
        let mut random = Random::new(seed);
        let (task, tour) = task_with_tour(&mut random);
        let mut facts = Facts::given(&task).unwrap();
        let share_known = random.below(11);
        let mut falsehoods = Vec::new();
        for passage in passages_of(&task) {
            let used = uses(&task, &tour, passage);
            falsehoods.push((passage, !used));
            if random.below(10) < share_known {
                facts.learn(passage, used);
            }
        }
        let mut forger = Forger { task: &task, random: &mut random };
        for _ in 0..30 {
            let rule = forger.rule();
            for &falsehood in &falsehoods {
                let deduction = Deduction { rule: rule.clone(), facts: vec![falsehood] };
                prop_assert!(!facts.imply(&deduction), "{task:?}: {deduction:?}");
            }
        }
        for _ in 0..200 {
            let ending = forger.ending();
            prop_assert!(!facts.contradict(&ending), "{task:?}: {ending:?}");
        }
    }

    /// A task with a tour is made harder until it has none. The proof of that, whole or with one
    /// part corrupted, is then tried on every task along the way.
    #[test]
    fn a_corrupted_proof_is_rejected_or_still_true(seed: u64) {
        let mut random = Random::new(seed);
        let mut tasks = vec![task_with_tour(&mut random).0];
        while has_tour(&request_for(&tasks[tasks.len() - 1])) && tasks.len() < 30 {
            tasks.push(harder(&tasks[tasks.len() - 1], &mut random));
        }
        let hardest = &tasks[tasks.len() - 1];
        let Some(proof) = proof_of(hardest) else { return Ok(()) };
        prop_assert!(check(hardest, &proof));
        let mut proofs = vec![proof; 40];
        let mut forger = Forger { task: hardest, random: &mut random };
        proofs[1..].iter_mut().for_each(|proof| forger.corrupt(proof));
        for task in &tasks {
            if let Some(accepted) = proofs.iter().find(|proof| check(task, proof)) {
                prop_assert!(brute_force(task, 1).is_empty(), "{task:?}: {accepted:?}");
            }
        }
    }
}

/// On a flat board this small a longer leaper has hardly any tours, so here the solver finds them.
#[test]
fn no_forged_ending_refutes_a_leaper_that_has_a_tour() {
    let mut random = Random::new(0);
    for (board, leaper) in [("10x10", "zebra"), ("10x10", "giraffe"), ("8x8-light", "camel")] {
        let board = closed(board).board.with_leaper(leaper.parse().unwrap());
        for task in [Task::closed(board.clone()), Task::open(board, [])] {
            if !has_tour(&request_for(&task)) {
                continue;
            }
            let mut forger = Forger { task: &task, random: &mut random };
            for _ in 0..300 {
                let ending = forger.ending();
                assert!(!check(&task, &Proof::immediate(ending.clone())), "{task:?}: {ending:?}");
            }
        }
    }
}

#[test]
fn no_reference_proof_holds_for_a_reference_board_with_a_tour() {
    let mut proofs = Vec::new();
    let mut with_tours = Vec::new();
    for (request, has_tour) in reference_requests() {
        let decision = answer(&request);
        match decision.conclusion {
            Conclusion::Proved(refutation) if !has_tour => proofs.push(refutation.proof),
            _ => with_tours.push(decision.task),
        }
    }
    assert!(proofs.len() > 100 && with_tours.len() > 100);
    for task in &with_tours {
        for proof in &proofs {
            assert!(!check(task, proof), "{task:?}: {proof:?}");
            assert!(!check(task, &Proof::immediate(proof.ending.clone())), "{task:?}: {proof:?}");
        }
    }
}

#[test]
fn both_cases_must_fail() {
    let task = answer(&closed("3x8")).task;
    let proof = proof_of(&task).unwrap();
    for case in 0..2 {
        let mut broken = proof.clone();
        let Ending::Cases(_, cases) = &mut broken.ending else { panic!("3×8 needs cases") };
        cases[case] = Proof::immediate(Ending::Starved(Spot::Square(at(0, 0))));
        assert!(!check(&task, &broken));
    }
}

#[test]
fn a_lone_square_has_an_open_tour_whatever_the_rules_say() {
    let task = Task::open("1x1".parse().unwrap(), []);
    assert!(!check(&task, &Proof::immediate(Ending::Starved(Spot::Square(at(0, 0))))));
}

#[test]
fn no_choice_of_bridges_refutes_a_board_with_open_tours() {
    let task = Task::open("3x4".parse().unwrap(), []);
    assert!(!brute_force(&task, 1).is_empty());
    let is_move = |passage| if let Passage::Move(leap) = passage { Some(leap) } else { None };
    let moves: Vec<_> = passages_of(&task).into_iter().filter_map(is_move).collect();
    for chosen in 0..1_u32 << moves.len() {
        let bridges =
            (0..moves.len()).filter(|index| chosen >> index & 1 == 1).map(|index| moves[index]);
        assert!(!check(&task, &Proof::immediate(Ending::Bridges(bridges.collect()))));
    }
}
