// A talk as Beamer frames, and as a handout.
import { asRefusal, refusal } from "../../engine/errors.js";
import { frameOfWords, type Playing, type SlideRecord } from "../../engine/generated/core.js";
import { escapeMarkup } from "../../engine/words.js";
import { briefOfTag } from "../../picture/attributes.js";
import { canvasOf } from "../../picture/bitmap.js";
import { type Brief, written } from "../../picture/brief.js";
import { wholePage } from "../embed/snippets.js";

const HANDOUT_STYLE = `section { margin-bottom: 16pt; break-inside: avoid; }
h1 { font-size: 18pt; }
h2 { margin: 0 0 4pt; font-size: 13pt; }
p { margin: 0 0 4pt; }
img { max-width: 49%; max-height: 75mm; vertical-align: top; }
img:only-of-type { max-width: 100%; }`;

/** A slide that cannot be shown is named in the refusal. */
async function withPicture<Result>(
  { view = [] }: SlideRecord,
  index: number,
  use: (brief: Brief, playing: Playing) => Result | Promise<Result>,
): Promise<Result> {
  let brief: Brief | undefined;
  try {
    const opened = await briefOfTag(view);
    [brief] = opened;
    return await use(...opened);
  } catch (thrown) {
    const { code, message } = asRefusal(thrown);
    throw refusal(code, `Slide ${index + 1}: ${message}`);
  } finally {
    brief?.timeline.free();
  }
}

/** A game has only the picture that it stands at. */
function atEnd(brief: Brief, { last, transport }: Playing): Brief {
  return transport === "hidden" ? brief : { ...brief, steps: [last, last], beat: undefined };
}

/** `shortened` has the numbers of the slides that were too long for TeX, and have only their last step. */
export async function beamerFrames(
  slides: SlideRecord[],
): Promise<{ text: string; shortened: number[] }> {
  const frames = [
    "% From Knightweave. Paste or \\input this in a Beamer document with \\usepackage{tikz}.\n",
  ];
  const shortened: number[] = [];
  for (const [index, slide] of slides.entries()) {
    const { title, words, view } = slide;
    const frame = (opening: Brief, playing: Playing): Promise<string> => {
      const end = { ...atEnd(opening, playing), title };
      if (playing.transport === "hidden") return written(end, "beamer");
      const steps: Brief["steps"] = [playing.step, playing.last];
      const stops = { beats: playing.beats, goesByLandmarks: true, follows: true };
      return written({ ...end, steps, ...stops }, "beamer").catch(() => {
        shortened.push(index + 1);
        return written(end, "beamer");
      });
    };
    frames.push(view ? await withPicture(slide, index, frame) : frameOfWords(title, words));
  }
  return { text: frames.join("\n"), shortened };
}

/** Each view is shown as it opens and as it ends. */
export async function handout(title: string, slides: SlideRecord[]): Promise<string> {
  const text = (tag: string, words: string): string =>
    words.trim() && `<${tag} dir="auto">${escapeMarkup(words)}</${tag}>`;
  const pictures = (opening: Brief, playing: Playing): string => {
    const both = [opening, atEnd(opening, playing)].map((brief) => canvasOf(brief).toDataURL());
    return [...new Set(both)].map((source) => `<img alt="" src="${source}">`).join(" ");
  };
  const sections = [];
  for (const [index, slide] of slides.entries()) {
    const paragraphs = slide.words.split("\n").map((line) => text("p", line));
    const content = slide.view ? await withPicture(slide, index, pictures) : paragraphs.join("");
    sections.push(`<section>${text("h2", slide.title)}${content}</section>`);
  }
  return wholePage(title, text("h1", title) + sections.join("\n"), HANDOUT_STYLE);
}
