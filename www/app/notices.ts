import { html, nothing, type TemplateResult } from "lit";
import { X } from "lucide";
import { iconButton } from "../element/icon.js";
import { linkTo } from "./address.js";
import { save } from "./sharing.js";
import type { Store } from "./store.js";
import { button } from "./widgets.js";

/** What the page has to say. A passing notice floats, so that the board stays where it is. */
export function notices(store: Store): TemplateResult {
  const { notice } = store;
  const tooLong = html`<p class="notice">This is too large for a link. ${button("Save it as a file", () => save(store))}</p>`;
  return html`<div role="status">
    ${notice ? html`<p class=${notice.isError ? "notice floating bad" : "notice floating"}><span>${notice.text}</span>${iconButton(X, "Dismiss", () => store.say())}</p>` : nothing}
    ${store.surround?.warnsOfLength && !linkTo(store.presenter.fields, "address") ? tooLong : nothing}
  </div>`;
}
