import { ORDER } from "./moves.js";

/** What a textbook's search of the chessboard prints, until it is about this long. */
export function searchLog(bytes) {
  const lines = [];
  const used = new Set();
  function visit(row, column) {
    if (Math.min(row, column) < 0 || Math.max(row, column) > 7 || used.has(8 * row + column))
      return false;
    if (10 * lines.push(`enter ${row} ${column}\n`) >= bytes) return true;
    used.add(8 * row + column);
    if (ORDER.some(([down, across]) => visit(row + down, column + across))) return true;
    used.delete(8 * row + column);
    lines.push(`leave ${row} ${column}\n`);
    return false;
  }
  visit(0, 0);
  return lines.join("");
}
