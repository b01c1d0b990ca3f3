//! Slides for the arguments that rest on what every move does to the colour, or to the row.

use super::Narrator;
use super::slide::{GIVERS, Slide, Stroke, Symbol, TAKERS};
use crate::draw::{Caption, Ink};
use crate::model::board::Shape;
use crate::model::geometry::{Alternation, Move, Square, at};
use crate::model::proof::{Ending, Passage};
use crate::verify::proof::Facts;
use crate::words::{grouped, listed, with_article};

/// The squares of the sample path: outer, inner, outer, inner.
const SAMPLE_LENGTH: usize = 4;

impl Narrator<'_> {
    /// Why a piece that keeps its colour cannot tour both.
    fn tell_one_colour(&mut self) {
        let board = &self.task.board;
        let [first, second] = board.colour_counts();
        let [dark, light] = if board.is_dark(at(0, 0)) { [first, second] } else { [second, first] };
        let sums: Vec<_> =
            board.leaper().leaps().map(|[short, long]| format!("{long} + {short}")).collect();
        let (sums, verb) = (listed(&sums), if sums.len() == 1 { "is" } else { "are" });
        let mut rule = Slide::bare(
            Caption::plain(board.leaper().rule())
                .say(format!(
                    " Each square that it passes changes the colour, and {sums} {verb} even.\nSo "
                ))
                .bold(format!("the {} never leaves its colour", self.piece()))
                .say("."),
        );
        let example = board.near(at(board.rows() / 2, board.columns() / 2));
        if board.contains(example) {
            board
                .neighbours(example)
                .for_each(|to| rule.path(&[example, to], Stroke::Within(Ink::Path)));
            rule.keep_in_view(example);
        }
        let mut census = Slide::bare(
            Caption::plain("This board has ")
                .term(format!("{} dark ●", grouped(dark)), TAKERS)
                .say(" and ")
                .term(format!("{} light □", grouped(light)), GIVERS)
                .say(".\nWhichever it starts on, it misses the others."),
        );
        census.counts_colours = true;
        census.gist = Some(format!(
            "The {} never leaves its colour, and this board has {} dark and {} light squares.",
            self.piece(),
            grouped(dark),
            grouped(light)
        ));
        for mut slide in [rule, census] {
            slide.chequered = Some((board.clone(), Alternation::Colours));
            self.slides.push(slide);
        }
    }

    pub(super) fn tell_colours(&mut self, ending: &Ending) {
        if *ending == Ending::OneColour {
            return self.tell_one_colour();
        }
        let board = &self.task.board;
        let alternation = board.alternation();
        let counts = board.parity_counts(alternation);
        let dark = alternation.parity(at(board.rows() - 1, 0));
        let [like_a1, unlike] = [dark, 1 - dark].map(|parity| self.colour_name(parity));
        let article = |name: &str| with_article(name).replace(name, "");
        let rule = Caption::plain(format!(
            "A{} always moves from {}",
            &board.leaper().one()[1..],
            article(like_a1)
        ))
        .term(format!("{like_a1} square ●"), TAKERS)
        .say(format!(" to {}", article(unlike)))
        .term(format!("{unlike} one □"), GIVERS)
        .say(", or back.\n");
        let census = Caption::plain("This board has ")
            .term(format!("{} {like_a1} ●", grouped(counts[dark])), TAKERS)
            .say(" and ")
            .term(format!("{} {unlike} □", grouped(counts[1 - dark])), GIVERS);
        let is_by_colours = alternation == Alternation::Colours;
        let mut misplaced = Vec::new();
        let (consequence, census) = match (ending, self.task.closed) {
            (Ending::Colours, true) => {
                ("So a closed tour has equally many of each.", census.say(".\nThey are not equal."))
            }
            (Ending::Colours, false) => (
                "So along a tour their numbers differ by at most one.",
                census.say(".\nThey differ by more than one."),
            ),
            _ => {
                let commoner = usize::from(counts[1] > counts[0]);
                misplaced = self.refutation.model.ends.clone();
                let demand = if counts[0] == counts[1] {
                    format!("one end on each {}", if is_by_colours { "colour" } else { "kind" })
                } else {
                    misplaced.retain(|&end| alternation.parity(end) != commoner);
                    format!("both ends on {} squares", self.colour_name(commoner))
                };
                let verb = if misplaced.len() == 1 { "is" } else { "are both" };
                let census = census
                    .say(format!(", so a tour has {demand}.\nBut "))
                    .term(self.names(&misplaced), Ink::Bad)
                    .say(format!(
                        " {verb} {}.",
                        self.colour_name(alternation.parity(misplaced[0]))
                    ));
                (
                    if is_by_colours {
                        "So a tour that ends on the colour it started on has one square more of that colour. Any other has equally many."
                    } else {
                        "So a tour that ends on the kind it started on has one square more of that kind. Any other has equally many."
                    },
                    census,
                )
            }
        };
        let mut slides = [rule.say(consequence), census].map(Slide::bare);
        for slide in &mut slides {
            slide.chequered = Some((board.clone(), alternation));
            slide.counts_colours = true;
        }
        self.point_out(&mut slides[1], &misplaced, Ink::Bad);
        self.slides.extend(slides);
    }

    /// Why a board is in parts once every move joins an outer square to an inner one, as on 4×n.
    /// Tells nothing, and gives `None`, if that is not the reason.
    pub(super) fn tell_alternation(&mut self, facts: &Facts) -> Option<()> {
        let board = &self.refutation.model.board;
        let alternation = board.alternation();
        if alternation != Alternation::Colours {
            return None;
        }
        let is_outer = |square: &Square| self.outer.contains(square);
        let from_a1 = |square: &&Square| (square.column, -square.row);
        let start = *self.outer.iter().min_by_key(from_a1)?;
        let missed = *self
            .outer
            .iter()
            .filter(|square| alternation.parity(**square) != alternation.parity(start))
            .min_by_key(|square| (-square.row, square.column))?;
        let moves: Vec<_> = board
            .squares()
            .flat_map(|from| facts.neighbours(from).map(move |to| Move(from, to)))
            .collect();
        if moves.iter().any(|leap| is_outer(&leap.0) == is_outer(&leap.1)) {
            return None;
        }
        let mut sample = vec![start];
        while sample.len() < SAMPLE_LENGTH {
            let onward =
                facts.neighbours(sample[sample.len() - 1]).filter(|next| !sample.contains(next));
            sample.push(onward.max_by_key(|next| next.column - next.row)?);
        }
        let blank = |caption: Caption| {
            let mut slide = Slide::bare(caption);
            slide.chequered = Some((self.task.board.clone(), alternation));
            for square in board.squares() {
                slide.mark(square, if is_outer(&square) { Symbol::Taker } else { Symbol::Giver });
            }
            slide
        };
        let own = self.colour_name(alternation.parity(start));
        let other = self.colour_name(alternation.parity(missed));

        let route: Vec<_> = sample.iter().map(|&square| self.name(square)).collect();
        let caption = Caption::plain("So the tour alternates ")
            .term("outer ●", TAKERS)
            .say(" and ")
            .term("inner □", GIVERS)
            .say(format!(
                ". But {} also changes colour at every move.\nFrom ",
                board.leaper().one()
            ))
            .bold(&route[0])
            .say(format!(" it goes {own} outer, {other} inner, {own} outer, {other} inner, as in "))
            .bold(route.join("–"))
            .say(".");
        let mut in_step = blank(caption);
        in_step.path(&sample, Stroke::Within(Ink::Path));
        self.point_out(&mut in_step, &sample, Ink::Path);

        let is_rectangle = board.is_whole()
            && board.is_flat_knight()
            && matches!(board.shape(), Shape::Rectangle { .. });
        // The conclusion of a long board says as much, with its source.
        let any_length = if is_rectangle && self.refutation.theorem(self.task).is_none() {
            "Nothing here depends on the board’s length."
        } else {
            ""
        };
        let caption = Caption::plain("The lines show all that it can reach from ")
            .bold(&route[0])
            .say(format!(". It never gets to a {other} outer square, such as "))
            .term(self.name(missed), Ink::Bad)
            .say(format!(".\n{any_length}"));
        let mut apart = blank(caption);
        for &leap in moves.iter().filter(|leap| {
            is_outer(&leap.0) && alternation.parity(leap.0) == alternation.parity(start)
        }) {
            apart.stroke(Passage::along(leap), Stroke::Within(Ink::Path));
        }
        self.point_out(&mut apart, &[start], Ink::Path);
        self.point_out(&mut apart, &[missed], Ink::Bad);
        apart.gist = Some(
            "So a tour would go outer, inner, outer, inner, in step with the colours. That splits the board into 2 parts, each with the outer squares of one colour.".into(),
        );
        self.slides.extend([in_step, apart]);
        Some(())
    }
}
