import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { createElement, type IconNode } from "lucide";

export function icon(node: IconNode): TemplateResult {
  return html`${guard([node], () => createElement(node, { "aria-hidden": "true", width: 18, height: 18 }))}`;
}

/** A button that shows only an icon. It stays focusable when it has nothing to do. */
export function iconButton(
  node: IconNode,
  label: string,
  act: () => void,
  enabled = true,
  key?: string,
): TemplateResult {
  return html`<button type="button" class="icon" aria-label=${label} title=${key ? `${label}. Key: ${key}` : label} aria-disabled=${!enabled} @click=${() => enabled && act()}>${icon(node)}</button>`;
}
