//! A search's state as the fields of a link, and what it keeps beside them.

use super::Backtrack;
use super::mode::{MODES, Mode};
use crate::error::{Error, Result};
use crate::model::board::Board;
use crate::page::fields::{Call, Fields, unless_first};
use crate::page::view::Aside;
use crate::page::views::WISHES;

/// The board that is searched on leaving a plot that a link has opened.
const USUAL_SIDE: i32 = 8;

impl Backtrack {
    pub(super) fn from_fields(fields: &Fields) -> Result<Self> {
        fields.refuse(&WISHES, "This view")?;
        let mode = fields.choice("mode", &MODES)?.unwrap_or(Mode::Steps);
        fields.refuse(&["to", "moves", "method", "cover"], "This search")?;
        let settled: Vec<_> =
            mode.settles().iter().copied().filter(|&name| name != "limit").collect();
        fields.refuse(&settled, "This search")?;
        let board = fields.board()?;
        let mut view = Self {
            mode,
            is_picking: fields.has("pick"),
            ..Self::new(fields.query(board.clone(), Call::Backtrack)?)
        };
        if mode.is_survey() {
            view.runs = view.query.limit.take();
        }
        if mode == Mode::Sizes {
            view.effort = fields.request(board.clone(), &["effort"])?.effort;
            view.query.request.board =
                Board::rectangle(USUAL_SIDE, USUAL_SIDE).with_leaper(board.leaper());
            view.plotted = board;
        } else if mode == Mode::Starts {
            view.cell =
                fields.get("cell").map(|name| board.parse_square(name, "cell")).transpose()?;
        }
        let step = || {
            fields
                .whole("index", 0)
                .map_err(|_| Error::bad_option("index", "“index” must be a step of the search."))
        };
        view.doomed_step = match fields.get("mode") {
            Some("why") => Some(step()?.unwrap_or(0)),
            _ if view.cell.is_some() => step()?,
            _ => None,
        };
        view.is_picking &= mode == Mode::Steps;
        Ok(view)
    }

    pub(super) fn to_fields(&self) -> Fields {
        let mut query = self.in_force();
        if self.mode.is_survey() {
            query.limit = self.runs;
        }
        if self.mode == Mode::Sizes {
            query.request.effort = self.effort;
        }
        let is_why = self.mode == Mode::Steps && self.doomed_step.is_some();
        (query.write().with("view", Some("backtrack")))
            .with("mode", if is_why { Some("why") } else { unless_first(&MODES, self.mode) })
            .with("cell", self.cell.map(|cell| query.request.board.square_name(cell)))
            .with("index", self.doomed_step.map(|step| step.to_string()))
            .with("pick", self.is_picking.then_some("from"))
    }

    /// The search as it would be in the mode Steps.
    pub(super) fn set_aside(&self) -> Aside {
        self.query.write().with("step", Some(self.step_left.to_string())).pairs()
    }

    pub(super) fn restore(&mut self, aside: &Aside) {
        let kept = Fields::of(aside.iter().cloned());
        let own = self.query.write();
        let is_hidden = |name: &str| {
            self.mode.settles().contains(&name) || (self.mode == Mode::Sizes && name == "board")
        };
        let whole = own
            .only(|field| !is_hidden(field.name))
            .overlaid(kept.only(|field| is_hidden(field.name)));
        // What was set aside for another search has no bearing on this one.
        if whole == kept.only(|field| field.name != "step")
            && let Ok(query) = whole.board().and_then(|board| whole.query(board, Call::Backtrack))
        {
            self.query = query;
            self.step_left = kept.whole("step", 0).ok().flatten().unwrap_or(0);
        }
    }
}
