// The scripts run before anything is installed, so they are JavaScript typed by JSDoc.
import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const CACHE = join(root, "node_modules/.cache/knightweave");

/** @param {string} message */
export function say(message) {
  // `npm pack` builds too, and scripts read the name of the tarball from its output.
  console.error(`\n▸ ${message}`);
}

/** @param {string} message @returns {never} */
export function fail(message) {
  console.error(`\n✕ ${message}`);
  process.exit(1);
}

/** The name of a program's file. @param {string} program */
export const executable = (program) => (process.platform === "win32" ? `${program}.exe` : program);

/** @param {string} command @param {Record<string, string>} [env] */
function spawnOptions(command, env) {
  // On Windows npm is a script, which only a shell runs.
  const shell = process.platform === "win32" && command === "npm";
  return { cwd: root, shell, env: { ...process.env, ...env } };
}

/**
 * Runs a command, in the project's root unless `cwd` is given, and says whether it succeeded.
 * @param {string} command @param {string[]} args @param {Record<string, string>} [env]
 */
export function attempt(command, args, env = {}, cwd = root) {
  return (
    spawnSync(command, args, { ...spawnOptions(command, env), cwd, stdio: "inherit" }).status === 0
  );
}

/** @param {string} command @param {string[]} args @param {Record<string, string>} [env] */
export function run(command, args, env, cwd = root) {
  if (!attempt(command, args, env, cwd)) fail(`This failed: ${command} ${args.join(" ")}`);
}

/**
 * Like `run`, but other work goes on meanwhile.
 * @param {string} command @param {string[]} args @param {Record<string, string>} [env]
 */
export async function runAlongside(command, args, env = {}) {
  const child = spawn(command, args, { ...spawnOptions(command, env), stdio: ["ignore", 2, 2] });
  const status = await new Promise((resolve) => child.on("close", resolve).on("error", resolve));
  if (status !== 0) fail(`This failed: ${command} ${args.join(" ")}`);
}

/** Runs a program from an installed npm package. @param {string} path @param {string[]} args */
export function runPackage(path, args) {
  run(process.execPath, [join(root, "node_modules", path), ...args]);
}

/** What a command prints, or nothing if it fails. @param {string} command @param {string[]} args */
export function output(command, args) {
  const result = spawnSync(command, args, {
    ...spawnOptions(command),
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  return result.status === 0 ? result.stdout : "";
}

/**
 * Does some work unless `stamp` shows that it was last done for the same inputs.
 * @param {string[]} inputs @param {string} stamp @param {() => unknown} work
 */
export async function unlessUnchanged(inputs, stamp, work) {
  const hash = createHash("sha256");
  for (const input of inputs) hash.update(readFileSync(input));
  const digest = hash.digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  await work();
  writeFileSync(stamp, digest);
}
