// The embedded script: it defines the element, and the engine's API as the global `Knightweave`.
import "./element/index.js";

export * from "./engine/index.js";
