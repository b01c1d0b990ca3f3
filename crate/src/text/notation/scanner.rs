//! Turning text into tokens.

use super::tokens::*;
use crate::error::{Error, Result};
use crate::model::geometry::at;
use crate::words::grouped;
use crate::work::Work;
use std::ops::Range;

/// This bounds the reader's memory. A tour that fills 32 MB has fewer.
const MAX_TOKENS: usize = 1 << 23;
/// Larger numbers are clamped. They are off every board.
const FAR: i64 = 100_000_000;
const NULL_WORDS: [&str; 5] = ["na", "nan", "nil", "none", "null"];
const DASHES: &str = "-–−";
const BLANK_SIGNS: &str = "._#?*@·•∙×■□▪█░▒▓⬛⬜";
pub const CELL_SEPARATORS: &str = ",;\t|&│┃║";
/// A byte-order mark, a zero-width space, and what a byte-order mark becomes when it is misread.
pub const INVISIBLE: [char; 3] = ['\u{feff}', '\u{200b}', '\u{fffd}'];

pub async fn scan(text: &str, bytes: Range<usize>, work: &Work) -> Result<Vec<Token>> {
    const SLICE: usize = 1 << 16;
    let mut scanner = Scanner {
        text: &text[..bytes.end],
        next: bytes.start,
        breaks: NEW_LINE,
        punctuation: 0,
        line_is_empty: true,
    };
    let mut tokens = Vec::new();
    while scanner.next < bytes.end {
        let stop = bytes.end.min(scanner.next + SLICE);
        while scanner.next < stop {
            let Some(token) = scanner.token() else { continue };
            if tokens.len() == MAX_TOKENS {
                let limit = grouped(MAX_TOKENS);
                let message = format!(
                    "The text is over the limit of {limit} numbers and words. Check one tour at a time."
                );
                return Err(Error::too_large("text", message));
            }
            tokens.push(token);
        }
        // Scanning is about half of reading.
        if bytes.len() == text.len() {
            work.report(scanner.next, 2 * text.len());
        }
        work.spend(bytes.len().min(SLICE)).await;
    }
    Ok(tokens)
}

/// The tokens of some stretches of a text, each of which starts a line.
pub async fn scan_parts(text: &str, parts: &[Range<u32>], work: &Work) -> Result<Vec<Token>> {
    let mut tokens = Vec::new();
    for part in parts {
        let own = scan(text, part.start as usize..part.end as usize, work).await?;
        // Most texts are one part, which is too large to copy.
        if tokens.is_empty() { tokens = own } else { tokens.extend(own) }
    }
    Ok(tokens)
}

struct Scanner<'a> {
    text: &'a str,
    next: usize,
    breaks: u8,
    punctuation: u16,
    line_is_empty: bool,
}

impl<'a> Scanner<'a> {
    fn byte(&self, ahead: usize) -> u8 {
        self.text.as_bytes().get(self.next + ahead).copied().unwrap_or(b' ')
    }

