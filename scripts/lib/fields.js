// Writes the TypeScript that follows from the core's tables of fields.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

/**
 * @typedef {{ name: string, media: string[], property: string, usual?: string }} Field
 * @typedef {{ name: string, calls: string[], typescript: string, placeholder: string, help: string }} RequestField
 */

/** The calls whose requests have a type of their own. */
const CALLS = ["Solve", "Longest", "Count", "Census", "Backtrack", "Puzzle"];

/** @param {string} name @param {string[]} members */
const interfaceOf = (name, members) => `export interface ${name} {\n${members.join("\n")}\n}\n`;

/** @param {RequestField[]} fields @param {string} call */
const takenBy = (fields, call) => fields.filter(({ calls }) => calls.includes(call.toLowerCase()));

/** @param {RequestField[]} fields */
function requests(fields) {
  /** @param {RequestField} field */
  const member = ({ name, help, typescript }) =>
    `  /** ${help}. */\n  ${name}${name === "board" ? "" : "?"}: ${typescript};`;
  return [
    'import type { Difficulty, MoveInput, SquareInput } from "../types.js";\n',
    ...CALLS.map((call) => interfaceOf(`${call}Request`, takenBy(fields, call).map(member))),
  ].join("\n");
}

/** @param {RequestField[]} fields */
function flags(fields) {
  const ofCalls = CALLS.map((call) => {
    const named = takenBy(fields, call).filter(({ name }) => name !== "board");
    const rows = named.map(({ name, placeholder, help }) => [name, [placeholder, help]]);
    return [call.toLowerCase(), Object.fromEntries(rows)];
  });
  const type = `Record<${ofCalls.map(([call]) => `"${call}"`).join(" | ")}, Record<string, [string, string]>>`;
  return `export const FLAGS: ${type} = ${JSON.stringify(Object.fromEntries(ofCalls), null, 2)};\n`;
}

/** @param {Field[]} fields */
function table(fields) {
  const attributes = fields.filter(({ media }) => media.includes("element"));
  const members = attributes
    .filter(({ property }) => property !== "number")
    .map(({ name, property }) => `  ${name}${property === "switch" ? ": boolean" : "?: string"};`);
  const type =
    'Record<string, { media: string[]; property: "text" | "number" | "switch"; usual?: string }>';
  const rows = Object.fromEntries(fields.map(({ name, ...row }) => [name, row]));
  return `${interfaceOf("Properties", members)}\nexport const FIELDS: ${type} = ${JSON.stringify(rows)};\n`;
}

/** @param {string} folder It has the core and its glue already. */
export async function writeFields(folder) {
  const core = await import(pathToFileURL(join(folder, "core.js")).href);
  core.initSync({ module: readFileSync(join(folder, "core_bg.wasm")) });
  /** @type {[Field[], RequestField[]]} */
  const [fields, requestFields] = core.fieldTables();
  writeFileSync(join(folder, "fields.ts"), table(fields));
  writeFileSync(join(folder, "requests.ts"), requests(requestFields));
  writeFileSync(join(folder, "flags.ts"), flags(requestFields));
}
