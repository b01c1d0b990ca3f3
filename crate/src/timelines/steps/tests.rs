use crate::draw::beats::stops_of;
use crate::draw::{self, Area, Beat, Beats, Camera, Extra, Form, Ink, Point, Pointer, Role};
use crate::draw::{Scene, Shot, Timeline, distance};
use crate::find::search::Random;
use crate::find::swaps::{name_of_swap, swaps_of};
use crate::model::board::Board;
use crate::model::geometry::{Links, Move, Square, at};
use crate::model::plan::{Plan, Step, StepKind};
use crate::model::request::Request;
use crate::model::symmetry::Symmetry;
use crate::testing::*;
use crate::timelines::building;
use crate::timelines::editing::Editing;
use crate::verify::claim::Conclusion;
use proptest::prelude::*;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

const PHASES: [f32; 4] = [Beat::Choose.phase(), Beat::Cut.phase(), Beat::Join.phase(), 1.0];
const SCALE: f64 = 20.0;

struct Building {
    board: Board,
    timeline: Arc<dyn Timeline>,
    steps: Vec<Step>,
}

impl Building {
    fn of(request: &Request) -> Option<Self> {
        let Conclusion::Found(tour, method) = answer(request).conclusion else { return None };
        let steps = (0..tour.plan().step_count()).map(|index| tour.plan().step(index)).collect();
        Some(Self { board: tour.board().clone(), timeline: building(&tour, &method), steps })
    }

    /// A closed tour after some swaps at random.
    fn edited(board: &str, random: &mut Random) -> Self {
        let tour = tour(&closed(board));
        let (board, cover) = (tour.board().clone(), tour.links(tour.board().frame()));
        let (mut links, mut steps) = (cover.clone(), Vec::new());
        while steps.len() < 8 {
            let chosen = random.pick(links.moves()).unwrap();
            if let Some(step) = random.pick(swaps_of(&board, &links, &[], chosen).into_iter()) {
                step.moves().for_each(|leap| links.toggle(leap));
                steps.push(step);
            }
        }
        let swaps: Vec<_> = steps.iter().map(|step| name_of_swap(&board, step)).collect();
        let editing = Editing::new(board.clone(), cover, &swaps.join(" "), Vec::new(), None);
        Self { board, timeline: Arc::new(editing.unwrap()), steps }
    }

    fn shot(&self, step: u64, phase: f32) -> Shot<'static> {
        let [width, height] =
            [self.board.columns(), self.board.rows()].map(|side| SCALE * f64::from(side));
        let aside = Area { left: width as f32, top: 0.0, width: 400.0, height: 600.0 };
        let camera = Camera { x: 0.0, y: 0.0, scale: SCALE, width, height };
        Shot { phase, aside: Some(aside), ..Shot::still(step, camera) }
    }

    fn scene(&self, shot: &Shot) -> Scene {
        draw::draw(&self.board, &*self.timeline, shot)
    }

    fn caption(&self, shot: &Shot) -> String {
        draw::caption(&self.board, &*self.timeline, shot).text()
    }

    fn links(&self, step: u64, phase: f32) -> Links {
        self.timeline.moves(step, phase, self.board.frame()).unwrap()
    }
}

#[derive(Debug, PartialEq)]
struct Shape {
    loops: usize,
    paths: usize,
    loose_ends: usize,
}

/// Of the strands through some points of a graph, in which no point has over two neighbours.
fn shape<P: Copy + Eq + std::hash::Hash>(starts: &[P], neighbours: impl Fn(P) -> Vec<P>) -> Shape {
    let (mut seen, mut shape) = (HashSet::new(), Shape { loops: 0, paths: 0, loose_ends: 0 });
    for &start in starts {
        if !seen.insert(start) {
            continue;
        }
        let (mut waiting, mut ends) = (vec![start], 0);
        while let Some(point) = waiting.pop() {
            let next = neighbours(point);
            ends += 2_usize.checked_sub(next.len()).expect("a strand has no fork");
            waiting.extend(next.into_iter().filter(|&next| seen.insert(next)));
        }
        shape.loose_ends += ends;
        *(if ends == 0 { &mut shape.loops } else { &mut shape.paths }) += 1;
    }
    shape
}

