//! Reading what callers pass, with errors that name the option.
//!
//! This is done without serde, which would not see a mistyped key, nor say what would be right.

use crate::api::{self, Window};
use crate::error::{Error, Result};
use crate::find::solve::check_searchable;
use crate::model::board::Board;
use crate::model::geometry::{Leaper, Move, Square};
use crate::text::diagnosis::End;
use crate::text::move_code;
use crate::words::{grouped, listed, quoted};
use std::rc::Rc;

/// JavaScript's numbers are exact up to here.
pub const MAX_SAFE_INTEGER: u64 = (1 << 53) - 1;

/// A value that no type binds: one of JavaScript's, or one that was read from a field's text.
pub trait Untyped {
    fn is_absent(&self) -> bool;
    fn text(&self) -> Option<String>;
    fn number(&self) -> Option<f64>;
    fn flag(&self) -> Option<bool>;
    fn items(&self) -> Option<Vec<Rc<dyn Untyped>>>;
    /// Its items, if they are exactly two numbers.
    fn two_numbers(&self) -> Option<[f64; 2]>;
    /// Nothing, unless it is an object.
    fn keys(&self) -> Option<Vec<String>>;
    fn property(&self, name: &str) -> Option<Rc<dyn Untyped>>;
    /// Text is taken to be JSON already.
    fn json(&self) -> Option<String> {
        self.text()
    }
    /// How a message quotes it.
    fn described(&self) -> String;
}

/// An object whose keys are all known.
pub struct Options(Rc<dyn Untyped>);

impl Options {
    pub fn read(given: Given, example: &str, known: &[&str]) -> Result<Self> {
        let Some(names) = given.value.keys() else {
            return Err(given.mistake(&format!("an object such as {example}")));
        };
        if let Some(name) = names.iter().find(|name| !known.contains(&name.as_str())) {
            let message =
                format!("There is no option {}. The options are {}.", quoted(name), listed(known));
            return Err(Error::bad_option(name, message));
        }
        Ok(Self(given.value))
    }

    /// An option read in some way, unless it is left out.
    pub fn get<T>(
        &self,
        name: &'static str,
        read: impl FnOnce(Given) -> Result<T>,
    ) -> Result<Option<T>> {
        self.0.property(name).map_or(Ok(None), |value| Given { name, value }.optional(read))
    }
}

/// One option or argument.
pub struct Given {
    name: &'static str,
    value: Rc<dyn Untyped>,
}

