//! Slides for chains of forced moves.

use super::Narrator;
use super::slide::{FORCED, Importance, Slide, Stroke};
use crate::draw::{Caption, Ink};
use crate::model::geometry::{Move, Square};
use crate::model::proof::{Deduction, Fact, Passage, Rule, Spot};
use crate::verify::proof::Facts;
use crate::words::{grouped, with_article};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// A chain that would take more slides than this has its middle told in one.
const MOST_SLIDES: usize = 9;
/// How many slides such a chain keeps at each end.
const KEPT_SLIDES: usize = 2;

/// Why a deduction holds, in as much detail as its sentence gives.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Ground {
    ClosesLoop,
    HasItsMoves,
    HasItsEnds(usize),
    OnlyTwoMoves,
    OnlyOneMove,
    OnlyEnds(usize),
}

/// Deductions that one sentence can tell.
struct Sentence<'a> {
    ground: Ground,
    deductions: Vec<&'a Deduction>,
}

impl Ground {
    fn of(deduction: &Deduction, facts: &Facts) -> Self {
        match deduction.rule {
            Rule::Full(Spot::Ends(parity)) => Self::HasItsEnds(parity),
            Rule::Full(_) => Self::HasItsMoves,
            Rule::Forced(Spot::Ends(parity)) => Self::OnlyEnds(parity),
            Rule::Forced(Spot::Square(square)) if facts.neighbours(square).count() < 2 => {
                Self::OnlyOneMove
            }
            Rule::Forced(_) => Self::OnlyTwoMoves,
            Rule::ShortLoop | Rule::Count(_) => Self::ClosesLoop,
        }
    }

    fn forces(self) -> bool {
        self >= Self::OnlyTwoMoves
    }

    fn ink(self) -> Ink {
        if self.forces() { FORCED } else { Ink::Bad }
    }
}

impl Sentence<'_> {
    fn facts(&self) -> impl Iterator<Item = Fact> + '_ {
        self.deductions.iter().flat_map(|deduction| deduction.facts.iter().copied())
    }

    /// The squares that it is about, in the order of their names.
    fn squares(&self) -> Vec<Square> {
        let mut squares = Vec::new();
        for Deduction { rule, facts } in &self.deductions {
            match *rule {
                Rule::Forced(Spot::Square(square)) | Rule::Full(Spot::Square(square)) => {
                    squares.push(square)
                }
                _ => squares.extend(facts.iter().flat_map(|(passage, _)| passage.squares())),
            }
        }
        squares.sort_by_key(|square| (square.column, Reverse(square.row)));
        squares.dedup();
        squares
    }
}

