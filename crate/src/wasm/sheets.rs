//! Plates, atlases and the gallery: the timelines that no request for one board leads to.

use super::boards::board_for;
use super::timeline::TimelineHandle;
use super::{from_js, to_js};
use crate::error::{Error, Result};
use crate::find::solve::atlas::{Atlas, Question};
use crate::timelines::atlas::Grid;
use crate::timelines::gallery::{self, Entry, Exhibit};
use crate::timelines::plate::{self, PLATES, Plate};
use crate::words::quoted;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The name and the title of each.
#[derive(Serialize, Tsify)]
pub struct PlateList(Vec<(String, String)>);

#[wasm_bindgen]
pub fn plates() -> Ts<PlateList> {
    to_js(&PlateList(PLATES.iter().map(|plate| (plate.0.into(), plate.1.into())).collect()))
}

#[derive(Serialize, Tsify)]
pub struct ExhibitRecord {
    name: &'static str,
    title: &'static str,
    detail: &'static str,
    /// Its numbers, as a text to check.
    grid: String,
}

#[derive(Serialize, Tsify)]
pub struct ExhibitList(Vec<ExhibitRecord>);

#[wasm_bindgen]
pub fn exhibits() -> Ts<ExhibitList> {
    let record =
        |Entry { name, title, detail, grid, .. }| ExhibitRecord { name, title, detail, grid };
    to_js(&ExhibitList(gallery::entries().map(record).collect()))
}

#[derive(Deserialize, Tsify)]
pub struct AtlasRecord {
    /// The largest board.
    board: String,
    #[tsify(optional)]
    leaper: Option<String>,
    #[tsify(type = "\"closed\" | \"open\" | \"crosspatch\"")]
    question: String,
    effort: f64,
    /// As the job `atlas` gave them.
    verdicts: Vec<String>,
}

impl AtlasRecord {
    pub fn read(self) -> Result<Atlas> {
        let question = match self.question.as_str() {
            "crosspatch" => Question::Crosspatch,
            "open" => Question::Open,
            _ => Question::Closed,
        };
        Atlas::new(board_for(&self.board, self.leaper)?, question, self.effort, self.verdicts)
    }
}

#[wasm_bindgen(js_name = atlasSize)]
pub fn atlas_size(atlas: &Ts<AtlasRecord>) -> Result<usize> {
    Ok(from_js(atlas)?.read()?.sizes.len())
}

#[wasm_bindgen(js_name = atlasCsv)]
pub fn atlas_csv(atlas: &Ts<AtlasRecord>) -> Result<String> {
    Ok(from_js(atlas)?.read()?.csv())
}

/// The text of the board in a cell, which is given as `5x6`.
#[wasm_bindgen(js_name = atlasBoard)]
pub fn atlas_board(atlas: &Ts<AtlasRecord>, cell: &str) -> Result<String> {
    let atlas = from_js(atlas)?.read()?;
    match atlas.sizes.iter().find(|size| format!("{}x{}", size.row, size.column) == cell) {
        Some(&size) => Ok(atlas.board(size).to_string()),
        None => Err(Error::bad_option(
            "cell",
            format!("This atlas has no cell {}. Give its rows and columns, as 5x6.", quoted(cell)),
        )),
    }
}

impl TimelineHandle {
    pub(super) fn of_plate(plate: Plate) -> Self {
        Self::new(&plate.sheet(), plate)
    }
}

#[wasm_bindgen(js_class = Timeline)]
impl TimelineHandle {
    pub fn plate(name: &str, board: &str) -> Result<Self> {
        plate::named(name, board).map(Self::of_plate)
    }

    pub fn exhibit(name: &str) -> Result<Self> {
        let exhibit = Exhibit::named(name)?;
        Ok(Self::new(&exhibit.board.clone(), exhibit))
    }

    pub fn atlas(atlas: &Ts<AtlasRecord>) -> Result<Self> {
        let grid = Grid::new(from_js(atlas)?.read()?);
        Ok(Self::new(&grid.sheet(), grid))
    }
}
