// The page that an iframe shows: one element, with the fields of its link as attributes.
import { fromFragment } from "../state.js";

function show(): void {
  const main = document.querySelector("main") as HTMLElement;
  try {
    const element = document.createElement("knight-tour");
    for (const [name, value] of Object.entries(fromFragment(location.hash)))
      element.setAttribute(name, value);
    main.replaceChildren(element);
  } catch (error) {
    main.textContent = (error as Error).message;
  }
}

addEventListener("hashchange", show);
show();
