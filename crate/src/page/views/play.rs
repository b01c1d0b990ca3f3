//! A tour played by hand.

use crate::draw::{Extra, Timeline};
use crate::error::Result;
use crate::find::solve::Prospect;
use crate::model::board::Board;
use crate::model::geometry::Square;
use crate::page::answers::{Answers, Asked};
use crate::page::boards::{self, Carrier};
use crate::page::controls::{Control, button, button_if, controls, switch};
use crate::page::event::{Event, OwnEvent, Refit};
use crate::page::fields::query::squares_text;
use crate::page::fields::{Fields, unless_first};
use crate::page::panels::{appearance, rules, shapes, verdict};
use crate::page::presentation::{AtStep, Presentation, Tempo};
use crate::page::questions::{ProspectOf, Solved};
use crate::page::view::{About, Context, Panel, Record, Tab, Tap, Turn, View};
use crate::timelines::play::Game;
use crate::timelines::why::Why;
use std::rc::Rc;
use std::sync::Arc;

const TAB: Tab =
    Tab { shares_board: true, ..Tab::new("play", "Play", &[("view", "play"), ("board", "6x6")]) };
const MODES: [(&str, bool); 2] = [("game", false), ("why", true)];

#[derive(Clone, PartialEq)]
pub struct Play {
    board: Board,
    /// The step says how much of it is in force. The rest is there for Redo.
    path: Vec<Square>,
    asks_why: bool,
}

pub enum Found {
    Game(Arc<Game>),
    /// The proof that the game is lost, and how many of its squares could begin a tour.
    Lost(Rc<Solved>, Option<usize>),
}

#[derive(Clone)]
pub enum Did {
    Choose(Square),
    AskForHint,
    GetHint(Prospect),
    StartAgain,
    /// To the game, at its end or at this step.
    GoBack(Option<u64>),
}

impl OwnEvent for Did {}

/// The switch between the two games.
pub fn games(chosen: &'static str) -> Control {
    switch("Game", &[("Tour", "play"), ("Puzzle", "puzzle")], Some(chosen), Event::OpenTab)
}

impl Play {
    fn prospect(&self, length: usize) -> ProspectOf {
        ProspectOf {
            board: self.board.clone(),
            closed: false,
            path: self.path[..length].to_vec(),
            last: None,
        }
    }

    fn game(&self) -> Game {
        Game::along(self.board.clone(), self.path.iter().copied())
    }

    /// A hint is a move from a tour that the solver has found and verified, or the truth that none is.
    fn take_hint(&mut self, prospect: &Prospect, turn: &mut Turn) {
        let played = turn.step as usize;
        if prospect.is_lost() {
            self.path.truncate(played);
            self.asks_why = true;
        } else if let Prospect::Finishable { next: Some(next) } = *prospect {
            turn.remark(format!(
                "Try {}: a tour goes on from there.",
                self.board.square_label(next)
            ));
            turn.point_at(next);
        } else {
            let sentence =
                prospect.sentence(&self.path[..played], |own| self.board.square_label(own), 1);
            turn.remark(format!("{sentence} So there is no hint."));
        }
    }
}

impl View for Play {
    const ABOUT: About = About::new(&["play"], &TAB);
    type Event = Did;
    type Found = Found;

    fn read(fields: &Fields) -> Result<Self> {
        fields.refuse(&super::WISHES, "This view")?;
        let board = fields.board()?;
        let path = Game::new(board.clone(), fields.get("path").unwrap_or_default())?.into_path();
        Ok(Self { board, path, asks_why: fields.choice("mode", &MODES)?.unwrap_or(false) })
    }

    fn write(&self) -> Fields {
        (Fields::of_board(&self.board).with("view", Some("play")))
            .with("mode", unless_first(&MODES, self.asks_why))
            .with("path", squares_text(&self.board, &self.path))
    }

    fn find(&self, answers: &Answers) -> Asked<Found> {
        let question = self.prospect(self.path.len());
        // A link may ask why of a game that can be finished after all.
        if self.asks_why
            && let prospect = answers.ask(question.clone())?
            && prospect.is_lost()
        {
            return Ok(Found::Lost(
                answers.ask(question.continued_from(self.path.len()))?,
                prospect.last_good(),
            ));
        }
        Ok(Found::Game(Arc::new(self.game())))
    }

