//! One line of a log, taken apart.

use crate::model::geometry::{Square, at};

/// These may tell a step in from a step out, as in `-> a1` and `<- a1`.
const SIGNS: &[u8] = b"+-<>/\\*!#";
/// No board is this large, and arithmetic on it is safe.
const LARGEST: i32 = 100_000_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Value {
    Number(i32),
    /// An algebraic square, as its rank and its file, both from 1.
    Square(Square),
    /// A sign that stands alone, as for an empty cell.
    Blank,
}

#[derive(Clone, Default)]
pub struct Line {
    pub number: u32,
    /// How many characters stand before its first letter or digit.
    pub indent: i32,
    /// A hash of its letters, or 0 if it has none.
    pub words: u32,
    /// A bit for each of [`SIGNS`] that it has.
    signs: u16,
    pub closing_brackets: usize,
    pub values: Vec<Value>,
}

/// Lines of one kind come from one print statement.
pub type Kind = (u32, u16);

impl Line {
    pub fn of(number: u32, text: &str) -> Self {
        let mut line = Self::default();
        line.read(number, text);
        line
    }

    pub fn read(&mut self, number: u32, text: &str) {
        let mut values = std::mem::take(&mut self.values);
        values.clear();
        *self = Self { number, values, ..Self::default() };
        self.indent =
            text.trim_end().chars().take_while(|sign| !sign.is_alphanumeric()).count() as i32;
        let mut place = 0;
        while let Some(sign) = text[place..].chars().next() {
            place += match sign {
                '0'..='9' if is_clock(&text.as_bytes()[place..]) => self.read_time(&text[place..]),
                '0'..='9' => self.read_number(text.as_bytes(), place),
                'a'..='z' | 'A'..='Z' => self.read_word(&text.as_bytes()[place..]),
                '\u{1b}' => text[place..].find('m').map_or(1, |end| end + 1),
                _ => self.read_sign(text, place, sign),
            };
        }
    }

    /// These give how many bytes they have read.
    fn read_number(&mut self, text: &[u8], start: usize) -> usize {
        let (size, length) = digits(&text[start..]);
        self.values.push(Value::Number(if is_minus(text, start.wrapping_sub(1)) {
            -size
        } else {
            size
        }));
        length
    }

    /// A logger's time of day says nothing of the search, and nor does the date before it.
    fn read_time(&mut self, text: &str) -> usize {
        self.values.clear();
        text.bytes().take_while(|byte| byte.is_ascii_digit() || b":.,".contains(byte)).count()
    }

    fn read_word(&mut self, text: &[u8]) -> usize {
        let letters = text.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
        let (rank, length) = digits(&text[letters..]);
        let is_file = letters == 1 || (letters == 2 && text[0] == b'N');
        // In `r2c1` the letters only label the numbers.
        let goes_on = text.get(letters + length).is_some_and(u8::is_ascii_alphabetic);
        let follows_digit = matches!(self.values.last(), Some(Value::Number(_)))
            && self.words == mixed(0, u32::from(b'r'));
        if is_file && (1..=2).contains(&length) && !goes_on && !follows_digit {
            let file = i32::from(text[letters - 1].to_ascii_lowercase() - b'a') + 1;
            self.values.push(Value::Square(at(rank, file)));
            return letters + length;
        }
        self.words =
            text[..letters].iter().fold(self.words, |hash, &letter| mixed(hash, letter.into()));
        letters
    }

    fn read_sign(&mut self, text: &str, start: usize, sign: char) -> usize {
        let bytes = text.as_bytes();
        let is_apart = |place: usize| bytes.get(place).is_none_or(|byte| b" \t|,[]".contains(byte));
        let run = text[start..].chars().take_while(|&next| next == sign).count() * sign.len_utf8();
        if ".-_*·".contains(sign) && is_apart(start.wrapping_sub(1)) && is_apart(start + run) {
            self.values.push(Value::Blank);
        }
        let draws_a_tree = matches!(sign, '\u{2500}'..='\u{257f}' | '·' | '\u{feff}');
        if let Some(index) = SIGNS.iter().position(|&own| char::from(own) == sign) {
            self.signs |= u16::from(!is_minus(bytes, start)) << index;
        } else if sign == ']' {
            self.closing_brackets += run;
        } else if !sign.is_ascii() && !sign.is_whitespace() && !draws_a_tree {
            self.words = mixed(self.words, sign.into());
        }
        run
    }

    pub fn kind(&self) -> Kind {
        (self.words, self.signs)
    }

    /// Less its blanks, which in a line about one square are only punctuation.
    pub fn fields(&self) -> impl Iterator<Item = Value> + Clone {
        self.values.iter().copied().filter(|&value| value != Value::Blank)
    }

    /// The square that starts at a field: that field, or it and the next.
    pub fn square(&self, field: usize) -> Option<Square> {
        let mut fields = self.fields().skip(field);
        match (fields.next()?, fields.next()) {
            (Value::Square(square), _) => Some(square),
            (Value::Number(row), Some(Value::Number(column))) => Some(at(row, column)),
            _ => None,
        }
    }

    pub fn number_at(&self, field: usize) -> Option<i32> {
        if let Value::Number(number) = self.fields().nth(field)? { Some(number) } else { None }
    }

    pub fn is_algebraic(&self, field: usize) -> bool {
        matches!(self.fields().nth(field), Some(Value::Square(_)))
    }
}

fn digits(text: &[u8]) -> (i32, usize) {
    let length = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let add = |number: i32, &digit: &u8| (10 * number + i32::from(digit - b'0')).min(LARGEST);
    (text[..length].iter().fold(0, add), length)
}

fn is_clock(text: &[u8]) -> bool {
    let is_digit = u8::is_ascii_digit;
    matches!(text, [a, b, b':', c, d, b':', e, f, ..] if [a, b, c, d, e, f].into_iter().all(is_digit))
}

/// A dash before a digit, unless it ends a row of dashes or joins two things.
fn is_minus(text: &[u8], place: usize) -> bool {
    let is_after_gap = text
        .get(place.wrapping_sub(1))
        .is_none_or(|&byte| byte != b'-' && !byte.is_ascii_alphanumeric());
    text.get(place) == Some(&b'-')
        && text.get(place + 1).is_some_and(u8::is_ascii_digit)
        && is_after_gap
}

fn mixed(hash: u32, letter: u32) -> u32 {
    (hash ^ letter).wrapping_mul(0x0100_0193) | 1
}