    fn rest(&self) -> &'a str {
        &self.text[self.next..]
    }

    fn take(&mut self, test: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let length = rest.find(|sign| !test(sign)).unwrap_or(rest.len());
        self.next += length;
        &rest[..length]
    }

    fn digits(&mut self) -> i32 {
        let mut number = 0;
        while self.byte(0).is_ascii_digit() {
            number = (10 * number + i64::from(self.byte(0) - b'0')).min(FAR);
            self.next += 1;
        }
        number as i32
    }

    /// Moves on by one token, or by one piece of decoration.
    fn token(&mut self) -> Option<Token> {
        let start = self.next;
        let mark = match self.byte(0) {
            b' ' | b'\t' | b'\r' => {
                self.next += 1;
                return None;
            }
            b'\n' => {
                self.next += 1;
                self.breaks |= if self.line_is_empty { NEW_LINE | EMPTY_LINE } else { NEW_LINE };
                self.line_is_empty = true;
                return None;
            }
            b'0'..=b'9' => self.numeral(),
            b'a'..=b'z' | b'A'..=b'Z' => self.letters(),
            _ => self.sign()?,
        };
        self.line_is_empty = false;
        let mut length = (self.next - start).min(u8::MAX.into());
        while !self.text.is_char_boundary(start + length) {
            length -= 1;
        }
        Some(Token {
            mark,
            start: start as u32,
            length: length as u8,
            breaks: std::mem::take(&mut self.breaks),
            punctuation: std::mem::take(&mut self.punctuation),
        })
    }

    fn punctuate(&mut self, sign: char, breaks: u8) -> Option<Mark> {
        self.punctuation = (mixed(self.punctuation.into(), sign.into()) >> 16) as u16 | 1;
        self.breaks |= breaks;
        self.line_is_empty = false;
        None
    }

    /// A number, unless it is part of a size, a time, a date or an ordinal.
    fn numeral(&mut self) -> Mark {
        let start = self.next;
        let whole = self.digits();
        if matches!(self.byte(0), b' ' | b',' | b'\n') {
            return Mark::Number(whole);
        }
        if let Some(knight) = self.position(start) {
            return knight;
        }
        let is_time = self.byte(0) == b':' && self.byte(1).is_ascii_digit() && self.byte(3) == b':';
        let is_date = self.byte(0) == b'-' && self.next - start == 4 && self.byte(3) == b'-';
        let mut mark = Mark::Number(whole);
        if self.byte(0) == b'.' && self.byte(1).is_ascii_digit() {
            self.next += 1;
            let is_padded = self.byte(0) == b'0';
            let fraction = self.digits();
            mark = Mark::Decimal(whole, if is_padded && fraction > 0 { -1 } else { fraction });
        }
        let has_exponent = matches!(self.byte(0), b'e' | b'E')
            && matches!(self.byte(1), b'+' | b'-')
            && self.byte(2).is_ascii_digit();
        if has_exponent {
            self.next += 2;
            self.digits();
            let value: f64 = self.text[start..self.next].parse().unwrap_or(f64::NAN);
            let fraction = if value.fract() == 0.0 { 0 } else { -1 };
            return Mark::Decimal(value.min(FAR as f64) as i32, fraction);
        }
        // One letter may be a file, a unit or a type.
        let has_suffix = self.byte(0).is_ascii_alphabetic() && self.byte(1).is_ascii_alphanumeric();
        if is_time || is_date || has_suffix || self.rest().starts_with('×') {
            self.take(|sign| sign.is_ascii_alphanumeric() || ".:-×".contains(sign));
            return Mark::Word(0);
        }
        mark
    }

    /// The knight in a FEN position that begins at `start`, if it has just one.
    fn position(&mut self, start: usize) -> Option<Mark> {
        const SIDE: i32 = 8;
        const LONGEST: usize = 71;
        let is_part = |byte: &u8| b"12345678/NnKkQqRrBbPp".contains(byte);
        let bytes = self.text.as_bytes();
        if start > 0 && is_part(&bytes[start - 1]) {
            return None;
        }
        let length = bytes[start..].iter().take(LONGEST).take_while(|byte| is_part(byte)).count();
        let mut square = at(SIDE - 1, 0);
        let mut knight = None;
        for &byte in &bytes[start..start + length] {
            match byte {
                b'/' if square.column == SIDE => square = at(square.row - 1, 0),
                b'/' => return None,
                b'1'..=b'8' => square.column += i32::from(byte - b'0'),
                _ => {
                    if byte.eq_ignore_ascii_case(&b'n') && knight.replace(square).is_some() {
                        return None;
                    }
                    square.column += 1;
                }
            }
        }
        if square != at(0, SIDE) {
            return None;
        }
        let knight = knight?;
        self.next = start + length;
        Some(Mark::Start(knight))
    }

    /// A word, a lone letter or an algebraic square.
    fn letters(&mut self) -> Mark {
        const LONGEST_FILE: usize = 5;
        let start = self.next;
        let word = self.take(|sign| sign.is_ascii_alphabetic());
        if word.len() <= 2
            && matches!(self.byte(0), b'/' | b'1'..=b'7')
            && let Some(knight) = self.position(start)
        {
            return knight;
        }
        if self.byte(0).is_ascii_digit() {
            let rank = self.digits();
            let file = without_piece(word);
            if file.len() > LONGEST_FILE {
                return hashed(word);
            }
            return Mark::Square(at(rank - 1, column(file)));
        }
        let is_not_available =
            self.text.get(start..start + 3).is_some_and(|three| three.eq_ignore_ascii_case("n/a"));
        if is_not_available && !self.byte(2).is_ascii_alphanumeric() {
            self.next += 2;
            Mark::Blank(NULL)
        } else if word.len() <= 3 && word.bytes().all(|letter| letter.eq_ignore_ascii_case(&b'x')) {
            Mark::Blank('x')
        } else if word.len() == 1 {
            Mark::Letter(column(word))
        } else if NULL_WORDS.iter().any(|null| null.eq_ignore_ascii_case(word)) {
            Mark::Blank(NULL)
        } else {
            hashed(word)
        }
    }

    fn sign(&mut self) -> Option<Mark> {
        let sign = self.rest().chars().next()?;
        let start = self.next;
        self.next += sign.len_utf8();
        match sign {
            ',' | '>' | '→' => self.punctuate(sign, COMMA),
            '(' | '{' => self.punctuate(sign, OPENING),
            // A PGN command, such as one that draws arrows between squares.
            '[' if self.byte(0) == b'%' => Some(hashed(self.take(|sign| !"]\n".contains(sign)))),
            '[' => self.label().or_else(|| self.punctuate(sign, OPENING)),
            ')' | '}' | ']' => self.punctuate(sign, CLOSING | ROW_END),
            ';' | '/' | '─' | '═' | '━' => self.punctuate(sign, ROW_END),
            '=' if self.byte(0) == b'>' => self.punctuate(sign, 0),
            ':' | '=' => self.punctuate(sign, COLON),
            '\\' => self.backslash(),
            '<' => self.tag(),
            '\u{1b}' => {
                // A terminal's colour code.
                self.take(|sign| sign.is_ascii_digit() || "[;?".contains(sign));
                self.next += usize::from(self.byte(0).is_ascii_alphabetic());
                None
            }
            // A spreadsheet's error, such as `#DIV/0!`.
            '#' if self.byte(0).is_ascii_uppercase() => {
                Some(hashed(self.take(|sign| sign.is_ascii_alphanumeric() || "/!?".contains(sign))))
            }
            '♞' | '♘' if !self.byte(0).is_ascii_alphanumeric() => Some(Mark::Word(sign.into())),
            _ if sign.is_whitespace() || INVISIBLE.contains(&sign) => None,
            _ if DASHES.contains(sign) || BLANK_SIGNS.contains(sign) => self.blank(start, sign),
            _ if !sign.is_ascii() && sign.is_alphabetic() => {
                self.take(|sign| !sign.is_ascii() && sign.is_alphabetic());
                Some(hashed(&self.text[start..self.next]))
            }
            _ => self.punctuate(sign, 0),
        }
    }

    fn label(&mut self) -> Option<Mark> {
        if self.breaks & NEW_LINE == 0 || !self.line_is_empty || !self.byte(0).is_ascii_digit() {
            return None;
        }
        let start = self.next;
        let number = self.digits();
        if self.rest().starts_with("] ") && !self.rest()[1..].trim_start().starts_with('[') {
            self.next += 1;
            return Some(Mark::Label(number));
        }
        self.next = start;
        None
    }

    /// A sign that stands alone is an empty cell. Otherwise it is a minus, a rule or a stress.
    fn blank(&mut self, start: usize, sign: char) -> Option<Mark> {
        let before = self.text[..start].chars().next_back().unwrap_or(' ');
        let repeats = 1 + self.take(|next| next == sign).len() / sign.len_utf8();
        let is_dash = DASHES.contains(sign);
        let touches_before = before.is_alphanumeric() || "):>]'\"".contains(before) && is_dash;
        let opens_string = "'\"".contains(before) && self.breaks & (OPENING | COMMA) != 0;
        let is_minus = is_dash && repeats == 1 && (!touches_before || opens_string);
        if is_minus && self.byte(0).is_ascii_digit() {
            let (Mark::Number(number) | Mark::Decimal(number, 0)) = self.numeral() else {
                return Some(Mark::Word(0));
            };
            // `-1-` is a 1 that has been stressed.
            let is_stressed =
                !self.take(|next| next == sign).is_empty() && !self.byte(0).is_ascii_digit();
            return Some(Mark::Number(if is_stressed { number } else { -number }));
        }
        let after = self.rest().chars().next().unwrap_or(' ');
        let is_edge = |other: char, brackets: &str| {
            other.is_whitespace()
                || CELL_SEPARATORS.contains(other)
                || INVISIBLE.contains(&other)
                || brackets.contains(other)
        };
        let is_rule = repeats > if is_dash || sign == '.' { 2 } else { 4 };
        if !is_rule && is_edge(before, "[({'\">") && is_edge(after, "])}'\"\\<") {
            return Some(Mark::Blank(sign));
        }
        self.punctuate(sign, if is_rule { ROW_END } else { 0 })
    }

    /// A TeX command, an escape in a program's string, or the sign that a line goes on.
    fn backslash(&mut self) -> Option<Mark> {
        if self.rest().trim_start_matches([' ', '\t', '\r']).starts_with('\n') {
            return None;
        }
        let name = self.take(|sign| sign.is_ascii_alphabetic());
        if name.is_empty() && self.byte(0) == b'\\' {
            self.next += 1;
            return self.punctuate('\\', ROW_END);
        }
        while ["begin", "end", "cline"].contains(&name) && self.byte(0) == b'{' {
            self.take(|sign| sign != '}' && sign != '\n');
            self.next += usize::from(self.byte(0) == b'}');
        }
        self.punctuate('\\', if name == "n" { ROW_END } else { 0 })
    }

    /// The tags of an HTML table are its punctuation.
    fn tag(&mut self) -> Option<Mark> {
        let start = self.next;
        self.take(|sign| sign == '/');
        let name = self.take(|sign| sign.is_ascii_alphabetic());
        if ["td", "th", "tr", "br", "b"].contains(&name) {
            self.take(|sign| sign != '>' && sign != '\n');
            return self.punctuate('<', if name.ends_with('r') { ROW_END } else { 0 });
        }
        self.next = start;
        self.punctuate('<', 0)
    }
}

/// Drops the letter for a knight, in English, German or French, and the sign of a capture.
fn without_piece(letters: &str) -> &str {
    let piece = ["Nx", "Sx", "Cx", "Kt", "N", "S", "C"].into_iter().find(|piece| {
        let file = letters.strip_prefix(piece);
        file.is_some_and(|file| file.starts_with(|letter: char| letter.is_ascii_lowercase()))
    });
    match (piece, letters.as_bytes()) {
        (Some(piece), _) => &letters[piece.len()..],
        (None, [b'N', b'A'..=b'Z']) => &letters[1..],
        _ => letters,
    }
}

fn column(file: &str) -> i32 {
    let value = |letter: u8| i32::from(letter.to_ascii_lowercase() - b'a') + 1;
    file.bytes().fold(0, |column, letter| 26 * column + value(letter)) - 1
}

fn hashed(word: &str) -> Mark {
    let letters = word.bytes().filter(|byte| !byte.is_ascii_digit());
    Mark::Word(letters.fold(0, |hash, letter| mixed(hash, letter.into())))
}