impl Given {
    pub fn new(name: &'static str, value: &(impl Untyped + Clone + 'static)) -> Self {
        Self { name, value: Rc::new(value.clone()) }
    }

    pub fn optional<T>(self, read: impl FnOnce(Self) -> Result<T>) -> Result<Option<T>> {
        if self.value.is_absent() { Ok(None) } else { read(self).map(Some) }
    }

    pub fn mistake(&self, expected: &str) -> Error {
        let message =
            format!("“{}” must be {expected}, not {}.", self.name, self.value.described());
        Error::bad_option(self.name, message)
    }

    pub fn text(self) -> Result<String> {
        self.value.text().ok_or_else(|| self.mistake("a string"))
    }

    pub fn json(self) -> Result<String> {
        self.value.json().ok_or_else(|| self.mistake("plain data"))
    }

    pub fn flag(self) -> Result<bool> {
        self.value.flag().ok_or_else(|| self.mistake("true or false"))
    }

    pub fn number(self) -> Result<f64> {
        self.value.number().ok_or_else(|| self.mistake("a number"))
    }

    pub fn is_infinite(&self) -> bool {
        self.value.number() == Some(f64::INFINITY)
    }

    pub fn whole(self, least: u64, most: u64) -> Result<u64> {
        let number = self.value.number().and_then(whole_number);
        let range = match number {
            Some(number) if (least..=most).contains(&number) => return Ok(number),
            _ if most < MAX_SAFE_INTEGER => format!("from {least} to {}", grouped(most)),
            Some(number) if number > most => "of at most 15 digits".into(),
            _ => format!("from {least}"),
        };
        Err(self.mistake(&format!("a whole number {range}")))
    }

    /// What the value stands for, if it is one of some words.
    pub fn choice<T: Copy>(self, choices: &[(&str, T)]) -> Result<T> {
        let text = self.value.text();
        if let Some(&(_, meaning)) = choices.iter().find(|(word, _)| Some(*word) == text.as_deref())
        {
            return Ok(meaning);
        }
        let words: Vec<_> = choices.iter().map(|(word, _)| *word).collect();
        Err(self.mistake(&format!("“{}”", words.join("” or “"))))
    }

    /// `expected` says what the list should be.
    pub fn items(&self, expected: &str) -> Result<Vec<Self>> {
        let items = self.value.items().ok_or_else(|| self.mistake(expected))?;
        Ok(items.into_iter().map(|value| Self { name: self.name, value }).collect())
    }

    pub fn pair(&self, expected: &str) -> Result<[Self; 2]> {
        self.items(expected)?.try_into().map_err(|_| self.mistake(expected))
    }

    pub fn board(self) -> Result<Board> {
        let expected = "a string of board text, such as \"8x8\"";
        self.value.text().ok_or_else(|| self.mistake(expected))?.parse()
    }

    pub fn leaper(self) -> Result<Leaper> {
        let expected = "a string such as \"zebra\" or \"2,3\"";
        self.value.text().ok_or_else(|| self.mistake(expected))?.parse()
    }

    /// A square of the board, by its name or as `[row, column]`.
    pub fn square(self, board: &Board) -> Result<Square> {
        if let Some(position) = self.position() {
            let square = api::inner(position);
            return board.check_square(square, self.name).map(|()| square);
        }
        board.parse_square(&self.square_name()?, self.name)
    }

    /// A square of a board that is not known yet.
    pub fn end(self) -> Result<End> {
        match self.position() {
            Some(position) => Ok(End::At(api::inner(position))),
            None => self.square_name().map(End::Named),
        }
    }

    fn square_name(&self) -> Result<String> {
        self.value.text().ok_or_else(|| self.mistake("a square such as \"e4\" or [5, 3]"))
    }

    fn position(&self) -> Option<api::Square> {
        let [row, column] = self.value.two_numbers()?;
        Some((line(row)?, line(column)?))
    }

    pub fn moves(self, board: &Board) -> Result<Vec<Move>> {
        let expected = "a list of pairs of squares";
        let leap = |item: Self| {
            let [from, to] = item.pair(expected).map_err(|_| self.mistake(expected))?;
            Ok(Move(from.square(board)?, to.square(board)?))
        };
        self.items(expected)?.into_iter().map(leap).collect()
    }

    /// The moves of a pseudotour: listed, or as the code that the page writes.
    pub fn cover(self, board: &Board) -> Result<Vec<Move>> {
        let Some(code) = self.value.text().filter(|text| move_code::is_move_code(text)) else {
            return self.moves(board);
        };
        check_searchable(board, "A cover is always merged by the search.")?;
        let message = "The “cover” is cut short, or was made for another board. Leave it out.";
        let moves = move_code::read(&code, board).and_then(|sets| sets.into_iter().next());
        moves.ok_or_else(|| Error::bad_option(self.name, message))
    }

    pub fn clues(self, board: &Board) -> Result<Vec<(u64, Square)>> {
        let expected = "a list of pairs, each a whole number and a square";
        let clue = |item: Self| {
            let [number, square] = item.pair(expected)?;
            let number = number.value.number().and_then(whole_number);
            Ok((number.ok_or_else(|| item.mistake(expected))?, square.square(board)?))
        };
        self.items(expected)?.into_iter().map(clue).collect()
    }

    /// Steps of so many rows down and columns to the right.
    pub fn steps(self) -> Result<Vec<Square>> {
        let expected = "a list of steps, each as [rows, columns]";
        let step = |item: Self| match item.value.two_numbers() {
            Some([rows, columns]) if rows.fract() == 0.0 && columns.fract() == 0.0 => {
                Ok(Square { row: rows as i32, column: columns as i32 })
            }
            _ => Err(item.mistake(expected)),
        };
        self.items(expected)?.into_iter().map(step).collect()
    }

    pub fn window(self) -> Result<Window> {
        let line_of = |name| line(self.value.property(name)?.number()?);
        match ["row", "column", "rows", "columns"].map(line_of) {
            [Some(row), Some(column), Some(rows), Some(columns)] => {
                Ok(Window { row, column, rows, columns })
            }
            _ => Err(self.mistake("{ row, column, rows, columns }, in whole numbers")),
        }
    }
}

fn whole_number(number: f64) -> Option<u64> {
    (number >= 0.0 && number.fract() == 0.0).then_some(number as u64)
}

fn line(number: f64) -> Option<u32> {
    whole_number(number)?.try_into().ok()
}
