import { entriesIn, type Texts } from "../element/fields.js";
import type { Medium } from "../engine/generated/core.js";
import { fromFragment, toFragment } from "./formats.js";

const LONGEST_LINK = 8192;
/** Stands in the address when the state is too long for it, and is kept by the browser instead. */
const KEPT_LOCALLY = "#v=1&local";
/** Browsers refuse a page that rewrites its address much more often than this. */
const BURST_MILLISECONDS = 3500;
const BURST = 10;
/** New entries of the history may go on for longer, since Back would skip any that were merged. */
const BURST_OF_ENTRIES = 24;
/** How long the old page may go on running once a reload has begun. */
const LONGEST_RELOAD_MILLISECONDS = 10_000;

/** The link to a state, unless it would be too long to be passed on safely. */
export function linkTo(
  state: Texts,
  medium: Medium,
  page = location.href.split("#")[0],
): string | undefined {
  if (entriesIn(state, medium).some(([, text]) => text.length > LONGEST_LINK)) return undefined;
  const link = page + toFragment(state, medium);
  return link.length <= LONGEST_LINK ? link : undefined;
}

export function readAddress(): [string, string][] {
  if (location.hash !== KEPT_LOCALLY) return fromFragment(location.hash, "address");
  if (history.state) return entriesIn(history.state, "address");
  throw new Error(
    "This view was too large for a link. It travels as a file: under Share and export, use Save, and then Open file.",
  );
}

let recentWrites: number[] = [];
let postponed: { state: Texts; isNewEntry: boolean; timer: number } | undefined;
let latestLag: { fragment: string; time: number } | undefined;

/** The address that is behind the state, or just was. A reload that began then still asks for it. */
export function laggingAddress(): string | undefined {
  const isRecent = latestLag && performance.now() < latestLag.time + LONGEST_RELOAD_MILLISECONDS;
  return postponed || isRecent ? latestLag?.fragment : undefined;
}

/** A write that was put off must not land on another entry of the history. */
export function dropPostponedWrite(): void {
  clearTimeout(postponed?.timer);
  postponed = undefined;
}

function writeNow(state: Texts, isNewEntry: boolean): void {
  const link = linkTo(state, "address");
  if (link === location.href) return;
  recentWrites.push(performance.now());
  const put = (kept: object | null): void =>
    history[isNewEntry ? "pushState" : "replaceState"](kept, "", link ?? KEPT_LOCALLY);
  try {
    put(link ? null : state);
  } catch {
    // Some browsers keep only a few megabytes. The page goes on, and offers a file.
    put(null);
  }
}

/** `isNewEntry` makes a place for Back to return from. */
export function writeAddress(state: Texts, isNewEntry: boolean): void {
  const earlier = postponed;
  dropPostponedWrite();
  const now = performance.now();
  recentWrites = recentWrites.filter((time) => time > now - BURST_MILLISECONDS);
  if (isNewEntry && recentWrites.length < BURST_OF_ENTRIES) {
    if (earlier) writeNow(earlier.state, earlier.isNewEntry);
    writeNow(state, true);
    return;
  }
  const pushes = isNewEntry || earlier?.isNewEntry === true;
  const wait = (recentWrites.at(-1) ?? 0) + BURST_MILLISECONDS / BURST - now;
  if (recentWrites.length < BURST || wait <= 0) {
    writeNow(state, pushes);
    return;
  }
  const timer = window.setTimeout(() => writeAddress(state, false), wait);
  postponed = { state, isNewEntry: pushes, timer };
  latestLag = { fragment: location.hash, time: now };
}
