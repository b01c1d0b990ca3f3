export function disc(diameter) {
  const radius = diameter / 2;
  const row = (_, y) =>
    Array.from({ length: diameter }, (_, x) =>
      Math.hypot(x + 0.5 - radius, y + 0.5 - radius) <= radius ? "#" : ".",
    ).join("");
  return Array.from({ length: diameter }, row).join("/");
}

/** A square board with 3% of its squares missing, equally many of each colour. */
export function holed(side, seed) {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const rows = Array.from({ length: side }, () => Array(side).fill("#"));
  for (let holes = 0; holes < 2 * Math.round(side * side * 0.015); ) {
    const [row, column] = [below(side), below(side)];
    if ((row + column + holes) % 2 || rows[row][column] === ".") continue;
    rows[row][column] = ".";
    holes++;
  }
  return rows.map((row) => row.join("")).join("/");
}
