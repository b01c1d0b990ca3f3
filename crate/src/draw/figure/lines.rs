//! A title or a caption, set in centred lines.

use crate::draw::text::wrapped;
use crate::draw::{Caption, Span};

/// In ems. It errs on the wide side.
const CHARACTER_WIDTH: f64 = 0.55;
const LEADING: f64 = 1.42;
const SIDE_MARGIN: f64 = 8.0;
const TOP_MARGIN: f64 = 6.0;
/// A caption of up to this many lines keeps its own line breaks, even if it could take fewer.
const SHORT_CAPTION: usize = 2;

/// A centred line of text.
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct TextLine {
    /// The height of its middle.
    pub y: f64,
    pub size: f64,
    pub spans: Vec<Span>,
}

pub struct Paragraph {
    lines: Vec<Vec<Span>>,
    size: f64,
}

impl Paragraph {
    pub fn set(text: &Caption, size: f64, width: f64) -> Self {
        let longest = ((width - 2.0 * SIDE_MARGIN) / (size * CHARACTER_WIDTH)).max(1.0) as usize;
        let unbroken = |span: &Span| Span { text: span.text.replace('\n', " "), ink: span.ink };
        let flowing: Vec<_> = text.spans().iter().map(unbroken).collect();
        let by_sentence = wrapped(text.spans(), longest);
        let filled = wrapped(&flowing, longest);
        let is_wasteful = by_sentence.len() > filled.len().max(SHORT_CAPTION);
        Self { lines: if is_wasteful { filled } else { by_sentence }, size }
    }

    /// With `room` round it, unless it is empty.
    pub fn height(&self, room: f64) -> f64 {
        if self.lines.is_empty() {
            return 0.0;
        }
        (self.lines.len() as f64 * self.size * LEADING + room).ceil()
    }

    pub fn placed_below(self, top: f64) -> Vec<TextLine> {
        let size = self.size;
        let place = |(index, spans)| {
            let y = top + TOP_MARGIN + (index as f64 + 0.5) * size * LEADING;
            TextLine { y, size, spans }
        };
        self.lines.into_iter().enumerate().map(place).collect()
    }
}
