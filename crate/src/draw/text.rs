//! Measuring text in any script and breaking it into lines, with no font to measure it by.

use super::{Caption, Span};
use icu_segmenter::LineSegmenter;
use unicode_bidi::{Direction, get_base_direction};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// Between these, a line reads from right to left on a canvas and in SVG.
pub const RIGHT_TO_LEFT: [char; 2] = ['\u{2067}', '\u{2069}'];

/// A Latin letter takes one, a Chinese character two, and a combining mark none.
pub fn columns(text: &str) -> usize {
    text.width()
}

pub fn lines(text: &str, longest: usize) -> Vec<String> {
    let join = |line: Vec<Span>| line.into_iter().map(|span| span.text).collect();
    wrapped(Caption::plain(text).spans(), longest).into_iter().map(join).collect()
}

/// Lines of at most `longest` columns.
pub fn wrapped(spans: &[Span], longest: usize) -> Vec<Vec<Span>> {
    let mut lines = Vec::new();
    let mut line: Vec<Span> = Vec::new();
    let mut filled = 0;
    for span in spans {
        let mut rest = span.text.as_str();
        while !rest.is_empty() {
            let mut word;
            (word, rest) = rest.split_at(word_length(rest, longest));
            let clings_to_term = word.len() == 1 && word.starts_with(['.', ',', ':', ';']);
            let overflows = filled + columns(word) > longest && !clings_to_term;
            if word == "\n" || overflows {
                lines.push(std::mem::take(&mut line));
                filled = 0;
            }
            if line.is_empty() {
                word = word.trim_start();
            }
            match line.last_mut() {
                Some(last) if last.ink == span.ink => last.text += word,
                _ if word.is_empty() => {}
                _ => line.push(Span { text: word.into(), ink: span.ink }),
            }
            filled += columns(word);
        }
    }
    lines.push(line);
    lines.retain(|line| !line.is_empty());
    // Only the teacher's text can read from right to left, and that is one span.
    if spans.first().is_some_and(|span| get_base_direction(span.text.as_str()) == Direction::Rtl) {
        let [start, end] = RIGHT_TO_LEFT;
        lines
            .iter_mut()
            .flatten()
            .for_each(|span| span.text = format!("{start}{}{end}", span.text));
    }
    lines
}

/// The bytes of a line break, or else of any spaces and then a word. A script with no spaces, such
/// as Thai, is broken between its words. Failing that, it is never between a letter and its marks.
fn word_length(text: &str, longest: usize) -> usize {
    if text.starts_with('\n') {
        return 1;
    }
    let rest = text.trim_start_matches(|mark: char| mark.is_whitespace() && mark != '\n');
    let word = rest.split(char::is_whitespace).next().unwrap_or_default();
    if columns(word) <= longest {
        return text.len() - rest.len() + word.len();
    }
    let breaks = LineSegmenter::new_lstm(Default::default()).segment_str(word).skip(1);
    let letters = word.grapheme_indices(true).map(|(start, letter)| start + letter.len());
    let fits = |&end: &usize| columns(&word[..end]) <= longest;
    let end = breaks.take_while(fits).last().or(letters.clone().take_while(fits).last());
    text.len() - rest.len() + end.or(letters.min()).unwrap_or(0)
}