/// Read from the lines that are drawn, and from nothing else.
fn shape_of_diagram(scene: &Scene) -> Shape {
    let lines = |is_join: bool| {
        let layers = scene.layers.iter().filter(move |layer| {
            let is_strand = layer.role == Role::Diagram && layer.form == Form::Line;
            is_strand && layer.ink != Ink::Edge && (layer.ink == Ink::Path) == is_join
        });
        layers.flat_map(|layer| layer.lines()).map(|line| [line[0], line[line.len() - 1]])
    };
    // A join grows from both its ends, and two of them may cross just where their halves meet.
    let halves: Vec<_> = lines(true).collect();
    assert!(halves.chunks(2).all(|pair| distance(pair[0][1], pair[1][1]) < 0.01));
    let joins = halves.chunks(2).map(|pair| [pair[0][0], pair[1][0]]);
    let mut points: Vec<Point> = Vec::new();
    let mut number = |point| {
        points.iter().position(|&own| distance(own, point) < 0.01).unwrap_or_else(|| {
            points.push(point);
            points.len() - 1
        })
    };
    let edges: Vec<_> = lines(false).chain(joins).map(|ends| ends.map(&mut number)).collect();
    shape(&Vec::from_iter(0..points.len()), |point| {
        let at_point = edges.iter().filter(|[from, to]| (*from == point) != (*to == point));
        at_point.map(|[from, to]| from + to - point).collect()
    })
}

fn inks(scene: &Scene, role: Role) -> BTreeSet<u8> {
    let layers = scene.layers.iter().filter(|layer| layer.role == role);
    layers
        .filter_map(|layer| if let Ink::Loop(tint) = layer.ink { Some(tint) } else { None })
        .collect()
}

fn assert_diagrams_are_true(building: &Building) {
    for (applied, step) in (1..).zip(&building.steps) {
        for phase in PHASES {
            // An image is still on its way, and so has no moves on the board.
            if step.kind == StepKind::Image && phase < Beat::Cut.phase() {
                continue;
            }
            let place = format!("{} at step {applied}, phase {phase}", building.board);
            let (links, shot) = (building.links(applied, phase), building.shot(applied, phase));
            let squares: Vec<_> = step.squares().collect();
            let on_board = shape(&squares, |square| links.neighbours(square).collect());
            let scene = building.scene(&shot);
            assert_eq!(shape_of_diagram(&scene), on_board, "{place}");

            let roles = [Role::Move, Role::Stress, Role::Marker, Role::Cut];
            let seen: BTreeSet<_> = roles.into_iter().flat_map(|role| inks(&scene, role)).collect();
            let caption = draw::caption(&building.board, &*building.timeline, &shot);
            let named = caption.spans().iter().filter_map(|span| match span.ink {
                Some(Ink::Loop(tint)) => Some(tint),
                _ => None,
            });
            assert!(inks(&scene, Role::Diagram).is_subset(&seen), "{place}");
            assert!(BTreeSet::from_iter(named).is_subset(&seen), "{place}");
        }
    }
}

fn constructions() -> Vec<Request> {
    let closed_ones = "6x12 13x20 diamond:24 step:6x6,14x13,8x20 ring:9x11:3 ring:17x19:3 ring:11x13:4 \
                       ring:13x17:5 ring:14x20:6 L:12x16:4 3x22 5x20";
    let open_ones = ["8x8", "7x15", "13x15", "4x17"].map(|board| open(board, None, None));
    closed_ones.split(' ').map(closed).chain(open_ones).collect()
}

fn symmetric() -> [Request; 3] {
    [("10x10", Symmetry::QuarterTurn), ("8x8", Symmetry::HalfTurn), ("6x9", Symmetry::Mirror)]
        .map(|(board, symmetry)| Request { symmetry: Some(symmetry), ..closed(board) })
}

#[test]
fn the_diagram_is_true_at_every_beat_of_every_kind_of_step() {
    let mut kinds = HashSet::new();
    for building in constructions().iter().chain(&symmetric()).filter_map(Building::of) {
        assert_diagrams_are_true(&building);
        kinds.extend(building.steps.iter().map(|step| format!("{:?}", step.kind)));
    }
    for kind in ["Merge(Some(Horizontal))", "Merge(None)", "Splice", "Connect", "Open", "Image"] {
        assert!(kinds.contains(kind), "no step is {kind}");
    }
}

/// Every pair of moves with one midpoint.
fn crosses_by_geometry(links: &Links) -> BTreeSet<(i32, i32)> {
    let mut midpoints: HashMap<_, u32> = HashMap::new();
    for Move(from, to) in links.moves() {
        *midpoints.entry((from.row + to.row, from.column + to.column)).or_default() += 1;
    }
    midpoints.into_iter().filter(|entry| entry.1 == 2).map(|entry| entry.0).collect()
}

/// The midpoints that a role marks, each as the sum of its move's ends.
fn marked(scene: &Scene, role: Role, ink: Ink) -> BTreeSet<(i32, i32)> {
    let layers = scene.layers.iter().filter(|layer| (layer.role, layer.ink) == (role, ink));
    let doubled = |pixels: f32| (2.0 * pixels / SCALE as f32 - 1.0).round() as i32;
    layers.flat_map(|layer| layer.centres()).map(|[x, y]| (doubled(y), doubled(x))).collect()
}

