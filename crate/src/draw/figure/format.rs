//! The formats of figures, and how much each can hold.

use super::Brief;
use crate::error::{Error, Result};
use crate::model::geometry::Rect;
use crate::words::grouped;

const LONGEST_TITLE: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(serde::Deserialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum Format {
    Svg,
    Tikz,
    /// A frame with an overlay for each step.
    Beamer,
    Png,
    Gif,
    Video,
}

impl Format {
    fn name(self) -> &'static str {
        match self {
            Self::Svg => "SVG",
            Self::Tikz => "TikZ",
            Self::Beamer => "Beamer",
            Self::Png => "PNG",
            Self::Gif => "A GIF",
            Self::Video => "A video",
        }
    }

    /// The most squares, and the longest side. pdflatex holds a page in a memory of fixed size.
    fn largest_board(self) -> Option<(u64, i32)> {
        match self {
            Self::Svg => Some((90_000, 1_000)),
            Self::Tikz => Some((2_500, 200)),
            Self::Beamer => Some((1_600, 100)),
            Self::Png | Self::Gif | Self::Video => None,
        }
    }

    fn most_steps(self) -> u64 {
        match self {
            Self::Svg | Self::Tikz | Self::Png => 1,
            Self::Beamer => 60,
            Self::Gif => 400,
            Self::Video => 50_000,
        }
    }

    /// How many pixels a board should span. Fewer make labels larger, for a figure that is set small.
    pub(super) fn usual_span(self) -> f64 {
        match self {
            Self::Svg | Self::Png | Self::Gif | Self::Video => 640.0,
            Self::Tikz => 500.0,
            Self::Beamer => 360.0,
        }
    }

    /// A bitmap shrinks a large board to this many pixels. The others keep its squares readable.
    pub(super) fn longest_span(self) -> f64 {
        match self {
            Self::Svg | Self::Tikz | Self::Beamer => f64::INFINITY,
            Self::Png | Self::Video => 1_400.0,
            Self::Gif => 720.0,
        }
    }

    pub(super) fn check_limits(self, brief: &Brief, window: Rect, is_sheet: bool) -> Result<()> {
        let name = self.name();
        // Much of a sheet is blank, and a frame that is too long for TeX is refused as it is written.
        let limited_as = if is_sheet && self == Self::Beamer { Self::Svg } else { self };
        if let Some((squares, side)) = limited_as.largest_board()
            && (window.area() > squares || window.rows().max(window.columns()) > side)
        {
            let message = format!(
                "{name} takes up to {} squares, with sides up to {}, and this is {} × {}. Export a \
                 part of the board.",
                grouped(squares),
                grouped(side),
                grouped(window.rows()),
                grouped(window.columns()),
            );
            return Err(Error::too_large("window", message));
        }
        let (first, last) = brief.steps.clone().into_inner();
        if last - first >= self.most_steps() && !(brief.goes_by_landmarks && self.most_steps() > 1)
        {
            let message = format!(
                "{name} takes up to {} steps, and this runs from {} to {}. Give a shorter range.",
                grouped(self.most_steps()),
                grouped(first),
                grouped(last),
            );
            return Err(Error::too_large("range", message));
        }
        if brief.title.chars().count() > LONGEST_TITLE {
            let message = format!("A title has at most {LONGEST_TITLE} characters. Shorten it.");
            return Err(Error::too_large("title", message));
        }
        Ok(())
    }
}
