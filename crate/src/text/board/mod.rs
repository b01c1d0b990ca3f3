//! Board text. It is read leniently and written in one form.

mod drawing;
mod pasted;
mod removals;

pub use pasted::read_pasted;
pub use removals::{MAX_RECTANGLES, MAX_SQUARES};

use crate::error::{Error, Result};
use crate::model::board::{Board, Drawing, MAX_SIDE, Shape};
use crate::model::geometry::Surface;
use crate::words::{grouped, quoted};
use std::fmt;
use std::str::FromStr;

const MAX_STEPS: usize = 1_000;
const TIMES: [char; 4] = ['x', 'X', '×', '*'];

const EXAMPLES: &str = "Try 8x12, ring:9x11:3, L:7x9:3, step:6x6,6x12, diamond:36, torus:6x6, \
                        7x7-d4 for a hole, or a drawing like ###./####.";

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let board = Self::parse_even_if_empty(text)?;
        if board.size() == 0 {
            return Err(Error::bad_board("This board has no squares. Give it at least one."));
        }
        Ok(board)
    }
}

impl Board {
    /// A board with no squares has no answer, but it can be shown and drawn on.
    pub(crate) fn parse_even_if_empty(text: &str) -> Result<Self> {
        let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        if text.is_empty() {
            return Err(Error::bad_board(format!("No board is given. {EXAMPLES}")));
        }
        #[expect(clippy::collapsible_str_replace, reason = "far faster on a drawing of millions")]
        let text = text.replace('–', "-").replace('−', "-");
        let mut parts = text.split('-');
        let shape = shape(parts.next().unwrap_or_default().trim())?;
        removals::read(shape, parts)
    }
}

/// A shape's name, and the sizes that follow it with or without a colon.
fn name_and_sizes(text: &str) -> Option<(&str, &str)> {
    if !text.starts_with(char::is_alphabetic) || text.starts_with(['o', 'O', 'x', 'X']) {
        return text.split_once(':');
    }
    let (name, sizes) =
        text.split_at(text.find(|mark: char| mark == ':' || mark.is_ascii_digit())?);
    Some((name, sizes.trim_start_matches(':')))
}

fn shape(text: &str) -> Result<Shape> {
    let Some((name, sizes)) = name_and_sizes(text) else {
        return match text.chars().next() {
            Some('#' | '.' | 'o' | 'O') => Ok(Shape::Drawn(Drawing::parse(text, ".")?)),
            Some('0'..='9' | 'x' | 'X' | '×') => {
                sides(text, "8x12").map(|(rows, columns)| Shape::Rectangle { rows, columns })
            }
            None => Err(Error::bad_board("A side cannot be negative. Write a board like 8x12.")),
            _ => Err(Error::bad_board(format!("{} is not a board. {EXAMPLES}", quoted(text)))),
        };
    };
    let name = name.trim();
    match name.to_lowercase().as_str() {
        "ring" => ring(sizes),
        "l" => arms(sizes, "L").map(|(rows, columns, width)| Shape::Ell { rows, columns, width }),
        "7" => arms(sizes, "7").map(|(rows, columns, width)| Shape::Seven { rows, columns, width }),
        "step" | "steps" => steps(sizes),
        "diamond" => diamond(sizes),
        "aztec" | "aztec diamond" => aztec(sizes),
        "cylinder" => wrapped(sizes, Surface::Cylinder),
        "torus" => wrapped(sizes, Surface::Torus),
        "moebius" | "mobius" | "möbius" | "möbius strip" => wrapped(sizes, Surface::Moebius),
        "klein" | "klein bottle" => wrapped(sizes, Surface::Klein),
        _ => {
            Err(Error::bad_board(format!("There is no shape called {}. {EXAMPLES}", quoted(name))))
        }
    }
}

/// A length from 1 to the limit. `what` names it in errors, and `example` shows a good board.
fn length(text: &str, what: &str, example: &str) -> Result<i32> {
    let text = text.trim();
    if text.is_empty() {
        return Err(Error::bad_board(format!("The {what} is missing. Write it like {example}.")));
    }
    if !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Error::bad_board(format!(
            "The {what} must be a whole number in plain digits, not {}. Write it like {example}.",
            quoted(text)
        )));
    }
    match text.parse() {
        Ok(0) => Err(Error::bad_board(format!("The {what} must be at least 1, as in {example}."))),
        Ok(length @ 1..=MAX_SIDE) => Ok(length),
        _ => Err(too_long(&format!("The {what} is {}", quoted(text)))),
    }
}

fn too_long(cause: &str) -> Error {
    Error::too_large("board", format!("{cause}, but a side can be at most {}.", grouped(MAX_SIDE)))
}

