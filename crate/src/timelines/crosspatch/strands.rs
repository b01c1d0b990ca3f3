//! Lemma 3 and Theorems 1 and 2: four strands travel round a red cycle, and close into loops.

use super::picture;
use super::quadrants::pick_vertex;
use crate::draw::{Caption, Ink, Moment, Pick, Role, Scene, Shot, Source, Timeline, between};
use crate::find::crosspatch::{Pattern, RedCycle};
use crate::model::geometry::{Rect, Square};
use crate::timelines::sources;
use crate::words::{counted, grouped};
use std::sync::Arc;

const INKS: [Ink; 4] = [Ink::Loop(0), Ink::Loop(1), Ink::Loop(2), Ink::Loop(5)];

#[derive(Clone)]
pub struct Strands {
    pattern: Arc<Pattern>,
    cycle: usize,
}

impl Strands {
    pub fn near(pattern: Arc<Pattern>, vertex: Square) -> Option<Self> {
        let distance =
            |other: &Square| (other.row - vertex.row).abs() + (other.column - vertex.column).abs();
        let cycles = &pattern.red.cycles;
        let cycle = (0..cycles.len())
            .min_by_key(|&index| cycles[index].vertices.iter().map(distance).min())?;
        Some(Self { pattern, cycle })
    }

    fn cycle(&self) -> &RedCycle {
        &self.pattern.red.cycles[self.cycle]
    }

    /// The knights as they stand, clockwise from the upper left.
    fn knights(&self, edges: usize) -> [usize; 4] {
        let mut knights = [0; 4];
        for (knight, place) in self.cycle().permutation(edges).into_iter().enumerate() {
            knights[place] = knight;
        }
        knights
    }

    fn parity(&self, edges: usize) -> &'static str {
        if self.cycle().is_odd_after(edges) { "odd" } else { "even" }
    }

    /// Adds `1234 → 2134 → 2431 → 2413`: the swaps that lead from the order before an edge to the next.
    fn swaps(&self, caption: Caption, edge: usize) -> Caption {
        let mut knights = self.knights(edge - 1);
        let mut caption = say_order(caption, knights);
        for (place, wanted) in self.knights(edge).into_iter().enumerate() {
            if let Some(other) = (place + 1..4).find(|&other| knights[other] == wanted) {
                knights.swap(place, other);
                caption = say_order(caption.say(" → "), knights);
            }
        }
        caption
    }

    fn say_start(&self) -> Caption {
        let caption = Caption::plain("Now follow four knights round a ")
            .term("red cycle", Ink::Bad)
            .say(". The path of each is its ")
            .bold("strand")
            .say(".\nClockwise round the dot from the upper left, their order, or ")
            .bold("permutation")
            .say(", is ");
        say_order(caption, self.knights(0)).say(".")
    }

    fn say_edge(&self, edge: usize) -> Caption {
        let lead = format!("Edge {} of {}: ", grouped(edge), grouped(self.cycle().length()));
        let caption = if edge == 1 {
            let caption = Caption::plain(lead).say("the dot moves on, and the two knights that it leaves behind jump along the cross.\nRound the dot, that is three swaps: ");
            self.swaps(caption, edge).say(". So we call this order ")
        } else {
            let caption =
                Caption::plain(lead).say("all edges are alike, so it makes three more swaps: ");
            self.swaps(caption, edge)
                .say(format!(".\nThat is {} swaps in all, so this order is ", grouped(3 * edge)))
        };
        caption.bold(self.parity(edge)).say(".")
    }

    fn draw_ground(&self, scene: &mut Scene) {
        picture::crosses(
            scene,
            &self.pattern.board,
            self.pattern.red.edges.iter().copied(),
            Ink::Path,
            0.13,
        );
        let camera = scene.camera;
        for (index, cycle) in self.pattern.red.cycles.iter().enumerate() {
            scene
                .faded(Role::RedEdge, Ink::Bad, if index == self.cycle { 0.55 } else { 0.2 })
                .line(cycle.vertices.iter().map(|&vertex| camera.corner(vertex)));
        }
        self.cycle().vertices.windows(2).for_each(|pair| picture::arrow(scene, pair[0], pair[1]));
    }
}

fn say_order(caption: Caption, knights: [usize; 4]) -> Caption {
    let add =
        |caption: Caption, knight: usize| caption.term((knight + 1).to_string(), INKS[knight]);
    knights.into_iter().fold(caption, add)
}

impl Timeline for Strands {
    fn source(&self, _: u64) -> Option<Source> {
        Some(sources::beluhov("Lemma 3"))
    }

    fn last_step(&self) -> u64 {
        self.cycle().length() as u64
    }

    fn moment(&self, step: u64) -> Moment {
        let edges = step as usize;
        let caption = if step == 0 { self.say_start() } else { self.say_edge(edges) };
        Moment { caption, focus: Rect::around(self.cycle().stations[edges]), ..Moment::default() }
    }

