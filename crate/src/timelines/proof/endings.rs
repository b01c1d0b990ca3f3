//! Slides for the contradictions that proofs end in.

use super::Narrator;
use super::slide::{Slide, Stroke, Symbol};
use crate::draw::{Caption, Ink};
use crate::model::geometry::Square;
use crate::model::plan::PALETTE;
use crate::model::proof::{Ending, Passage, Spot};
use crate::verify::proof::Facts;
use crate::words::{counted, grouped};
use std::cmp::Reverse;

/// A larger part is left unshaded: it is "the rest of the board".
const LARGEST_SHADED_PART: usize = 20_000;

impl Narrator<'_> {
    pub(super) fn tell_ending(&mut self, ending: &Ending, facts: &Facts) {
        match *ending {
            Ending::Starved(spot) => self.tell_starved(spot, facts),
            Ending::Overloaded(spot) => self.tell_overloaded(spot, facts),
            Ending::ShortLoop(square) => self.tell_short_loop(square, facts),
            Ending::Shortage(ref spots) => self.tell_shortage(spots, facts),
            Ending::Cut { ref squares, through_ends } if squares.is_empty() => {
                if self.tell_alternation(facts).is_none() {
                    self.tell_separate(through_ends, facts);
                }
            }
            Ending::Cut { ref squares, through_ends } => {
                self.tell_cut(squares, through_ends, facts)
            }
            Ending::Bridges(ref bridges) => self.tell_bridges(bridges, facts),
            Ending::OneColour | Ending::Colours | Ending::EndColour | Ending::Cases(..) => {
                unreachable!("these are told elsewhere")
            }
        }
    }

    fn accuse(
        &mut self,
        caption: Caption,
        culprits: &[Square],
        passages: &[Passage],
        facts: &Facts,
    ) {
        let mut slide = Slide::new(caption, facts);
        passages.iter().for_each(|&passage| slide.stroke(passage, Stroke::Stressed(Ink::Bad)));
        self.point_out(&mut slide, culprits, Ink::Bad);
        self.slides.push(slide);
    }

    fn tell_starved(&mut self, spot: Spot, facts: &Facts) {
        let passages = facts.possible(spot);
        let piece = self.piece();
        let caption = match spot {
            Spot::Ends(_) if self.parities().is_none() => {
                Caption::plain("A tour has two ends, but too few squares are left to end on.\n")
            }
            Spot::Ends(parity) => {
                let parities = self.parities().unwrap_or_default();
                let colour = self.colour_name(parity);
                let ends = counted(facts.demand(spot), &format!("{colour} end"));
                let left = if passages.is_empty() { "no" } else { "only one" };
                Caption::plain(format!(
                    "The {parities} call for {ends}, but {left} {colour} square is left to end on.\n"
                ))
            }
            Spot::Square(square) => {
                let left = if facts.known().values().any(|used| !used) { " left" } else { "" };
                let (has, needs) = match (facts.neighbours(square).count(), self.task.closed) {
                    (0, _) => ("no move", format!("so the {piece} cannot reach it")),
                    (_, true) => {
                        ("only one move", format!("so the {piece} cannot both arrive and leave"))
                    }
                    (_, false) => ("only one move", "but it cannot be an end of this tour".into()),
                };
                Caption::default()
                    .term(self.name(square), Ink::Bad)
                    .say(format!(" has {has}{left}, {needs}.\n"))
            }
        };
        self.accuse(caption, &culprits(spot, &passages), &passages, facts);
    }

    fn tell_overloaded(&mut self, spot: Spot, facts: &Facts) {
        let passages = facts.used(spot);
        let culprits = culprits(spot, &passages);
        let caption = match spot {
            Spot::Ends(parity) => {
                let allowed =
                    counted(facts.demand(spot), &format!("{} end", self.colour_name(parity)));
                let limit = match self.parities() {
                    Some(parities) => format!("the {parities} allow only {allowed}"),
                    None => "it has only two ends".into(),
                };
                Caption::plain("The tour would have to end on ")
                    .term(self.names(&culprits), Ink::Bad)
                    .say(format!(", but {limit}.\n"))
            }
            Spot::Square(square) => {
                let is_end = passages.contains(&Passage::End(square));
                let moves = passages.len() - usize::from(is_end);
                let limit = if is_end { "an end has only one" } else { "a tour uses only two" };
                Caption::default()
                    .term(self.name(square), Ink::Bad)
                    .say(format!(" is forced to have {moves} moves, but {limit}.\n"))
            }
        };
        self.accuse(caption, &culprits, &passages, facts);
    }

    /// The squares of a short loop, and what to call it.
    pub(super) fn short_loop_name(&self, passages: &[Passage]) -> (Vec<Square>, String) {
        let mut squares: Vec<_> = passages.iter().flat_map(|passage| passage.squares()).collect();
        squares.sort_unstable();
        squares.dedup();
        let size = counted(self.weight(&squares), "square");
        let is_path = passages.len() > squares.len();
        let name = if is_path {
            format!("a path of {size} from end to end")
        } else {
            format!("a loop of {size}")
        };
        (squares, name)
    }

    fn tell_short_loop(&mut self, square: Square, facts: &Facts) {
        let passages = facts.short_loop(square).unwrap_or_default();
        let (squares, name) = self.short_loop_name(&passages);
        let missed = grouped(self.task.board.size() - self.weight(&squares));
        let caption = Caption::plain("The forced moves through ")
            .term(self.name(square), Ink::Bad)
            .say(" make ")
            .term(name, Ink::Bad)
            .say(format!(", which misses the other {missed}.\n"));
        self.accuse(caption, &[square], &passages, facts);
        for square in squares {
            self.latest().shade(square, Ink::Bad);
            self.latest().keep_in_view(square);
        }
    }

    fn tell_separate(&mut self, through_ends: bool, facts: &Facts) {
        let parts = largest_first(facts.parts(&[], through_ends));
        let count = parts.len();
        let has_two_moves = |&square: &Square| facts.used(Spot::Square(square)).len() == 2;
        let is_pseudotour = self.task.closed && parts.iter().flatten().all(has_two_moves);
        let [one, other] = [0, count - 1].map(|index| parts[index][0]);
        let caption = if is_pseudotour {
            self.tell_braid(facts);
            Caption::plain("Here the forced moves form ")
                .bold(format!("{count} separate loops"))
                .say(", not one.\n")
        } else if through_ends {
            Caption::plain(
                "No possible move leaves a coloured part, and in one of them the tour cannot end.\n",
            )
        } else {
            Caption::plain("The possible moves split the board into ")
                .bold(format!("{count} parts"))
                .say(", with no move between them.\n")
        };
        let mut slide = parts_slide(caption, &parts, &[], facts);
        if count > 1 {
            let inks = [0, count - 1].map(part_ink);
            let caption = std::mem::take(&mut slide.caption)
                .say(format!("The {} cannot get from ", self.piece()));
            slide.caption = caption
                .term(self.name(one), inks[0])
                .say(" to ")
                .term(self.name(other), inks[1])
                .say(".");
            // The largest part may be the whole of a huge board, and is no reason to look away.
            if parts[0].len() <= LARGEST_SHADED_PART {
                self.point_out(&mut slide, &[one], inks[0]);
            }
            self.point_out(&mut slide, &[other], inks[1]);
        }
        self.slides.push(slide);
    }

    fn tell_cut(&mut self, removed: &[Square], through_ends: bool, facts: &Facts) {
        let all_parts = facts.parts(removed, through_ends);
        // With both ends on removed squares, the way between them is a piece with no square.
        let has_lost_ends = all_parts.iter().flatten().any(Vec::is_empty);
        let parts = largest_first(all_parts);
        let most = facts.most_pieces(removed.len(), through_ends) - usize::from(has_lost_ends);
        let ends = match (has_lost_ends, through_ends && !self.task.closed) {
            (true, _) => ", which ends on two of them,",
            (_, true) => ", with its two ends counted as joined,",
            _ => "",
        };
        let caption = Caption::plain("Take away the ")
            .term(format!("{} ✕", counted(removed.len(), "square")), Ink::Bad)
            .say(format!(
                " ({}), and a tour{ends} would be in at most {}.\n",
                self.names(removed),
                counted(most, "piece")
            ))
            .say("But the board falls into ")
            .bold(format!("{} parts", parts.len()))
            .say(", and each needs a piece of its own.");
        let mut slide = parts_slide(caption, &parts, removed, facts);
        removed.iter().for_each(|&square| slide.mark(square, Symbol::Removed));
        self.point_out(&mut slide, removed, Ink::Bad);
        self.slides.push(slide);
    }
}

