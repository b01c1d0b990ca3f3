//! A proof as numbered sentences. Unlike the captions, they name every square and need no picture.

use super::Argument;
use crate::model::board::Board;
use crate::model::geometry::{Alternation, Move, Square, at};
use crate::model::proof::{Deduction, Ending, Passage, Proof, Rule, Spot};
use crate::model::task::Task;
use crate::verify::proof::Facts;
use crate::words::{counted, grouped, listed};

const SUPPLY: &str = "Since no square can have more than two moves, the most that they can get is";

/// `given` are the sentences of an argument that has no proof of this kind.
pub(super) fn write(Argument { task, proof, longer }: &Argument, given: &[String]) -> String {
    let mut writer = Writer { task, board: &task.board, lines: Vec::new() };
    match (proof, Facts::given(task)) {
        (None, _) => given.iter().for_each(|sentence| writer.say(0, sentence)),
        (Some(_), Err(ending)) => writer.say(0, &writer.by_parity(&ending)),
        (Some(proof), Ok(facts)) => writer.tell(proof, facts, 0),
    }
    let carried = longer.map(|(own, theorem)| {
        format!("\nThis board stands for {}, where the same holds ({theorem}).", own.board)
    });
    let (claim, lines) = (writer.claim(proof.is_none()), writer.lines.join("\n"));
    format!("{claim}\n\n{lines}\n\nSo there is no such tour.{}\n", carried.unwrap_or_default())
}

struct Writer<'a> {
    task: &'a Task,
    board: &'a Board,
    lines: Vec<String>,
}

