export const REQUEST_FIELDS = [
  "board",
  "kind",
  "from",
  "to",
  "moves",
  "method",
  "seed",
  "effort",
  "plan",
] as const;
/** The attributes that say what is shown, as against how. */
export const FIELDS = [
  ...REQUEST_FIELDS,
  "view",
  "mode",
  "pattern",
  "vertex",
  "ends",
  "text",
  "reading",
  "index",
  "path",
] as const;

export type Fields = Partial<Record<(typeof FIELDS)[number], string>>;

/** Texts can be megabytes long, so they are compared as they are and never serialised. */
export const areSame = (one: unknown[], other: unknown[]): boolean =>
  one.length === other.length && one.every((item, index) => item === other[index]);
