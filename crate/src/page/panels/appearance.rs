//! The controls that change how the picture is drawn, and nothing of what it shows.

use crate::draw::{Colouring, Extra, Look};
use crate::page::controls::{
    Arrangement, Control, checkbox, controls, hint, labelled, layout, switch,
};
use crate::page::event::Event;
use crate::page::fields::name_of;
use crate::page::presentation::Transport;
use crate::page::style::Restyle;
use crate::page::view::Context;

const HIGHLIGHTS: [(&str, Extra); 8] = [
    ("Blocks", Extra::Blocks),
    ("Corner moves", Extra::Corners),
    ("Numbers", Extra::Numbers),
    ("Crosses", Extra::Crosses),
    ("Start map", Extra::Starts),
    ("Onward counts", Extra::Counts),
    ("Every move", Extra::Graph),
    ("Heat map", Extra::Heat),
];
const LOOKS: [(&str, Look); 3] =
    [("Plain", Look::Plain), ("Woven", Look::Woven), ("Mosaic", Look::Mosaic)];
const COLOURINGS: [(&str, Colouring); 3] = [
    ("Plain", Colouring::Plain),
    ("By order", Colouring::Order),
    ("By image", Colouring::Symmetry),
];

fn layer_box(label: &str, layer: Extra, context: &Context) -> Control {
    checkbox(label, context.style.shows(layer), move |is_on| {
        Event::Restyle(Restyle::Layer(layer, is_on))
    })
}

/// A box for each layer, and a word on those that are on and need one.
pub fn highlights(layers: &[Extra], context: &Context) -> Vec<Control> {
    let is_on = |layer| layers.contains(&layer) && context.style.shows(layer);
    let boxes = layers.iter().map(|&layer| layer_box(name_of(&HIGHLIGHTS, layer), layer, context));
    controls![
        layout(Arrangement::Boxes, boxes),
        is_on(Extra::Counts).then(|| hint(
            "Warnsdorff’s rule: take a move with the fewest ways on. It often works, but not always."
        )),
        is_on(Extra::Graph).then(|| hint("A square’s blue number is its degree: how many moves it has.")),
    ]
}

pub fn highlight_group(layers: &[Extra], context: &Context) -> Control {
    context.group("Highlight", highlights(layers, context))
}

/// Only a finished picture has a look. `finish` is the event that brings one on show, if there is one.
pub fn style_group(finish: Option<Event>, has_images: bool, context: &Context) -> Control {
    let note = if finish.is_some() { name_of(&LOOKS, context.style.look) } else { "" };
    let mut children = finish.map(|finish| looks(&finish, has_images, context)).unwrap_or_default();
    children.push(board_boxes(context));
    context.folded("Style", note, children)
}

/// The same for a dialog, which keeps to the step on show.
pub fn restyling(context: &Context, is_finished: bool) -> Vec<Control> {
    let mut children =
        if is_finished { looks(&Event::Nothing, false, context) } else { Vec::new() };
    children.push(board_boxes(context));
    children
}

fn looks(finish: &Event, has_images: bool, context: &Context) -> Vec<Control> {
    let look = context.style.look;
    let finishing = |change| Event::Several(vec![Event::Restyle(change), finish.clone()]);
    let has_looks = look != Look::Plain
        || context.presentation.is_none_or(|own| Look::Woven.check(&own.board).is_ok());
    let colourings =
        &COLOURINGS[..if has_images || context.colouring == Colouring::Symmetry { 3 } else { 2 }];
    let line = switch("Line", colourings, Some(context.colouring), |own| {
        finishing(Restyle::Colouring(Some(own)))
    });
    controls![
        has_looks.then(|| labelled(
            "Look",
            switch("Look", &LOOKS, Some(look), |own| finishing(Restyle::Look(own)))
        )),
        labelled("Line", line),
    ]
}

fn board_boxes(context: &Context) -> Control {
    let style = context.style;
    // A game or an editor has no lens, which would lie over what is about to be chosen.
    let has_steps = context
        .presentation
        .is_none_or(|own| own.last_step() > 0 && own.transport != Transport::Hidden);
    let has_lens = style.has_magnifier || style.shows(Extra::Magnifier);
    let squares = |is_on: bool| Event::Restyle(Restyle::Layer(Extra::NoSquares, !is_on));
    let boxes = controls![
        checkbox("Squares", !style.shows(Extra::NoSquares), squares),
        layer_box("Coordinates", Extra::Coordinates, context),
        has_steps.then(|| checkbox("Magnifier", has_lens, |is_on| Event::Restyle(
            Restyle::Magnifier(is_on)
        ))),
    ];
    layout(Arrangement::Boxes, boxes)
}
