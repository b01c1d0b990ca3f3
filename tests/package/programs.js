import { execFileSync, execSync } from "node:child_process";
import { pathToFileURL } from "node:url";

/** What `npm test` tells its children would make theirs act on this checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_local|command)|^NODE_TEST/.test(name),
  ),
);
export const run = (cwd, command, args, more) =>
  execFileSync(command, args, { cwd, encoding: "utf8", env: { ...env, ...more }, stdio: "pipe" });
/** On Windows npm is a script, which only a shell runs. */
export const npm = (cwd, args, more) =>
  process.platform === "win32"
    ? execSync(`npm ${args.map((word) => `"${word}"`).join(" ")}`, {
        cwd,
        encoding: "utf8",
        env: { ...env, ...more },
      })
    : run(cwd, "npm", args, more);

/** Makes a folder a git repository with all its files committed, and gives its URL for npm. */
export function committed(folder) {
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"];
  for (const args of [["init"], ["add", "."], [...author, "commit", "--message", "A copy"]])
    run(folder, "git", args);
  return `git+${pathToFileURL(folder)}`;
}
