// Used as the site is built: the picture that a lesson shows where a figure cannot run.
import { briefOfTag } from "../picture/attributes.js";
import { type Brief, written } from "../picture/brief.js";

/** The SVG of a tag with these attributes, at the step that it prints, or else opens on. */
export async function still(attributes: Record<string, string>): Promise<string> {
  const [brief, { last }] = await briefOfTag(Object.entries(attributes));
  const isLast = ["last", "strip"].includes(attributes["data-prints"] ?? "");
  const place: Partial<Brief> = isLast ? { steps: [last, last], beat: undefined } : {};
  return written({ ...brief, ...place, caption: brief.timeline.lastStep > 0 }, "svg");
}
