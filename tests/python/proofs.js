// Prints, for the checker's tests, what many requests come to: a proof's file, or what a forger would claim.
import { solve } from "knightweave";

const LEAPS = {
  knight: [[1, 2]],
  camel: [[1, 3]],
  zebra: [[2, 3]],
  wazir: [[0, 1]],
  "0,3+2,2": [
    [0, 3],
    [2, 2],
  ],
};
const SURFACES = ["flat", "flat", "flat", "cylinder", "torus", "moebius", "klein"];

let state = 29;
function below(limit) {
  state = (state * 48271) % 2147483647;
  return state % limit;
}
const oneOf = (items) => items[below(items.length)];

function randomCase() {
  const [rows, columns, surface] = [3 + below(4), 3 + below(5), oneOf(SURFACES)];
  const leaper = below(3) ? "knight" : oneOf(Object.keys(LEAPS));
  const symmetry = below(4) ? undefined : oneOf(["half-turn", "mirror", "quarter-turn"]);
  const place = () => [1 + below(rows), 1 + below(columns)];
  const holes = Array.from({ length: below(symmetry ? 2 : 6) }, place);
  const isHole = (square) => holes.some((hole) => String(hole) === String(square));
  const closed = below(2) === 0;
  const ends = closed ? [] : Array.from({ length: below(3) }, place);
  const draw = (_, row) =>
    Array.from({ length: columns }, (_, column) => (isHole([row + 1, column + 1]) ? "." : "#"));
  const squares = Array.from({ length: rows }, draw).map((row) => row.join(""));
  const shape = `${surface === "flat" ? "" : `${surface}:`}${rows}x${columns}`;
  const board = [shape, ...holes.map(String)].join("-");
  const [from, to] = ends;
  return {
    request: { board, leaper, kind: closed ? "closed" : "open", from, to, symmetry, effort: 0.02 },
    claim: { squares, surface, leaps: LEAPS[leaper], closed, ends, moves: [], symmetry },
  };
}

const CHOSEN = [
  { board: "8x8", leaper: "giraffe", kind: "open" },
  { board: "ring:8x8:2", kind: "open" },
  { board: "4x1000" },
  { board: "4x8" },
  { board: "3x8" },
  { board: "4x4", kind: "open" },
  { board: "8x8", symmetry: "quarter-turn" },
  {
    board: "6x6",
    moves: [
      ["c2", "e1"],
      ["c2", "e3"],
    ],
  },
];

const answers = [];
const cases = [
  ...CHOSEN.map((request) => ({ request })),
  ...Array.from({ length: 2500 }, randomCase),
];
for (const { request, claim } of cases) {
  const answer = await solve(request).catch((error) => {
    if (!["bad-square", "bad-option"].includes(error.code)) throw error;
  });
  if (!answer) continue;
  const { status, reason, rows, columns } = answer;
  const file = reason && reason.kind !== "search" ? JSON.parse(reason.format("json")) : undefined;
  answers.push({ request, claim, status, frame: [rows, columns], kind: reason?.kind, file });
}
console.log(JSON.stringify(answers));
