//! A figure as a Beamer frame, with an overlay for each step, and for each beat that it stops at.

use super::tikz::{self, indented};
use super::{Figure, Still, tex};
use crate::draw::{Theme, beats};
use crate::error::{Error, Result};
use crate::work::Work;

/// TeX holds a whole frame with all its overlays, and reads it again for each of them.
const LONGEST_FRAME: usize = 450_000;
/// In points: what a picture may take of a slide, and what a title and a caption take from that.
const ROOM: [f64; 2] = [300.0, 238.0];
const TITLE_ROOM: f64 = 26.0;
const CAPTION_ROOM: f64 = 40.0;
/// Writing a line takes about as long as this many looks at a square.
const WORK_IN_A_LINE: usize = 400;
const DARK_SLIDE: [&str; 4] = [
    r"\setbeamercolor{background canvas}{bg=kw-paper}",
    r"\setbeamercolor{frametitle}{fg=kw-path, bg=kw-paper}",
    r"\setbeamercolor{normal text}{fg=kw-path}",
    r"\usebeamercolor[fg]{normal text}",
];

pub async fn write(figure: &Figure, work: &Work) -> Result<String> {
    work.begin("Drawing the steps");
    let stills = figure.stills();
    let mut scenes = Vec::new();
    for &still in &stills {
        work.report(scenes.len(), stills.len());
        let layers = tikz::layers(figure, still);
        work.spend(WORK_IN_A_LINE * layers.iter().map(Vec::len).sum::<usize>()).await;
        scenes.push(layers);
    }
    let body = frame_body(figure, &stills, overlays(figure, &stills, &scenes));
    check_length(body.iter().map(String::len).sum(), figure.steps.len())?;
    let colours = if figure.brief.theme == Theme::Dark { &DARK_SLIDE[..] } else { &[] };
    let mut frame: Vec<_> = colours.iter().map(|&line| line.to_owned()).collect();
    frame.push(r"\begin{frame}".into());
    frame.extend(indented(&body));
    frame.push(r"\end{frame}".into());
    Ok(tikz::file(figure, "beamer document", &frame))
}

/// A frame with no picture. Each line of the words is a paragraph.
#[cfg(target_arch = "wasm32")]
pub fn frame_of_words(title: &str, words: &str) -> String {
    let paragraphs = words.lines().map(tex::escaped).filter(|line| !line.trim().is_empty());
    let body: String = paragraphs.map(|line| format!("  {{}}{line}\\par\\medskip\n")).collect();
    format!("\\begin{{frame}}\n  \\frametitle{{{}}}\n{body}\\end{{frame}}\n", tex::escaped(title))
}

/// A handout or a transparency would print every overlay on one page, so it gets the last alone.
fn only(index: usize, stills: &[Still]) -> String {
    let overlay = index + 1;
    let on_paper = u8::from(overlay == stills.len());
    format!(r"\only<{overlay}|handout:{on_paper}|trans:{on_paper}>")
}

/// The layers that start every step alike are drawn once.
fn overlays(figure: &Figure, stills: &[Still], scenes: &[Vec<Vec<String>>]) -> Vec<String> {
    let first = &scenes[0];
    let is_shared =
        |&index: &usize| scenes.iter().all(|scene| scene.get(index) == first.get(index));
    let shared = (0..first.len()).take_while(is_shared).count();
    let mut lines = first[..shared].concat();
    for (index, (&(step, phase), scene)) in stills.iter().zip(scenes).enumerate() {
        let beat = beats::beat_at(&*figure.timeline, step, phase);
        let beat = beat.map(|own| format!(", {}", own.name())).unwrap_or_default();
        lines.push(format!("{}{{% Step {step}{beat}", only(index, stills)));
        lines.extend(indented(&scene[shared..].concat()));
        lines.push("}".into());
    }
    lines
}

fn frame_body(figure: &Figure, stills: &[Still], drawing: Vec<String>) -> Vec<String> {
    let brief = &figure.brief;
    let [width, mut height] = ROOM;
    let mut body = Vec::new();
    if !brief.title.is_empty() {
        body.push(format!(r"\frametitle{{{}}}", tex::escaped(&brief.title)));
        height -= TITLE_ROOM;
    }
    if brief.has_caption {
        height -= CAPTION_ROOM;
    }
    body.push(r"\centering".into());
    body.extend(tikz::picture(figure, [width, height], drawing, Vec::new()));
    if brief.has_caption {
        body.push(r"\par\smallskip".into());
        body.push(r"\parbox[t][35pt]{\textwidth}{\centering\footnotesize".into());
        for (index, &still) in stills.iter().enumerate() {
            body.push(format!(
                "  {}{{{}}}%",
                only(index, stills),
                tex::caption(&figure.caption(still))
            ));
        }
        body.push("}".into());
    }
    body
}

fn check_length(length: usize, step_count: usize) -> Result<()> {
    if length <= LONGEST_FRAME {
        return Ok(());
    }
    // Steps differ in length, so the advice leaves a tenth to spare.
    let fitting = (step_count * LONGEST_FRAME * 9 / 10 / length).max(1);
    let message = format!(
        "TeX holds a frame of up to {} KB, which here is about {fitting} steps. Give a shorter range.",
        LONGEST_FRAME / 1_000
    );
    Err(Error::too_large("range", message))
}
