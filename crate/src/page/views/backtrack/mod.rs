//! A search to watch, a race of three methods, or many runs of a rule.

mod fields;
mod mode;
mod panel;
mod questions;
mod replay;
mod watching;

pub use replay::Replay;

use crate::draw::Timeline;
use crate::error::{Error, Result};
use crate::find::backtrack::{Recording, Rule, RunStatus, Strategy, Ties};
use crate::find::solve::Prospect;
use crate::model::board::Board;
use crate::model::geometry::Square;
use crate::model::request::Request;
use crate::page::answers::{Answers, Asked, Service};
use crate::page::boards::{self, Carrier};
use crate::page::controls::{Control, button, controls};
use crate::page::event::{Event, OwnEvent, Refit};
use crate::page::fields::{Fields, Query};
use crate::page::filling::Filling;
use crate::page::presentation::{AtStep, Presentation, Tempo, Transport};
use crate::page::view::{About, Aside, Context, Panel, Tab, Tap, Tool, Turn, View};
use crate::timelines::searching::{Lanes, Plot, Searching, StartMap};
use mode::Mode;
use questions::{RaceOf, Record, Runs};
use std::sync::Arc;

const TAB: Tab = Tab {
    under: "build",
    is_tall: true,
    ..Tab::new("search", "Search", &[("view", "backtrack"), ("board", "5x5")])
};
const FIRST_SCORE: &str = "onward - centre / 100";
const RACE_TEMPO: Tempo = Tempo { motion: 1, rest: 160 };
const PLOTTED_SIDE: i32 = 100;

/// It holds every choice in every mode, so that going to another mode and back loses none.
#[derive(Clone, PartialEq)]
pub struct Backtrack {
    query: Query,
    mode: Mode,
    /// The step at which the search was left for another mode.
    step_left: u64,
    /// The largest board of the plot, and the plot's effort.
    plotted: Board,
    effort: f64,
    /// How many runs had been made when the user stopped the map or the plot.
    runs: Option<u64>,
    /// The start whose run has been opened from the map.
    cell: Option<Square>,
    /// The step of the search or the run whose doom is being shown.
    doomed_step: Option<u64>,
    is_picking: bool,
}

pub enum Found {
    One(watching::Found),
    Race(Arc<Lanes>),
    Survey(Filling<u32>),
}

#[derive(Clone)]
pub enum Did {
    ChooseMode(Mode),
    ChooseKind {
        closed: bool,
    },
    /// With none, the rule is a score.
    ChooseRule(Option<Rule>),
    TypeScore(String),
    ChooseTies(Ties),
    ChooseUndo(bool),
    TypeLimit(String),
    /// With none, the usual order comes back.
    TryFirst(Option<Square>),
    OtherLuck,
    Pick(bool),
    Start(Square),
    NextDeadEnd,
    GoDeeper,
    KeepSearching,
    AskOfDoom,
    HearOfDoom(Prospect),
    LeaveDoom,
    OpenRun(Option<Square>),
    LimitRuns(Option<u64>),
    GoTo(u64),
    LeaveReplay,
}

impl OwnEvent for Did {}

impl Backtrack {
    fn new(query: Query) -> Self {
        let plotted =
            Board::rectangle(PLOTTED_SIDE, PLOTTED_SIDE).with_leaper(query.request.board.leaper());
        let (runs, cell, doomed_step) = Default::default();
        Self {
            query,
            mode: Mode::Steps,
            step_left: 0,
            plotted,
            effort: 1.0,
            runs,
            cell,
            doomed_step,
            is_picking: false,
        }
    }

    /// The same question as a request of Build's.
    pub fn of(request: &Request) -> Self {
        let closed = request.is_closed().then_some(true);
        Self::new(
            Request { closed, from: request.from, ..Request::new(request.board.clone()) }.into(),
        )
    }

    /// The choices that the mode heeds.
    fn in_force(&self) -> Query {
        let mut query = self.query.clone();
        match self.mode {
            Mode::Steps => {}
            Mode::Race => query.rule = None,
            Mode::Starts | Mode::Sizes => {
                (query.request.from, query.undo, query.limit) = (None, None, None)
            }
        }
        if self.mode == Mode::Sizes {
            (query.request.board, query.ties, query.directions) =
                (self.plotted.clone(), None, None);
        }
        query
    }

    fn strategy(&self) -> Strategy {
        let query = self.in_force();
        match self.mode.is_survey() {
            true => Strategy {
                rule: query.rule.unwrap_or(if query.score.is_some() {
                    Rule::None
                } else {
                    Rule::Warnsdorff
                }),
                from: self.cell,
                undo: false,
                ..query.strategy()
            },
            false => query.strategy(),
        }
    }

