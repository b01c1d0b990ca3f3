//! A puzzle played by hand: the one that some clues give, or else one that is made from a seed.

use super::play::games;
use crate::draw::{Extra, Timeline};
use crate::error::Result;
use crate::find::puzzle::{self, Clue, Difficulty, Hint};
use crate::model::board::Board;
use crate::model::request::Request;
use crate::page::answers::{Answers, Asked, Service};
use crate::page::boards;
use crate::page::controls::{
    Control, Entry, Icon, button, button_if, controls, hint, labelled, quiet, row, switch,
};
use crate::page::event::{Event, OwnEvent, Refit};
use crate::page::fields::query::{clues_text, spaced};
use crate::page::fields::{Fields, Medium, Query};
use crate::page::panels::{appearance, rules, shapes};
use crate::page::presentation::{AtStep, Presentation, Subject};
use crate::page::questions::plain_question;
use crate::page::view::{About, Context, Panel, Record, Tab, Tap, Turn, View};
use crate::timelines::puzzle::{self as game, Choice, PuzzleGame};
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use std::sync::Arc;

const TAB: Tab =
    Tab { under: "play", ..Tab::new("puzzle", "Puzzle", &[("view", "puzzle"), ("board", "6x6")]) };
const LEVELS: [(&str, Difficulty); 3] =
    [("Easy", Difficulty::Easy), ("Medium", Difficulty::Medium), ("Hard", Difficulty::Hard)];

#[derive(Clone, PartialEq)]
pub struct Puzzle {
    board: Board,
    /// If there are none, they are made.
    clues: Vec<Clue>,
    difficulty: Option<Difficulty>,
    seed: u64,
    /// The step says how many are in force. The rest are there for Redo.
    entries: Vec<game::Entry>,
    /// The number that the player has chosen to write next.
    pen: Option<u64>,
}

#[derive(Clone)]
pub enum Did {
    Choose(Choice),
    AskForHint,
    GetHint(Hint),
    ChooseLevel(Difficulty),
    Another,
    StartAgain,
}

impl OwnEvent for Did {}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Make(Board, Difficulty, u64);

plain_question!(Make => Vec<Clue>, |Make(board, difficulty, seed), work| {
    Ok(puzzle::generate(&board, difficulty, seed, work).await?.clues)
});

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct HintFor {
    board: Board,
    clues: Vec<Clue>,
    written: Vec<Clue>,
}

plain_question!(HintFor => Hint, |HintFor { board, clues, written }, work| {
    Ok(puzzle::hint(&board, &clues, &written, work).await)
});

impl Puzzle {
    pub fn with_clues(board: Board, clues: Vec<Clue>) -> Self {
        Self { board, clues, difficulty: None, seed: 0, entries: Vec::new(), pen: None }
    }

    fn begin_another(&mut self) {
        (self.clues, self.entries, self.pen) = Default::default();
    }

    fn entries_text(&self) -> Option<String> {
        spaced(&self.entries, |entry| entry.text(&self.board))
    }

    fn enter(&mut self, entry: game::Entry, turn: &mut Turn) {
        self.entries.truncate(turn.step as usize);
        self.entries.push(entry);
        self.pen = None;
        turn.go_to(self.entries.len() as u64);
    }

    fn take_hint(&mut self, hint: Hint, turn: &mut Turn) {
        match hint {
            Hint::Place((number, square)) => {
                self.enter(game::Entry { number: Some(number), square, is_hint: true }, turn)
            }
            Hint::Wrong((number, square)) => {
                let name = self.board.square_label(square);
                turn.remark(format!(
                    "No solution has {number} on {name}. Choose it to rub it out."
                ));
                turn.point_at(square);
            }
            Hint::Hopeless => turn.remark("No numbering fits these clues: every way was tried."),
            Hint::Solved => turn.remark("It is solved."),
        }
    }

    fn choose_pen(&mut self, number: u64, game: &PuzzleGame, turn: &mut Turn) {
        self.pen = Some(number);
        if !(1..=self.board.size()).contains(&number) {
            turn.remark(format!("The numbers go from 1 to {}.", self.board.size()));
        } else if !game.missing(turn.step).contains(&number) {
            turn.remark(format!("{number} is on the board already."));
        }
    }

    fn puzzle_group(&self, game: Option<&PuzzleGame>, context: &Context) -> Control {
        // Clues that came with no level have the one that they are graded at.
        let graded = if self.clues.is_empty() {
            Some(Difficulty::Easy)
        } else {
            game.and_then(PuzzleGame::difficulty)
        };
        let level = self.difficulty.or(graded);
        let needs = level.map_or("", |level| match level {
            Difficulty::Easy => "Some number always has just one square beside its neighbours. ",
            Difficulty::Medium => "You will have to follow routes of several moves. ",
            Difficulty::Hard => "You will need forced moves, or to try a square and see it fail. ",
        });
        let buttons = controls![
            button("Another", Did::Another).icon(Icon::Shuffle),
            (context.step > 0).then(|| button("Start again", Did::StartAgain).icon(Icon::Restart)),
        ];
        let children = vec![
            labelled("Level", switch("Level", &LEVELS, level, Did::ChooseLevel)),
            quiet(row(buttons)),
            hint(format!(
                "{needs}Choose one of your numbers to rub it out. To write another number next, use − and +, or type it."
            )),
        ];
        context.group("Puzzle", children)
    }
}

impl View for Puzzle {
    const ABOUT: About =
        About::new(&["puzzle"], &TAB).asking(&[Service::of::<Make>(), Service::of::<HintFor>()]);
    type Event = Did;
    type Found = Arc<PuzzleGame>;

