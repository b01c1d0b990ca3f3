import { fromFragment, type State, toFragment } from "./state.js";

const LONGEST_LINK = 8192;
/** Stands in the address when the state is too long for it, and is kept by the browser instead. */
const KEPT_LOCALLY = "#v=1&local";
/** Browsers refuse a page that rewrites its address more often than about this. */
const [BURST, BURST_MILLISECONDS] = [10, 3500];

/** The link to a state, unless it would be too long to be passed on safely. */
export function linkTo(state: State, page = location.href.split("#")[0]): string | undefined {
  if (Object.values(state).some((value) => (value?.length ?? 0) > LONGEST_LINK)) return undefined;
  const link = page + toFragment(state);
  return link.length <= LONGEST_LINK ? link : undefined;
}

export function readAddress(): State {
  if (location.hash !== KEPT_LOCALLY) return fromFragment(location.hash);
  if (history.state) return history.state as State;
  throw new Error(
    "This view was too large for a link. It travels as a file: use Save, and then Open file.",
  );
}

let recentWrites: number[] = [];
let postponed: { timer: number; isNewEntry: boolean } | undefined;

/** A write that was put off must not land on another entry of the history. */
export function dropPostponedWrite(): void {
  clearTimeout(postponed?.timer);
  postponed = undefined;
}

/** `isNewEntry` makes a place for Back to return from. */
export function writeAddress(state: State, isNewEntry: boolean): void {
  const pushes = isNewEntry || postponed?.isNewEntry === true;
  dropPostponedWrite();
  const now = performance.now();
  recentWrites = recentWrites.filter((time) => time > now - BURST_MILLISECONDS);
  const wait =
    recentWrites.length < BURST ? 0 : (recentWrites.at(-1) ?? 0) + BURST_MILLISECONDS / BURST - now;
  if (wait > 0) {
    postponed = {
      timer: window.setTimeout(() => writeAddress(state, false), wait),
      isNewEntry: pushes,
    };
    return;
  }
  const link = linkTo(state);
  if (link === location.href) return;
  recentWrites.push(now);
  const write = (kept: State | null): void =>
    history[pushes ? "pushState" : "replaceState"](kept, "", link ?? KEPT_LOCALLY);
  try {
    write(link ? null : state);
  } catch {
    // Some browsers keep only a few megabytes. The page goes on, and offers a file.
    write(null);
  }
}
