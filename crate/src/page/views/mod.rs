//! The views. Each is one module, and one line of [`VIEWS`].

mod atlas;
mod backtrack;
mod bare;
mod build;
mod check;
mod counting;
mod crosspatch;
mod edit;
mod gallery;
mod plate;
mod play;
mod puzzle;

pub use build::tracing_of;

use super::any_view::Listed;
use super::fields::given::MAX_SAFE_INTEGER;
use super::fields::{Fields, choose};
use super::view::{State, Tab};
use crate::error::Result;

/// The first has any fields that name no view.
pub static VIEWS: &[Listed] = &[
    Listed::of::<build::Build>(),
    Listed::of::<bare::Bare>(),
    Listed::of::<crosspatch::Crosspatch>(),
    Listed::of::<check::Check>(),
    Listed::of::<play::Play>(),
    Listed::of::<puzzle::Puzzle>(),
    Listed::of::<backtrack::Backtrack>(),
    Listed::of::<backtrack::Replay>(),
    Listed::of::<counting::Counting>(),
    Listed::of::<atlas::AtlasView>(),
    Listed::of::<plate::Plates>(),
    Listed::of::<edit::Edit>(),
    Listed::of::<gallery::GalleryView>(),
];

/// The board of a link that names none.
pub const USUAL_BOARD: &str = "12x18";
/// Only a view that finds its tour by the whole request can heed these.
const WISHES: [&str; 4] = ["symmetry", "aim", "numbers", "longest"];

fn next_seed(seed: u64) -> u64 {
    seed % MAX_SAFE_INTEGER + 1
}

fn view_of(fields: &Fields) -> Result<&'static Listed> {
    if let Some(view) = VIEWS.iter().find(|view| (view.about.claims)(fields)) {
        return Ok(view);
    }
    let names =
        VIEWS.iter().flat_map(|view| view.about.names.iter().map(move |&name| (name, view)));
    let named =
        fields.get("view").map(|name| choose("view", "view", name, &names.collect::<Vec<_>>()));
    named.unwrap_or(Ok(&VIEWS[0]))
}

pub fn read(fields: &Fields) -> Result<State> {
    (view_of(fields)?.read)(fields)
}

pub fn tab_of(fields: &Fields) -> &'static Tab {
    view_of(fields).unwrap_or(&VIEWS[0]).about.tab
}
