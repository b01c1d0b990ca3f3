//! How attributes, links and flags write what the JavaScript API takes as data.
//!
//! Reading never fails. Text of another form is passed on as it is, and the field refuses it by name.

use super::given::Untyped;
use crate::error::{Error, Result};
use crate::words::quoted;
use serde::Serialize;
use std::rc::Rc;

#[derive(Clone, Copy)]
pub enum Grammar {
    Word,
    Number,
    /// `true` or `false`.
    Truth,
    /// `a1-b3 c2-d4`.
    Moves,
    /// Moves, or their code, which is one word.
    Cover,
    /// `1:a1 13:3,3`.
    Clues,
    /// `2,1 1,2 -1,2`.
    Steps,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Value {
    Text(String),
    Number(f64),
    Truth(bool),
    List(Vec<Value>),
}

impl Grammar {
    pub fn read(self, text: &str) -> Value {
        match self {
            Self::Word => word(text),
            Self::Number => number(text),
            Self::Truth => text.parse().map_or_else(|_| word(text), Value::Truth),
            Self::Cover if text.split_whitespace().count() == 1 => word(text),
            Self::Moves | Self::Cover => {
                list(text.split_whitespace(), |leap| list(leap.split(['-', '–']), word))
            }
            Self::Clues => Value::List(clues(text)),
            Self::Steps => {
                let text = text.replace('−', "-");
                let is_between = |mark: char| mark.is_whitespace() || ",;()[]".contains(mark);
                let lengths: Vec<_> =
                    text.split(is_between).filter(|own| !own.is_empty()).collect();
                list(lengths.chunks(2), |step| list(step.iter().copied(), number))
            }
        }
    }
}

fn word(text: &str) -> Value {
    Value::Text(text.into())
}

pub fn finite_number(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite())
}

fn number(text: &str) -> Value {
    finite_number(text).map_or_else(|| word(text), Value::Number)
}

fn list<T>(items: impl Iterator<Item = T>, read: impl Fn(T) -> Value) -> Value {
    Value::List(items.map(read).collect())
}

/// A square may have a comma in it, so each clue is found by the digits before its colon.
fn clues(text: &str) -> Vec<Value> {
    let mut parts: Vec<_> = text.split([':', '=']).map(str::trim).collect();
    let last_square = parts.pop().unwrap_or_default();
    let Some((&first_number, between)) = parts.split_first() else {
        return text.split_whitespace().map(word).collect();
    };
    let mut words = vec![first_number];
    for part in between {
        let square = part.trim_end_matches(|mark: char| mark.is_ascii_digit());
        words.extend([
            square.trim_end_matches([',', ';', ' ', '\t', '\r', '\n']),
            &part[square.len()..],
        ]);
    }
    words.push(last_square);
    words.chunks(2).map(|clue| Value::List(vec![number(clue[0]), word(clue[1])])).collect()
}

/// `2-5`, or `2-` for every step from 2 on.
pub fn read_range(text: &str) -> Result<(u64, Option<u64>)> {
    let range = text.split_once(['-', '–']).and_then(|(first, last)| {
        let last = if last.trim().is_empty() { None } else { Some(last.trim().parse().ok()?) };
        Some((first.trim().parse().ok()?, last))
    });
    range.filter(|&(first, last)| last.is_none_or(|last| first <= last)).ok_or_else(|| {
        let remedy = "Give the first and last steps, as in 2-5.";
        Error::bad_option("range", format!("{} is no range. {remedy}", quoted(text)))
    })
}

/// `30,-10`: degrees round, and forwards.
pub fn read_turn(text: &str) -> Result<(f64, f64)> {
    let angles = text.split_once(',');
    angles
        .and_then(|(round, forwards)| finite_number(round).zip(finite_number(forwards)))
        .ok_or_else(|| {
            let remedy = "Give two angles in degrees, as in 30,-10.";
            Error::bad_option("turn", format!("{} is no turn. {remedy}", quoted(text)))
        })
}

impl Value {
    fn printed(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Number(number) => number.to_string(),
            Self::Truth(truth) => truth.to_string(),
            Self::List(items) => items.iter().map(Self::printed).collect::<Vec<_>>().join(" "),
        }
    }
}

impl Untyped for Value {
    fn is_absent(&self) -> bool {
        false
    }

    fn text(&self) -> Option<String> {
        if let Self::Text(text) = self { Some(text.clone()) } else { None }
    }

    fn number(&self) -> Option<f64> {
        if let Self::Number(number) = *self { Some(number) } else { None }
    }

    fn flag(&self) -> Option<bool> {
        if let Self::Truth(truth) = *self { Some(truth) } else { None }
    }

    fn items(&self) -> Option<Vec<Rc<dyn Untyped>>> {
        let Self::List(items) = self else { return None };
        Some(items.iter().map(|item| Rc::new(item.clone()) as _).collect())
    }

    fn two_numbers(&self) -> Option<[f64; 2]> {
        let Self::List(items) = self else { return None };
        if let [Self::Number(one), Self::Number(other)] = items[..] {
            Some([one, other])
        } else {
            None
        }
    }

    fn keys(&self) -> Option<Vec<String>> {
        None
    }

    fn property(&self, _: &str) -> Option<Rc<dyn Untyped>> {
        None
    }

    fn described(&self) -> String {
        quoted(&self.printed())
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;

    #[test]
    fn clues_are_read_however_they_are_spaced() {
        let clue = |number, square| Value::List(vec![Value::Number(number), word(square)]);
        let expected = Value::List(vec![clue(1.0, "a1"), clue(13.0, "3,3"), clue(25.0, "e5")]);
        for text in ["1:a1 13:3,3 25:e5", "1 = a1, 13 = 3,3; 25 = e5", "1:a1,13:3,3,25:e5\r\n"] {
            assert_eq!(Grammar::Clues.read(text), expected, "{text}");
        }
    }

    #[test]
    fn steps_are_read_with_brackets_and_either_minus() {
        assert_eq!(Grammar::Steps.read("[2, −1], (1,2)"), Grammar::Steps.read("2,-1 1,2"));
    }

    #[test]
    fn a_range_may_leave_its_end_open_but_not_run_backwards() {
        assert_eq!(read_range(" 2 – 5 "), Ok((2, Some(5))));
        assert_eq!(read_range("2-"), Ok((2, None)));
        for wrong in ["5-2", "2", "-3", "a-b"] {
            assert_eq!(read_range(wrong).unwrap_err().field(), Some("range"));
        }
    }
}
