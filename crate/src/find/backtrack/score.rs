//! A rule of one's own: a formula that gives each free square a score.

use crate::error::{Error, Result};
use crate::words::{listed, quoted};
use exmex::{BinOp, Express, FlatEx, MakeOperators, Operator};

const LONGEST: usize = 200;
const FUNCTIONS: [&str; 4] = ["abs", "sqrt", "min", "max"];

/// What a formula may know of a square.
#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    /// Its free neighbours.
    Onward,
    /// The sum of those neighbours' own onward moves.
    Ahead,
    /// Its neighbours on the empty board.
    Degree,
    /// Its distance from the frame's centre.
    Centre,
    /// How many squares lie between it and the nearest side of the frame.
    Edge,
    Row,
    Column,
    /// The number that it would have in the tour.
    Depth,
    Rows,
    Columns,
}

const MEASURES: [(&str, Measure); 10] = [
    ("onward", Measure::Onward),
    ("ahead", Measure::Ahead),
    ("degree", Measure::Degree),
    ("centre", Measure::Centre),
    ("edge", Measure::Edge),
    ("row", Measure::Row),
    ("column", Measure::Column),
    ("depth", Measure::Depth),
    ("rows", Measure::Rows),
    ("columns", Measure::Columns),
];

/// Only what IEEE 754 defines to the last bit, so that a search is the same on every machine.
#[derive(Clone, Debug)]
struct Arithmetic;

impl MakeOperators<f64> for Arithmetic {
    fn make<'a>() -> Vec<Operator<'a, f64>> {
        let binary =
            |apply: fn(f64, f64) -> f64, prio| BinOp { apply, prio, is_commutative: false };
        vec![
            Operator::make_bin_unary("+", binary(|one, other| one + other, 1), |own| own),
            Operator::make_bin_unary("-", binary(|one, other| one - other, 1), |own| -own),
            Operator::make_bin("*", binary(|one, other| one * other, 2)),
            Operator::make_bin("/", binary(|one, other| one / other, 2)),
            Operator::make_bin("%", binary(|one, other| one % other, 2)),
            Operator::make_bin("min", binary(f64::min, 0)),
            Operator::make_bin("max", binary(f64::max, 0)),
            Operator::make_unary("abs", f64::abs),
            Operator::make_unary("sqrt", f64::sqrt),
        ]
    }
}

pub struct Score {
    formula: FlatEx<f64, Arithmetic>,
    /// In the order in which the formula wants them.
    measures: Vec<Measure>,
}

impl Score {
    pub fn read(text: &str) -> Result<Self> {
        if text.chars().count() > LONGEST {
            let message = format!("A “score” has at most {LONGEST} characters. Shorten it.");
            return Err(Error::too_large("score", message));
        }
        let plain = |sign: char| match sign {
            '−' | '–' => '-',
            '×' | '·' => '*',
            _ if sign.is_whitespace() => ' ',
            _ => sign.to_ascii_lowercase(),
        };
        let text: String = text.chars().map(plain).collect();
        let refusal = |what: String| {
            Error::bad_option("score", format!("In the score {}, {what}.", quoted(text.trim())))
        };
        if let Some((place, what)) = first_mistake(&text) {
            let character = text[..place].chars().count() + 1;
            let at = match text[place..].trim_end() {
                "" => "the end".into(),
                rest => format!("character {character}, {}", quoted(rest)),
            };
            return Err(refusal(format!("at {at}: {what}")));
        }
        let formula = FlatEx::parse(&text).map_err(|_| {
            refusal(
                "min and max each take two values, of which the second has no comma of its own"
                    .into(),
            )
        })?;
        let measures = formula.var_names().iter().filter_map(|name| measure_named(name)).collect();
        Ok(Self { formula, measures })
    }

    /// What is no number, such as 0 / 0, comes last.
    pub fn of(&self, measure: impl Fn(Measure) -> f64) -> f64 {
        let mut values = [0.0; MEASURES.len()];
        self.measures.iter().zip(&mut values).for_each(|(&own, value)| *value = measure(own));
        let score = self.formula.eval(&values[..self.measures.len()]).unwrap_or(f64::NAN);
        // Adding 0 makes -0 tie with 0.
        if score.is_nan() { f64::INFINITY } else { score + 0.0 }
    }
}

fn measure_named(name: &str) -> Option<Measure> {
    MEASURES.iter().find(|measure| measure.0 == name).map(|measure| measure.1)
}

/// The byte at which a formula goes wrong, and how. The library says only that it does.
fn first_mistake(text: &str) -> Option<(usize, String)> {
    const VALUE: &str = "a number or a name should come here";
    let (mut place, mut wants_value, mut open) = (0, true, 0_u32);
    while let Some(sign) = text[place..].chars().next() {
        let rest = &text[place..];
        let word = rest.split(|own: char| !own.is_alphanumeric() && !"._".contains(own)).next()?;
        let is_call = FUNCTIONS.contains(&word) && rest[word.len()..].trim_start().starts_with('(');
        let is_number = word.bytes().all(|own| own.is_ascii_digit() || own == b'.')
            && word.parse::<f64>().is_ok();
        let mistake = match (sign, wants_value) {
            (' ' | '+' | '-', _) | ('(', true) | ('*' | '/' | '%', false) => None,
            (')' | ',', false) => (open == 0).then(|| "no bracket is open".into()),
            ('*' | '/' | '%' | ')' | ',', true) => Some(VALUE.into()),
            _ if word.is_empty() && sign != '(' => Some("the signs are + - * / and %".into()),
            (_, false) => Some("a sign such as + or * should come first".into()),
            _ if is_call || is_number || measure_named(word).is_some() => None,
            _ => Some(format!(
                "the names are {}, and the functions {}",
                listed(&MEASURES.map(|own| own.0)),
                listed(&FUNCTIONS)
            )),
        };
        if let Some(mistake) = mistake {
            return Some((place, mistake));
        }
        open = open + u32::from(sign == '(') - u32::from(sign == ')');
        if sign != ' ' {
            wants_value = is_call || (word.is_empty() && sign != ')');
        }
        place += word.len().max(sign.len_utf8());
    }
    let ending =
        if wants_value { Some(VALUE) } else { (open > 0).then_some("a bracket is still open") };
    ending.map(|what| (text.len(), what.into()))
}
