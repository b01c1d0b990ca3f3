use super::{Exhibit, OUR_OWN, TOURS, entries, entries_in};
use crate::draw::Timeline;
use crate::model::aim::Aim;
use crate::model::geometry::{Move, at};
use crate::model::request::Request;
use crate::model::statistics::Statistics;
use crate::model::symmetry::Symmetry;
use crate::testing::{closed, is_move, solve};
use crate::verify::claim::Conclusion;
use crate::verify::tour::SequenceCheck;

fn exhibit(name: &str) -> Exhibit {
    Exhibit::named(name).unwrap()
}

fn is_closed(exhibit: &Exhibit) -> bool {
    is_move(&exhibit.board, exhibit.squares[0], exhibit.squares[exhibit.squares.len() - 1])
}

#[test]
fn every_entry_but_perecs_is_a_tour() {
    assert_eq!(entries().count(), TOURS.lines().filter(|line| line.is_empty()).count());
    for entry in entries().filter(|entry| entry.name != "perec") {
        let exhibit = exhibit(entry.name);
        let mut check = SequenceCheck::new(&exhibit.board);
        check.visit(&exhibit.squares);
        assert!(check.finish().is_ok() && exhibit.shows_finished_tour(), "{}", entry.name);
    }
}

#[test]
fn windows_line_ends_give_the_same_entries() {
    let text = TOURS.lines().collect::<Vec<_>>().join("\r\n").leak();
    assert_eq!(entries_in(text), entries().collect::<Vec<_>>());
}

#[test]
fn perec_makes_one_false_step_past_the_corner() {
    let perec = exhibit("perec");
    let false_steps: Vec<_> =
        perec.leaps().filter(|leap| !is_move(&perec.board, leap.0, leap.1)).collect();
    let [before, after] = [65, 66].map(|number| perec.square(number).unwrap());
    assert_eq!(false_steps, [Move(before, after)]);
    let corner = at(9, 0);
    assert_eq!((perec.squares.len(), perec.number(corner)), (99, None));
    assert!(is_move(&perec.board, before, corner) && is_move(&perec.board, corner, after));
}

#[test]
fn the_sentences_are_true() {
    for name in ["beverley", "wenzelides"] {
        let magic = exhibit(name);
        let sum =
            |squares: [_; 8]| squares.map(|own| magic.number(own).unwrap()).iter().sum::<u64>();
        for line in 0..8 {
            assert_eq!(sum(std::array::from_fn(|other| at(line, other as i32))), 260);
            assert_eq!(sum(std::array::from_fn(|other| at(other as i32, line))), 260);
        }
        assert_ne!(sum(std::array::from_fn(|line| at(line as i32, line as i32))), 260);
    }
    for name in ["euler", "wenzelides"] {
        let own = exhibit(name);
        assert!(Symmetry::HalfTurn.fold_of(&own.board, &own.pseudotour(0).unwrap()).is_some());
    }
    assert!(["al-adli", "wenzelides"].iter().all(|name| is_closed(&exhibit(name))));
    assert!(exhibit("euler").squares[..32].iter().all(|square| square.row >= 4));
    assert_eq!(Statistics::of(&exhibit("straight").pseudotour(0).unwrap()).turns, 77);
}

#[test]
fn our_own_finds_are_found_again() {
    let mut finds = 0;
    for entry in entries() {
        let Some(words) = entry.credit.strip_prefix(OUR_OWN) else { continue };
        let [board, aim, symmetry, seed, effort] = words.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{words}")
        };
        let aim = Aim::NAMED.iter().find(|named| named.0 == aim).unwrap().1;
        let symmetry =
            Symmetry::NAMED.iter().find(|named| named.0 == symmetry).map(|named| named.1);
        let request =
            Request { aim: Some(aim), symmetry, seed: seed.parse().unwrap(), ..closed(board) };
        let decision = solve(&request, effort.parse().unwrap()).unwrap();
        let Conclusion::Found(found, _) = decision.conclusion else { panic!("{words}") };
        let stored = exhibit(entry.name).pseudotour(0).unwrap();
        assert_eq!(found.links(stored.window()), stored, "{}", entry.name);
        let measure = aim.counted(aim.measure(Statistics::of(&stored)));
        assert!(entry.title.contains(&measure), "{} has {measure}", entry.name);
        finds += 1;
    }
    assert!(finds > 0);
}
