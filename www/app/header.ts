// The explorer's part in the site's header, which the page itself holds.
import { html, render, type TemplateResult } from "lit";
import {
  ChevronDown,
  CodeXml,
  FolderOpen,
  type IconNode,
  ImageDown,
  Link,
  ListPlus,
  Presentation,
  Printer,
  Save,
  Share2,
} from "lucide";
import { icon } from "../element/icon.js";
import { chosenTheme, showTheme } from "../site/theme.js";
import "./header.css";
import { open, save, share } from "./sharing.js";
import type { Store } from "./store.js";

type Dialogs = Record<"embed" | "export" | "worksheets", { open(): void }>;

const header = document.querySelector(".site") as HTMLElement;
const part = <Part extends HTMLElement>(selector: string): Part =>
  header.querySelector(selector) as Part;
const tabLinks = (): HTMLAnchorElement[] => [
  ...header.querySelectorAll<HTMLAnchorElement>('nav a[href*="#"]'),
];

function menu(store: Store, dialogs: Dialogs): TemplateResult {
  const item = (node: IconNode, label: string, gives: string, act: () => void): TemplateResult => {
    const choose = (): void => {
      // The focus goes back to the menu's button first, so that a dialog returns it there.
      part("#sharing").hidePopover();
      act();
    };
    return html`<button type="button" aria-label=${label} aria-description=${gives} @click=${choose}>${icon(node)}${label}<small aria-hidden="true">${gives}</small></button>`;
  };
  return html`<button type="button" class="tool" popovertarget="sharing">${icon(Share2)}<span>Share and export</span>${icon(ChevronDown)}</button>
    <div id="sharing" popover>
      ${item(Link, "Copy link", "To exactly this picture", () => share(store))}
      ${item(CodeXml, "Embed", "In a page, slides or a notebook", () => dialogs.embed.open())}
      ${item(ImageDown, "Export", "A picture, an animation or text", () => dialogs.export.open())}
      ${item(ListPlus, "Add to talk", "This view, as the next slide", () => store.send({ type: "add-to-talk" }))}
      ${item(Presentation, "Talks", "Your slides, or two to start from", () => store.send({ type: "show-talk" }))}
      ${item(Printer, "Worksheets", "A different one for each student", () => dialogs.worksheets.open())}
      ${item(Save, "Save", "This view, as a file", () => save(store))}
      ${item(FolderOpen, "Open file", "A view, a talk or a tour", () => open(store))}
    </div>`;
}

export function connectHeader(store: Store, dialogs: Dialogs): void {
  for (const link of tabLinks()) {
    link.addEventListener("click", (event) => {
      const opensBeside = event.ctrlKey || event.metaKey || event.shiftKey;
      if (!store.isOnShow || !store.surround || opensBeside) return;
      event.preventDefault();
      const tab = link.hash.slice(1);
      if (tab !== store.surround.tab) store.go([], tab);
    });
  }
  // Where the browser cannot keep the work, this page stays open with it.
  for (const link of [part<HTMLAnchorElement>(".brand"), part<HTMLAnchorElement>("#learn")]) {
    link.addEventListener("click", () => {
      link.target = store.keep() ? "" : "_blank";
    });
  }
  part("#theme").addEventListener("click", () => store.presenter.choose({ theme: chosenTheme() }));
  render(menu(store, dialogs), part("#tools"));
}

export function updateHeader(store: Store, isPresenting: boolean): void {
  for (const link of tabLinks())
    link.ariaCurrent = store.isOnShow && link.hash === `#${store.surround?.under}` ? "page" : null;
  header.inert = isPresenting;
  if (store.isOnShow && store.surround) showTheme(store.presenter.fields.theme);
}