impl Narrator<'_> {
    pub(super) fn tell_deductions(&mut self, deductions: &[Deduction], facts: &mut Facts) {
        let is_count = |deduction: &Deduction| matches!(deduction.rule, Rule::Count(_));
        for chain in deductions.chunk_by(|one, other| !is_count(one) && !is_count(other)) {
            match &chain[0].rule {
                Rule::Count(spots) => self.tell_tight_count(spots, &chain[0].facts, facts),
                _ => self.tell_chain(chain, facts),
            }
        }
    }

    fn tell_chain(&mut self, chain: &[Deduction], facts: &mut Facts) {
        let sentences = sentences(chain, facts.clone());
        // Moves that are ruled out share a slide with those that this forces.
        let leads_to = |one: &Sentence, next: &Sentence| {
            one.ground != Ground::ClosesLoop && !one.ground.forces() && next.ground.forces()
        };
        let slides: Vec<_> = sentences.chunk_by(leads_to).collect();
        if slides.len() <= MOST_SLIDES {
            return slides.iter().for_each(|slide| self.tell_sentences(slide, facts));
        }
        let (opening, rest) = slides.split_at(KEPT_SLIDES);
        let (middle, closing) = rest.split_at(rest.len() - KEPT_SLIDES);
        opening.iter().for_each(|slide| self.tell_sentences(slide, facts));
        self.tell_in_brief(middle, facts);
        closing.iter().for_each(|slide| self.tell_sentences(slide, facts));
    }

    fn tell_sentences(&mut self, sentences: &[Sentence], facts: &mut Facts) {
        let mut caption = Caption::default();
        let mut closed_loop = Vec::new();
        for (index, sentence) in sentences.iter().enumerate() {
            if sentence.ground == Ground::ClosesLoop {
                let (passage, _) = sentence.deductions[0].facts[0];
                closed_loop = facts.loop_closed_by(passage).unwrap_or_default();
                caption = self.say_closes(passage, &closed_loop);
            } else {
                let lead = if index > 0 { caption.say("\nNow ") } else { caption };
                caption = self.say(lead, sentence, facts);
            }
            sentence.facts().for_each(|(passage, used)| facts.learn(passage, used));
        }
        let mut slide = Slide::new(caption, facts);
        for &passage in &closed_loop {
            slide.stroke(passage, Stroke::Stressed(FORCED));
            passage.squares().into_iter().for_each(|square| slide.keep_in_view(square));
        }
        for sentence in sentences.iter().filter(|own| own.ground == Ground::OnlyTwoMoves) {
            for square in sentence.squares() {
                self.show_all_moves(&mut slide, square, facts);
            }
        }
        let mut slide = slide.stressing(sentences.iter().flat_map(Sentence::facts));
        for sentence in sentences {
            if sentence.ground == Ground::ClosesLoop {
                sentence.facts().for_each(|(passage, _)| slide.stroke(passage, Stroke::Closing));
            }
            self.point_out(&mut slide, &sentence.squares(), sentence.ground.ink());
        }
        let importance =
            if closed_loop.is_empty() { Importance::Routine } else { Importance::Argument };
        self.slides.push(slide.with(importance));
    }

    /// The moves that a square has kept and those that it has lost, so that they can be counted.
    fn show_all_moves(&self, slide: &mut Slide, square: Square, facts: &Facts) {
        for to in self.refutation.model.board.neighbours(square) {
            let passage = Passage::along(Move(square, to));
            let is_kept = facts.is_used(passage) == Some(true);
            slide.stroke(passage, if is_kept { Stroke::Stressed(FORCED) } else { Stroke::Aside });
        }
    }

    fn say_closes(&self, passage: Passage, closed: &[Passage]) -> Caption {
        let (_, what) = self.short_loop_name(closed);
        Caption::plain("With the ")
            .term("highlighted moves", FORCED)
            .say(", ")
            .term(self.passage_name(passage), Ink::Bad)
            .say(format!(" would make {what}.\nThat misses the rest of the board, so it is "))
            .term("ruled out", Ink::Bad)
            .say(".")
    }

    fn say(&self, lead: Caption, sentence: &Sentence, facts: &Facts) -> Caption {
        let squares = sentence.squares();
        let names = self.names(&squares);
        let ink = sentence.ground.ink();
        let is_one = self.weight(&squares) == 1;
        let [has, its] = if is_one { ["has", "its"] } else { ["each have", "their"] };
        let has_lost = |&square: &Square| {
            facts.neighbours(square).count()
                < self.refutation.model.board.moves_from(square).count_ones() as usize
        };
        let left = if squares.iter().any(has_lost) { " left" } else { "" };
        let is_end = |&square: &Square| facts.is_used(Passage::End(square)) == Some(true);
        // A large board's (row, column) cannot open a sentence.
        let opens_with_names =
            lead.spans().is_empty() && !matches!(sentence.ground, Ground::HasItsEnds(_));
        let lead = if opens_with_names && names.starts_with('(') {
            lead.say(if is_one { "Square " } else { "Squares " })
        } else {
            lead
        };
        match sentence.ground {
            Ground::HasItsMoves => {
                let enough = match squares.iter().filter(|square| is_end(square)).count() {
                    0 => "two forced moves",
                    ends if ends == squares.len() => "the one move that an end can take",
                    _ => "two moves, or one at an end",
                };
                let caption = lead
                    .term(names, ink)
                    .say(format!(" already {} {enough}, so ", if is_one { "has" } else { "have" }));
                if sentence.facts().all(|(passage, _)| matches!(passage, Passage::End(_))) {
                    caption.say("the tour ").term("cannot end", ink).say(" there.")
                } else {
                    caption.say(format!("{its} dashed moves are ")).term("ruled out", ink).say(".")
                }
            }
            Ground::HasItsEnds(parity) => {
                let reason = match self.parities() {
                    Some(parities) => {
                        format!("The {parities} allow no more {} ends", self.colour_name(parity))
                    }
                    None => "Both ends are placed".into(),
                };
                lead.say(format!("{reason}, so the tour cannot end on ")).term(names, ink).say(".")
            }
            Ground::OnlyTwoMoves => {
                let no_end = if self.task.closed { "" } else { " and cannot be an end" };
                lead.term(names, ink)
                    .say(format!(
                        " {has} only two possible moves{left}{no_end}, so both moves are "
                    ))
                    .term("forced", ink)
                    .say(".")
            }
            Ground::OnlyOneMove => {
                let caption = lead
                    .term(names, ink)
                    .say(format!(" {has} only one move{left}, so that move is "))
                    .term("forced", ink);
                if squares.iter().all(is_end) {
                    caption.say(".")
                } else {
                    caption.say(" and the tour ").term("ends", Ink::Good).say(" there.")
                }
            }
            Ground::OnlyEnds(parity) => {
                let end = match self.parities() {
                    Some(_) => with_article(&format!("{} end", self.colour_name(parity))),
                    None => "the ends".into(),
                };
                lead.term(names, ink)
                    .say(format!(
                        " {} all that is left for {end}, so the tour ",
                        if is_one { "is" } else { "are" }
                    ))
                    .term("ends", Ink::Good)
                    .say(" there.")
            }
            Ground::ClosesLoop => unreachable!("a loop has a slide to itself"),
        }
    }

    fn tell_in_brief(&mut self, slides: &[&[Sentence]], facts: &mut Facts) {
        let sentences = || slides.iter().copied().flatten();
        let learnt: Vec<_> = sentences().flat_map(Sentence::facts).collect();
        facts.learn_all(&learnt);
        let squares: Vec<_> = sentences().flat_map(Sentence::squares).collect();
        let first = squares[0];
        let last = squares[squares.len() - 1];
        let loops = if sentences().any(|sentence| sentence.ground == Ground::ClosesLoop) {
            " Some would close a loop too soon."
        } else {
            ""
        };
        let caption = Caption::plain(format!(
            "The same reasoning runs on for {} more steps, from ",
            grouped(slides.len())
        ))
        .term(self.name(first), FORCED)
        .say(" to ")
        .term(self.name(last), FORCED)
        .say(".\nThe highlighted moves are ")
        .term("forced", FORCED)
        .say(", and the dashed ones ")
        .term("ruled out", Ink::Bad)
        .say(format!(".{loops}"));
        let mut slide = Slide::new(caption, facts).stressing(learnt);
        squares.iter().for_each(|&square| slide.point_out(square, FORCED, None));
        self.point_out(&mut slide, &[first], FORCED);
        self.point_out(&mut slide, &[last], FORCED);
        self.slides.push(slide.with(Importance::Routine));
    }
}

