//! How the chessboard's tours are counted: as halves, whose loose ends fit or do not.

use crate::draw::{Caption, Ink, Moment, Role, Scene, Shot, Timeline};
use crate::find::search::cover_and_merge;
use crate::model::board::Board;
use crate::model::geometry::{Links, Move, Rect, Square, at};
use crate::model::task::Task;
use crate::work::Job;
use std::collections::BTreeSet;
use std::sync::LazyLock;

const SIDE: i32 = 8;
const MIDDLE: Rect = Rect { top: 3, left: 0, bottom: 5, right: SIDE };
const UPPER: Ink = Ink::Loop(0);
const LOWER: Ink = Ink::Loop(1);
const FAINT: f32 = 0.22;

#[derive(Clone, Copy)]
enum Slide {
    Cut,
    Degrees,
    Frontier,
    Fit,
    Misfit,
    Twin,
    Product,
}

const SLIDES: [Slide; 7] = [
    Slide::Cut,
    Slide::Degrees,
    Slide::Frontier,
    Slide::Fit,
    Slide::Misfit,
    Slide::Twin,
    Slide::Product,
];

pub struct Halving {
    /// The two halves of one tour.
    upper: Links,
    lower: Links,
    /// Another upper half with the same frontier, and a lower half with the same degrees but another pairing.
    twin: Links,
    misfit: Links,
}

/// The two ends of each path.
fn pairing(half: &Links) -> BTreeSet<Move> {
    let ends = |squares: &[Square]| Move(squares[0], squares[squares.len() - 1]).downwards();
    half.strands().iter().map(|path| ends(&path.squares)).collect()
}

fn together(upper: &Links, lower: &Links) -> Links {
    let mut both = upper.clone();
    both.overlay(lower, at(0, 0));
    both
}

/// The halves that one swap makes of this one, with no loop, and with moves that `owns` allows.
fn swapped(half: &Links, owns: impl Fn(Move) -> bool) -> Vec<Links> {
    let moves: Vec<_> = half.moves().flat_map(|leap| [leap, leap.reversed()]).collect();
    let pairs = moves.iter().flat_map(|&one| moves.iter().map(move |&other| (one, other)));
    let swap = |(one, other): (Move, Move)| {
        let added = [Move(one.0, other.0), Move(one.1, other.1)];
        let is_free = |leap: &Move| half.rules().allows(*leap) && owns(*leap) && !half.has(*leap);
        let mut new = added.iter().all(is_free).then(|| half.clone())?;
        [one, other].into_iter().chain(added).for_each(|leap| new.toggle(leap));
        new.strands().iter().all(|strand| !strand.closed).then_some(new)
    };
    pairs.filter_map(swap).collect()
}

impl Halving {
    pub fn board() -> Board {
        Board::rectangle(SIDE, SIDE)
    }