impl Writer<'_> {
    /// A case's sentences are indented.
    fn say(&mut self, depth: usize, sentence: &str) {
        let number = self.lines.len() + 1;
        self.lines.push(format!("{}{number}. {sentence}", "  ".repeat(depth)));
    }

    fn claim(&self, is_of_symmetry: bool) -> String {
        let Task { board, closed, ends, moves, symmetry, .. } = self.task;
        let mut wanted =
            format!("{} tour{}", if *closed { "closed" } else { "open" }, board.setting());
        if let Some(symmetry) = symmetry.filter(|_| is_of_symmetry) {
            wanted += &format!(" with a {}", symmetry.name());
        }
        if !ends.is_empty() {
            wanted += &format!(" that ends on {}", self.squares(ends));
        }
        if !moves.is_empty() {
            wanted += &format!(" that uses {}", self.moves(moves));
        }
        let each = match closed {
            true => "It uses two moves at every square.",
            false => {
                "Count each of its two ends as one more move at that square, so that it uses two at every square."
            }
        };
        let corner = board.square_label(at(board.rows() - 1, 0));
        format!(
            "Claim. The board {board} has no {wanted}. Its bottom-left corner is {corner}.\nProof. Suppose it has one. {each}"
        )
    }

    fn squares(&self, squares: &[Square]) -> String {
        listed(&squares.iter().map(|&own| self.board.square_label(own)).collect::<Vec<_>>())
    }

    fn moves(&self, moves: &[Move]) -> String {
        listed(&moves.iter().map(|&own| self.board.move_name(own)).collect::<Vec<_>>())
    }

    fn passages(&self, passages: impl IntoIterator<Item = Passage>) -> String {
        let name = |passage| match passage {
            Passage::Move(leap) => self.board.move_name(leap),
            Passage::End(square) => format!("an end on {}", self.board.square_label(square)),
        };
        listed(&passages.into_iter().map(name).collect::<Vec<_>>())
    }

    /// What the squares of a parity are called.
    fn kind(&self, parity: usize) -> &'static str {
        let alternation = self.board.alternation();
        let names = match alternation {
            Alternation::Colours => ["dark squares", "light squares"],
            Alternation::Rows => ["squares of odd ranks", "squares of even ranks"],
            Alternation::Columns => ["squares of odd files", "squares of even files"],
            Alternation::Nothing => ["squares"; 2],
        };
        names[parity ^ alternation.parity(at(self.board.rows() - 1, 0))]
    }

    fn spots(&self, spots: &[Spot]) -> String {
        let name = |spot: &Spot| match *spot {
            Spot::Square(square) => self.board.square_label(square),
            Spot::Ends(parity) => format!("the ends on {}", self.kind(parity)),
        };
        listed(&spots.iter().map(name).collect::<Vec<_>>())
    }

    fn by_parity(&self, ending: &Ending) -> String {
        if *ending == Ending::OneColour {
            return format!(
                "The {} never leaves its colour, and the board has both.",
                self.board.leaper().name()
            );
        }
        let counts = self.board.parity_counts(self.board.alternation());
        let [even, odd] = [0, 1].map(|own| format!("{} {}", grouped(counts[own]), self.kind(own)));
        let fault = match (ending, self.task.closed) {
            (Ending::Colours, true) => "A closed tour would have equally many of each.",
            (Ending::Colours, false) => "Along a tour their numbers would differ by at most one.",
            _ if counts[0] == counts[1] => {
                "So a tour has one end of each kind, but the given ends are alike."
            }
            _ => "So both ends of a tour are of the commoner kind, but a given end is not.",
        };
        format!(
            "The board has {even} and {odd}, and every move leads from the one kind to the other. {fault}"
        )
    }

    fn tell(&mut self, proof: &Proof, mut facts: Facts, depth: usize) {
        for deduction in &proof.deductions {
            self.say(depth, &self.deduction(deduction, &facts));
            facts.learn_all(&deduction.facts);
        }
        let Ending::Cases(passage, cases) = &proof.ending else {
            self.say(
                depth,
                &format!("{} That is a contradiction.", self.ending(&proof.ending, &facts)),
            );
            return;
        };
        let name = self.passages([*passage]);
        // The shorter case is the supposition, so that the longer one reads as the main line.
        let first = cases[0].cases() <= cases[1].cases();
        let verb = |used| if used { "uses" } else { "does not use" };
        self.say(depth + 1, &format!("Suppose that the tour {} {name}.", verb(first)));
        let supposed = self.lines.len();
        self.tell(&cases[usize::from(!first)], facts.supposing(*passage, first), depth + 1);
        let lines = format!("{supposed} to {}", self.lines.len());
        self.say(depth, &format!("By {lines}, the tour {} {name}.", verb(!first)));
        self.tell(&cases[usize::from(first)], facts.supposing(*passage, !first), depth);
    }

    fn deduction(&self, Deduction { rule, facts: learnt }: &Deduction, facts: &Facts) -> String {
        let reason = match rule {
            Rule::Forced(spot) => format!("At {} no move is left to spare", self.spots(&[*spot])),
            Rule::Full(spot) => {
                format!(
                    "At {} the tour already has {}",
                    self.spots(&[*spot]),
                    self.passages(facts.used(*spot))
                )
            }
            Rule::ShortLoop => "No loop may close that misses a square".into(),
            Rule::Count(spots) => {
                format!(
                    "{}. {SUPPLY} just that many. Each of their neighbours must then give them all that it can",
                    self.need(spots, facts)
                )
            }
        };
        let results = [(true, "uses"), (false, "avoids")].map(|(wanted, verb)| {
            let own =
                self.passages(learnt.iter().filter(|fact| fact.1 == wanted).map(|fact| fact.0));
            (!own.is_empty()).then(|| format!("it {verb} {own}"))
        });
        let results: Vec<_> = results.into_iter().flatten().collect();
        format!("{reason}, so {}.", results.join(", and ").replacen("it", "the tour", 1))
    }

    fn need(&self, spots: &[Spot], facts: &Facts) -> String {
        let needed = facts.balance(spots).map_or(0, |balance| balance.needed);
        format!("Between them, {} need {}", self.spots(spots), counted(needed, "move"))
    }

    fn ending(&self, ending: &Ending, facts: &Facts) -> String {
        match ending {
            Ending::Starved(spot) => {
                let left = self.passages(facts.possible(*spot));
                let left = if left.is_empty() { "nothing".into() } else { format!("only {left}") };
                format!("At {} there is {left} left to use.", self.spots(&[*spot]))
            }
            Ending::Overloaded(spot) => {
                format!(
                    "At {} the tour uses all of {}.",
                    self.spots(&[*spot]),
                    self.passages(facts.used(*spot))
                )
            }
            Ending::ShortLoop(square) => {
                let passages = self.passages(facts.short_loop(*square).unwrap_or_default());
                format!("The tour uses {passages}, which make a whole that misses some squares.")
            }
            Ending::Shortage(spots) => {
                let supply = facts.balance(spots).map_or(0, |balance| balance.supply());
                format!("{}. {SUPPLY} {}.", self.need(spots, facts), grouped(supply))
            }
            Ending::Cut { squares, through_ends } => self.cut(squares, *through_ends, facts),
            Ending::Bridges(bridges) => {
                let parts = facts
                    .without(bridges)
                    .and_then(|own| own.parts(&[], false))
                    .unwrap_or_default();
                format!(
                    "Without {}, the board falls into {} parts. Each of those moves starts on a square with \
                     two neighbours that have only two moves, so using it puts an end on one of them. \
                     The tour has too few ends to join the parts.",
                    self.moves(bridges),
                    parts.len()
                )
            }
            Ending::OneColour | Ending::Colours | Ending::EndColour | Ending::Cases(..) => {
                unreachable!("these are told before any ending")
            }
        }
    }

    fn cut(&self, squares: &[Square], through_ends: bool, facts: &Facts) -> String {
        let parts = facts.parts(squares, through_ends).unwrap_or_default();
        let firsts: Vec<_> = parts.iter().filter_map(|part| part.first().copied()).collect();
        let lead = if squares.is_empty() {
            "By".into()
        } else {
            format!("Without {}, and by", self.squares(squares))
        };
        let outside = match through_ends && !self.task.closed {
            true => {
                " Its ends count as joined, so all the squares where it may end are in one part."
            }
            false => "",
        };
        format!(
            "{lead} the moves that are left, the board falls into {} parts with no move between them. \
             Each holds one of {}. But the tour would be in at most {}, and so could not cover them all.{outside}",
            grouped(parts.len()),
            self.squares(&firsts),
            counted(facts.most_pieces(squares.len(), through_ends), "piece")
        )
    }
}
