// The page that an iframe shows: one element, with the fields of its link as attributes.
import { fromFragment } from "../formats.js";

function show(): void {
  const main = document.querySelector("main") as HTMLElement;
  try {
    const element = document.createElement("knight-tour");
    for (const [name, text] of fromFragment(location.hash, "embed"))
      element.setAttribute(name, text);
    main.replaceChildren(element);
  } catch (error) {
    main.textContent = (error as Error).message;
  }
}

addEventListener("hashchange", show);
show();
