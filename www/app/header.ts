import { html, nothing, type TemplateResult } from "lit";
import { ChessKnight, Download, FolderOpen, type IconNode, Link, SunMoon } from "lucide";
import { icon, iconButton } from "../element/icon.js";
import { linkTo } from "./address.js";
import { fromFile, type State, toFile, toFragment } from "./state.js";
import type { Store } from "./store.js";
import { TABS, type Tab } from "./tabs.js";
import { button } from "./widgets.js";

const LARGEST_FILE = 32 * 2 ** 20;

/** The board is named even when it is the default, in case a later release has another. */
const shared = (store: Store): State => ({ ...store.state, board: store.board });

async function share(store: Store): Promise<void> {
  const link = linkTo(shared(store));
  if (!link) return save(store);
  try {
    await navigator.clipboard.writeText(link);
    store.say("The link is copied. It opens on exactly this picture.");
  } catch {
    store.say(`Copy this link: ${link}`);
  }
}

function save(store: Store): void {
  const href = URL.createObjectURL(new Blob([toFile(shared(store))], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: "knightweave.json" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Windows tools save text as UTF-16, and say so in the first two bytes. */
async function textOf(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[String(bytes.slice(0, 2))];
  return new TextDecoder(encoding).decode(bytes);
}

function open(store: Store): void {
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    accept: ".json,application/json",
  });
  input.onchange = async (): Promise<void> => {
    const file = input.files?.[0];
    try {
      if (file && file.size > LARGEST_FILE)
        throw new Error("This file is over the limit of 32 MB. Choose a file made with Save.");
      if (file) store.open(fromFile(await textOf(file)));
    } catch (error) {
      store.say((error as Error).message, true);
    }
  };
  input.click();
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
  const tooLong = html`<p class="notice">This board is too large for a link. ${button("Save it as a file", () => save(store))}</p>`;
  return html`<div role="status">
    ${notice ? html`<p class=${notice.isError ? "notice bad" : "notice"}><span>${notice.text}</span>${button("Dismiss", () => store.say(undefined))}</p>` : nothing}
    ${linkTo(store.state) ? nothing : tooLong}
  </div>`;
}
