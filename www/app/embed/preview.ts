// What an embed will show: the figure itself, and the picture that stands in for it.
import { entriesIn, type Texts } from "../../element/fields.js";
import type { KnightTour } from "../../element/knight-tour.js";
import type { Picture } from "../../element/picture.js";
import type { Presenter } from "../../element/presenter.js";
import { smallImage } from "../../picture/bitmap.js";
import { briefOf } from "../export/formats.js";

export interface Preview {
  element: KnightTour;
  /** Resolves once it shows a picture, and rejects with its error if it shows that instead. */
  works: Promise<unknown>;
}

export function previewOf(fields: Texts, onError: () => void): Preview {
  const element = document.createElement("knight-tour");
  for (const [name, text] of entriesIn({ ...fields, deck: undefined, loading: "eager" }, "element"))
    element.setAttribute(name, text);
  const works = new Promise((resolve, reject) => {
    element.addEventListener("step", resolve);
    element.addEventListener("error", () => reject(element.error));
  });
  works.catch(onError);
  return { element, works };
}

/** A data URL of what is in view. For a gallery, that is its first thumbnail. */
export function stillOf({ screen, runner }: Presenter, picture: Picture): string {
  const timeline = screen?.gallery && runner.page?.thumbnail(0);
  const brief = timeline
    ? { ...briefOf({ ...picture, timeline, step: 0 }), colouring: screen.gallery?.colouring }
    : { ...briefOf(picture), ...picture.part };
  try {
    return smallImage(brief);
  } finally {
    timeline?.free();
  }
}
