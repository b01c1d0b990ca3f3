// The aims on the largest board. The targets beat the 9.25n turns and 12n crossings of Besa and others.
import { reportAims } from "./aiming.js";

console.log("\nAims on the largest board");
await reportAims("1000x1000", [9249, 11_999], { seeds: [0] });
