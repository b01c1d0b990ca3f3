import { checked } from "./answer.js";
import { refusal } from "./errors.js";
import { Reports } from "./generated/core.js";
import { runJob } from "./jobs.js";
import type { Report, VerifyOptions } from "./types.js";

export const LARGEST_TEXT = 32 * 2 ** 20;

export function checkLength(bytes: number): void {
  if (bytes > LARGEST_TEXT)
    throw refusal("too-large", "The text is over the limit of 32 MB. Check one tour at a time.");
}

/** Text from a file's bytes. Windows tools often save UTF-16, with or without a byte-order mark. */
export function decode(bytes: Uint8Array): string {
  checkLength(bytes.length);
  const [first, second] = bytes;
  const isLittle = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0);
  const isBig = (first === 0xfe && second === 0xff) || (first === 0 && second !== 0);
  return new TextDecoder(isLittle ? "utf-16le" : isBig ? "utf-16be" : "utf-8").decode(bytes);
}

function report(core: Reports, index: number): Report {
  const once = <T>(compute: () => T): (() => T) => {
    let known: [T] | undefined;
    return () => {
      known ??= [compute()];
      return known[0];
    };
  };
  const tour = once(() => {
    const bytes = core.answerBytes(index);
    return bytes && checked(bytes).answer.tour;
  });
  // These two take a pass over the board, which a marker with a thousand tours may never want.
  const lazily = {
    tour: { get: tour },
    features: { get: once(() => core.features(index)), enumerable: true },
  };
  return Object.defineProperties(core.summary(index), lazily);
}

export async function readReports(
  text: string,
  { board, reading, ...options }: VerifyOptions,
): Promise<{ reports: Report[]; core: Reports }> {
  checkLength(text.length);
  const core = Reports.fromBytes(await runJob("read", { text, board, reading }, options));
  return { reports: Array.from({ length: core.length }, (_, index) => report(core, index)), core };
}
