//! The titles that part a text into answers, as students' names do in a class's file.
//!
//! Words never decide how a tour is read. They only say whose the numbers round it are, so a word
//! that is missing here can make a file doubtful, but cannot make a wrong tour right.

use super::spans;
use rustc_hash::FxHashSet;
use std::ops::Range;
use std::sync::LazyLock;

const LONGEST_TITLE: usize = 120;
const MOST_WORDS: usize = 4;
/// With this many numbers after it, the start of a line is a title and not a field's name.
const FEWEST_NUMBERS_AFTER: usize = 3;

type Words = LazyLock<FxHashSet<&'static str>>;

/// With a number, these are titles.
static ANSWERS: Words =
    LazyLock::new(|| words("answer attempt board case path route run solution test tour try"));
/// These label numbers that are no answer.
static ASIDES: Words = LazyLock::new(|| {
    words(
        "access accessibility backtrack before blank call clue count degree elapsed empty given \
         initial input legend mask memory ms neighbor neighbour node offset onward puzzle second \
         sec statistic stat time timing",
    )
});
/// Programs print these too, and nobody is called by them.
static PLAIN: Words = LazyLock::new(|| {
    words(
        "after an and are at by cell chess chessboard closed col column complete current depth done \
         dx dy end enter false final finished first for found from grid here index indice info is \
         iteration key knight last level matrix move next no number numbering of ok on open order \
         out output position progress result row sat searching size solved solving square start \
         starting state step success the then to total true visited warnsdorff with yes",
    )
});

fn words(list: &'static str) -> FxHashSet<&'static str> {
    list.split(' ').collect()
}

fn is_among(words: &Words, word: &str) -> bool {
    let word = word.to_lowercase();
    words.contains(&*word) || word.strip_suffix('s').is_some_and(|stem| words.contains(stem))
}

fn is_plain(word: &str) -> bool {
    [&PLAIN, &ASIDES, &ANSWERS].iter().any(|words| is_among(words, word))
}

/// A line's words. A lone letter, a square and a size are none.
fn words_of(line: &str) -> impl Iterator<Item = &str> + Clone {
    let is_word = |piece: &&str| {
        let letters = piece.find(|sign: char| !sign.is_alphabetic()).unwrap_or(piece.len());
        letters > 1 || (letters == 1 && piece.len() > 4)
    };
    line.split(|sign: char| !sign.is_alphanumeric()).filter(is_word)
}

fn count_numbers(line: &str) -> usize {
    let is_square =
        |piece: &str| piece.len() <= 3 && piece.starts_with(|sign: char| sign.is_ascii_lowercase());
    let is_number = |piece: &&str| {
        piece.ends_with(|sign: char| sign.is_ascii_digit())
            && (is_square(piece) || piece.bytes().all(|byte| byte.is_ascii_digit()))
    };
    line.split(|sign: char| !sign.is_alphanumeric()).filter(is_number).count()
}

/// The start of a line, as far as a title could reach.
fn line_from(text: &str, start: usize) -> &str {
    let line = text[start..].char_indices().take(LONGEST_TITLE).take_while(|sign| sign.1 != '\n');
    &text[start..start + line.last().map_or(0, |(byte, sign)| byte + sign.len_utf8())]
}

/// The words that lead up to a place: on its own line, or else on the last line with any text.
#[derive(Clone, Copy)]
pub struct Label<'a>(&'a str);

impl<'a> Label<'a> {
    pub fn before(text: &'a str, byte: u32) -> Self {
        let byte = byte as usize;
        let from =
            (byte.saturating_sub(2 * LONGEST_TITLE)..byte).find(|&at| text.is_char_boundary(at));
        let mut lines = text[from.unwrap_or(byte)..byte].rsplit('\n');
        Self(lines.find(|line| line.contains(char::is_alphanumeric)).unwrap_or_default())
    }

    /// Whether it says that what follows is no answer. With a number it is a remark of its own.
    pub fn is_aside(self) -> bool {
        count_numbers(self.0) == 0 && has_aside(self.0)
    }

    pub fn is_empty(self) -> bool {
        words_of(self.0).next().is_none()
    }

    pub fn starts_as(self, other: Self) -> bool {
        !self.is_empty() && words_of(self.0).next() == words_of(other.0).next()
    }

    /// Whether two labels may name two people, though they do not look like titles. In a text with
    /// several tours, any unusual words may.
    pub fn is_like(self, other: Self, has_several: bool) -> bool {
        !self.is_plain() && !other.is_plain() && (has_several || self.starts_as(other))
    }

    /// Whether it has only words that any program might print.
    pub fn is_plain(self) -> bool {
        words_of(self.0).all(is_plain)
    }
}

pub fn has_aside(text: &str) -> bool {
    words_of(text).any(|word| is_among(&ASIDES, word))
}

enum Title {
    Name,
    /// Such as `Tour 2` or `#2`. One alone parts nothing.
    Numbered,
}

fn title_of(line: &str) -> Option<Title> {
    let title = match line.split_once([':', '=']) {
        Some((label, rest)) if count_numbers(rest) >= FEWEST_NUMBERS_AFTER => label,
        Some((label, rest)) if !Label(label).is_empty() && count_numbers(rest) > 0 => return None,
        _ => line.trim_end(),
    };
    let (words, numbers) = (words_of(title), count_numbers(title));
    if words.clone().nth(MOST_WORDS).is_some()
        || numbers > 1
        || title.ends_with(['.', '!', '?', '…'])
    {
        return None;
    }
    let mut own = words.clone().filter(|word| !is_plain(word)).peekable();
    if own.peek().is_none() {
        let is_numbered = numbers == 1 && words.clone().all(|word| is_among(&ANSWERS, word));
        let has_heading = !Label(title).is_empty() || title.starts_with('#');
        return (is_numbered && has_heading).then_some(Title::Numbered);
    }
    // A name has capitals, unless it is one word, as a login or a file's name is.
    let is_one_word =
        title.split_whitespace().filter(|piece| !Label(piece).is_empty()).count() == 1;
    (is_one_word || own.all(|word| !word.starts_with(char::is_lowercase))).then_some(Title::Name)
}

/// Where the titles of a text start. Section 0 is what comes before the first.
#[derive(Default)]
pub struct Outline(Vec<u32>);

impl Outline {
    /// Looks at the lines that start outside some merged spans.
    pub fn of(text: &str, tours: &[Range<u32>]) -> Self {
        let mut titles = Vec::new();
        for gap in spans::between(tours, 0..text.len() as u32) {
            let mut next = gap.start as usize;
            let mut above = "";
            for piece in text[next..gap.end as usize].split_inclusive('\n') {
                let start = next;
                next += piece.len();
                if start > 0 && text.as_bytes()[start - 1] != b'\n' {
                    continue;
                }
                let line = line_from(text, start);
                // A line with the words of the one above is a record in a log.
                let is_record = !Label(line).is_empty()
                    && words_of(line).eq(words_of(above))
                    && !line.contains(':');
                above = line;
                if !is_record {
                    titles.extend(title_of(line).map(|title| (start as u32, title)));
                }
            }
        }
        let is_numbered = |title: &(u32, Title)| matches!(title.1, Title::Numbered);
        if titles.iter().filter(|title| is_numbered(title)).count() == 1 {
            titles.retain(|title| !is_numbered(title));
        }
        Self(titles.into_iter().map(|title| title.0).collect())
    }

    pub fn section_of(&self, byte: u32) -> usize {
        self.0.partition_point(|&start| start <= byte)
    }
}
