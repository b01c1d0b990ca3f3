//! The fields that mean the same in every view: how the picture is drawn, and how it is played.

use super::fields::grammar::{finite_number, read_range, read_turn};
use super::fields::query::spaced;
use super::fields::table::{CONTROLS, USUAL_LAYERS};
use super::fields::{Fields, choose, name_of};
use crate::draw::{Beat, Beats, Colouring, Extra, LineWidth, Look, Palette};
use crate::error::{Error, Result};

pub const LOOKS: [(&str, Look); 3] =
    [("plain", Look::Plain), ("woven", Look::Woven), ("mosaic", Look::Mosaic)];
pub const COLOURINGS: [(&str, Colouring); 3] =
    [("plain", Colouring::Plain), ("order", Colouring::Order), ("symmetry", Colouring::Symmetry)];
/// The layers that the explorer adds by itself, each unless the field of its name is `off`.
const AIDS: [(&str, Extra); 2] = [("magnifier", Extra::Magnifier), ("diagram", Extra::Diagram)];
const PACES: [(&str, bool); 2] = [("steps", false), ("landmarks", true)];
const FASTEST: f64 = 1000.0;

#[derive(Clone, Default, PartialEq)]
pub struct Style {
    pub layers: Vec<Extra>,
    pub look: Look,
    pub palette: Palette,
    pub line: LineWidth,
    /// If none is chosen, the view's usual one stands in.
    pub colouring: Option<Colouring>,
    /// Those of [`AIDS`] that are not switched off.
    pub aids: Vec<Extra>,
    /// If it is not chosen, the explorer stops in the first step of each kind, and a figure in none.
    pub beats: Option<Beats>,
    /// If it is not chosen, only presenting goes by the landmarks.
    pub goes_by_landmarks: Option<bool>,
    pub turn: Option<(f64, f64)>,
    /// The first step that can be reached, and the last.
    pub range: (u64, Option<u64>),
}

#[derive(Clone, Copy)]
pub enum Restyle {
    Layer(Extra, bool),
    Look(Look),
    Palette(Palette),
    Line(LineWidth),
    Colouring(Option<Colouring>),
    Aid(Extra, bool),
    Beats(Option<Beats>),
    GoByLandmarks(Option<bool>),
}

impl Style {
    pub fn read(fields: &Fields) -> Result<Self> {
        check_playing(fields)?;
        let layers = fields.text("layers").map_or(USUAL_LAYERS, |text| text);
        let layers = listed(layers).map(|word| choose("layers", "layer", word, &Extra::NAMED));
        let mut aids = Vec::new();
        for (name, aid) in AIDS {
            let is_on = fields.choice(name, &[("on", true), ("off", false)])?.unwrap_or(true);
            aids.extend(is_on.then_some(aid));
        }
        Ok(Self {
            aids,
            goes_by_landmarks: fields.choice("pace", &PACES)?,
            beats: fields.choice("beats", &Beats::NAMED)?,
            layers: layers.collect::<Result<_>>()?,
            look: fields.choice("look", &LOOKS)?.unwrap_or_default(),
            palette: fields.choice("palette", &Palette::NAMED)?.unwrap_or_default(),
            line: fields.choice("line", &LineWidth::NAMED)?.unwrap_or_default(),
            colouring: fields.choice("colouring", &COLOURINGS)?,
            turn: fields.get("turn").map(read_turn).transpose()?,
            range: fields.get("range").map(read_range).transpose()?.unwrap_or_default(),
        })
    }

    pub fn shows(&self, layer: Extra) -> bool {
        self.layers.contains(&layer)
    }

    pub fn restyle(&self, change: Restyle, fields: &mut Fields) {
        match change {
            Restyle::Layer(layer, is_on) => {
                let others = self.layers.iter().copied().filter(|&own| own != layer);
                fields.set("layers", Some(layers_text(others.chain(is_on.then_some(layer)))));
            }
            Restyle::Look(look) => fields.set("look", Some(name_of(&LOOKS, look))),
            Restyle::Palette(own) => fields.set("palette", Some(name_of(&Palette::NAMED, own))),
            Restyle::Line(own) => fields.set("line", Some(name_of(&LineWidth::NAMED, own))),
            Restyle::Colouring(colouring) => {
                fields.set("colouring", colouring.map(|own| name_of(&COLOURINGS, own)));
            }
            Restyle::Aid(aid, is_on) => {
                self.restyle(Restyle::Layer(aid, false), fields);
                fields.set(name_of(&AIDS, aid), (!is_on).then_some("off"));
            }
            Restyle::GoByLandmarks(pace) => {
                fields.set("pace", pace.map(|own| name_of(&PACES, own)))
            }
            Restyle::Beats(beats) => {
                fields.set("beats", beats.map(|own| name_of(&Beats::NAMED, own)))
            }
        }
    }
}

pub fn layers_text(layers: impl IntoIterator<Item = Extra>) -> String {
    spaced(layers, |layer| name_of(&Extra::NAMED, layer).into()).unwrap_or_default()
}

fn listed(text: &str) -> impl Iterator<Item = &str> {
    text.split(|mark: char| mark.is_whitespace() || mark == ',').filter(|word| !word.is_empty())
}

/// The shell follows these fields by itself, since it needs them before the core has started.
fn check_playing(fields: &Fields) -> Result<()> {
    let check = |field: &str, noun: &str, choices: &str| {
        let choices: Vec<_> = listed(choices).map(|word| (word, ())).collect();
        let mut words = listed(fields.get(field).unwrap_or_default());
        words.try_for_each(|word| choose(field, noun, word, &choices))
    };
    check("theme", "theme", "auto light dark")?;
    check("controls", "control", CONTROLS)?;
    check("loading", "way of loading", "lazy eager")?;
    let is_speed = |speed: f64| speed > 0.0 && speed <= FASTEST;
    if fields.get("speed").is_some_and(|text| !finite_number(text).is_some_and(is_speed)) {
        let message = "“speed” must be a number above 0 and at most 1,000, such as 2.";
        return Err(Error::bad_option("speed", message));
    }
    read_beat(fields)?;
    read_step(fields).map(drop)
}

/// A step past either end stops there, so any number will do.
pub fn read_step(fields: &Fields) -> Result<Option<u64>> {
    let step = |text: &str| match text.trim().parse::<f64>() {
        Ok(step) if !step.is_nan() => Ok(step as u64),
        _ => Err(Error::bad_option("step", "“step” must be a whole number from 0.")),
    };
    fields.get("step").map(step).transpose()
}

pub fn read_beat(fields: &Fields) -> Result<Option<Beat>> {
    fields.choice("beat", &Beat::NAMED)
}
