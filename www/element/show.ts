import type { ChapterRecord, Extra, MomentRecord, View } from "../engine/generated/core.js";
import type { Square } from "../engine/types.js";
import { Player, type Tempo } from "./player.js";
import { type Outcome, Session } from "./session.js";
import { prefersStillness, type SquareAction, Stage } from "./stage.js";

const TEMPOS: Record<View | "proof", Tempo> = {
  tour: { motion: 1, rest: 0 },
  merges: { motion: 1700, rest: 900 },
  walk: { motion: 320, rest: 60 },
  proof: { motion: 900, rest: 3200 },
};

export interface Settings {
  view: View;
  extras: Extra[];
  dark: boolean;
  paints: boolean;
  takesWheel: boolean;
  autoplay: boolean;
}

/** Where a page wants the timeline and the camera. `null` asks for the default. */
export interface Position {
  step?: number | null;
  camera?: string | null;
}

export interface ShowListener {
  /** Anything that the element's own text and controls show may have changed. */
  change(): void;
  settle(): void;
  step(): void;
  camera(): void;
  square(square: Square | undefined, action: SquareAction): void;
}

/** Keeps the request, the timeline and the picture in step with each other. */
export class Show {
  readonly player = new Player(() => this.#onStep());
  readonly session = new Session((before) => this.#onOutcome(before));
  readonly stage: Stage;
  moment: MomentRecord | undefined;
  settings: Settings = {
    view: "merges",
    extras: [],
    dark: false,
    paints: false,
    takesWheel: false,
    autoplay: false,
  };
  /** A position given before there was an answer to apply it to. */
  wanted: Position = {};
  #shownStep: number | undefined;
  #follows = true;
  readonly #listener: ShowListener;

  constructor(listener: ShowListener) {
    this.#listener = listener;
    this.stage = new Stage({
      paints: () => this.settings.paints,
      takesWheel: () => this.settings.takesWheel,
      frame: (now) => {
        const { player, settings } = this;
        player.tick(now);
        const phase = prefersStillness() ? 1 : player.phase;
        const { view, extras, dark } = settings;
        const starts = this.session.outcome.starts ?? [];
        return {
          shot: { view, step: player.step, phase, dark, extras, starts },
          again: player.isMoving,
        };
      },
      onSquare: (square, action) => listener.square(square, action),
      onCamera: () => listener.camera(),
    });
  }

  readonly chapterAt = (step: number): ChapterRecord | undefined =>
    this.session.outcome.core?.moment(this.settings.view, Math.max(step, 0)).chapter;

  /** `isNewRequest` holds the position back for the answer that is on its way. */
  update(settings: Settings, position: Position, isNewRequest: boolean): void {
    const isNewView = settings.view !== this.settings.view;
    this.settings = settings;
    this.wanted = isNewRequest ? position : { ...this.wanted, ...position };
    this.stage.leaveRoomForCoordinates(settings.extras.includes("coordinates"));
    this.stage.redraw();
    if (isNewRequest || !this.session.outcome.answer) return;
    if (isNewView) this.#beginTimeline();
    else this.#goToWanted(true);
    if (settings.extras.includes("starts")) void this.session.mapStarts();
  }

  #onOutcome(before: Outcome): void {
    const { core, answer, error } = this.session.outcome;
    if (core !== before.core) this.stage.show(core);
    if (answer !== before.answer) this.#beginTimeline();
    if (answer && this.settings.extras.includes("starts")) void this.session.mapStarts();
    this.stage.redraw();
    this.#listener.change();
    if ((answer && answer !== before.answer) || error) this.#listener.settle();
  }

  #beginTimeline(): void {
    const { player, settings } = this;
    const { core, answer } = this.session.outcome;
    player.isPlaying = false;
    player.last = answer && core ? core.lastStep(settings.view) : 0;
    player.tempo = TEMPOS[answer?.tour ? settings.view : "proof"];
    this.moment = this.#shownStep = undefined;
    if (!answer) return;
    this.wanted.step ??= null;
    this.#goToWanted(false);
    if (settings.autoplay && !prefersStillness()) player.play(true);
  }

  #goToWanted(isLive: boolean): void {
    const { step, camera } = this.wanted;
    const { player, settings } = this;
    this.wanted = {};
    if (camera !== undefined) {
      this.stage.camera.text = camera ?? undefined;
      this.#listener.camera();
    }
    if (step === undefined) return;
    // A proof opens on its first argument, or where only the result is wanted, on its conclusion.
    const isProof = this.session.outcome.answer?.status === "impossible";
    const target = step ?? (isProof ? (settings.view === "tour" ? player.last : 1) : 0);
    this.#follows = !camera && (step !== null || isProof);
    if (!isLive) player.goTo(target);
    else if (target !== player.step) player.seek(target);
    this.#follows = true;
  }

  #onStep(): void {
    const { core, answer } = this.session.outcome;
    const { step } = this.player;
    if (core && answer && step !== this.#shownStep) {
      this.moment = core.moment(this.settings.view, step);
      if (this.moment.focus && this.#follows && !this.settings.paints) {
        this.stage.follow(this.moment.focus, this.#shownStep !== undefined);
      }
      this.#shownStep = step;
      this.#listener.step();
    }
    this.stage.redraw();
    this.#listener.change();
  }
}
