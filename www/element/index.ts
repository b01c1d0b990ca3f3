import { joinSpeakerView } from "./decks.js";
import { KnightTalk } from "./knight-talk.js";
import { KnightTour } from "./knight-tour.js";

export { KnightTalk } from "./knight-talk.js";
export { KnightTour, type SquareDetail } from "./knight-tour.js";

// A server that renders a page has no document, and leaves the tag for the browser.
if (typeof document !== "undefined" && !customElements.get("knight-tour")) {
  customElements.define("knight-tour", KnightTour);
  customElements.define("knight-talk", KnightTalk);
  joinSpeakerView();
}

declare global {
  interface HTMLElementTagNameMap {
    "knight-talk": KnightTalk;
    "knight-tour": KnightTour;
  }
}
