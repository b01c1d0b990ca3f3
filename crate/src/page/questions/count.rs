//! A count of tours, with the convention that it follows.

use super::plain_question;
use crate::find::solve::census::{Census, Subject};
use crate::find::solve::{Counting, counting_job};
use crate::model::geometry::Surface;
use crate::model::request::Request;
use crate::model::symmetry::Symmetry;
use crate::page::fields::Query;
use crate::words::grouped;
use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Count(Request);

#[derive(Serialize, Deserialize)]
pub struct Counted {
    pub sentence: String,
    /// Absent for a symmetry or clues.
    pub census: Option<Census>,
}

impl Count {
    pub fn of(request: &Request) -> Self {
        let closed = Some(request.is_closed());
        Self(Request { closed, ..request.which_tours() })
    }
}

// It may take half a minute, and each tour that is drawn asks for it again.
plain_question!(Count => Counted, remembered = true, |Count(request), work| {
    let counting = Counting::default();
    let (total, census) = if request.symmetry.is_none() && request.numbers.is_empty() {
        let census = Census::take(Subject { request: request.clone(), counting }, work).await?;
        (census.count.clone(), Some(census))
    } else {
        (counting_job(&request, counting)?.finish_for(work).await?, None)
    };
    let name = |word, end| format!(" {word} {}", request.board.square_label(end));
    let ends = [request.from.map(|end| name("from", end)), request.to.map(|end| name("to", end))];
    let ends: String = ends.into_iter().flatten().collect();
    let counted = in_words(&total, &Query::from(request));
    let sentence = if ends.is_empty() { counted } else { format!("Going{ends}: {counted}") };
    Ok(Counted { sentence, census })
});

pub fn in_words(count: &BigUint, query: &Query) -> String {
    let request = &query.request;
    let is_closed = request.is_closed();
    let is_one = *count == BigUint::from(1_u8);
    let kind = if is_closed { "closed" } else { "open" };
    let mut counted =
        format!("{} {kind} {}", grouped(count), if is_one { "tour" } else { "tours" });
    if let Some(symmetry) = request.symmetry {
        // A board that wraps round has many centres and axes, and a tour counts once whichever it has.
        let about = match (request.board.rules().surface, symmetry) {
            (Surface::Flat, _) => "",
            (_, Symmetry::Mirror) => " about any axis",
            _ => " about any centre",
        };
        counted +=
            &format!(" with a {}{about}{}", symmetry.name(), if query.classes { "," } else { "" });
    }
    if query.classes {
        counted += " up to symmetry";
    }
    let ends = request.from.iter().chain(&request.to).count();
    let any_start = if is_closed && request.from.is_none() { ", wherever it starts" } else { "" };
    if *count == BigUint::ZERO {
        format!("{counted}.")
    } else if !request.numbers.is_empty() {
        format!("{counted}, each a numbering that fits the clues.")
    } else if !is_closed && ends > 0 {
        format!("{counted}, each with its fixed {}.", if ends == 2 { "ends" } else { "end" })
    } else if query.directed.unwrap_or(request.from.is_some()) {
        format!("{counted}, directed: a tour and its reverse count as two{any_start}.")
    } else {
        let is_doubled = !query.classes && (is_closed || !is_one);
        let doubled = if is_doubled {
            format!(" Directed, there are {}.", grouped(count * 2_u8))
        } else {
            String::new()
        };
        format!("{counted}, undirected: a tour and its reverse count as one{any_start}.{doubled}")
    }
}