/// The chain as sentences, each of which rests on earlier ones alone.
fn sentences<'a>(chain: &'a [Deduction], mut facts: Facts) -> Vec<Sentence<'a>> {
    let mut sentences = Vec::new();
    for round in rounds(chain, &facts) {
        let mut by_ground = BTreeMap::<Ground, Vec<_>>::new();
        for &deduction in &round {
            by_ground.entry(Ground::of(deduction, &facts)).or_default().push(deduction);
        }
        round.iter().for_each(|deduction| facts.learn_all(&deduction.facts));
        sentences.extend(
            by_ground.into_iter().map(|(ground, deductions)| Sentence { ground, deductions }),
        );
    }
    sentences
}

/// Groups deductions so that each round uses one rule, and rests on earlier rounds alone. The
/// three rules take turns.
fn rounds<'a>(chain: &'a [Deduction], facts: &Facts) -> Vec<Vec<&'a Deduction>> {
    const RULES: usize = 3;
    // For each spot, the latest round that ruled out a passage there, and that forced one.
    let mut latest = FxHashMap::<Spot, [usize; 2]>::default();
    let mut rounds: BTreeMap<_, Vec<_>> = BTreeMap::new();
    let mut last_round = 0;
    for deduction in chain {
        let since = |spot: Spot, used: bool| {
            latest.get(&spot).map_or(0, |rounds| rounds[usize::from(used)])
        };
        let (after, turn) = match deduction.rule {
            Rule::Forced(spot) => (since(spot, false), 1),
            Rule::Full(spot) => (since(spot, true), 2),
            _ => (last_round, 0),
        };
        let round = (after + 1..).find(|round| round % RULES == turn).unwrap_or(after);
        for &(passage, used) in &deduction.facts {
            for spot in facts.spots(passage) {
                let known = &mut latest.entry(spot).or_default()[usize::from(used)];
                *known = round.max(*known);
            }
        }
        rounds.entry(round).or_default().push(deduction);
        last_round = round.max(last_round);
    }
    rounds.into_values().collect()
}