/// The square at fault, or the squares of the ends that are.
fn culprits(spot: Spot, passages: &[Passage]) -> Vec<Square> {
    match spot {
        Spot::Square(square) => vec![square],
        Spot::Ends(_) => passages.iter().flat_map(|passage| passage.squares()).collect(),
    }
}

pub(super) fn largest_first(parts: Option<Vec<Vec<Square>>>) -> Vec<Vec<Square>> {
    let mut parts = parts.unwrap_or_default();
    parts.retain(|part| !part.is_empty());
    parts.sort_by_key(|part| Reverse(part.len()));
    parts
}

/// The largest part keeps a colour to itself.
pub(super) fn part_ink(index: usize) -> Ink {
    match index {
        0 => Ink::Loop(0),
        _ => Ink::Loop(1 + ((index - 1) % usize::from(PALETTE - 1)) as u8),
    }
}

/// Each part in a colour of its own, with the moves that stay in it.
fn parts_slide(
    caption: Caption,
    parts: &[Vec<Square>],
    removed: &[Square],
    facts: &Facts,
) -> Slide {
    let mut slide = Slide::new(caption, facts);
    for (index, part) in parts.iter().enumerate() {
        if part.len() > LARGEST_SHADED_PART {
            continue;
        }
        let ink = part_ink(index);
        // The smallest part is drawn thick, so that parts that interleave can be told apart in grey.
        let is_smallest = index + 1 == parts.len();
        for &square in part {
            slide.shade(square, ink);
            if index > 0 {
                slide.keep_in_view(square);
            }
            for passage in facts.possible(Spot::Square(square)) {
                let Passage::Move(leap) = passage else { continue };
                if leap.ends().iter().any(|end| removed.contains(end)) {
                    continue;
                }
                let stroke = match (facts.is_used(passage).is_some(), is_smallest) {
                    (true, true) => Stroke::Stressed(ink),
                    (true, false) | (false, true) => Stroke::Within(ink),
                    (false, false) => Stroke::Possible(ink),
                };
                slide.stroke(passage, stroke);
            }
        }
    }
    slide
}
