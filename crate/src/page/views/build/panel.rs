//! Build's toolbar and side panel.

use super::findings::Reach;
use super::request::is_open;
use super::{Build, Did, End, Method, Showing};
use crate::draw::Extra;
use crate::find::construct::shelves::papers_ends;
use crate::model::aim::Aim;
use crate::model::board::Shape;
use crate::model::geometry::Move;
use crate::model::request::Request;
use crate::model::symmetry::Symmetry;
use crate::page::controls::{
    Arrangement, Control, Icon, button, checkbox, controls, hint, labelled, layout, menu, quiet,
    row, switch,
};
use crate::page::event::Event;
use crate::page::fields::query::clues_text;
use crate::page::panels::{appearance, rules, shapes};
use crate::page::questions::Solved;
use crate::page::screen::Effect;
use crate::page::seeking::Sought;
use crate::page::view::{Context, Panel};
use crate::page::views::edit::Edit;
use crate::words::counted;

const ENDS: &str = "Ends";
const KINDS: [(&str, bool); 2] = [("Closed", true), ("Open", false)];
const METHODS: [(&str, &str, Method); 3] = [
    ("auto", "Blocks, if they fit", Method::Auto),
    ("search", "A search", Method::Search),
    ("backtrack", "Backtracking…", Method::Backtrack),
];
const METHODS_WITHOUT_BLOCKS: [(&str, &str, Method); 2] =
    [("auto", "Whatever fits", Method::Auto), METHODS[2]];
const SYMMETRIES: [(&str, &str, Option<Symmetry>); 4] = [
    ("", "Any", None),
    ("half-turn", "Half-turn", Some(Symmetry::HalfTurn)),
    ("quarter-turn", "Quarter-turn", Some(Symmetry::QuarterTurn)),
    ("mirror", "Mirror", Some(Symmetry::Mirror)),
];
const AIMS: [(&str, &str, Option<Aim>); 4] = [
    ("", "Any tour", None),
    ("fewest-turns", "Fewest turns", Some(Aim::FewestTurns)),
    ("fewest-crossings", "Fewest crossings", Some(Aim::FewestCrossings)),
    ("most-crosses", "Most crosses", Some(Aim::MostCrosses)),
];

/// It gives way to the row of ends, which takes over its focus.
fn set_ends_button() -> Control {
    let events = vec![
        Event::Fold { title: ENDS, is_open: true },
        Event::Do(Effect::Focus { label: "Start…".into() }),
    ];
    button("Set ends", Event::Several(events)).icon(Icon::MapPin)
}

impl Build {
    pub(super) fn whole_panel(&self, sought: Option<&Sought>, context: &Context) -> Panel {
        let request = &self.request;
        let solved = sought.map(|sought| &*sought.solved);
        let reach = Reach::of(request, context);
        let has_no_tour = context.error.is_some() || solved.is_some_and(|own| own.tour().is_none());
        let is_finished =
            !matches!(self.showing, Showing::Merges | Showing::Circle | Showing::Bound)
                && context.so_far().is_none();
        let finish = if is_finished { Event::Nothing } else { Did::Show(Showing::Tour).into() };
        Panel {
            verdict: sought.map(|sought| sought.verdict(context, Did::Effort)).unwrap_or_default(),
            views: (!has_no_tour || self.brush.is_some()).then(|| self.views(&reach)),
            // Under the brush the box stays, so that the board does not move as tours come and go.
            has_crosses: self.brush.is_some()
                || (!has_no_tour
                    && !matches!(
                        self.showing,
                        Showing::Surface | Showing::Circle | Showing::Bound
                    )),
            are_views_idle: has_no_tour,
            offers: self.offers(solved, context),
            groups: controls![
                shapes::shape_group(&request.board, Some(self.drawing(context)), context),
                self.tour_group(&reach, sought, context),
                self.clues_group(context),
                self.style_group(&reach, solved, (!has_no_tour).then_some(finish), context),
                sought.and_then(|sought| self.facts(&reach, &sought.solved, context)),
            ],
            board_name: self.tracing.as_ref().and_then(|own| own.name_of(&request.board)),
            is_for_making: self.brush.is_some(),
            is_finished: is_finished && !has_no_tour,
            ..Panel::default()
        }
    }