    /// The first two edges show the rule, and the rest repeat it.
    fn end_of_run(&self, step: u64) -> u64 {
        if step < 2 { step } else { self.last_step() }
    }

    fn key_steps(&self) -> Vec<u64> {
        vec![0, 1]
    }

    fn draw(&self, shot: &Shot, scene: &mut Scene) {
        self.draw_ground(scene);
        let cycle = self.cycle();
        let camera = scene.camera;
        let edges = shot.step as usize;
        let earlier = edges.saturating_sub(1);
        let progress = shot.progress(0.0, 1.0);
        let [from, to] = [earlier, edges].map(|edges| camera.corner(cycle.vertices[edges]));
        scene.layer(Role::Mark, Ink::Bad).points.extend(between(from, to, progress));
        for (strand, &ink) in INKS.iter().enumerate() {
            let [from, to] = [earlier, edges].map(|edges| cycle.stations[edges][strand]);
            let knight = between(camera.centre(from), camera.centre(to), progress);
            let trail =
                cycle.strand(strand, earlier).into_iter().map(|square| camera.centre(square));
            scene.layer(Role::Move, ink).line(trail.chain([knight]));
            let (paper, text) = if self.pattern.board.contains(to) {
                (ink, Ink::Paper)
            } else {
                (Ink::DarkSquare, ink)
            };
            scene.badge(knight, strand + 1, paper, text);
        }
    }

    fn invitation(&self, step: u64) -> Option<&'static str> {
        (step == 0 && self.pattern.red.cycles.len() > 1)
            .then_some("Choose another cycle to try it.")
    }

    fn pick(&self, step: u64, point: [f64; 2]) -> Option<Pick> {
        (step == 0).then(|| pick_vertex(&self.pattern.board, point))
    }
}

pub struct Closing(pub Strands);

impl Closing {
    fn say_home(&self) -> Caption {
        let length = self.0.cycle().length();
        let caption = Caption::plain(format!(
            "A cycle goes as far left as right, and as far up as down, so its number of edges is even: here {}.\nAt three swaps each, the knights come home in an ",
            grouped(length)
        ));
        say_order(caption.bold("even").say(" order, here "), self.0.knights(length))
            .say(". That is Lemma 3.")
    }

    fn say_loops(&self) -> Caption {
        let loops = self.0.cycle().loops();
        let has_still_knight = loops.concat().len() < 4;
        Caption::plain("Four knights that end where they began make 4 loops. Each swap of ends joins two loops, or splits one.\nSo an even order makes ")
            .bold("2 or 4")
            .say(format!(". Here it makes {}", loops.len()))
            .say(if has_still_knight { ", since a knight that never jumps makes none." } else { ", each in its own colour." })
    }

    fn say_tally(&self) -> Caption {
        let Pattern { board, red, loops, .. } = &*self.0.pattern;
        let carry = if red.cycles.len() == 1 { "carries" } else { "carry" };
        let tally =
            Caption::plain(format!("In all, {} {carry} ", counted(red.cycles.len(), "red cycle")))
                .bold(counted(loops.len(), "loop"));
        if board.size() < board.frame().area() {
            return tally.say(
                ".\nA knight on a hole makes no loop, so Theorem 2 is about full rectangles only.",
            );
        }
        tally
            .say(". Each cycle carries 2 or 4, so there is never just one.\n")
            .bold("No rectangle has a closed crosspatch tour.")
    }
}

impl Timeline for Closing {
    fn source(&self, step: u64) -> Option<Source> {
        Some(sources::beluhov(if step < self.last_step() { "Theorem 1" } else { "Theorem 2" }))
    }

    fn last_step(&self) -> u64 {
        2
    }

    fn moment(&self, step: u64) -> Moment {
        let home = Rect::around(self.0.cycle().stations[0]);
        let (caption, focus) = match step {
            0 => (self.say_home(), home),
            1 => (self.say_loops(), home),
            _ => (self.say_tally(), None),
        };
        Moment { caption, focus, ..Moment::default() }
    }

    fn key_steps(&self) -> Vec<u64> {
        vec![0, 1, 2]
    }

    fn draw(&self, shot: &Shot, scene: &mut Scene) {
        let pattern = &self.0.pattern;
        let cycle = self.0.cycle();
        match shot.step {
            0 => self.0.draw(&Shot { step: self.0.last_step(), phase: 1.0, ..*shot }, scene),
            1 => {
                self.0.draw_ground(scene);
                for strands in cycle.loops() {
                    for &strand in &strands {
                        scene
                            .layer(Role::Move, INKS[strands[0]])
                            .path(cycle.strand(strand, cycle.length()));
                        scene.badge(
                            scene.camera.centre(cycle.stations[0][strand]),
                            strand + 1,
                            INKS[strands[0]],
                            Ink::Paper,
                        );
                    }
                }
            }
            _ => {
                picture::loops(scene, pattern, 1.0);
                picture::red_edges(scene, &pattern.board, pattern.red.edges.iter().copied(), 0.25);
            }
        }
    }
}
