//! The toolbar and the panel round the explorer's figure.

use crate::draw::landmarks::FEW_STEPS;
use crate::error::Error;
use crate::page::Page;
use crate::page::controls::{
    Control, Entry, Field, Icon, Purpose, Tone, Voice, Widget, checkbox, words,
};
use crate::page::event::{Event, Refit};
use crate::page::fields::table::PANEL_NAMES;
use crate::page::panels::appearance;
use crate::page::presentation::Growth;
use crate::page::screen::Surround;
use crate::page::style::Restyle;
use crate::page::view::{Context, Panel, Tool};

/// A longer drawing would make the field slow, and nobody edits it there.
const LONGEST_SHOWN: usize = 20_000;
const EXAMPLES: &str = "8x12, torus 6x6, 7x7-d4";
const LONGEST_NAME: usize = 80;

/// A message with each field called by the name that the panel has for it.
pub fn in_panel_words(message: &str) -> String {
    let renamed = |message: String, (field, label): &(&str, &str)| {
        message.replace(&format!("“{field}”"), &format!("“{label}”"))
    };
    PANEL_NAMES.iter().fold(message.into(), renamed)
}

impl Page {
    pub(in crate::page) fn surround(&self, context: &Context) -> Option<Surround> {
        self.explorer.as_ref()?;
        let state = &self.stage.now.state;
        let tab = state.about().tab;
        let mut panel = state.panel(self.stage.found(), context);
        panel.groups.splice(..0, appearance::crosses_group(context).filter(|_| panel.has_crosses));
        panel.groups.splice(..0, self.handed_board_button());
        let presenting =
            if self.is_presenting() { self.layers_among(&panel.groups) } else { Vec::new() };
        panel.groups.extend(self.notes_group(context).into_iter().chain(self.draft.group(context)));
        Some(Surround {
            presenting,
            tab: tab.name,
            title: tab.label,
            under: tab.under,
            is_tall: tab.is_tall,
            board: self.board_field(&panel),
            history: self.history_buttons(&panel, context),
            restyling: appearance::restyling(context, panel.is_finished),
            is_picking: matches!(state.tool(), Tool::Pin { .. }) || self.pen().is_some(),
            warns_of_length: !self.stage.now.fields.has("text"),
            file_name: self.file_name(),
            verdict: self.verdict(panel.verdict),
            crosses: panel.has_crosses.then(|| appearance::crosses_box(context)),
            views: panel.views,
            are_views_idle: panel.are_views_idle,
            offers: panel.offers,
            panel: panel.groups,
        })
    }

    /// The boxes of a panel that switch a layer, and on a long timeline one for the landmarks.
    fn layers_among(&self, groups: &[Control]) -> Vec<Control> {
        let is_layer = |own: &&Control| {
            let is_box = matches!(own.widget, Widget::Checkbox { .. });
            is_box
                && own
                    .act
                    .as_ref()
                    .is_some_and(|act| matches!(act(&Entry::Truth(true)), Event::Restyle(_)))
        };
        let pace = |is_on: bool| Event::Restyle(Restyle::GoByLandmarks((!is_on).then_some(false)));
        let pace = (self.stage.reach().1 > FEW_STEPS)
            .then(|| checkbox("Skip routine steps", self.goes_by_landmarks(), pace));
        groups.iter().flat_map(Control::all).filter(is_layer).cloned().chain(pace).collect()
    }

    fn board_field(&self, panel: &Panel) -> Option<Control> {
        let example = panel.board_prompt.or(self.stage.now.state.board().map(|_| EXAMPLES))?;
        let text = self.stage.now.fields.text("board").cloned().unwrap_or_default();
        let name = panel.board_name.as_ref().filter(|_| self.stage.now.mistake.is_none());
        let field = match (name, text.len()) {
            (Some(name), _) => Field::new(Purpose::Board, "", name),
            (_, ..=LONGEST_SHOWN) => Field::new(Purpose::Board, text, example),
            _ => Field::new(Purpose::Board, "", "A large drawing"),
        };
        let is_about_board = |error: &Error| {
            error.code() != "bad-text" && error.field().is_none_or(|field| field == "board")
        };
        let is_wrong = self.stage.error().is_some_and(is_about_board);
        Some(
            Field { is_wrong, ..field }
                .control("Board", |text| Event::Board(text.into(), Refit::Afresh)),
        )
    }

    fn history_buttons(&self, panel: &Panel, context: &Context) -> Vec<Control> {
        let is_useful = panel.is_for_making || context.can_undo || context.can_redo;
        if !is_useful || (panel.has_own_undo && context.error.is_none()) {
            return Vec::new();
        }
        let [undo, redo] = context.undo_and_redo();
        vec![undo.icon(Icon::Undo).sign(""), redo.icon(Icon::Redo).sign("")]
    }

    fn verdict(&self, own: Vec<Control>) -> Vec<Control> {
        if let Some(pen) = self.pen() {
            return vec![words(Voice::Plain, pen.prompt()).icon(Icon::Pencil)];
        }
        let growth = self.stage.presentation().map(|presentation| presentation.growth);
        vec![match (self.stage.error(), self.stage.now.state.tool(), growth) {
            (Some(error), ..) => {
                words(Voice::Remark, in_panel_words(&error.to_string())).tone(Tone::Bad)
            }
            (_, Tool::Pin { is_last, .. }, _) => {
                let end = if is_last { "end" } else { "start" };
                words(Voice::Plain, format!("Choose the square to {end} on")).icon(Icon::MapPin)
            }
            (.., Some(Growth::Whole)) => return own,
            (.., Some(Growth::Improving)) => words(Voice::Plain, "Improving…").tone(Tone::Muted),
            _ => words(Voice::Waiting, "Working…").tone(Tone::Muted),
        }]
    }

    /// It says what is on show, such as `knightweave-ring-9x11-3`.
    fn file_name(&self) -> String {
        let presentation = self.stage.presentation();
        let name = presentation.and_then(|own| own.name.clone()).or_else(|| {
            let board = presentation.filter(|own| !own.timeline.is_sheet()).map(|own| &own.board);
            crate::page::boards::short_text(board.or(self.stage.now.state.board())?)
        });
        let name = name.filter(|name| name.len() <= LONGEST_NAME).unwrap_or_else(|| "board".into());
        let is_between = |mark: char| !mark.is_ascii_alphanumeric() && mark != '_';
        let parts: Vec<_> = name.split(is_between).filter(|part| !part.is_empty()).collect();
        format!("knightweave-{}", parts.join("-"))
    }
}
