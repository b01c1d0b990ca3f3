// What the page keeps, mostly for as long as the browser's tab is open. Storage can be forbidden, or full.
import type { Shelf } from "../engine/generated/core.js";

const PREFIX = "knightweave:";
const unkept = new Set<string>();

/** Whether leaving the page would lose nothing. */
export const isAllKept = (): boolean => unkept.size === 0;

/** For what is known to be too large, without trying. */
export function giveUp(key: string): false {
  keep(key, undefined);
  unkept.add(key);
  return false;
}

/** Says whether it was kept. If not, no older value stands in for it. */
export function keep(key: string, value: unknown): boolean {
  try {
    sessionStorage.removeItem(PREFIX + key);
    if (value !== undefined) sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
    unkept.delete(key);
    return true;
  } catch {
    unkept.add(key);
    return false;
  }
}

export function kept<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** All that is kept under keys that begin so, by the rest of each key. */
export function allKept<Value>(start: string): [string, Value][] {
  try {
    const keys = Object.keys(sessionStorage).filter((key) => key.startsWith(PREFIX + start));
    const names = keys.map((key) => key.slice((PREFIX + start).length));
    return names.map((name) => [name, kept<Value>(start + name) as Value]);
  } catch {
    return [];
  }
}

const SHELVES: Shelf[] = ["talk", "earlier-talks"];

/** Talks outlast the tab. Says whether the text was kept. */
export function keepTalk(shelf: Shelf, text: string): boolean {
  try {
    localStorage.setItem(PREFIX + shelf, text);
    return true;
  } catch {
    return false;
  }
}

export function keptTalks(): [Shelf, string][] {
  try {
    return SHELVES.flatMap((shelf): [Shelf, string][] => {
      const text = localStorage.getItem(PREFIX + shelf);
      return text ? [[shelf, text]] : [];
    });
  } catch {
    return [];
  }
}

/** Another tab has changed a shelf, and this one must not write an older text over it. */
export function onTalkKept(take: (shelf: Shelf, text: string) => void): void {
  addEventListener("storage", ({ key, newValue }) => {
    const shelf = SHELVES.find((own) => key === PREFIX + own);
    if (shelf && newValue) take(shelf, newValue);
  });
}
