//! Splitting text into the marks that can matter. Everything else is decoration.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Number(i32),
    /// An algebraic square, as its file and rank from 1.
    Square(i32, i32),
    /// A sign for an empty cell, by its first character.
    Hole(char),
    Word,
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub mark: Mark,
    /// Its characters in the line.
    pub start: u32,
    pub end: u32,
    /// How many cell separators come before it in the line.
    pub cell: u32,
    /// Whether something that may end a row, such as `]` or a rule, comes just before it.
    pub opens_row: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Line {
    pub tokens: Vec<Token>,
    /// The line's words run together, to tell lines of one pattern from titles.
    pub wording: String,
}

impl Token {
    pub fn number(&self) -> Option<i32> {
        if let Mark::Number(number) = self.mark { Some(number) } else { None }
    }
}

const SEPARATORS: &str = ",;\t|&│┃║";
const ROW_ENDS: &str = "]});/";
const DASHES: &str = "-–−";
/// Larger numbers are clamped. They are off every board.
const FAR: i64 = 100_000_000;

pub fn lines(text: &str) -> Vec<Line> {
    // UTF-16 that was read as UTF-8 has a NUL after each character.
    let text = text.replace(['\0', '\u{feff}', '\u{fffd}', '\u{200b}'], "").replace("\r\n", "\n");
    let has_prefix = !text.bytes().any(|byte| byte.is_ascii_lowercase());
    let mut opens_row = false;
    let scan = |line: &str| {
        let scanner = Scanner {
            chars: line.chars().collect(),
            next: 0,
            cell: 0,
            opens_row,
            all_capitals: has_prefix,
        };
        let line;
        (line, opens_row) = scanner.scan();
        line
    };
    text.split(['\n', '\r']).map(scan).collect()
}

struct Scanner {
    chars: Vec<char>,
    next: usize,
    cell: u32,
    opens_row: bool,
    all_capitals: bool,
}

impl Scanner {
    fn at(&self, index: usize) -> char {
        self.chars.get(index).copied().unwrap_or(' ')
    }

    fn skip(&mut self, test: impl Fn(char) -> bool) -> usize {
        let start = self.next;
        self.next += self.chars[start..].iter().take_while(|&&next| test(next)).count();
        self.next - start
    }

    fn number(&mut self) -> i32 {
        let start = self.next;
        self.skip(|next| next.is_ascii_digit());
        let digits = self.chars[start..self.next].iter();
        digits.fold(0, |number, &digit| (number * 10 + i64::from(digit as u8 - b'0')).min(FAR))
            as i32
    }

    fn scan(mut self) -> (Line, bool) {
        let mut line = Line::default();
        while self.next < self.chars.len() {
            let start = self.next;
            let Some(mark) = self.mark() else { continue };
            if mark == Mark::Word {
                line.wording.extend(
                    self.chars[start..self.next].iter().filter(|letter| letter.is_alphabetic()),
                );
            }
            let opens_row = std::mem::take(&mut self.opens_row);
            line.tokens.push(Token {
                mark,
                start: start as u32,
                end: self.next as u32,
                cell: self.cell,
                opens_row,
            });
        }
        // R starts each line of a long vector with its first index, as `[19]`.
        if let [first, _, ..] = line.tokens[..]
            && self.at((first.start as usize).wrapping_sub(1)) == '['
            && (self.at(first.end as usize), self.at(first.end as usize + 1)) == (']', ' ')
        {
            line.tokens.remove(0);
        }
        (line, self.opens_row)
    }

    fn mark(&mut self) -> Option<Mark> {
        let (start, first) = (self.next, self.at(self.next));
        let before = self.at(start.wrapping_sub(1));
        let touches = |other: char| other.is_alphanumeric() || "):>]".contains(other);
        if first.is_ascii_digit() {
            return Some(self.numeral());
        }
        if first.is_alphabetic() {
            return self.letters();
        }
        if first == '\\' {
            self.tex_command();
            return None;
        }
        if DASHES.contains(first) || "._#·?".contains(first) {
            let length = self.skip(|next| next == first);
            let after = self.at(self.next);
            if DASHES.contains(first) && length == 1 && after.is_ascii_digit() && !touches(before) {
                let number = self.number();
                // `-1-` is a 1 that has been stressed.
                let is_stressed =
                    self.skip(|next| next == first) > 0 && !self.at(self.next).is_ascii_digit();
                return Some(Mark::Number(if is_stressed { number } else { -number }));
            }
            let is_rule = length > if first == '_' { 4 } else { 2 };
            self.opens_row |= is_rule;
            return (!is_rule && !touches(before) && !touches(after)
                || (first != '-' && after == ']'))
                .then_some(Mark::Hole(first));
        }
        self.next += 1;
        self.cell += u32::from(SEPARATORS.contains(first));
        self.opens_row |= ROW_ENDS.contains(first) || "─═━".contains(first);
        None
    }

    /// A whole number, unless it is part of something like `0.53`, `8x8` or `12ms`.
    fn numeral(&mut self) -> Mark {
        let number = self.number();
        let [next, after] = [0, 1].map(|ahead| self.at(self.next + ahead));
        if next == '.' && after.is_ascii_digit() {
            self.next += 1;
            return if self.number() == 0 { Mark::Number(number) } else { Mark::Word };
        }
        if "xX×".contains(next) && after.is_ascii_digit() {
            self.skip(char::is_alphanumeric);
            return Mark::Word;
        }
        Mark::Number(number)
    }

    /// A word or an algebraic square. A lone letter is a label, or with `x` an empty cell.
    fn letters(&mut self) -> Option<Mark> {
        let start = self.next;
        let length = self.skip(char::is_alphabetic);
        let mut letters = &self.chars[start..self.next];
        if !self.at(self.next).is_ascii_digit() {
            return match letters {
                ['x' | 'X'] => Some(Mark::Hole('x')),
                [_] => None,
                _ => Some(Mark::Word),
            };
        }
        // The letter for a knight, in English, German or French.
        if length > 1
            && "NSC".contains(letters[0])
            && (letters[1].is_lowercase()
                || (self.all_capitals && letters[0] == 'N' && length == 2))
        {
            letters = &letters[1 + usize::from(length > 2 && letters[1] == 'x')..];
        }
        let is_file = letters.len() <= 5 && letters.iter().all(char::is_ascii_alphabetic);
        let file = is_file.then(|| {
            letters.iter().fold(0, |file, letter| {
                file * 26 + (letter.to_ascii_lowercase() as i32 - 'a' as i32 + 1)
            })
        });
        let rank = self.number();
        Some(file.map_or(Mark::Word, |file| Mark::Square(file, rank)))
    }

    fn tex_command(&mut self) {
        self.next += 1;
        let start = self.next;
        if self.skip(char::is_alphabetic) == 0 {
            self.opens_row |= self.at(self.next) == '\\';
            self.next = (self.next + 1).min(self.chars.len());
        }
        let name: String = self.chars[start..self.next].iter().collect();
        while ["begin", "end", "cline"].contains(&name.as_str()) && self.at(self.next) == '{' {
            self.skip(|next| next != '}');
            self.next = (self.next + 1).min(self.chars.len());
        }
    }
}