    /// The first searched tour that has all that the slides need.
    pub fn example() -> &'static Self {
        static EXAMPLE: LazyLock<Halving> =
            LazyLock::new(|| (0..).find_map(Halving::of_seed).expect("most tours will do"));
        &EXAMPLE
    }

    fn of_seed(seed: u64) -> Option<Self> {
        let task = Task::closed(Self::board());
        let weave = Job::new(async |work| cover_and_merge(&task, seed, work).await).finish()?;
        let tour = weave.links(weave.steps().len(), task.board.frame());
        let is_upper = |leap: Move| leap.0.row.max(leap.1.row) < MIDDLE.bottom;
        let [upper, lower] = [true, false].map(|wanted| {
            let moves = tour.moves().filter(|&leap| is_upper(leap) == wanted);
            Links::from_moves(tour.rules(), tour.window(), moves)
        });
        let twin =
            swapped(&upper, is_upper).into_iter().find(|own| pairing(own) == pairing(&upper))?;
        let makes_two_long_loops = |own: &Links| {
            let loops = together(&upper, own).strands();
            loops.len() == 2 && loops.iter().all(|one| one.squares.len() >= 16)
        };
        let misfit =
            swapped(&lower, |leap| !is_upper(leap)).into_iter().find(makes_two_long_loops)?;
        Some(Self { upper, lower, twin, misfit })
    }

    fn caption(&self, slide: Slide) -> Caption {
        let start = Caption::default();
        match slide {
            Slide::Cut => start
                .say("The chessboard has far too many tours to list. So cut each into an ")
                .term("upper half", UPPER)
                .say(" and a ")
                .term("lower half", LOWER)
                .say(".\nThe halves meet on the two shaded ranks in the middle."),
            Slide::Degrees => start
                .say("Here is the ")
                .term("upper half", UPPER)
                .say(" alone. Every square above the middle has both its moves.\nA middle square has 0, 1 or 2, and the lower half must make each up to 2."),
            Slide::Frontier => start
                .say(format!("This half is {} paths, and the two ends of each have the same letter.\n", pairing(&self.upper).len()))
                .say("The numbers and these pairs are its ")
                .bold("frontier")
                .say(". That is all that a lower half can know of it."),
            Slide::Fit => start
                .say("This ")
                .term("lower half", LOWER)
                .say(" gives every middle square the moves that it lacks.\nIts paths link all the letters into ")
                .term("one loop", Ink::Good)
                .say(", so the two halves make a tour."),
            Slide::Misfit => start
                .say("Another lower half has the same numbers, but pairs its ends in another way.\nWith the same upper half it makes ")
                .term("two loops", Ink::Bad)
                .say(", so this pair is not counted."),
            Slide::Twin => start
                .say("This upper half differs from the first in its ")
                .bold("two thick moves")
                .say(", but it has the same frontier.\nSo it fits exactly the same lower halves, and the two can be counted together."),
            Slide::Product => start
                .say("So for each frontier, keep only how many halves have it.\nWhere an ")
                .term("upper frontier", UPPER)
                .say(" and a ")
                .term("lower one", LOWER)
                .say(" make one loop, multiply their counts. The sum of those products is the number of tours."),
        }
    }

    /// The number of moves on each middle square. A loose end may have its path's letter instead.
    fn label_middle(&self, has_letters: bool, scene: &mut Scene) {
        let paths = pairing(&self.upper);
        for square in MIDDLE.squares() {
            let centre = scene.camera.centre(square);
            match ('A'..).zip(&paths).find(|(_, path)| has_letters && path.ends().contains(&square))
            {
                Some((letter, _)) => scene.badge(centre, letter, UPPER, Ink::Paper),
                None => {
                    scene.badge(centre, self.upper.get(square).count_ones(), Ink::Paper, Ink::Path)
                }
            }
        }
    }
}

fn lines(half: &Links, role: Role, ink: Ink, opacity: f32, scene: &mut Scene) {
    half.moves().for_each(|leap| scene.faded(role, ink, opacity).leap(leap));
}

impl Timeline for &'static Halving {
    fn last_step(&self) -> u64 {
        SLIDES.len() as u64 - 1
    }

    fn moment(&self, step: u64) -> Moment {
        Moment { caption: self.caption(SLIDES[step as usize]), ..Moment::default() }
    }

    fn key_steps(&self) -> Vec<u64> {
        (0..=self.last_step()).collect()
    }

    fn draw(&self, shot: &Shot, scene: &mut Scene) {
        let shown = shot.progress(0.0, 0.6);
        let Halving { upper, lower, twin, misfit } = self;
        scene.faded(Role::Region, Ink::Muted, 0.14).cover(MIDDLE);
        // The lower half is thinner, so that the two differ in greyscale.
        match SLIDES[shot.step as usize] {
            Slide::Cut | Slide::Product => {
                lines(upper, Role::Move, UPPER, 1.0, scene);
                lines(lower, Role::Thread, LOWER, 1.0, scene);
            }
            slide @ (Slide::Degrees | Slide::Frontier) => {
                lines(upper, Role::Move, UPPER, 1.0, scene);
                self.label_middle(matches!(slide, Slide::Frontier), scene);
            }
            Slide::Fit => {
                lines(upper, Role::Move, UPPER, 2.0 * FAINT, scene);
                lines(lower, Role::Move, LOWER, shown, scene);
                self.label_middle(true, scene);
            }
            Slide::Misfit => {
                let styles = [(Role::Move, Ink::Loop(2)), (Role::Thread, Ink::Loop(3))];
                for (one, (role, ink)) in together(upper, misfit).strands().iter().zip(styles) {
                    one.moves().for_each(|leap| scene.faded(role, ink, shown).leap(leap));
                }
            }
            Slide::Twin => {
                lines(twin, Role::Move, UPPER, 1.0, scene);
                for leap in together(upper, twin).moves() {
                    match twin.has(leap) {
                        true => scene.faded(Role::Join, Ink::Path, shown).leap(leap),
                        false => scene.faded(Role::Cut, Ink::Path, FAINT).leap(leap),
                    }
                }
                self.label_middle(true, scene);
            }
        }
    }
}
