import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import {
  ArrowLeft,
  BookOpen,
  Check,
  CircleHelp,
  Copy,
  Download,
  Ellipsis,
  FolderOpen,
  Hash,
  type IconNode,
  ListChecks,
  MapPin,
  Minus,
  Pencil,
  PinOff,
  Plus,
  Redo2,
  RotateCcw,
  Scissors,
  Shuffle,
  Undo2,
  X,
} from "lucide";
import { icon } from "../../element/icon.js";
import type { Icon } from "../../engine/generated/core.js";

const ICONS: Record<Icon & string, IconNode> = {
  book: BookOpen,
  check: Check,
  checks: ListChecks,
  copy: Copy,
  cross: X,
  download: Download,
  folder: FolderOpen,
  hash: Hash,
  left: ArrowLeft,
  "map-pin": MapPin,
  minus: Minus,
  more: Ellipsis,
  pencil: Pencil,
  plus: Plus,
  question: CircleHelp,
  redo: Redo2,
  restart: RotateCcw,
  scissors: Scissors,
  shuffle: Shuffle,
  undo: Undo2,
  unpin: PinOff,
};

export function iconOf(name: Icon | undefined): unknown {
  if (typeof name === "string") return icon(ICONS[name]);
  return name ? html`${guard([name.drawn], () => icon([["path", { d: name.drawn }]]))}` : nothing;
}
