//! Where each tour lies in its text, and what was left out round it.

use super::finds::Find;
use super::unread::Unread;
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// Stretches of lines past this many are counted, not listed.
const MOST_LISTED: usize = 100;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Place {
    /// The tour's first line and its last, from 1.
    pub lines: [usize; 2],
    /// Which character of its first line it starts on, from 1.
    pub column: usize,
    /// Where it starts and ends, in UTF-16 units as JavaScript counts them.
    pub span: [usize; 2],
    /// Likewise its share of each line, if it stands beside something else.
    pub strips: Vec<[usize; 2]>,
    /// The first and last lines of each stretch of other text since the tour before. The last
    /// tour also has those after it.
    pub left_out: Vec<[usize; 2]>,
    /// How many lines of other text that is.
    pub other_lines: usize,
    /// What may be an answer among that text.
    pub unread: Vec<Unread>,
}

/// The tours must be in the order of their starts. Those that stand side by side overlap.
pub fn places(text: &str, tours: &[&Find]) -> Vec<Place> {
    let mut walk = Walk { text, byte: 0, unit: 0, line: 1, column: 1 };
    let mut furthest = walk;
    let mut places: Vec<Place> = Vec::new();
    for find in tours {
        let mut place = Place::default();
        let is_beside = furthest.byte > find.span.start as usize;
        let span =
            with_brackets(text, &find.span, if is_beside { walk.byte } else { furthest.byte });
        if is_beside {
            walk.go_to(span.start);
        } else {
            walk = furthest;
            walk.leave_out(span.start, &mut place);
        }
        let mut own = walk;
        for skip in &find.skipped {
            own.go_to(skip.start as usize);
            own.leave_out(skip.end as usize, &mut place);
        }
        for strip in &find.strips {
            let ends = [strip.start as usize, span.end.min(strip.end as usize)];
            place.strips.push(ends.map(|byte| {
                own.go_to(byte);
                own.unit
            }));
        }
        own.go_to(span.end);
        if own.byte > furthest.byte {
            furthest = own;
        }
        let (lines, span) = ([walk.line, own.line], [walk.unit, own.unit]);
        places.push(Place { lines, column: walk.column, span, ..place });
    }
    if let Some(last) = places.last_mut() {
        furthest.leave_out(text.len(), last);
    }
    places
}

fn with_brackets(text: &str, span: &Range<u32>, earliest: usize) -> Range<usize> {
    let (start, end) = ((span.start as usize).max(earliest), span.end as usize);
    let before = text[earliest..start].trim_end_matches(['(', '[', '{']);
    let after = text[end..].trim_start_matches([')', ']', '}']);
    earliest + before.len()..text.len() - after.len()
}

#[derive(Clone, Copy)]
struct Walk<'a> {
    text: &'a str,
    byte: usize,
    unit: usize,
    line: usize,
    column: usize,
}

impl Walk<'_> {
    fn go_to(&mut self, byte: usize) {
        let Some(passed) = self.text.get(self.byte..byte) else { return };
        self.line += passed.bytes().filter(|&byte| byte == b'\n').count();
        self.unit += if passed.is_ascii() { passed.len() } else { passed.encode_utf16().count() };
        self.column = match passed.rsplit_once('\n') {
            Some((_, last_line)) => 1 + last_line.chars().count(),
            None => self.column + passed.chars().count(),
        };
        self.byte = byte;
    }

    /// Goes on to a byte, noting the whole lines on the way that have a letter or a digit.
    fn leave_out(&mut self, byte: usize, place: &mut Place) {
        let passed = self.text.get(self.byte..byte).unwrap_or_default();
        let whole_lines = if byte == self.text.len() {
            passed
        } else {
            passed.trim_end_matches(|sign| sign != '\n')
        };
        let lines = (self.line..).zip(whole_lines.as_bytes().split(|&byte| byte == b'\n'));
        let mut goes_on = false;
        for (number, line) in lines.skip(usize::from(self.byte > 0)) {
            if line.is_empty() || !String::from_utf8_lossy(line).contains(char::is_alphanumeric) {
                continue;
            }
            place.other_lines += 1;
            let has_room = place.left_out.len() < MOST_LISTED;
            match place.left_out.last_mut() {
                Some(last) if goes_on => last[1] = number,
                _ if has_room => {
                    place.left_out.push([number, number]);
                    goes_on = true;
                }
                _ => {}
            }
        }
        self.go_to(byte);
    }
}
