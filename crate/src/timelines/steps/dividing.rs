//! Step 0: the bare board, its division into parts, and then the moves in each.

use super::Steps;
use crate::draw::{Beat, Caption, Extra, Ink, Role, Scene, Shot, Stop, between, board, moves};
use crate::model::board::Board;
use crate::model::geometry::{Links, Rect, Square, at};
use crate::model::plan::Plan;
use crate::words::counted;

pub const STOPS: [Stop; 3] =
    [Stop::at(Beat::Board, "Board"), Stop::at(Beat::Divide, "Divide"), Stop::rest("Tour each")];
const DIVIDED: f32 = Beat::Divide.phase();
/// How strongly a part is filled with the colour that its moves will have.
const FILL: f32 = 0.2;
/// A block's size is written in it if its shorter side has this many pixels.
const LABELLED_FROM: f32 = 40.0;

/// How much of the moves is drawn, from 0 to 1.
pub fn arrival(shot: &Shot) -> f32 {
    if shot.step == 0 { shot.progress(DIVIDED, 1.0) } else { 1.0 }
}

/// Whether the division has hardly begun.
pub fn is_bare(shot: &Shot) -> bool {
    shot.step == 0 && shot.phase < DIVIDED / 2.0
}

pub fn board_caption(board: &Board, is_closed: bool) -> Caption {
    let task = if is_closed { "once each, and come home" } else { "once each" };
    Caption::plain(format!("The {} is to visit these ", board.leaper().name()))
        .bold(counted(board.size(), "square"))
        .say(format!(" {task}."))
}

/// Each loop or path is drawn as far as a share of its length.
pub fn draw_arriving(scene: &mut Scene, links: &Links, share: f32, ink: &dyn Fn(Square) -> Ink) {
    for strand in links.strands().iter().filter(|_| share > 0.0) {
        let reach = share * strand.moves().count() as f32;
        for (index, leap) in strand.moves().enumerate().take(reach.ceil() as usize) {
            // A part of a move would be a shape of its own among the thousands that are alike.
            let part = if scene.will_be_flattened() { 1.0 } else { reach - index as f32 };
            scene.layer(Role::Move, ink(leap.0)).start_of(leap, part.min(1.0));
        }
    }
}

impl Steps<'_> {
    /// Step 0 before it is at rest. The regions come first, then the blocks, and then their colours.
    pub fn draw_dividing(&self, shot: &Shot, scene: &mut Scene) {
        let window = scene.window();
        let patch = self.plan.patch(0, window);
        let (parted, blocked) = (shot.progress(0.0, 0.25), shot.progress(0.1, 0.4));
        let staying = 1.0 - arrival(shot);
        let lines = if shot.shows(Extra::Blocks) { 1.0 } else { staying };
        moves::regions(scene, &patch, parted * lines);
        board::borders(scene, Role::Seam, blocked * lines, window, |one, other| {
            patch.block(one).zip(patch.block(other)).is_some_and(|(one, other)| one != other)
        });
        let filling = shot.progress(0.25, DIVIDED) * staying;
        let ink = |square| {
            let tint = patch.tint(square).filter(|_| (self.is_shown)(square))?;
            Some(self.inking.ink(square, Some(tint)))
        };
        for row in window.top..window.bottom {
            let squares: Vec<_> =
                (window.left..window.right).map(|column| at(row, column)).collect();
            for run in squares.chunk_by(|&one, &other| ink(one) == ink(other)) {
                if let Some(ink) = ink(run[0]) {
                    let cover = Rect::new(run[0], 1, run.len() as i32);
                    scene.faded(Role::Region, ink, FILL * filling).cover(cover);
                }
            }
        }
        if let Plan::Tiled(tiling) = self.plan {
            for (block, tint) in tiling.blocks(0, window) {
                self.label_block(block, Ink::Loop(tint), filling, scene);
            }
        }
        if staying < 1.0 {
            self.draw_strands(&Shot { extras: &[], ..*shot }, scene);
        }
    }

    /// The corner of an L is no rectangle, so its size would mislead.
    fn label_block(&self, block: Rect, ink: Ink, opacity: f32, scene: &mut Scene) {
        let side = block.rows().min(block.columns()) as f32 * scene.scale();
        let is_rectangle = || {
            let patch = self.plan.patch(0, block);
            block.squares().all(|square| patch.block(square) == patch.block(block.corner()))
        };
        if side < LABELLED_FROM || !is_rectangle() {
            return;
        }
        let ends = [block.corner(), block.last()].map(|square| scene.camera.centre(square));
        let size = (1.3 * scene.scale()).clamp(13.0, 26.0);
        let labels = scene.faded(Role::Label, ink, opacity);
        labels.size = size;
        let text = format!("{}×{}", block.rows(), block.columns());
        labels.text(between(ends[0], ends[1], 0.5), text);
    }
}