fn assert_crosses_are_true(building: &Building) {
    for applied in 1..=building.timeline.last_step() {
        let shot = |phase| Shot { extras: &[Extra::Crosses], ..building.shot(applied, phase) };
        let [before, cut, after] = [(applied - 1, 1.0), (applied, 0.5), (applied, 1.0)]
            .map(|(step, phase)| crosses_by_geometry(&building.links(step, phase)));
        assert_eq!(marked(&building.scene(&shot(0.5)), Role::CrossCentre, Ink::Bad), cut);
        assert!(building.caption(&shot(0.5)).contains(&format!(" {} cross", cut.len())));
        let (scene, caption) = (building.scene(&shot(1.0)), building.caption(&shot(1.0)));
        assert_eq!(marked(&scene, Role::CrossCentre, Ink::Bad), after);
        assert_eq!(marked(&scene, Role::Change, Ink::Bad), &before - &after);
        assert_eq!(marked(&scene, Role::Change, Ink::Good), &after - &before);
        assert!(caption.contains(&format!(" {} cross", before.len())), "{caption}");
        assert!(caption.ends_with(&format!("→ {}.", after.len())), "{caption}");
    }
}

#[test]
fn crosses_are_those_of_plain_geometry() {
    for board in ["12x18", "ring:13x15:3", "diamond:24"] {
        assert_crosses_are_true(&Building::of(&closed(board)).unwrap());
    }
}

#[test]
fn a_huge_board_counts_the_crosses_in_view_and_says_so() {
    let Conclusion::Found(tour, method) = answer(&closed("1000x1000")).conclusion else { panic!() };
    let camera = Camera { x: 300.0, y: 500.0, scale: SCALE, width: 400.0, height: 200.0 };
    let shot = Shot { extras: &[Extra::Crosses], ..Shot::still(0, camera) };
    let window = camera.whole_squares();
    let links = tour.plan().links(0, window);
    let inside = links.moves().filter(|leap| window.contains(leap.0) && window.contains(leap.1));
    let count = crosses_by_geometry(&Links::from_moves(links.rules(), window, inside)).len();
    let caption = draw::caption(tour.board(), &*building(&tour, &method), &shot).text();
    assert!(count > 0 && caption.ends_with(&format!("There are {count} crosses in view.")));
}

/// Walks every strand at every step. Those that touch, even at a corner, must differ in colour.
fn assert_colours_are_true(board: &Board, plan: &Plan) {
    let frame = board.frame();
    for applied in 0..=plan.step_count() {
        let patch = plan.patch(applied, frame);
        let touched: Vec<Square> = applied
            .checked_sub(1)
            .iter()
            .flat_map(|&at| plan.step(at).squares().collect::<Vec<_>>())
            .collect();
        for strand in patch.links.strands() {
            let (first, place) = (strand.squares[0], format!("{board} after {applied}"));
            let whole = plan.whole(applied, first).unwrap();
            assert_eq!((whole.length, whole.is_loop), (strand.squares.len() as u64, strand.closed));
            let own: HashSet<_> = strand.squares.iter().copied().collect();
            for &square in &strand.squares {
                let around = [at(0, 1), at(1, -1), at(1, 0), at(1, 1)].map(|side| square + side);
                assert_eq!(patch.tint(square), plan.tint(applied, first), "{place}");
                for other in around.into_iter().filter(|&other| board.contains(other)) {
                    let is_own = own.contains(&other);
                    assert_eq!(patch.strand(other) == Some(whole.id), is_own, "{place}");
                    assert_eq!(
                        patch.tint(other) == patch.tint(square),
                        is_own,
                        "{place}, {other:?}"
                    );
                }
            }
            if applied > 0 && !touched.iter().any(|square| own.contains(square)) {
                assert_eq!(plan.tint(applied - 1, first), patch.tint(first), "{place}");
            }
        }
    }
}

#[test]
fn a_loop_keeps_its_colour_until_it_is_merged_and_no_neighbour_has_it() {
    let larger = "34x29 13x26 diamond:28 diamond:36 diamond:56 step:12x30,18x12,6x25 ring:40x47:3 \
                  ring:31x35:4 ring:33x41:7 ring:40x46:14 ring:41x45:13 3x60 5x44";
    let open_ones = ["25x31", "4x40", "3x41", "5x33"].map(|board| open(board, None, None));
    for request in constructions().into_iter().chain(larger.split(' ').map(closed)).chain(open_ones)
    {
        let tour = tour(&request);
        assert_colours_are_true(tour.board(), tour.plan());
    }
}

