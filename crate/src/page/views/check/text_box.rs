//! The box for the text. Behind it, a copy of the text shows what was read and what was left out.

use super::Did;
use super::submission::{Examined, Reports};
use crate::page::answers::Same;
use crate::page::controls::{Control, Field, Purpose, controls, hint};
use crate::page::fields::Text;
use crate::page::view::Context;
use crate::words::grouped;

/// A longer text would make the box slow.
pub const LONGEST_SHOWN: usize = 200_000;
const LEFT_OUT: &str = "left-out";

/// A text in stretches of one class each, as it is gone through.
#[derive(Default)]
struct Marker {
    stretches: Vec<(String, String)>,
    lines_passed: usize,
    /// The first line and the last of each run of them that was left out, in order.
    left_out: Vec<[usize; 2]>,
}

impl Marker {
    fn push(&mut self, text: &str, class: &str) {
        match self.stretches.last_mut() {
            _ if text.is_empty() => {}
            Some((before, own)) if own == class => before.push_str(text),
            _ => self.stretches.push((text.into(), class.into())),
        }
    }

    /// Text that is part of no tour has no class.
    fn pass(&mut self, units: &[u16], class: &str) {
        let text = String::from_utf16_lossy(units).replace("\r\n", "\n");
        for (index, part) in text.split(['\r', '\n']).enumerate() {
            if index > 0 {
                self.push("\n", "");
                self.lines_passed += 1;
            }
            let line = self.lines_passed + 1;
            let run = self.left_out.partition_point(|run| run[1] < line);
            let has_word = part
                .chars()
                .zip(part.chars().skip(1))
                .any(|pair| pair.0.is_alphabetic() && pair.1.is_alphabetic());
            let is_left_out = self.left_out.get(run).is_some_and(|run| run[0] <= line)
                || (class.is_empty() && has_word);
            self.push(part, if is_left_out { LEFT_OUT } else { class });
        }
    }
}

/// There are none if the text is simply one tour.
fn stretches(text: &str, reports: &Reports, chosen: usize) -> Vec<(String, String)> {
    let mut spans = Vec::new();
    let mut marker = Marker::default();
    for (index, report) in reports.all.iter().enumerate() {
        let place = &report.place;
        let own =
            if place.strips.is_empty() { std::slice::from_ref(&place.span) } else { &place.strips };
        spans.extend(
            own.iter().map(|&span| (span, if index == chosen { "chosen" } else { "tour" })),
        );
        marker.left_out.extend(&place.left_out);
    }
    spans.sort_unstable();
    marker.left_out.sort_unstable();
    // A report counts its place as JavaScript does.
    let units: Vec<_> = text.encode_utf16().collect();
    let mut position = 0;
    for (end, class) in spans
        .into_iter()
        .flat_map(|([start, end], class)| [(start, ""), (end, class)])
        .chain([(units.len(), "")])
    {
        let end = end.clamp(position, units.len());
        marker.pass(&units[position..end], class);
        position = end;
    }
    let is_plain = reports.all.len() < 2 && !has_left_out(&marker.stretches);
    if is_plain { Vec::new() } else { marker.stretches }
}

fn has_left_out(stretches: &[(String, String)]) -> bool {
    stretches.iter().any(|stretch| stretch.1 == LEFT_OUT)
}

pub fn text_box(text: &Text, examined: Option<&Examined>, context: &Context) -> Vec<Control> {
    let mut field = Field::new(Purpose::Tour, text.clone(), "Paste a tour, or drop files.");
    if text.len() > LONGEST_SHOWN {
        let length = context.answers.worked_out(text.clone(), |text| text.chars().count());
        field = Field::new(
            Purpose::Tour,
            "",
            format!("A text of {} characters is loaded.", grouped(*length)),
        );
    } else if let Some(Examined { reports, index }) = examined.filter(|_| !text.contains('\0')) {
        let marked = context
            .answers
            .worked_out((Same::of(reports), *index), |_| stretches(text, reports, *index));
        field.stretches = marked.to_vec();
    }
    let key = has_left_out(&field.stretches)
        .then(|| hint("The shaded text is the tour. What is struck through was left out."));
    controls![field.control("The tour", |text| Did::Type(text.into())), key]
}
