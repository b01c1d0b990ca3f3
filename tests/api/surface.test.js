// What programs may rely on. A name here is kept in every later release, so add one with care.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as api from "knightweave";
import { knightweave } from "./command.js";

const REQUEST = "leaper kind from to moves numbers symmetry";
const FIGURE =
  "step range layers look colouring palette line turn theme window title notes no-caption";
const FLAGS = {
  tour: `${REQUEST} aim method seed cover effort format view ${FIGURE} beat beats`,
  longest: `leaper kind from seed effort format view ${FIGURE}`,
  verify: "board leaper reading kind from to format",
  count: `${REQUEST} directed classes format`,
  tours: `${REQUEST} directed classes random seed format`,
  proof: "leaper kind from to moves symmetry effort format",
  crosspatch: `pattern seed format ${FIGURE}`,
  backtrack: `leaper kind from seed rule score ties undo limit directions all format ${FIGURE}`,
  puzzle: "leaper seed difficulty solution format theme title",
  worksheets: "students leaper difficulty seed title",
  board: "format layers leaper theme title",
  serve: "port",
};

const names = (object) => Object.keys(object).sort().join(" ");

test("the package exports these names and no others", async () => {
  const [answer, patterns] = [
    await api.solve({ board: "6x6" }),
    await api.crosspatch({ board: "4x4" }),
  ];
  const [report] = await api.verify(answer.tour.format("grid"));
  assert.equal(
    names(api),
    "backtrack census count crosspatch figure longest puzzle solve tours verify",
  );
  assert.equal(names(answer), "board columns method pieces rows size status steps tour");
  assert.equal(
    names(answer.tour),
    "closed crosses format length links numberAt redGraph squareAt squares statistics verifiedBy",
  );
  assert.equal(
    names(report),
    "assumptions blanks board columns faults features leftOut line mend notation reading readings rows span unread verdict",
  );
  assert.equal(names(await api.census({ board: "3x10" })), "at board count random");
  assert.equal(names(await api.longest({ board: "5x5" })), "bound leftOut optimal tour");
  assert.equal(names(patterns), "at board classes count random");
  assert.equal(
    names(await patterns.at(0n)),
    "code crosses cycles loops moves redEdges symmetry vertices",
  );
});

test("the command has these flags and no others", () => {
  for (const [name, flags] of Object.entries(FLAGS))
    assert.equal(
      knightweave([name, "--help"])
        .stdout.match(/(?<=^ {2}--)\S+/gm)
        .join(" "),
      flags,
    );
});
