//! The stored format `knightweave-proof`.

use super::Argument;
use crate::model::geometry::{Alternation, Move, Square, at};
use crate::model::proof::{Deduction, Ending, Passage, Proof, Rule, Spot};
use crate::verify::proof::confirmed_alternation;
use serde_json::{Value, json};

pub(super) fn write(Argument { task, proof, longer }: &Argument) -> String {
    let board = &task.board;
    let alternation = confirmed_alternation(board);
    let row = |row| {
        (0..board.columns())
            .map(|own| if board.contains(at(row, own)) { '#' } else { '.' })
            .collect::<String>()
    };
    let writer = Writer(alternation);
    let fields = [
        ("format", json!("knightweave-proof")),
        ("version", json!(1)),
        ("squares", (0..board.rows()).map(row).collect()),
        ("surface", json!(board.rules().surface.keyword())),
        ("leaps", json!(board.leaper().leaps().collect::<Vec<_>>())),
        ("closed", json!(task.closed)),
        ("ends", task.ends.iter().copied().map(square).collect()),
        ("moves", task.moves.iter().copied().map(leap).collect()),
        ("symmetry", json!(task.symmetry.filter(|_| proof.is_none()).map(|own| own.name()))),
        (
            "standsFor",
            json!(longer.map(
                |(own, theorem)| json!({ "board": own.board.to_string(), "theorem": theorem })
            )),
        ),
        ("parity", json!(name_of(alternation))),
        ("proof", json!(proof.as_ref().map(|proof| writer.proof(proof)))),
    ];
    // A field to a line, and in this order, so that a reader sees what is claimed before the proof.
    let given = fields.iter().filter(|(_, value)| !value.is_null());
    let lines: Vec<_> = given.map(|(name, value)| format!("  \"{name}\": {value}")).collect();
    format!("{{\n{}\n}}\n", lines.join(",\n"))
}

fn name_of(alternation: Alternation) -> &'static str {
    match alternation {
        Alternation::Colours => "colours",
        Alternation::Rows => "rows",
        Alternation::Columns => "columns",
        Alternation::Nothing => "none",
    }
}

fn square(square: Square) -> Value {
    json!([square.row + 1, square.column + 1])
}

fn leap(leap: Move) -> Value {
    leap.ends().map(square).into()
}

fn spot(spot: Spot) -> Value {
    match spot {
        Spot::Square(own) => square(own),
        Spot::Ends(parity) => json!(format!("ends-{parity}")),
    }
}

fn spots(spots: &[Spot]) -> Value {
    spots.iter().copied().map(spot).collect()
}

struct Writer(Alternation);

impl Writer {
    fn passage(&self, passage: Passage) -> Value {
        spots(&passage.spots(self.0))
    }

    fn proof(&self, Proof { deductions, ending }: &Proof) -> Value {
        let steps: Value = deductions.iter().map(|own| self.deduction(own)).collect();
        json!({ "deductions": steps, "ending": self.ending(ending) })
    }

    fn deduction(&self, Deduction { rule, facts }: &Deduction) -> Value {
        let (rule, at) = match rule {
            Rule::Forced(own) => ("forced", spots(&[*own])),
            Rule::Full(own) => ("full", spots(&[*own])),
            Rule::ShortLoop => ("short-loop", spots(&[])),
            Rule::Count(own) => ("count", spots(own)),
        };
        let [used, unused] = [true, false].map(|wanted| -> Value {
            facts.iter().filter(|fact| fact.1 == wanted).map(|fact| self.passage(fact.0)).collect()
        });
        json!({ "rule": rule, "spots": at, "used": used, "unused": unused })
    }

    fn ending(&self, ending: &Ending) -> Value {
        match ending {
            Ending::OneColour => json!({ "rule": "cut", "spots": [], "throughEnds": false }),
            Ending::Colours | Ending::EndColour => json!({ "rule": "parity" }),
            Ending::Starved(own) => json!({ "rule": "starved", "spots": spots(&[*own]) }),
            Ending::Overloaded(own) => json!({ "rule": "overloaded", "spots": spots(&[*own]) }),
            Ending::ShortLoop(own) => json!({ "rule": "short-loop", "spots": [square(*own)] }),
            Ending::Shortage(own) => json!({ "rule": "shortage", "spots": spots(own) }),
            Ending::Cut { squares, through_ends } => {
                let at: Value = squares.iter().copied().map(square).collect();
                json!({ "rule": "cut", "spots": at, "throughEnds": through_ends })
            }
            Ending::Bridges(own) => {
                json!({ "rule": "bridges", "bridges": own.iter().copied().map(leap).collect::<Value>() })
            }
            Ending::Cases(passage, cases) => json!({
                "rule": "cases",
                "about": self.passage(*passage),
                "ifUsed": self.proof(&cases[0]),
                "ifUnused": self.proof(&cases[1]),
            }),
        }
    }
}