#[test]
fn pointing_at_a_loop_in_either_picture_lights_it_and_gives_its_length() {
    let building = Building::of(&closed("6x13")).unwrap();
    let pointing = |pointer, phase| {
        building.scene(&Shot { pointer: Some(pointer), ..building.shot(1, phase) })
    };
    let scene = pointing(Pointer::OnBoard([12.5, 0.5]), Beat::Choose.phase());
    assert_eq!(scene.pointed.as_deref(), Some("a loop of 42 squares"));
    let strong = scene.layers.iter().filter(|own| own.role == Role::Move && own.opacity == 1.0);
    assert_eq!(
        strong.flat_map(|layer| layer.lines()).map(|line| line.len() - 1).sum::<usize>(),
        41
    );

    let cut = building.scene(&building.shot(1, Beat::Cut.phase()));
    let arcs = cut.layers.iter().filter(|own| own.role == Role::Diagram && own.form == Form::Line);
    let middles = arcs.filter(|own| own.ink != Ink::Edge).flat_map(|own| own.centres().nth(9));
    let words: BTreeSet<_> = middles
        .flat_map(|at| pointing(Pointer::OnDiagram(at), Beat::Cut.phase()).pointed)
        .collect();
    assert_eq!(Vec::from_iter(words), ["a path of 36 squares", "a path of 42 squares"]);
}

#[test]
fn each_beat_has_a_caption_of_its_own() {
    for building in constructions().iter().chain(&symmetric()).filter_map(Building::of) {
        for step in 0..=building.timeline.last_step() {
            let phases = Beats::All.phases(&*building.timeline, step);
            let caption = |&phase: &f32| building.caption(&building.shot(step, phase));
            let captions: HashSet<_> = phases.iter().map(caption).collect();
            assert_eq!(captions.len(), stops_of(&*building.timeline, step).len(), "{captions:?}");
        }
    }
}

#[test]
fn the_first_step_of_each_kind_is_taken_beat_by_beat() {
    let stops = |Building { timeline, .. }: &Building| -> Vec<u64> {
        (0..=timeline.last_step()).filter(|&step| Beats::First.stop_in(&**timeline, step)).collect()
    };
    for building in constructions().iter().chain(&symmetric()).filter_map(Building::of) {
        let mut kinds = HashSet::new();
        for (applied, step) in (1..).zip(&building.steps) {
            let is_first = kinds.insert(std::mem::discriminant(&step.kind));
            assert!(!is_first || stops(&building).contains(&applied), "{}", building.board);
        }
    }
    // The merges at a diamond's centre are a kind of their own.
    for (board, expected) in [("12x18", vec![0, 1, 5]), ("diamond:24", vec![0, 1, 2, 9])] {
        assert_eq!(stops(&Building::of(&closed(board)).unwrap()), expected);
    }
}

#[test]
fn the_dividing_gives_the_sums_of_the_lemma() {
    let building = Building::of(&closed("13x20")).unwrap();
    let [bare, divided] = [Beat::Board, Beat::Divide].map(|beat| building.shot(0, beat.phase()));
    let caption = building.caption(&divided).replace('\u{a0}', " ");
    assert!(caption.contains("13 = 6 + 7") && caption.contains("20 = 6 + 6 + 8"), "{caption}");
    for (shot, has_parts) in [(bare, false), (divided, true)] {
        let scene = building.scene(&shot);
        assert!(inks(&scene, Role::Move).is_empty());
        let labels = scene.layers.iter().filter(|layer| layer.role == Role::Label);
        assert_eq!(labels.flat_map(|layer| &layer.texts).count(), if has_parts { 6 } else { 0 });
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_diagram_is_true_on_searched_boards(seed: u64) {
        let mut random = Random::new(seed);
        let board = random_board(&mut random, 120);
        let request = if seed.is_multiple_of(2) { closed(&board) } else { open(&board, None, None) };
        if let Ok(Conclusion::Found(..)) = solve(&request, 0.05).map(|own| own.conclusion) {
            assert_diagrams_are_true(&Building::of(&request).unwrap());
        }
    }

    #[test]
    fn the_diagram_and_the_crosses_are_true_in_the_editor(seed: u64) {
        let building = Building::edited("6x8", &mut Random::new(seed));
        assert_diagrams_are_true(&building);
        assert_crosses_are_true(&building);
    }

    #[test]
    fn the_loops_of_a_searched_board_are_told_apart(rows in 6..16, columns in 6..16) {
        let tour = tour(&open(format!("{rows}x{columns}-c3-c4"), None, None));
        assert_colours_are_true(tour.board(), tour.plan());
    }
}
