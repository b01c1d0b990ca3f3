//! An animation of part of a board, whose window goes to where each step happens.

use super::Brief;
use crate::draw::Timeline;
use crate::model::geometry::{Rect, Square, at};

/// For each step of a brief, how far its window is from where it was put. It moves only if it must.
pub fn shifts(frame: Rect, timeline: &dyn Timeline, brief: &Brief, steps: &[u64]) -> Vec<Square> {
    let given = brief.window.unwrap_or(frame);
    let mut window = given;
    let mut shifts = Vec::new();
    for &step in steps {
        if brief.follows
            && let Some(detail) = timeline.detail(step)
            && window.union(detail) != window
        {
            window = centred(window, detail, frame);
        }
        shifts.push(at(window.top - given.top, window.left - given.left));
    }
    shifts
}

fn centred(window: Rect, on: Rect, frame: Rect) -> Rect {
    let top = on.top + (on.rows() - window.rows()) / 2;
    let left = on.left + (on.columns() - window.columns()) / 2;
    let corner = at(
        top.clamp(0, frame.rows() - window.rows()),
        left.clamp(0, frame.columns() - window.columns()),
    );
    Rect::new(corner, window.rows(), window.columns())
}
