import { existsSync } from "node:fs";
import { isAbsolute, normalize, sep } from "node:path";
import { escapePath, globSync } from "tinyglobby";

const WILDCARD = /[*?]/;

/**
 * The files that an operand names, for a shell that leaves `*` and `?` to the program. A file of that
 * very name comes first, and an operand that matches nothing stays, to be reported as missing.
 */
export function filesNamedBy(operand: string): string[] {
  if (!WILDCARD.test(operand) || existsSync(operand)) return [operand];
  const pattern = operand.replaceAll(sep, "/").replace(/[^*?]+/g, (plain) => escapePath(plain));
  const files = globSync(pattern, {
    absolute: isAbsolute(operand),
    caseSensitiveMatch: process.platform !== "win32",
    expandDirectories: false,
  });
  return files.length ? files.map(normalize).sort() : [operand];
}
