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

/// What lies within a span, but in none of some merged ones.
pub fn between(merged: &[Range<u32>], within: Range<u32>) -> Vec<Range<u32>> {
    let first = merged.partition_point(|span| span.end <= within.start);
    let inner = merged[first..].iter().take_while(|span| span.start < within.end);
    let starts = [within.start].into_iter().chain(inner.clone().map(|span| span.end));
    let ends = inner.map(|span| span.start).chain([within.end]);
    starts.zip(ends).map(|(start, end)| start..end).filter(|gap| !gap.is_empty()).collect()
}