fn sides(text: &str, example: &str) -> Result<(i32, i32)> {
    let text = &text.replace("by", "x").replace("By", "x").replace("BY", "x");
    let (rows, columns) = text.split_once(TIMES).unwrap_or((text, text));
    let is_length = |text: &str| text.trim().parse::<u64>().is_ok();
    if columns.contains(TIMES) && text.split(TIMES).all(is_length) {
        return Err(Error::bad_board(format!(
            "Boards of three dimensions or more are not supported. Give two sides, as in {example}."
        )));
    }
    Ok((length(rows, "number of rows", example)?, length(columns, "number of columns", example)?))
}

fn sides_and_width(text: &str, what: &str, example: &str) -> Result<(i32, i32, i32)> {
    let is_digit = |mark: char| mark.is_ascii_digit();
    // With no colon, the width is a last number that stands apart from the one before it.
    let spaced = text.trim().rsplit_once([' ', ',']).and_then(|(frame, width)| {
        let frame = frame.trim_end_matches([' ', ',']);
        (frame.ends_with(is_digit) && width.starts_with(is_digit)).then_some((frame, width))
    });
    let (frame, width) = text.split_once(':').or(spaced).unwrap_or((text, ""));
    let (rows, columns) = sides(frame, example)?;
    Ok((rows, columns, length(width, what, example)?))
}

fn ring(text: &str) -> Result<Shape> {
    let (rows, columns, width) = sides_and_width(text, "width of the rim", "ring:9x11:3")?;
    let least = 2 * width + 1;
    if rows.min(columns) >= least {
        return Ok(Shape::Ring { rows, columns, width });
    }
    let remedy = match (rows.min(columns) - 1) / 2 {
        widest if least > MAX_SIDE => format!("ring:{rows}x{columns}:{widest}"),
        _ => format!("ring:{}x{}:{width}", rows.max(least), columns.max(least)),
    };
    Err(Error::bad_board(format!(
        "A rim of {width} leaves no hole in {rows}×{columns}: both sides must be at least \
         {least}. Try {remedy}."
    )))
}

fn arms(text: &str, name: &str) -> Result<(i32, i32, i32)> {
    let example = format!("{name}:7x9:3");
    let (rows, columns, width) = sides_and_width(text, "width of the arms", &example)?;
    if rows.min(columns) <= width {
        return Err(Error::bad_board(format!(
            "Arms {width} wide fill all of {rows}×{columns}. Make both sides longer than the arms \
             are wide, as in {example}."
        )));
    }
    Ok((rows, columns, width))
}

fn steps(text: &str) -> Result<Shape> {
    if text.split(',').count() > MAX_STEPS {
        let limit = grouped(MAX_STEPS);
        return Err(Error::too_large(
            "board",
            format!("A step board can have at most {limit} steps."),
        ));
    }
    let steps =
        text.split(',').map(|step| sides(step, "step:6x6,6x12")).collect::<Result<Vec<_>>>()?;
    match steps.iter().map(|step| step.0).sum() {
        ..=MAX_SIDE => Ok(Shape::Steps(steps)),
        rows => Err(too_long(&format!("The steps have {} rows together", grouped(rows)))),
    }
}

fn diamond(text: &str) -> Result<Shape> {
    let size = length(text, "size", "diamond:36")?;
    let remedy = match size {
        ..24 => "diamond:24".to_owned(),
        _ if size % 4 == 0 => return Ok(Shape::Diamond { size }),
        _ => format!("diamond:{} or diamond:{}", size / 4 * 4, size / 4 * 4 + 4),
    };
    Err(Error::bad_board(format!(
        "A diamond’s size must be a multiple of 4 and at least 24, and {size} is not. Try \
         {remedy}."
    )))
}

fn aztec(text: &str) -> Result<Shape> {
    match length(text, "order", "aztec:5")? {
        order if 2 * order <= MAX_SIDE => Ok(Shape::Aztec { order }),
        order => Err(too_long(&format!("This diamond is {} squares across", grouped(2 * order)))),
    }
}

fn wrapped(text: &str, surface: Surface) -> Result<Shape> {
    let (rows, columns) = sides(text, &format!("{}:6x6", surface.keyword()))?;
    Ok(Shape::Wrapped { rows, columns, surface })
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.shape() {
            Shape::Rectangle { rows, columns } => write!(out, "{rows}x{columns}"),
            Shape::Ring { rows, columns, width } => write!(out, "ring:{rows}x{columns}:{width}"),
            Shape::Ell { rows, columns, width } => write!(out, "L:{rows}x{columns}:{width}"),
            Shape::Seven { rows, columns, width } => write!(out, "7:{rows}x{columns}:{width}"),
            Shape::Steps(steps) => {
                let steps: Vec<_> =
                    steps.iter().map(|(rows, columns)| format!("{rows}x{columns}")).collect();
                write!(out, "step:{}", steps.join(","))
            }
            Shape::Diamond { size } => write!(out, "diamond:{size}"),
            Shape::Aztec { order } => write!(out, "aztec:{order}"),
            Shape::Wrapped { rows, columns, surface } => {
                write!(out, "{}:{rows}x{columns}", surface.keyword())
            }
            Shape::Drawn(drawing) => write!(out, "{drawing}"),
        }?;
        removals::write(self, out)
    }
}
