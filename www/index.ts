export * from "./engine/index.js";
export { type FigureOptions, figure } from "./picture/index.js";