    fn views(&self, reach: &Reach) -> Control {
        let first = if self.request.aim.is_some() { "Progress" } else { "Merges" };
        let mut views =
            vec![(first, Showing::Merges), ("Walk", Showing::Walk), ("Finished", Showing::Tour)];
        if self.request.longest {
            views.push(("Bound", Showing::Bound));
        }
        if reach.surface || self.showing == Showing::Surface {
            views.push(("Surface", Showing::Surface));
        }
        if self.showing == Showing::Circle {
            views.push(("Circle", Showing::Circle));
        }
        switch("View", &views, Some(self.showing), Did::Show)
    }

    fn tour_group(&self, reach: &Reach, sought: Option<&Sought>, context: &Context) -> Control {
        let (request, solved) = (&self.request, sought.map(|sought| &*sought.solved));
        let shows_ends = self.shows_ends(context);
        let pins = request.moves.len();
        let mut buttons = controls![(!shows_ends).then(set_ends_button)];
        if context.error.is_none() && !solved.is_some_and(Solved::is_impossible) {
            buttons.extend(controls![
                reach.search.then(|| button("Another", Did::Another).icon(Icon::Shuffle)),
                sought
                    .and_then(Sought::effort_for_longer)
                    .map(|more| button("Keep searching", Did::Effort(more))),
                Edit::button(Did::Edit, context)
                    .filter(|_| request.numbers.is_empty() && !request.longest),
            ]);
        }
        let children = controls![
            labelled(
                "Kind",
                switch("Kind", &KINDS, Some(!is_open(request)), |closed| Did::ChooseKind {
                    closed
                })
            ),
            request
                .longest
                .then(|| checkbox("Leave out squares if need be", true, |_| Did::WantAllSquares)),
            shows_ends.then(|| self.ends_row(reach)),
            self.papers_ends_button().filter(|_| self.has_methods()),
            (pins > 0).then(|| quiet(
                button(format!("Unpin {}", counted(pins, "move")), Did::Unpin).icon(Icon::Unpin)
            )),
            (!buttons.is_empty()).then(|| quiet(row(buttons))),
            self.variations_group(reach, context),
        ];
        context.group("Tour", children)
    }

    /// Only the knight on a flat board has constructions, and they heed no wish.
    fn has_methods(&self) -> bool {
        let Request { board, symmetry, aim, longest, .. } = &self.request;
        board.is_flat_knight() && symmetry.is_none() && aim.is_none() && !longest
    }

    /// The row waits behind one button until it is asked for, or has something to say.
    fn shows_ends(&self, context: &Context) -> bool {
        let request = &self.request;
        context.is_open(ENDS)
            || self.picking.is_some()
            || request.from.or(request.to).is_some()
            || is_open(request)
    }

    /// Only the search can fix both ends.
    fn ends_row(&self, reach: &Reach) -> Control {
        let Request { from, to, longest, .. } = &self.request;
        let ends = controls![
            (reach.search || to.is_none() || from.is_some()).then(|| self.end_buttons(End::First)),
            (!longest && (reach.search || from.is_none() || to.is_some()))
                .then(|| self.end_buttons(End::Last)),
        ];
        labelled(ENDS, row(ends))
    }

    fn end_buttons(&self, end: End) -> Control {
        let (name, square) = match end {
            End::First => ("Start", self.request.from),
            End::Last => ("End", self.request.to),
        };
        let is_picking = self.picking == Some(end);
        let pick =
            |label: String| button(label, Did::Pick((!is_picking).then_some(end))).on(is_picking);
        let buttons = match square {
            None => vec![pick(format!("{name}…")).icon(Icon::MapPin)],
            Some(square) => vec![
                pick(format!("{name}: {}", self.request.board.square_label(square))),
                button(format!("Free the {}", name.to_lowercase()), Did::Free(end))
                    .icon(Icon::Cross)
                    .sign(""),
            ],
        };
        layout(Arrangement::Pair, buttons)
    }

