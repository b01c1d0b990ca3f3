//! The toolbar and the side panel of a search.

use super::{Backtrack, Did, Found, Mode};
use crate::draw::Extra;
use crate::find::backtrack::{Rule, RunStatus, Ties};
use crate::model::geometry::Square;
use crate::page::controls::{
    Arrangement, Control, Field, Icon, Purpose, button, checkbox, controls, hint, labelled, layout,
    menu, quiet, row, switch,
};
use crate::page::event::Event;
use crate::page::panels::{appearance, rules, shapes, verdict};
use crate::page::view::{Context, Panel, View};
use crate::page::views::build;
use crate::timelines::searching::Searching;
use crate::words::counted;

const VIEWS: [(&str, Mode); 4] = [
    ("Watch", Mode::Steps),
    ("Race", Mode::Race),
    ("Starts", Mode::Starts),
    ("Sizes", Mode::Sizes),
];
const KINDS: [(&str, bool); 2] = [("Open", false), ("Closed", true)];
const RULES: [(&str, &str, Option<Rule>); 3] = [
    ("none", "None", Some(Rule::None)),
    ("warnsdorff", "Warnsdorff’s", Some(Rule::Warnsdorff)),
    ("own", "Your own", None),
];
const TIES: [(&str, &str, Ties); 3] = [
    ("order", "By the order", Ties::Order),
    ("random", "At random", Ties::Random),
    ("outward", "Outward", Ties::Outward),
];

const SCORE_ADVICE: &str =
    "The lowest is tried first. Use onward, ahead, degree, centre, edge, row, column or depth.";

/// How the search on show will end.
pub(super) fn ending(search: &Searching) -> Vec<Control> {
    let ending = match search.status {
        _ if search.has_fault() == Some(true) => verdict::bad("Goes wrong"),
        RunStatus::Stopped if search.has_fault().is_some() => verdict::plain("The log of a search"),
        RunStatus::Found => verdict::good("Finds a tour"),
        RunStatus::Exhausted => verdict::bad("No tour from this start"),
        RunStatus::Stuck => verdict::bad("Gets stuck"),
        RunStatus::Stopped => verdict::unsure("Stops at its limit"),
    };
    vec![ending, verdict::aside(format!("{} entered", counted(search.entered(), "square")))]
}

impl Backtrack {
    pub(super) fn whole_panel(&self, found: Option<&Found>, context: &Context) -> Panel {
        let board = self.board().unwrap_or(&self.plotted);
        let shows_steps =
            self.doomed_step.is_none() && (self.mode == Mode::Steps || self.cell.is_some());
        Panel {
            verdict: found.and_then(Found::search).map(ending).unwrap_or_default(),
            views: Some(switch("View", &VIEWS, Some(self.mode), Did::ChooseMode)),
            groups: controls![
                build::way_back(),
                self.search_group(context),
                (self.mode != Mode::Sizes).then(|| self.order_group(context)),
                shows_steps
                    .then(|| appearance::highlight_group(&[Extra::Heat, Extra::Graph], context)),
                (self.mode != Mode::Sizes).then(|| shapes::shape_group(board, None, context)),
                rules::rules_group(board, context),
            ],
            ..Panel::default()
        }
    }

