import { readFileSync } from "node:fs";

/** The rows of a file of tab-separated values, each as an object with the fields of the heading. */
export function rowsIn(file) {
  const lines = readFileSync(file, "utf8").trim().split(/\r?\n/);
  const [fields, ...rows] = lines.map((line) => line.split("\t"));
  return rows.map((row) => Object.fromEntries(fields.map((field, index) => [field, row[index]])));
}

export const fixture = (name) => rowsIn(new URL(`fixtures/${name}.tsv`, import.meta.url));
