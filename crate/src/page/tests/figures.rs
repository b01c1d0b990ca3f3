//! An element on someone's page, driven by its attributes.

use super::visitor::{Visitor, fields};
use crate::page::fields::query::REQUEST_FIELDS;
use crate::page::fields::{Call, FIELDS, Fields};
use crate::page::screen::Effect;
use std::collections::BTreeSet;

fn figure(attributes: &str) -> Visitor {
    let mut visitor = Visitor::figure(fields(attributes));
    visitor.wait();
    visitor
}

fn endings(visitor: &Visitor) -> usize {
    visitor.effects.iter().filter(|effect| matches!(effect, Effect::Settled)).count()
}

#[test]
fn a_new_request_starts_afresh_unless_it_comes_with_a_step() {
    let mut visitor = figure("board=12x18&step=3");
    assert_eq!(visitor.set("layers=crosses").step(), 3);
    assert_eq!(visitor.set("board=12x24&step=3").step(), 3);
    assert_eq!(visitor.set("board=12x18").step(), 0);
    assert_eq!(visitor.set("step=99").step(), 5);
}

#[test]
fn the_step_waits_through_a_mistake() {
    let mut visitor = figure("board=12x18&step=3");
    assert_eq!(
        visitor.set("look=shiny").screen.error.as_ref().unwrap().field.as_deref(),
        Some("look")
    );
    assert_eq!(visitor.set("look=plain").step(), 3);
}

#[test]
fn a_request_ends_once() {
    let mut visitor = figure("board=12x18");
    assert_eq!(endings(&visitor), 1);
    assert_eq!(endings(visitor.set("step=2&layers=numbers")), 0);
    assert_eq!(endings(visitor.set("board=7x7")), 1);
    assert_eq!(endings(visitor.set("board=7y")), 1);
}

#[test]
fn a_request_that_nobody_waits_for_is_cancelled() {
    let mut visitor = figure("board=6x6");
    visitor.jobs_at_a_time = 0;
    visitor.set("board=8x8").set("board=9x10");
    assert!(visitor.effects.iter().any(|effect| matches!(effect, Effect::Cancel { .. })));
    visitor.jobs_at_a_time = 1;
    assert_eq!(visitor.wait().board().size(), 90);
    assert!(visitor.is_whole());
}

#[test]
fn every_field_of_a_request_is_written_as_it_was_read() {
    let all = fields(
        "board=6x6&leaper=zebra&kind=open&from=a1&to=b2&moves=a1-c4&numbers=1:a1&symmetry=mirror&aim=fewest-turns\
         &method=search&seed=3&cover=a1-c4 b2-d5&rule=warnsdorff&score=row&ties=random&undo=false&limit=9&directions=2,3 3,2\
         &difficulty=hard&effort=2&directed=true&classes=true",
    );
    assert_eq!(all.pairs().len(), REQUEST_FIELDS.len());
    let calls = [Call::Solve, Call::Count, Call::Backtrack, Call::Puzzle];
    let written = calls.map(|call| all.query(all.board().unwrap(), call).unwrap().write());
    assert_eq!(written.into_iter().fold(Fields::default(), Fields::overlaid), all);
    assert_eq!(FIELDS.iter().map(|field| field.name).collect::<BTreeSet<_>>().len(), FIELDS.len());
}
