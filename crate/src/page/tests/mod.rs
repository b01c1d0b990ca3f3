//! The page, used as a person would use it, with no browser.

mod beats;
mod building;
mod checking;
mod counting;
mod crosses;
mod editing;
mod figures;
mod games;
mod notes;
mod random;
mod searching;
mod sheets;
mod tabs;
mod talks;
mod visitor;