    fn runs_with(&self, known: Vec<u32>) -> Runs {
        Runs {
            strategy: self.strategy(),
            effort: (self.mode == Mode::Sizes).then_some(self.effort),
            known,
        }
    }

    /// Any other choice makes another search, whose steps and runs are its own.
    fn choose(&mut self, change: impl FnOnce(&mut Query)) {
        change(&mut self.query);
        (self.step_left, self.runs, self.doomed_step) = (0, None, None);
    }

    fn choose_mode(&mut self, mode: Mode, turn: &mut Turn) {
        if self.mode == Mode::Steps {
            self.step_left = self.doomed_step.unwrap_or(turn.step);
        }
        (self.mode, self.runs, self.cell, self.doomed_step, self.is_picking) =
            (mode, None, None, None, false);
        if mode == Mode::Steps {
            turn.go_to(self.step_left);
        }
    }

    fn type_limit(&mut self, text: &str) -> Result<()> {
        let digits = text.replace(|mark: char| mark == ',' || mark.is_whitespace(), "");
        let limit = Fields::of([("limit", digits)]).whole("limit", 1)?;
        self.choose(|query| query.limit = limit);
        Ok(())
    }

    /// The moves as they are tried.
    fn order(&self) -> Vec<Square> {
        let strategy = self.query.strategy();
        strategy.offsets(strategy.order())
    }

    fn search_actions(&self, search: &Searching, step: u64) -> Vec<Control> {
        let has_room = search.entered() < Recording::highest_limit(search.strategy());
        let is_stopped = search.status == RunStatus::Stopped && step == search.last_step();
        let can_go_on = is_stopped && has_room && self.mode == Mode::Steps;
        let further = can_go_on.then(|| button("Keep searching", Did::KeepSearching));
        let mut actions = watching::actions(search, step, further);
        actions.extend(self.cell.map(|_| button("Back to the map", Did::OpenRun(None))));
        actions
    }
}

impl Found {
    fn search(&self) -> Option<&Searching> {
        if let Self::One(watching::Found::Search(search)) = self { Some(search) } else { None }
    }
}

impl View for Backtrack {
    const ABOUT: About = About::new(&["backtrack"], &TAB).asking(&[
        Service::of::<Record>(),
        Service::of::<RaceOf>(),
        Service::of::<Runs>(),
    ]);
    type Event = Did;
    type Found = Found;

    fn read(fields: &Fields) -> Result<Self> {
        Self::from_fields(fields)
    }

    fn write(&self) -> Fields {
        self.to_fields()
    }

    fn find(&self, answers: &Answers) -> Asked<Found> {
        if self.mode == Mode::Race {
            return Ok(Found::Race(Arc::clone(&*answers.ask(RaceOf(self.strategy()))?)));
        }
        if self.mode.is_survey() && self.cell.is_none() {
            let length = self.runs_with(Vec::new()).survey()?.length();
            return Ok(Found::Survey(Filling::find(
                |known| self.runs_with(known),
                length,
                self.runs,
                answers,
            )?));
        }
        let search = Arc::clone(&*answers.ask(Record(self.strategy()))?);
        watching::find(search, self.doomed_step, answers).map(Found::One)
    }

    fn present(&self, found: &Found) -> Result<Presentation> {
        let board = &self.query.request.board;
        Ok(match found {
            Found::One(found) => watching::present(found)?,
            Found::Race(lanes) => {
                Presentation::new(&lanes.sheet(), lanes.clone()).at_tempo(RACE_TEMPO)
            }
            Found::Survey(filling) => {
                let survey = self.runs_with(filling.known.clone()).survey()?;
                let made = 100 * filling.known.len() / filling.length.max(1);
                Presentation {
                    growth: filling.growth(),
                    transport: Transport::Hidden,
                    remark: (!filling.is_full()).then(|| format!("{made}% of the runs are made.")),
                    ..match self.mode {
                        Mode::Sizes => Presentation::of(&Plot::sheet(), Plot(survey)),
                        _ => Presentation::of(board, StartMap::new(survey)),
                    }
                }
            }
        })
    }

    fn at_step(&self, found: &Found, context: &Context) -> AtStep {
        match found {
            Found::One(watching::Found::Search(search)) => AtStep {
                listing: Some(search.listing(context.step)),
                ..AtStep::with(self.search_actions(search, context.step))
            },
            Found::One(_) => watching::at_doom(),
            Found::Race(_) => AtStep::default(),
            Found::Survey(filling) => AtStep::with(controls![filling.button(Did::LimitRuns)]),
        }
    }

    fn panel(&self, found: Option<&Found>, context: &Context) -> Panel {
        self.whole_panel(found, context)
    }

