export * from "./engine/index.js";
export { type FigureOptions, figure, type Note } from "./picture/index.js";
