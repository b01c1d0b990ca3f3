//! Painting a board. The drawing is the request's board, so it is in the link as it is made.

use super::{Build, Did, Showing};
use crate::error::{Error, Result};
use crate::model::geometry::{Rect, Square};
use crate::page::boards::{Carrier, check_painted, on_surface_of, with_squares};
use crate::page::controls::{
    Arrangement, Control, Field, Icon, Purpose, Slider, Tone, Voice, button, button_if, controls,
    hint, named_layout, row, words,
};
use crate::page::fields::Text;
use crate::page::panels::shapes::Drawing;
use crate::page::view::{Context, Turn};
use crate::text::board::read_pasted;

const LONGEST_SIDE: i32 = 500;
const LONGEST_SLIDER: i32 = 40;
const FRESH_SIDE: i32 = 8;
const LIMIT: &str = "Only a board of up to {} squares can be painted.";

#[derive(Clone, Default, PartialEq)]
pub struct Brush {
    /// What the present stroke paints: the opposite of what it began on.
    paints_squares: bool,
    pasted: Text,
    is_swapped: bool,
    /// How the pasted drawing was read, or why it could not be.
    reading: Option<Result<String>>,
}

#[derive(Clone)]
pub enum Stroke {
    TakeUp,
    PutDown,
    Paint { square: Square, goes_on: bool },
    Resize { rows: i32, columns: i32 },
    Fill { with_squares: bool },
    Paste(Text),
    UsePasted { is_swapped: bool },
}

impl Build {
    pub(super) fn draw(&mut self, stroke: Stroke, turn: &mut Turn) -> Result<()> {
        let board = self.request.board.clone();
        let frame = board.frame();
        let brush = self.brush.get_or_insert_default();
        match stroke {
            Stroke::TakeUp => {
                (self.showing, self.picking, self.tracing) = (Showing::Tour, None, None);
                match check_painted(&board, LIMIT) {
                    Ok(()) => self.paint(frame, |square| board.contains(square), turn)?,
                    Err(limit) => {
                        self.paint(Rect::sized(FRESH_SIDE, FRESH_SIDE), |_| true, turn)?;
                        turn.notice(format!(
                            "{limit} This is a fresh one, and Undo brings back the other."
                        ));
                    }
                }
            }
            Stroke::PutDown => self.put_down_brush(),
            Stroke::Paint { square, goes_on } => {
                check_painted(&board, LIMIT)?;
                brush.paints_squares =
                    if goes_on { brush.paints_squares } else { !board.contains(square) };
                let paint = brush.paints_squares;
                if board.contains(square) != paint {
                    self.paint(
                        frame,
                        |own| if own == square { paint } else { board.contains(own) },
                        turn,
                    )?;
                }
            }
            Stroke::Resize { rows, columns } if rows.max(columns) > LONGEST_SIDE => {
                let message = format!(
                    "The editor takes sides of up to {LONGEST_SIDE}. A larger drawing can be pasted."
                );
                return Err(Error::too_large("board", message));
            }
            Stroke::Resize { rows, columns } => {
                self.paint(
                    Rect::sized(rows, columns),
                    |own| !frame.contains(own) || board.contains(own),
                    turn,
                )?;
            }
            Stroke::Fill { with_squares } => self.paint(frame, |_| with_squares, turn)?,
            Stroke::Paste(text) => brush.pasted = text,
            Stroke::UsePasted { is_swapped } => {
                let read = read_pasted(&brush.pasted, is_swapped);
                (brush.is_swapped, brush.reading) =
                    (is_swapped, Some(read.clone().map(|own| own.1)));
                if let Ok((pasted, _)) = read {
                    self.start_over(on_surface_of(&board, pasted)?, turn);
                }
            }
        }
        Ok(())
    }

    /// The surface stays, and so does each square's place from the top left.
    fn paint(&mut self, frame: Rect, has: impl Fn(Square) -> bool, turn: &mut Turn) -> Result<()> {
        let rules = self.request.board.rules();
        let board = with_squares(rules.surface, frame, frame.squares().map(has).collect())?;
        self.carry_over(Carrier { board: &board.with_leaper(rules.leaper), down: 0 }, turn);
        Ok(())
    }

    pub(super) fn drawing(&self, context: &Context) -> Drawing {
        let stroke = if self.brush.is_some() { Stroke::PutDown } else { Stroke::TakeUp };
        Drawing {
            tile: button("Draw", Did::Draw(stroke)).on(self.brush.is_some()).icon(Icon::Pencil),
            rare_tiles: self.tracing_tiles(),
            tools: self
                .brush
                .as_ref()
                .map(|brush| [self.painting_tools(), vec![brush.pasting_tools()]].concat())
                .or_else(|| self.tracing_tools(context)),
        }
    }

    fn painting_tools(&self) -> Vec<Control> {
        let board = &self.request.board;
        if let Err(limit) = check_painted(board, LIMIT) {
            return vec![hint(limit.to_string())];
        }
        let (rows, columns) = (board.rows(), board.columns());
        let resize = |rows, columns| Did::Draw(Stroke::Resize { rows, columns });
        let fill = |label, with_squares, is_done: bool| {
            button_if(label, (!is_done).then_some(Did::Draw(Stroke::Fill { with_squares })))
        };
        vec![
            Slider::new(rows, 1, LONGEST_SLIDER).control("Rows", move |rows| resize(rows, columns)),
            Slider::new(columns, 1, LONGEST_SLIDER)
                .control("Columns", move |columns| resize(rows, columns)),
            hint("Choose squares, or drag across them, to make holes and fill them again."),
            row([
                fill("Fill", true, board.size() == board.frame().area()),
                fill("Clear", false, board.size() == 0),
            ]),
        ]
    }
}

impl Brush {
    fn pasting_tools(&self) -> Control {
        let using = |is_swapped| Did::Draw(Stroke::UsePasted { is_swapped });
        let status = match &self.reading {
            None => words(
                Voice::Status,
                "Use two marks, such as # and . or 1 and 0, and a line for each row.",
            ),
            Some(Ok(reading)) => words(Voice::Status, reading),
            Some(Err(error)) => words(Voice::Status, error.to_string()).tone(Tone::Bad),
        };
        let buttons = controls![
            button("Use this drawing", using(false)),
            matches!(self.reading, Some(Ok(_)))
                .then(|| button("Swap squares and holes", using(!self.is_swapped))),
        ];
        let draft = Field::new(Purpose::Draft, self.pasted.clone(), "###.\n####\n.###");
        let draft = draft.control("Drawing", |text| Did::Draw(Stroke::Paste(text.into())));
        named_layout("Paste a drawing", Arrangement::Details, [draft, row(buttons), status])
    }
}
