import { boardView } from "./board.js";
import { checkView } from "./check.js";
import { crosspatchView } from "./crosspatch.js";
import { playView } from "./play.js";
import { tourView } from "./tour.js";
import type { View } from "./view.js";

/** What each value of the `view` attribute shows. */
export const VIEWS: Record<string, View> = {
  merges: tourView,
  walk: tourView,
  tour: tourView,
  proof: tourView,
  board: boardView,
  crosspatch: crosspatchView,
  check: checkView,
  play: playView,
};
