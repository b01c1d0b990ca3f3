import { html, nothing, type TemplateResult } from "lit";
import { ChessKnight, Download, FolderOpen, type IconNode, Link, SunMoon } from "lucide";
import { icon, iconButton } from "../element/icon.js";
import { linkTo } from "./address.js";
import { chooseFile, copy, download, textOf } from "./files.js";
import { fromFile, type State, toFile, toFragment } from "./state.js";
import type { Store } from "./store.js";
import { TABS, type Tab } from "./tabs.js";
import { button } from "./widgets.js";

/** The board is named even when it is the default, in case a later release has another. */
const shared = (store: Store): State => ({ ...store.state, board: store.board || undefined });

async function share(store: Store): Promise<void> {
  const link = linkTo(shared(store));
  if (link) await copy(store, () => link, "The link is copied. It opens on exactly this picture.");
  else save(store);
}

function save(store: Store): void {
  download("knightweave.json", toFile(shared(store)));
}

function open(store: Store): void {
  chooseFile(".json,application/json", async (file) => {
    try {
      store.open(fromFile(await textOf(file)));
    } catch (error) {
      store.say((error as Error).message, true);
    }
  });
}

function switchTheme(store: Store): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const other = (store.state.theme ?? system) === "dark" ? "light" : "dark";
  store.adjust({ theme: other === system ? undefined : other });
}

export function header(store: Store): TemplateResult {
  const action = (node: IconNode, label: string, act: (store: Store) => unknown): TemplateResult =>
    button(html`${icon(node)}<span class="label">${label}</span>`, () => act(store));
  const tab = (tab: Tab): TemplateResult => {
    const open = (event: Event): void => {
      event.preventDefault();
      store.openTab(tab);
    };
    return html`<a href=${toFragment(tab.opens)} aria-current=${tab === store.tab ? "page" : nothing} @click=${open}>${tab.label}</a>`;
  };
  return html`<header>
    <h1>${icon(ChessKnight)}Knightweave</h1>
    <nav aria-label="Parts">${TABS.map(tab)}</nav>
    <div class="row">
      ${action(Link, "Share", share)}${action(Download, "Save", save)}${action(FolderOpen, "Open file", open)}
      ${iconButton(SunMoon, "Switch between light and dark", () => switchTheme(store))}
    </div>
  </header>`;
}

export function notice(store: Store): TemplateResult {
  const { notice } = store;
  const tooLong = html`<p class="notice">This is too large for a link. ${button("Save it as a file", () => save(store))}</p>`;
  return html`<div role="status">
    ${notice ? html`<p class=${notice.isError ? "notice bad" : "notice"}><span>${notice.text}</span>${button("Dismiss", () => store.say(undefined))}</p>` : nothing}
    ${linkTo(store.state) ? nothing : tooLong}
  </div>`;
}
