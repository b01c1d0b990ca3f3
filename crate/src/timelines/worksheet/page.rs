//! Sheets and their key as one page of HTML, which breaks between sheets when it is printed.

use super::Worksheets;
use super::exercises::Exercise;
use super::sketch::Printed;
use crate::draw::figure::{Brief, Figure, Format};
use crate::draw::{Beats, Colouring, Extra, Look, Theme, Timeline};
use crate::error::Result;
use crate::model::board::Board;
use crate::work::Work;
use std::sync::Arc;

const WORK_PER_FIGURE: usize = 50_000;
/// Heights leave room to spare on both A4 and Letter.
const STYLE: &str = "\
@page { margin: 14mm }
body { max-width: 182mm; margin: auto; background: #fff; color: #000; font: 10.5pt/1.35 Inter, Helvetica, Arial, sans-serif }
header { display: flex; align-items: baseline; gap: 5mm; margin-bottom: 5mm; padding-bottom: 2mm; border-bottom: 1px solid }
h1 { flex: 1; margin: 0; font-size: 14pt; overflow-wrap: anywhere }
h2 { margin: 0; font-size: 1em }
p { margin: 1mm 0 2mm }
svg { display: block; width: auto; max-width: 100%; height: var(--figure); margin: auto }
.sheet { break-after: page }
.exercises { display: grid; grid-template-columns: 1fr 1fr; gap: 5mm 9mm }
.name { width: 62mm }
.key { --figure: 33mm; margin-bottom: 5mm; font-size: 8.5pt; break-inside: avoid }
.key header { margin-bottom: 2mm; padding-bottom: 1mm }
.key h1 { font-size: 10.5pt }
.key .exercises { grid-template-columns: repeat(3, 1fr); gap: 3mm 5mm }
@media screen { body { padding: 0 6mm } .sheet, .key { margin: 10mm 0 } }
@media screen and (max-width: 480px) { body { font-size: 7pt } h1 { font-size: 9pt } .name { width: 15mm } svg { height: auto } }";

pub async fn write(order: &Worksheets, sheets: &[Vec<Exercise>], work: &Work) -> Result<String> {
    work.begin("Drawing the sheets");
    let title = escaped(&order.title);
    let figure_height = match order.exercises.len() {
        ..=4 => 80,
        _ => 51,
    };
    let mut page = format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>{title}</title>\n\
         <link rel=\"icon\" href=\"data:,\">\n<style>\n{STYLE}\n.sheet {{ --figure: {figure_height}mm }}\n</style>\n"
    );
    for is_key in [false, true] {
        for (number, sheet) in (1..).zip(sheets) {
            let (class, heading, name) = match is_key {
                false => ("sheet", title.clone(), "<span class=\"name\">Name:</span>"),
                true => ("key", format!("Answers: {title}"), ""),
            };
            page += &format!(
                "<section class=\"{class}\">\n<header><h1>{heading}</h1>{name}\
                 <span>Sheet {number} · seed {}</span></header>\n<div class=\"exercises\">\n",
                order.seed
            );
            for ((place, exercise), (kind, _)) in (1..).zip(sheet).zip(&order.exercises) {
                let (words, picture) = match is_key {
                    false => (&exercise.question, Arc::new(exercise.given.clone()) as _),
                    true => (&exercise.answer, Arc::clone(&exercise.solution)),
                };
                let notes = if is_key { String::new() } else { notes_on(&exercise.board) };
                let words = format!("<p>{}{notes}</p>", escaped(words));
                let figure = figure(&exercise.board, picture, work).await?;
                let body = if is_key { figure + &words } else { words + &figure };
                page += &format!("<article><h2>{place}. {}</h2>{body}</article>\n", kind.title());
            }
            page += "</div>\n</section>\n";
        }
    }
    Ok(page + "</html>\n")
}

/// What a student could not tell from the picture.
fn notes_on(board: &Board) -> String {
    let mut notes = String::new();
    if board.size() < board.frame().area() {
        notes += " Black squares are holes.";
    }
    if !board.rules().is_flat() {
        notes += &format!(" The board is a {}.", board.rules().surface.name());
    }
    notes
}

async fn figure(board: &Board, timeline: Arc<dyn Timeline>, work: &Work) -> Result<String> {
    work.spend(WORK_PER_FIGURE).await;
    let brief = Brief {
        format: Format::Svg,
        steps: 0..=0,
        beat: None,
        beats: Beats::None,
        extras: vec![Extra::Coordinates],
        look: Look::Plain,
        colouring: Colouring::Plain,
        palette: Default::default(),
        line: Default::default(),
        turn: [0.0; 2],
        theme: Theme::Print,
        window: None,
        follows: false,
        title: String::new(),
        has_caption: false,
        notes: Vec::new(),
        goes_by_landmarks: false,
        starts: Vec::new(),
    };
    Figure::new(board.clone(), Arc::new(Printed(board.clone(), timeline)), brief)?.write(work).await
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
