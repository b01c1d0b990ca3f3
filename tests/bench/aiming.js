// What an aim reaches at the default effort, recounted by plain geometry.
import assert from "node:assert/strict";
import { solve } from "knightweave";
import { measuresOf } from "../measures.js";
import { aimingAt, atMost, report } from "./measure.js";

const AIMS = ["fewest-turns", "fewest-crossings", "most-crosses"];

/**
 * `targets` are the most turns, the most crossings and the fewest crosses that have been reached.
 * `seconds` is the aim for one search.
 */
export async function reportAims(board, targets, { seeds, seconds }) {
  for (const [place, target] of targets.entries()) {
    const aim = AIMS[place];
    const shortfall = (measure, wanted) =>
      aim === "most-crosses" ? wanted - measure : measure - wanted;
    const measures = [];
    let [milliseconds, published] = [0, undefined];
    for (const seed of seeds) {
      const start = performance.now();
      const { tour, best } = await solve({ board, aim, seed });
      milliseconds += performance.now() - start;
      assert.equal(measuresOf(tour)[aim], best.measure);
      measures.push(best.measure);
      published = best.published;
    }
    const worst = (wanted) => Math.max(...measures.map((measure) => shortfall(measure, wanted)));
    report(
      `${board} ${aim}: ${measures.join(" ")}`,
      worst(target),
      `short of ${target}`,
      atMost(0),
    );
    if (published) {
      const against = `  against the published ${published.bound ? "upper bound" : "tour"}`;
      report(against, worst(published.measure), `short of ${published.measure}`, aimingAt(0));
    }
    report("  one search", milliseconds / 1000 / seeds.length, "s", seconds && aimingAt(seconds));
  }
}