    fn present(&self, found: &Found) -> Result<Presentation> {
        Ok(match found {
            Found::Game(game) => Presentation::new(&self.board, game.clone()).into_record(),
            Found::Lost(solved, last_good) => {
                let proof = solved.present_proof()?;
                let last_good = last_good.map(|length| length as u64);
                let why = Why { game: self.game(), last_good, proof: proof.timeline.clone() };
                Presentation { timeline: Arc::new(why), ..proof }.at_tempo(Tempo::PROOF)
            }
        })
    }

    fn at_step(&self, found: &Found, context: &Context) -> AtStep {
        let step = context.step;
        let [undo, redo] = context.undo_and_redo();
        AtStep::with(match found {
            Found::Game(_) => vec![
                undo,
                redo,
                button_if("Hint", (step < self.board.size()).then_some(Did::AskForHint)),
                button_if("Start again", (step > 0).then_some(Did::StartAgain)),
            ],
            Found::Lost(_, last_good) => controls![
                button("Back to the game", Did::GoBack(None)),
                last_good.map(|length| button(
                    if length > 0 { "Undo to there" } else { "Start again" },
                    Did::GoBack(Some(length as u64))
                )),
            ],
        })
    }

    fn panel(&self, found: Option<&Found>, context: &Context) -> Panel {
        Panel {
            verdict: if let Some(Found::Lost(solved, _)) = found {
                verdict::of_answer(solved, context)
            } else {
                Vec::new()
            },
            views: Some(games(TAB.name)),
            groups: vec![
                shapes::shape_group(&self.board, None, context),
                rules::rules_group(&self.board, context),
                appearance::highlight_group(
                    &[Extra::Counts, Extra::Crosses, Extra::Graph],
                    context,
                ),
                appearance::style_group(None, false, context),
            ],
            has_own_undo: true,
            ..Panel::default()
        }
    }

    fn update(&mut self, did: Did, _: Option<&Found>, turn: &mut Turn) -> Result<()> {
        let played = self.path.len().min(turn.step as usize);
        match did {
            Did::Choose(square) => {
                self.path.truncate(played);
                self.path.push(square);
                self.asks_why = false;
                turn.go_to(self.path.len() as u64);
            }
            Did::AskForHint => {
                turn.ask(self.prospect(played), |prospect| Did::GetHint(prospect.clone()))
            }
            Did::GetHint(prospect) => self.take_hint(&prospect, turn),
            Did::StartAgain => {
                turn.go_to(0);
                turn.count_as_work();
            }
            Did::GoBack(step) => {
                self.asks_why = false;
                turn.go_to(step.unwrap_or(self.path.len() as u64));
            }
        }
        Ok(())
    }

    fn on_tap(&self, found: Option<&Found>, tap: &Tap) -> Option<Event> {
        let Found::Game(game) = found? else { return None };
        game.allows(tap.step, tap.square).then(|| Did::Choose(tap.square).into())
    }

    fn on_escape(&self) -> Option<Event> {
        self.asks_why.then(|| Did::GoBack(None).into())
    }

    fn record(&self, found: &Found, step: u64) -> Option<Record> {
        Some(match found {
            Found::Game(game) => Record::of_steps(step, game.last_step()),
            Found::Lost(..) => Record { back: self.on_escape(), forward: None, moves_made: None },
        })
    }

    fn board(&self) -> Option<&Board> {
        Some(&self.board)
    }

    /// On an adjusted board the game stays, as far as its moves can still be made.
    fn set_board(&mut self, board: Option<Board>, refit: Refit, turn: &mut Turn) -> Result<()> {
        let board = boards::required(board)?;
        if board == self.board {
            return Ok(());
        }
        let played =
            if self.asks_why { self.path.len() } else { self.path.len().min(turn.step as usize) };
        let carrier = Carrier::by_name(&self.board, &board);
        let squares = self.path[..played].iter().map_while(|&square| carrier.square(square));
        let path =
            Game::along(board.clone(), squares.filter(|_| refit == Refit::ByName)).into_path();
        if refit == Refit::ByName && path.len() < played {
            turn.notice("Not all of your game fits this board. Undo brings it back.");
        }
        *self = Self { board, path, asks_why: false };
        Ok(())
    }
}