    fn update(&mut self, did: Did, found: Option<&Found>, turn: &mut Turn) -> Result<()> {
        match did {
            Did::ChooseMode(mode) => self.choose_mode(mode, turn),
            Did::ChooseKind { closed } => self.choose(|query| query.request.closed = Some(closed)),
            Did::ChooseRule(rule) => self.choose(|query| {
                (query.rule, query.score) = (rule, rule.is_none().then(|| FIRST_SCORE.into()));
            }),
            Did::TypeScore(text) if text.trim().is_empty() => {
                return Err(Error::bad_option(
                    "score",
                    format!("Give a formula, such as {FIRST_SCORE}."),
                ));
            }
            Did::TypeScore(text) => self.choose(|query| query.score = Some(text)),
            Did::ChooseTies(ties) => self.choose(|query| query.ties = Some(ties)),
            Did::ChooseUndo(undo) => self.choose(|query| query.undo = (!undo).then_some(false)),
            Did::TypeLimit(text) => self.type_limit(&text)?,
            Did::TryFirst(first) => {
                let rest = self.order().into_iter().filter(|&step| Some(step) != first);
                self.choose(|query| {
                    query.directions =
                        first.map(|first| std::iter::once(first).chain(rest).collect())
                });
            }
            Did::OtherLuck => {
                self.choose(|query| query.request.seed = super::next_seed(query.request.seed))
            }
            Did::Pick(is_picking) => self.is_picking = is_picking,
            Did::Start(square) => {
                self.choose(|query| query.request.from = Some(square));
                self.is_picking = false;
            }
            Did::KeepSearching => {
                let further = |own: &Searching| {
                    Recording::highest_limit(own.strategy()).min(4 * own.entered())
                };
                self.query.limit = found.and_then(Found::search).map(further).or(self.query.limit);
                turn.go_to(turn.step);
            }
            Did::OpenRun(cell) => (self.cell, self.doomed_step) = (cell, None),
            Did::LimitRuns(runs) => self.runs = runs,
            _ => {
                let one = if let Some(Found::One(one)) = found { Some(one) } else { None };
                watching::go_on(&did, one, &mut self.doomed_step, turn);
            }
        }
        Ok(())
    }

    fn on_tap(&self, found: Option<&Found>, tap: &Tap) -> Option<Event> {
        let board = &self.query.request.board;
        let square = Some(tap.square)
            .filter(|&square| board.frame().contains(square) && board.contains(square))?;
        match found {
            _ if self.is_picking => Some(Did::Start(square).into()),
            Some(Found::Survey(_)) if self.mode == Mode::Starts => {
                Some(Did::OpenRun(Some(square)).into())
            }
            _ => None,
        }
    }

    /// The modes are its views, and are chosen by its switch.
    fn on_escape(&self) -> Option<Event> {
        let did = self.is_picking.then_some(Did::Pick(false));
        did.or(self.doomed_step.map(|_| Did::LeaveDoom))
            .or(self.cell.map(|_| Did::OpenRun(None)))
            .map(Into::into)
    }

    fn board(&self) -> Option<&Board> {
        Some(if self.mode == Mode::Sizes { &self.plotted } else { &self.query.request.board })
    }

    fn set_board(&mut self, board: Option<Board>, refit: Refit, turn: &mut Turn) -> Result<()> {
        let board = boards::required(board)?;
        if Some(&board) == self.board() {
            return Ok(());
        }
        let old = self.query.request.clone();
        let searched = match self.mode {
            Mode::Sizes => boards::for_leaper(&old.board, board.leaper()),
            _ => board.clone(),
        };
        let keeps_names = refit == Refit::ByName || self.mode == Mode::Sizes;
        let from = old
            .from
            .filter(|_| keeps_names)
            .and_then(|from| Carrier::by_name(&old.board, &searched).square(from));
        if keeps_names && old.from.is_some() && from.is_none() {
            turn.notice("This board has no place for the start. Undo goes back.");
        }
        self.plotted = if self.mode == Mode::Sizes {
            board
        } else {
            self.plotted.clone().with_leaper(board.leaper())
        };
        self.choose(|query| {
            query.directions.take_if(|_| searched.leaper() != old.board.leaper());
            (query.request.board, query.request.from) = (searched, from);
        });
        (self.cell, self.is_picking) = (None, false);
        Ok(())
    }

    fn has_steps_of(&self, other: &Self) -> bool {
        let picture = |own: &Self| (own.strategy(), own.mode, own.cell, own.doomed_step);
        picture(self) == picture(other)
    }

    fn rest(&mut self) {
        self.is_picking = false;
    }

    fn aside(&self) -> Aside {
        self.set_aside()
    }

    fn take_aside(&mut self, aside: &Aside) {
        self.restore(aside);
    }

    fn tool(&self) -> Tool {
        if self.is_picking { Tool::Pin { is_last: false, has_brush: false } } else { Tool::None }
    }
}
