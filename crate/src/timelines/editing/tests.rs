use super::{Choice, Editing};
use crate::draw::Timeline;
use crate::find::search::Random;
use crate::find::solve::pseudotour_of;
use crate::find::swaps::swaps_of;
use crate::model::board::Board;
use crate::model::geometry::{Links, Move};
use crate::testing::*;
use crate::text::move_code;
use proptest::prelude::*;

fn two_loops() -> (Board, Links) {
    let tour = tour(&closed("6x12"));
    (tour.board().clone(), tour.plan().links(0, tour.board().frame()))
}

fn middle(leap: Move) -> [f64; 2] {
    let along = |from: i32, to: i32| f64::from(from) * 0.6 + f64::from(to) * 0.4 + 0.5;
    [along(leap.0.column, leap.1.column), along(leap.0.row, leap.1.row)]
}

#[test]
fn two_clicks_make_the_papers_merge() {
    let (board, cover) = two_loops();
    let merge = tour(&closed("6x12")).plan().step(0);
    let editing = |swaps: &str, chosen| {
        Editing::new(board.clone(), cover.clone(), swaps, Vec::new(), chosen).unwrap()
    };
    let choice = editing("", None).choose(0, middle(merge.removed[0]));
    assert_eq!(choice, Choice::Move(Some(merge.removed[0].downwards())));
    let choice = editing("", Some(merge.removed[0])).choose(0, middle(merge.removed[1]));
    let Choice::Swaps(swaps) = choice else { panic!("{choice:?} is no swap") };
    let merged = editing(&swaps, None);
    assert_eq!([0, 1].map(|step| merged.so_far(step)), [Some("2 loops".into()), None]);
}

#[test]
fn a_swap_that_cannot_be_made_says_why() {
    let (board, cover) = two_loops();
    for (swaps, cause) in [
        ("a1-b3", "needs a second move"),
        ("a1-a2 l1-k3", "“a1-a2” is not one of the moves"),
        ("a1-b3 l1-k3", "do not fit"),
        ("a1-b3 a1-b3", "do not fit"),
        ("a1-b3 z9-a1", "z9"),
    ] {
        let error =
            Editing::new(board.clone(), cover.clone(), swaps, Vec::new(), None).err().unwrap();
        assert!(error.to_string().contains(cause), "{swaps}: {error}");
        assert_eq!(error.field(), Some("swaps"));
    }
}

const BOARDS: [&str; 6] = ["6x6", "5x7", "ring:9x9:3", "torus:5x5", "klein:3x4", "moebius:4x6"];

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn swaps_keep_a_pseudotour_and_its_pins(seed: u64, board in 0..BOARDS.len()) {
        let mut random = Random::new(seed);
        let tour = tour(&open(BOARDS[board], None, None));
        let board = tour.board();
        let cover = tour.links(board.frame());
        let pins = vec![random.pick(cover.moves()).unwrap()];
        let mut swaps = String::new();
        for _ in 0..12 {
            let made = Editing::new(board.clone(), cover.clone(), &swaps, pins.clone(), None).unwrap();
            let links = made.links(made.last_step());
            let moves: Vec<_> = links.moves().collect();
            prop_assert!(pseudotour_of(board, &moves).is_ok() && links.has(pins[0]));

            let code = move_code::write([links.clone()]);
            let read = move_code::read(&code, board).unwrap().remove(0);
            prop_assert_eq!(&Links::from_moves(board.rules(), board.frame(), read), &links);
            // A damaged code may be anything, but no panic.
            let cut = 1 + random.below(code.len() - 1);
            move_code::read(&format!("{}{}", &code[..cut], &code[1..]), board);

            // Every pair of moves whose ends fit is offered, and no other.
            let chosen = moves[random.below(moves.len())];
            let is_new = |leap: Move| is_move(board, leap.0, leap.1) && !links.has(leap);
            let fits = |own: &Move| is_new(Move(chosen.0, own.0)) && is_new(Move(chosen.1, own.1));
            let pairs = moves.iter().flat_map(|&leap| [leap, leap.reversed()]).filter(fits).count();
            let offered = swaps_of(board, &links, &[], chosen);
            prop_assert_eq!(offered.iter().filter(|swap| swap.removed.len() == 2).count(), pairs);

            let choosing = Editing { chosen: Some(chosen), ..made };
            if let Some(offer) = random.pick(choosing.offers(choosing.last_step()).into_iter()) {
                swaps = offer.swaps;
            }
        }
    }
}
