// What the page keeps, mostly for as long as the browser's tab is open. Storage can be forbidden, or full.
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

const TALK = `${PREFIX}talk`;

/** A talk outlasts the tab. Says whether it was kept. */
export function keepTalk(text: string): boolean {
  try {
    localStorage.setItem(TALK, text);
    return true;
  } catch {
    return false;
  }
}

export function keptTalk(): string | undefined {
  try {
    return localStorage.getItem(TALK) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Another tab has changed the talk, and this one must not write an older one over it. */
export function onTalkKept(take: (text: string) => void): void {
  addEventListener("storage", ({ key, newValue }) => key === TALK && newValue && take(newValue));
}
