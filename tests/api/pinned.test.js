// A link names a request, not a tour. These digests hold each method to the tour it gives today.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { solve } from "knightweave";

const pinned = JSON.parse(readFileSync(new URL("../fixtures/pinned.json", import.meta.url)));

for (const { request, digest } of pinned) {
  test(`${JSON.stringify(request)} gives the tour it always has`, async () => {
    const { tour, steps } = await solve(request);
    const moves = JSON.stringify([...steps].map(({ removed, added }) => [removed, added]));
    assert.equal(
      createHash("sha256")
        .update(tour.format("pairs") + moves)
        .digest("hex")
        .slice(0, 16),
      digest,
    );
  });
}
