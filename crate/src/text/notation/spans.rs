//! Sets of stretches of a text, in bytes.

use std::ops::Range;

/// The same bytes, in order and with no overlap.
pub fn merged(mut spans: Vec<Range<u32>>) -> Vec<Range<u32>> {
    spans.sort_by_key(|span| span.start);
    spans.dedup_by(|later, earlier| {
        let overlaps = later.start < earlier.end;
        if overlaps {
            earlier.end = earlier.end.max(later.end);
        }
        overlaps
    });
    spans
}

/// Whether a span shares a byte with any of some merged ones.
pub fn overlap(merged: &[Range<u32>], span: &Range<u32>) -> bool {
    let next = merged.get(merged.partition_point(|other| other.end <= span.start));
    next.is_some_and(|other| other.start < span.end)
}
