/** A whole number as `1,234,567`. `toLocaleString` would take 30 ms to load its tables. */
export const grouped = (number: number | bigint): string =>
  String(number).replace(/\B(?=(\d{3})+$)/g, ",");

export const words = (text: string): string[] => text.split(/\s+/).filter(Boolean);

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** Text that stays text in HTML or XML. XML has no way to write most control characters. */
export const escapeMarkup = (text: string): string =>
  text
    .replace(/[&<>"]/g, (mark) => ENTITIES[mark] as string)
    .replace(/[^\P{Cc}\t\n\r]|[\p{Cs}\ufffe\uffff]/gu, "\ufffd");