    fn read(fields: &Fields) -> Result<Self> {
        fields.refuse(&["symmetry", "aim"], "This view")?;
        fields.refuse(&["from", "to", "moves", "method", "cover"], "A puzzle")?;
        if fields.get("kind") != Some("open") {
            fields.refuse(&["kind"], "A puzzle")?;
        }
        let takes = |name: &str| ["numbers", "difficulty", "seed"].contains(&name);
        let Query { request, difficulty, .. } =
            Query::from_fields(fields.board()?, fields, |own| takes(own.name))?;
        Ok(Self {
            entries: game::read_entries(
                &request.board,
                &request.numbers,
                fields.get("path").unwrap_or_default(),
            )?,
            pen: fields.get("pen").and_then(|pen| pen.trim().parse().ok()),
            difficulty,
            seed: request.seed,
            ..Self::with_clues(request.board, request.numbers)
        })
    }

    fn write(&self) -> Fields {
        let request = Request {
            numbers: self.clues.clone(),
            seed: self.seed,
            ..Request::new(self.board.clone())
        };
        (Query { difficulty: self.difficulty, ..request.into() }.write())
            .with("view", Some("puzzle"))
            .with("path", self.entries_text())
            .with("pen", self.pen.map(|pen| pen.to_string()))
    }

    fn find(&self, answers: &Answers) -> Asked<Arc<PuzzleGame>> {
        let clues = match self.clues.is_empty() {
            true => answers.ask(Make(
                self.board.clone(),
                self.difficulty.unwrap_or(Difficulty::Easy),
                self.seed,
            ))?,
            false => Rc::new(self.clues.clone()),
        };
        let entries = self.entries_text().unwrap_or_default();
        Ok(Arc::new(PuzzleGame::new(self.board.clone(), &clues, &entries, self.pen)?))
    }

    fn present(&self, game: &Arc<PuzzleGame>) -> Result<Presentation> {
        let subject = Some(Subject::Clues(game.clues().to_vec()));
        Ok(Presentation { subject, ..Presentation::new(&self.board, game.clone()).into_record() })
    }

    fn at_step(&self, game: &Arc<PuzzleGame>, context: &Context) -> AtStep {
        let (pen, missing) = (game.pen(context.step).unwrap_or(0), game.missing(context.step));
        let choosing =
            |number: Option<&u64>| number.map(|&number| Did::Choose(Choice::Pen(number)));
        let [undo, redo] = context.undo_and_redo();
        let actions = vec![
            button_if("A lower number", choosing(missing.iter().rfind(|&&other| other < pen)))
                .sign("−"),
            button_if("A higher number", choosing(missing.iter().find(|&&other| other > pen)))
                .sign("+"),
            undo,
            redo,
            button_if("Hint", (!game.is_solved(context.step)).then_some(Did::AskForHint)),
        ];
        let on_number = |entry: &Entry| match *entry {
            Entry::Number(number) => Did::Choose(Choice::Pen(number as u64)).into(),
            _ => Event::Nothing,
        };
        AtStep { on_number: Some(Rc::new(on_number)), ..AtStep::with(actions) }
    }

    fn panel(&self, game: Option<&Self::Found>, context: &Context) -> Panel {
        Panel {
            views: Some(games(TAB.name)),
            groups: vec![
                self.puzzle_group(game.map(Arc::as_ref), context),
                shapes::shape_group(&self.board, None, context),
                rules::rules_group(&self.board, context),
                appearance::highlight_group(&[Extra::Graph], context),
            ],
            has_own_undo: true,
            ..Panel::default()
        }
    }

    fn update(&mut self, did: Did, game: Option<&Self::Found>, turn: &mut Turn) -> Result<()> {
        match (did, game) {
            (Did::Choose(Choice::Entry(entry)), _) => self.enter(entry, turn),
            (Did::Choose(Choice::Pen(number)), Some(game)) => self.choose_pen(number, game, turn),
            (Did::AskForHint, Some(game)) => {
                let question = HintFor {
                    board: self.board.clone(),
                    clues: game.clues().to_vec(),
                    written: game.written(turn.step),
                };
                turn.ask(question, |&hint| Did::GetHint(hint));
            }
            (Did::Choose(_) | Did::AskForHint, None) => {}
            (Did::GetHint(hint), _) => self.take_hint(hint, turn),
            (Did::ChooseLevel(level), _) => {
                self.begin_another();
                self.difficulty = Some(level);
            }
            (Did::Another, _) => {
                self.begin_another();
                self.seed = super::next_seed(self.seed);
            }
            (Did::StartAgain, _) => {
                turn.go_to(0);
                turn.count_as_work();
            }
        }
        Ok(())
    }

    fn on_tap(&self, game: Option<&Self::Found>, tap: &Tap) -> Option<Event> {
        Some(Did::Choose(game?.choose(tap.step, tap.square)?).into())
    }

    fn record(&self, game: &Self::Found, step: u64) -> Option<Record> {
        Some(Record::of_steps(step, game.last_step()))
    }

    fn board(&self) -> Option<&Board> {
        Some(&self.board)
    }

    fn set_board(&mut self, board: Option<Board>, _: Refit, turn: &mut Turn) -> Result<()> {
        let board = boards::required(board)?;
        if board != self.board {
            if turn.step > 0 {
                turn.notice("Another board needs another puzzle. Undo brings back the one that you had begun.");
            }
            self.begin_another();
            (self.board, self.seed) = (board, 0);
        }
        Ok(())
    }

    fn has_steps_of(&self, other: &Self) -> bool {
        Self { pen: other.pen, ..self.clone() } == *other
    }

    fn pin(&self, game: &Self::Found, _: Medium, fields: &mut Fields) {
        fields.set("numbers", clues_text(&self.board, game.clues()));
    }
}