    fn search_group(&self, context: &Context) -> Control {
        let strategy = self.strategy();
        let has = |name| !self.mode.settles().contains(&name);
        // A race has a search with no rule in any case.
        let rules = &RULES[usize::from(!has("rule"))..];
        let rule = if has("rule") { strategy.rule } else { Rule::Warnsdorff };
        let rule = strategy.score.is_none().then_some(rule);
        let score = strategy.score.as_deref().map(|text| {
            let is_wrong = context.error.is_some_and(|error| error.field() == Some("score"));
            let field = Field { is_wrong, ..Field::new(Purpose::Entered, text, "onward") };
            let field = field.control("Score", |text| Did::TypeScore(text.into()));
            layout(Arrangement::List, [labelled("Score", field), hint(SCORE_ADVICE)])
        });
        let children = controls![
            labelled(
                "Kind",
                switch("Kind", &KINDS, Some(strategy.closed), |closed| Did::ChooseKind { closed })
            ),
            // A race's sheet has no squares to choose a start from.
            (self.mode == Mode::Steps).then(|| labelled("From", row([self.start_button()]))),
            labelled("Rule", menu("Rule", rules, &rule, Did::ChooseRule)),
            score,
            (self.mode == Mode::Steps && self.doomed_step.is_none() && rule.is_some()).then(|| {
                hint("A green square is still to be tried. Its number counts its onward moves.")
            }),
            (strategy.ties == Ties::Random || self.mode == Mode::Sizes)
                .then(|| quiet(button("Other luck", Did::OtherLuck).icon(Icon::Shuffle))),
        ];
        context.group("Search", children)
    }

    fn start_button(&self) -> Control {
        let request = &self.query.request;
        let pick = |label: String| button(label, Did::Pick(!self.is_picking)).on(self.is_picking);
        match request.from {
            Some(from) => pick(format!("Start: {}", request.board.square_label(from))),
            None => pick("Start…".into()).icon(Icon::MapPin),
        }
    }

    /// What few people change: it is folded away, and its note says if they have.
    fn order_group(&self, context: &Context) -> Control {
        let (strategy, query) = (self.strategy(), self.in_force());
        let has = |name| !self.mode.settles().contains(&name);
        let limit = query.limit.map(|limit| limit.to_string()).unwrap_or_default();
        let limit = Field::new(Purpose::Digits, limit, "Usual")
            .control("Limit of squares entered", |text| Did::TypeLimit(text.into()));
        let has_own_order = query.directions.is_some();
        let children = controls![
            self.compass(),
            hint("Choose a move to try it first."),
            has_own_order.then(|| quiet(button("The usual order", Did::TryFirst(None)))),
            labelled("Ties", menu("Ties", &TIES, &strategy.ties, Did::ChooseTies)),
            has("limit").then(|| labelled("Limit", limit)),
            has("undo").then(|| checkbox("Undo dead ends", strategy.undo, Did::ChooseUndo)),
        ];
        let is_changed = has_own_order
            || strategy.ties != Ties::Order
            || query.limit.is_some()
            || query.undo == Some(false);
        context.folded("Order and limits", if is_changed { "Your own" } else { "Usual" }, children)
    }

    /// The moves round the piece, each with its turn. Choosing one brings it to the front.
    fn compass(&self) -> Control {
        let reach = self.query.request.board.leaper().reach();
        let line = |length: i32| 3 + length.signum() * if length.abs() == reach { 2 } else { 1 };
        let mut turns: Vec<(Square, usize)> = self.order().into_iter().zip(1..).collect();
        // They keep their places in the document, so that the focus stays on the one that was pressed.
        turns.sort_unstable();
        let buttons = turns.into_iter().map(|(step @ Square { row, column }, turn)| {
            let name = format!("{}: tried as number {turn}", in_words(step));
            let event = if turn == 1 {
                Event::Refuse("That move is tried first already.".into())
            } else {
                Did::TryFirst(Some(step)).into()
            };
            button(name, event).sign(turn.to_string()).in_cell(line(row), line(column))
        });
        layout(Arrangement::Compass, buttons)
    }
}

/// Such as `1 down, 2 right`, or `3 up`.
fn in_words(Square { row, column }: Square) -> String {
    let parts = [(row, "down", "up"), (column, "right", "left")].into_iter();
    let parts = parts.filter(|part| part.0 != 0).map(|(length, forwards, backwards)| {
        format!("{} {}", length.abs(), if length > 0 { forwards } else { backwards })
    });
    parts.collect::<Vec<_>>().join(", ")
}
