//! The controls that change how the picture is drawn, and nothing of what it shows.

use crate::draw::{Beats, Colouring, Extra, LineWidth, Look, Palette};
use crate::model::geometry::Leaper;
use crate::page::controls::{
    Arrangement, Control, Icon, button, checkbox, controls, hint, labelled, layout, menu, quiet,
    switch,
};
use crate::page::event::Event;
use crate::page::fields::name_of;
use crate::page::presentation::{Presentation, Transport};
use crate::page::style::Restyle;
use crate::page::view::Context;

const HIGHLIGHTS: [(&str, Extra); 9] = [
    ("Blocks", Extra::Blocks),
    ("Corner moves", Extra::Corners),
    ("Numbers", Extra::Numbers),
    ("Crosses", Extra::Crosses),
    ("Red graph", Extra::RedGraph),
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

const PALETTES: [(&str, &str, Palette); 4] = [
    ("rainbow", "Rainbow", Palette::Rainbow),
    ("sea", "Sea", Palette::Sea),
    ("fire", "Fire", Palette::Fire),
    ("forest", "Forest", Palette::Forest),
];
const WIDTHS: [(&str, LineWidth); 3] =
    [("Thin", LineWidth::Thin), ("Usual", LineWidth::Usual), ("Thick", LineWidth::Thick)];
const BEATS: [(&str, Beats); 3] =
    [("First", Beats::First), ("All", Beats::All), ("None", Beats::None)];

fn layer_box(label: &str, layer: Extra, context: &Context) -> Control {
    checkbox(label, context.style.shows(layer), move |is_on| {
        Event::Restyle(Restyle::Layer(layer, is_on))
    })
}

/// It stands over the board. The red graph is drawn with the crosses, so it goes when they do.
pub fn crosses_box(context: &Context) -> Control {
    let is_on = context.style.shows(Extra::Crosses) || context.style.shows(Extra::RedGraph);
    checkbox("Crosses", is_on, |is_on| {
        let layers = [(Extra::Crosses, is_on), (Extra::RedGraph, false)];
        Event::Several(
            layers.map(|(layer, is_on)| Event::Restyle(Restyle::Layer(layer, is_on))).into(),
        )
    })
}

/// What leads on from the crosses, while they are shown on a knight's board.
pub fn crosses_group(context: &Context) -> Option<Control> {
    let has_red_graph = context.style.shows(Extra::RedGraph);
    let board = &context.presentation?.board;
    if !(has_red_graph || context.style.shows(Extra::Crosses)) || board.leaper() != Leaper::KNIGHT {
        return None;
    }
    let theorem = Event::OpenAfresh("crosses");
    let children = controls![
        layout(Arrangement::Boxes, [layer_box("Red graph", Extra::RedGraph, context)]),
        hint(if has_red_graph {
            "Where crosses crowd, their red edges link up. If every move were in a cross, they would close up into cycles."
        } else {
            "A cross’s midpoint lies on the side of a square. The red graph is those sides."
        }),
        quiet(button("Why never all of them?", theorem).icon(Icon::Book)),
    ];
    Some(context.group("Crosses", children))
}

fn beats_switch(context: &Context) -> Vec<Control> {
    if !context
        .presentation
        .is_some_and(|own| own.has_beats() && own.transport != Transport::Hidden)
    {
        return Vec::new();
    }
    let choose = |own| Event::Restyle(Restyle::Beats(Some(own).filter(|&own| own != Beats::First)));
    vec![
        labelled("Beats", switch("Beats", &BEATS, Some(context.beats), choose)),
        hint(match context.beats {
            Beats::First => "Forward stops inside the first step of each kind.",
            Beats::All => "Forward stops inside every step.",
            _ => "Forward makes each step in one go.",
        }),
    ]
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

pub fn style_group(finish: Option<Event>, has_images: bool, context: &Context) -> Control {
    let note = if finish.is_some() { name_of(&LOOKS, context.style.look) } else { "" };
    context.folded("Style", note, style_controls(finish, has_images, context))
}

/// Only a finished picture has a look. `finish` is the event that brings one on show, if there is one.
pub fn style_controls(finish: Option<Event>, has_images: bool, context: &Context) -> Vec<Control> {
    let mut controls = finish.map(|finish| looks(&finish, has_images, context)).unwrap_or_default();
    controls.extend(beats_switch(context));
    controls.push(board_boxes(context));
    controls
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
    let also = finish.clone();
    let choose_palette =
        move |own| Event::Several(vec![Event::Restyle(Restyle::Palette(own)), also.clone()]);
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
        labelled(
            "Width",
            switch("Width", &WIDTHS, Some(context.style.line), |own| finishing(Restyle::Line(own)))
        ),
        labelled("Palette", menu("Palette", &PALETTES, &context.style.palette, choose_palette)),
    ]
}

fn board_boxes(context: &Context) -> Control {
    let style = context.style;
    // A game or an editor has no lens, which would lie over what is about to be chosen.
    let has_steps = context
        .presentation
        .is_none_or(|own| own.last_step() > 0 && own.transport != Transport::Hidden);
    let has_beats = context.presentation.is_some_and(Presentation::has_beats);
    let aid_box = |label, aid| {
        let is_on = style.aids.contains(&aid) || style.shows(aid);
        checkbox(label, is_on, move |is_on| Event::Restyle(Restyle::Aid(aid, is_on)))
    };
    let squares = |is_on: bool| Event::Restyle(Restyle::Layer(Extra::NoSquares, !is_on));
    let boxes = controls![
        checkbox("Squares", !style.shows(Extra::NoSquares), squares),
        layer_box("Coordinates", Extra::Coordinates, context),
        has_steps.then(|| aid_box("Magnifier", Extra::Magnifier)),
        has_beats.then(|| aid_box("Diagram", Extra::Diagram)),
    ];
    layout(Arrangement::Boxes, boxes)
}
