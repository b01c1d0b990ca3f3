import type { Extra, Story } from "../../engine/generated/core.js";
import type { Answer, RunOptions } from "../../engine/types.js";
import type { Fields } from "../attributes.js";
import type { Tempo } from "../player.js";

/** One kind of thing that the element can show. */
export interface View {
  /** The fields that need work in the worker when they change. The others only change the telling. */
  request(fields: Fields): unknown;
  load(fields: Fields, options: RunOptions): Promise<Subject>;
}

export interface Subject {
  /** What the `answer` event carries. */
  result: unknown;
  answer?: Answer;
  tell(fields: Fields): Telling;
}

/** A timeline, and how to present it. Whoever asks for one frees its story. */
export interface Telling {
  story: Story;
  tempo?: Tempo;
  /** The step to open on, if it is not 0. */
  firstStep?: number;
  /** Keeps the room for the transport even with no steps, so that the board does not jump. */
  isTimeline?: boolean;
  extras?: Extra[];
  /** What Enter and Space choose on a square, if that is not the square itself. */
  keyHint?: string;
  actions?: Action[];
  /** Shown in place of the board. Each step is a page. */
  gallery?: Gallery;
  /** Figures for the explorer's side panel, under their headings. */
  facts?: Record<string, Record<string, string>>;
}

/** A button. It gives the fields to change, or something to say. */
export interface Action {
  label: string;
  run?: () => Fields | string | Promise<Fields | string>;
}

export interface Gallery {
  lastPage: number;
  page(index: number): { caption: string; thumbnails: Thumbnail[] };
}

export interface Thumbnail {
  title: string;
  detail: string;
  /** Whoever asks for one frees it. */
  story(): Story;
  opens: Fields;
}