    /// On a rectangle, only an open tour asks for the ends that the ringboard paper has.
    fn papers_ends_button(&self) -> Option<Control> {
        let request = &self.request;
        let ends @ Move(from, to) = papers_ends(&request.board)?;
        let is_rectangle = matches!(request.board.shape(), Shape::Rectangle { .. });
        let is_taken = (request.from, request.to) == (Some(from), Some(to));
        let label = if is_rectangle { "The special open tour" } else { "The lemma’s open tour" };
        (!is_taken && (!is_rectangle || is_open(request)))
            .then(|| quiet(button(label, Did::FixBoth(ends)).icon(Icon::Book)))
    }

    /// The numbers that came with a link.
    fn clues_group(&self, context: &Context) -> Option<Control> {
        let clues = clues_text(&self.request.board, &self.request.numbers)?;
        let children = vec![
            hint(format!("The tour must have these numbers: {clues}")),
            row([button("Remove them", Did::RemoveClues)]),
        ];
        Some(context.group("Clues", children))
    }

    /// All that asks for more than the usual tour of a flat board. One fold keeps the first screen quiet.
    fn variations_group(&self, reach: &Reach, context: &Context) -> Control {
        let request = &self.request;
        let has_wish = request.symmetry.is_some() || request.aim.is_some();
        let takes_wishes = has_wish || (reach.search && !request.longest);
        let searches = self.has_methods() && (request.search || request.seed > 0);
        let method = if searches { Method::Search } else { Method::Auto };
        let (rules_note, rules) = rules::rules_controls(&request.board, context);
        let note = match (request.aim, request.symmetry) {
            (Some(_), _) => format!("{rules_note}, with an aim"),
            (_, Some(_)) => format!("{rules_note}, symmetric"),
            _ if searches => "Found by a search".into(),
            _ if takes_wishes && self.has_methods() => "Method, symmetry, piece…".into(),
            _ => rules_note,
        };
        // The row stays whatever is chosen under it, so that nothing moves from under a finger.
        let methods = if self.has_methods() { &METHODS[..] } else { &METHODS_WITHOUT_BLOCKS };
        let symmetry = menu("Symmetry", &SYMMETRIES, &request.symmetry, Did::ChooseSymmetry);
        let mut children = controls![
            (searches || reach.search)
                .then(|| labelled("Method", menu("Method", methods, &method, Did::ChooseMethod))),
            takes_wishes.then(|| labelled("Symmetry", symmetry)),
            takes_wishes
                .then(|| labelled("Aim for", menu("Aim for", &AIMS, &request.aim, Did::ChooseAim))),
        ];
        children.extend(rules);
        context.group_that(has_wish, "Variations", note, children)
    }

    /// The highlights, and under them the style that every view has.
    fn style_group(
        &self,
        reach: &Reach,
        solved: Option<&Solved>,
        finish: Option<Event>,
        context: &Context,
    ) -> Control {
        let shows = |layer| context.style.shows(layer);
        let mut layers = match self.request.board.is_flat_knight() {
            true => {
                vec![Extra::Blocks, Extra::Numbers, Extra::Corners, Extra::Graph]
            }
            false => vec![Extra::Numbers, Extra::Graph],
        };
        if (reach.starts && !self.request.longest) || shows(Extra::Starts) {
            layers.push(Extra::Starts);
        }
        // The circle is a view of the graph, so it is offered where the graph is asked for.
        let has_circle = shows(Extra::Graph) && reach.circle && self.showing != Showing::Circle;
        let mut children = appearance::highlights(&layers, context);
        children.extend(controls![
            (has_circle && solved.is_some_and(|own| own.tour().is_some()))
                .then(|| button("Untangle the tour into a circle", Did::Show(Showing::Circle))),
            (shows(Extra::Starts) && context.error.is_none())
                .then(|| self.start_map_status(solved, context)),
        ]);
        children.extend(appearance::style_controls(
            finish,
            self.request.symmetry.is_some(),
            context,
        ));
        // Folded, it keeps the first screen quiet. Blocks are on without being asked for.
        let is_used = layers.iter().any(|&layer| layer != Extra::Blocks && shows(layer));
        context.group_that(is_used, "Style", "Numbers, look, colours…", children)
    }
}
