import { html, nothing, type TemplateResult } from "lit";
import { Minimize, Presentation } from "lucide";
import { iconButton } from "../element/icon.js";
import { control, controls } from "./controls/index.js";
import type { Presenting } from "./presenting.js";
import type { Store } from "./store.js";
import { section } from "./widgets.js";

function verdict(store: Store): unknown {
  const { surround, element } = store;
  if (surround) return controls(store, surround.verdict);
  if (element.error) return html`<span class="bad message">${element.error.message}</span>`;
  return html`<span class="muted working">Working…</span>`;
}

/** It has a row of its own, and a place in the toolbar for a low screen. The styles show one of the two. */
export function offers(store: Store): unknown {
  const all = store.surround?.offers;
  if (!all) return nothing;
  return html`<div class="offers">${all.length ? section("What does work", controls(store, all)) : nothing}</div>`;
}

/** The board field, the verdict and the choice of view. */
export function toolbar(store: Store, presenting: Presenting): TemplateResult {
  const { isOn } = presenting;
  const {
    board,
    history = [],
    crosses,
    presenting: layers = [],
    views,
    areViewsIdle,
  } = store.surround ?? {};
  return html`<div class="toolbar">
    ${board && control(store, board)}
    <div id="verdict" role="status" tabindex="-1">${verdict(store)}</div>
    ${offers(store)}
    ${history.length ? html`<div class="row history">${controls(store, history)}</div>` : nothing}
    ${crosses && html`<div class="crosses">${control(store, crosses)}</div>`}
    ${views && html`<div class="views" ?inert=${areViewsIdle}>${control(store, views)}</div>`}
    ${isOn && layers.length ? html`<details class="layers"><summary>Layers</summary><div>${controls(store, layers)}</div></details>` : nothing}
    <div class="present">${iconButton(isOn ? Minimize : Presentation, isOn ? "Stop presenting" : "Present", () => presenting.set(!isOn), true, "F")}</div>
  </div>`;
}
