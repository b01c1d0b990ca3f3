//! Baskoro and Subanji, Lemma 5: a step board with even heights and no side under 6 has a tour.

use super::builder::Builder;
use super::rectangle::equation;
use super::{BASKORO, Built};

pub fn build(builder: &mut Builder, steps: &[(i32, i32)]) -> Option<Built> {
    if steps.iter().any(|&(rows, columns)| rows % 2 == 1 || rows.min(columns) < 6) {
        return None;
    }
    // The vertical merge needs only the left sides aligned, so bands may differ in length.
    let bands = steps.iter().flat_map(|&(rows, columns)| builder.bands(rows, columns)).collect();
    let outline = "Cut each step into bands and each band into blocks, and tour each block.";
    let longest = steps.iter().map(|step| step.1).max()?;
    let division = format!(
        "Lemma 1 cuts each step into bands, and each band into blocks.\nAlong the longest, {}.",
        equation(longest)
    );
    Some(Built::new(builder.merge_vertically(bands), BASKORO, division, outline))
}
