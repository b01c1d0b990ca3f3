import { KnightTour } from "./knight-tour.js";

export { KnightTour, type SquareDetail } from "./knight-tour.js";

if (!customElements.get("knight-tour")) customElements.define("knight-tour", KnightTour);

declare global {
  interface HTMLElementTagNameMap {
    "knight-tour": KnightTour;
  }
}
