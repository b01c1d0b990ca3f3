//! A message that is hidden along a tour, a letter to a square, as in the old word puzzles.

use super::{Target, shown};
use crate::draw::{Caption, Extra, Form, Ink, Role, Scene, Shot, Timeline};
use unicode_segmentation::UnicodeSegmentation;

/// With fewer pixels to a square, the letters could not be read.
const SMALLEST_LETTERED: f32 = 9.0;

/// Its letters and digits, in capitals.
pub fn letters_of(text: &str) -> Vec<String> {
    let text = text.to_uppercase();
    let letters = text.graphemes(true).filter(|own| own.chars().any(char::is_alphanumeric));
    letters.map(Into::into).collect()
}

/// The letters, if there is a message and a finished tour to hide it along.
pub fn letters(timeline: &dyn Timeline, shot: &Shot) -> Option<Vec<String>> {
    let note = shown(timeline, shot).filter(|note| note.target == Some(Target::Along)).last()?;
    let letters = letters_of(&note.text);
    (timeline.shows_finished_tour() && !letters.is_empty()).then_some(letters)
}

/// Whether the tour itself must not be drawn, since it would give the message away.
pub fn is_puzzle(timeline: &dyn Timeline, shot: &Shot) -> bool {
    !shot.shows(Extra::Key) && letters(timeline, shot).is_some()
}

pub fn caption(timeline: &dyn Timeline, shot: &Shot) -> Option<Caption> {
    letters(timeline, shot)?;
    Some(match shot.shows(Extra::Key) {
        true => Caption::default()
            .bold("The key")
            .say(": start on the ringed letter, and follow the line."),
        false => Caption::default()
            .bold("A message is hidden here.")
            .say(" Start on the ringed letter, and read on a move at a time."),
    })
}

/// A short message is repeated, so that every square has a letter.
pub fn draw(timeline: &dyn Timeline, shot: &Shot, scene: &mut Scene) {
    let Some(letters) = letters(timeline, shot).filter(|_| scene.scale() >= SMALLEST_LETTERED)
    else {
        return;
    };
    let (camera, scale, first) = (scene.camera, scene.scale(), scene.layers.len());
    let numbered: Vec<_> =
        scene.window().squares().filter_map(|own| Some((own, timeline.number(own)?))).collect();
    let mut add = |style, ink, is_wanted: &dyn Fn(u64) -> bool| {
        let layer = scene.layer_from(first, Role::Note, style, ink, 1.0);
        for &(square, number) in numbered.iter().filter(|own| is_wanted(own.1)) {
            match style.0 {
                Form::Disc => layer.dot(square),
                _ => layer.text(
                    camera.centre(square),
                    letters[(number - 1) as usize % letters.len()].clone(),
                ),
            }
        }
    };
    let has_key = shot.shows(Extra::Key);
    let (paper, letter) = if has_key { (0.56, 0.4) } else { (0.76, 0.56) };
    add((Form::Disc, (paper + 0.12) * scale), Ink::Good, &|number| number == 1);
    add((Form::Disc, paper * scale), Ink::Paper, &|number| has_key || number == 1);
    add((Form::Bold, letter * scale), Ink::Path, &|_| true);
}
