import { refusal } from "../engine/errors.js";
import {
  type Beat,
  type Caption,
  type ChapterRecord,
  type Effect,
  type Extra,
  type Input,
  type MomentRecord,
  Page,
  type Playing,
  type Screen,
  type StopRecord,
  type Theme,
  type Timeline,
  type Update,
} from "../engine/generated/core.js";
import { PageRunner } from "../engine/page.js";
import { discard, lifeOfCore } from "../engine/recovery.js";
import type { ErrorCode, KnightweaveError, Square } from "../engine/types.js";
import { BoardCanvas, type Frame, prefersStillness } from "./board-canvas.js";
import type { SquareAction } from "./cursor.js";
import { download } from "./download.js";
import { controlsOf, entriesIn, type Texts } from "./fields.js";
import { Finder } from "./finder.js";
import { Player } from "./player.js";
import { Remembered } from "./remembered.js";
import { type Subject, subjectOf } from "./subject.js";
import type { Surroundings } from "./surroundings.js";

const BRISK = { motion: 350, rest: 50 };
const LARGE_BOARD = 2500;
const NUMBERED_SCALE = 80;

export interface PresenterListener {
  /** Anything that the element's own text and controls show may have changed. */
  refresh(): void;
  /** These fields have changed, and not by the page's setting them. */
  reflect(names: string[]): void;
  /** A request has ended, in a result or an error. */
  settle(): void;
  step(): void;
  square(square: Square | undefined, action: SquareAction): void;
}

/** A page that has more round the figure than its own controls. */
export interface Host {
  /** Where the guides to the papers are, so that a step can link to the lemma that it uses. */
  readonly guides: string;
  open(): [Page, Input];
  show(update?: Update): void;
}

/** Keeps the timeline, the player and the camera in line with the core's screen. */
export class Presenter {
  readonly player = new Player({
    stopsOf: (step) => this.#stopsOf(step),
    landmarks: () => this.#landmarks(),
    onMove: () => this.#onStep(),
  });
  readonly finder = new Finder(this);
  readonly canvas: BoardCanvas;
  readonly listener: PresenterListener;
  readonly runner = new PageRunner({
    open: () => this.#open(),
    show: (update, input) => this.#show(update, input),
    fail: (error) => this.#clear(error),
  });
  host: Host | undefined;
  fields: Texts = {};
  /** Absent until the core has started, and if the engine fails. */
  screen: Screen | undefined;
  error: KnightweaveError | undefined;
  /** Until the request is answered this is the bare board, if it can be read. */
  timeline: Timeline | undefined;
  moment: MomentRecord | undefined;
  /** Whether any request has been answered yet. */
  hasSettled = false;
  hasHadSteps = false;
  /** Asked once for each timeline, since the question colours a searched board at another step. */
  hasChapters = false;
  #life = lifeOfCore();
  #subject: Subject | undefined;
  #ownText: string | undefined;
  #shownStep: number | undefined;
  #shownBeat: Beat | undefined;
  readonly #stops = new Remembered<StopRecord[]>();
  readonly #knownLandmarks = new Remembered<number[]>();
  readonly #caption = new Remembered<{ spans: Caption; isOwn: boolean }>();
  #follows = true;
  /** Whether the camera was set along with the step that is still to be gone to. */
  #holdsCamera = false;
  /** Whether a page has asked to play, or to pause, before there was anything to. */
  #playsWhenReady: boolean | undefined;
  readonly #surroundings: Surroundings;

  constructor(surroundings: Surroundings, listener: PresenterListener) {
    this.#surroundings = surroundings;
    this.listener = listener;
    this.canvas = new BoardCanvas({
      paints: () => this.paints,
      takesWheel: () => this.has("wheel"),
      frame: (now) => this.#frame(now),
      onSquare: (square, action) => listener.square(square, action),
      onPick: (x, y, isDrag) => this.runner.send({ type: "tap", x, y, isDrag }),
      onTurn: (degrees) => this.#turn(degrees),
      onCamera: () => this.#noteCamera(),
      refresh: () => listener.refresh(),
    });
  }

  get playing(): Playing | undefined {
    return this.screen?.playing;
  }

  get paints(): boolean {
    return this.screen?.drawing.paints ?? this.has("paintable");
  }

  get theme(): Exclude<Theme, "print"> {
    const { theme } = this.fields;
    const isDark = theme === "dark" || (theme !== "light" && this.#surroundings.isDark);
    return isDark && !this.#surroundings.isPrinting ? "dark" : "light";
  }

  /** On a large board they include the numbers, once those fit. */
  get layers(): Extra[] {
    const layers = this.screen?.drawing.layers ?? [];
    const isLarge = this.timeline !== undefined && this.timeline.size > LARGE_BOARD;
    const isClose = this.canvas.camera.viewport().scale >= NUMBERED_SCALE;
    return isLarge && isClose ? [...layers, "numbers"] : layers;
  }

  /** Of the place that the player is at, or on its way to. */
  get caption(): { spans: Caption; isOwn: boolean } | undefined {
    const { timeline, moment, player, canvas } = this;
    if (!timeline || !moment) return undefined;
    const [shot, camera] = [this.#shot(player.target), canvas.camera.viewport()];
    const drawn = JSON.stringify([shot, timeline.countsInView && camera]);
    return this.#caption.for([moment, drawn], () => ({
      spans: timeline.caption({ ...shot, camera }),
      isOwn: timeline.hasOwnCaption({ ...shot, camera }),
    }));
  }

  #landmarks(): number[] {
    const { timeline, playing } = this;
    if (!timeline || !playing?.goesByLandmarks) return [];
    const { first, last } = playing;
    return this.#knownLandmarks.for([timeline, first, last], () => [
      ...timeline.landmarks(first, last),
    ]);
  }

  #stopsOf(step: number): StopRecord[] {
    const { timeline, playing } = this;
    if (!timeline || !playing) return [];
    const { beats } = playing;
    return this.#stops.for([timeline, step, beats], () => timeline.stops(step, beats));
  }

  get subject(): Subject {
    this.#subject ??= subjectOf(this.screen && this.runner.page);
    return this.#subject;
  }

  /** Whether a switch is on. */
  has(name: string): boolean {
    return this.fields[name] !== undefined;
  }

  shows(control: string): boolean {
    return controlsOf(this.fields).includes(control);
  }

  play(): void {
    if (this.playing && this.playing.growth !== "improving") this.player.play();
    else this.#playsWhenReady = true;
  }

  pause(): void {
    if (!this.playing) this.#playsWhenReady = false;
    this.player.pause();
  }

  readonly chapterAt = (step: number): ChapterRecord | undefined =>
    this.timeline?.moment(Math.max(step, 0)).chapter;

  /** Takes what a page has set, and reads the page round the element again. */
  apply(given: Texts): void {
    const { wasSeen, isConnected, text } = this.#surroundings;
    const ownText = text.trim() ? text : undefined;
    const hasOtherText = "text" in given || ownText !== this.#ownText;
    const startsPlaying = given.autoplay !== undefined && !this.has("autoplay");
    this.#ownText = ownText;
    this.fields = { ...this.fields, ...given };
    const changes = hasOtherText ? { ...given, text: this.#text } : given;
    const hasChanges = Object.keys(changes).length > 0;
    this.#holdsCamera ||= "camera" in given;
    if (hasChanges) this.runner.send({ type: "set", changes: Object.entries(changes) });
    if (startsPlaying && this.playing && !prefersStillness()) this.player.play(true);
    this.canvas.redraw();
    const isDue = wasSeen || this.fields.loading === "eager" || this.host !== undefined;
    if (!isConnected) {
      this.runner.stop();
      if (this.screen) this.#clear(undefined);
    } else if (isDue && (hasChanges || this.screen || !this.error)) {
      void this.runner.start();
    }
  }

  /** Makes a change that the user has asked for by the figure's own controls. */
  choose(changes: Texts): void {
    this.#holdsCamera ||= "camera" in changes;
    this.#record(changes);
  }

  /** The element's own text stands in for the attribute. */
  get #text(): string | undefined {
    return this.fields.text || (this.#ownText ?? this.fields.text);
  }

  #open(): [Page, Input] {
    this.#clear(undefined);
    if (!this.host)
      return [
        Page.figure(entriesIn({ ...this.fields, text: this.#text }, "element")),
        { type: "resume" },
      ];
    this.fields = {};
    return this.host.open();
  }

  #record(changes: Texts): void {
    this.fields = { ...this.fields, ...changes };
    this.runner.send({ type: "set", changes: Object.entries(changes) });
    this.listener.reflect(Object.keys(changes));
  }

  #noteCamera(): void {
    const { text } = this.canvas.camera;
    if (text !== this.fields.camera) this.#record({ camera: text });
    this.listener.refresh();
  }

  #turn(degrees?: [round: number, forwards: number]): void {
    const before = this.screen?.drawing.turn ?? [0, 0];
    const after = degrees?.map((angle, axis) => (((before[axis] ?? 0) + angle) % 360).toFixed(1));
    this.#record({ turn: after?.map(Number).join(",") });
  }

  /** Drops all that came from the core. The step and the camera wait for it to be back. */
  #clear(error: KnightweaveError | undefined): void {
    this.screen = undefined;
    this.error = error;
    this.#holdsCamera = true;
    this.#dropSubject();
    this.#takeTimeline(undefined);
    this.player.reset(0, 0);
    this.listener.refresh();
    this.host?.show();
    if (error) this.listener.settle();
  }

  #dropSubject(): void {
    this.#subject?.held?.release();
    this.#subject = undefined;
  }

  #takeTimeline(timeline: Timeline | undefined): void {
    discard(this.timeline, this.#life);
    [this.timeline, this.#life, this.moment] = [timeline, lifeOfCore(), undefined];
    this.canvas.show(timeline);
  }

  #show(update: Update, input?: Input): void {
    const { screen, fields, effects } = update;
    const [before, changed] = [this.screen, Object.fromEntries(fields)];
    this.screen = screen;
    this.fields = { ...this.fields, ...changed };
    this.#holdsCamera ||= "camera" in changed || input?.type === "open" || !!before?.error;
    if (screen.subject !== before?.subject) this.#dropSubject();
    const { code, message = "", field } = screen.error ?? {};
    if (message !== this.error?.message)
      this.error = screen.error && refusal(code as ErrorCode, message, field);
    this.canvas.leaveRoom(screen.drawing.layers, this.shows("zoom"));
    if (screen.picture !== before?.picture) {
      this.#takeTimeline(this.runner.page?.timeline());
      this.hasChapters = this.chapterAt(screen.playing?.last ?? 0) !== undefined;
      // The camera has stayed where it was if the new board has the same frame.
      if (!this.#holdsCamera) this.#noteCamera();
    }
    if (screen.playing) this.#goTo(screen.playing, before?.playing);
    else this.player.reset(0, 0);
    this.listener.reflect([...Object.keys(changed), ...(screen.playing ? ["step", "camera"] : [])]);
    this.canvas.redraw();
    this.host?.show(update);
    for (const effect of effects) this.#carryOut(effect);
  }

  #carryOut(effect: Effect): void {
    if (effect.type === "settled") this.listener.settle();
    else if (effect.type === "point") this.canvas.cursor.set(effect.square);
    else if (effect.type === "download") download(effect.name, effect.text);
  }

  /** Moves the camera and the player. A camera that comes with a step is not led away by it. */
  #goTo(playing: Playing, before: Playing | undefined): void {
    const { player, canvas } = this;
    const { camera, speed = 1 } = this.fields;
    const isFresh = playing.steps !== before?.steps || before.growth === "improving";
    this.#follows = playing.isStepChosen && !(this.#holdsCamera && camera);
    this.#holdsCamera = false;
    this.hasSettled = true;
    this.hasHadSteps ||= playing.last > playing.first;
    [player.speed, player.loops] = [Number(speed) || 1, this.has("loop")];
    player.holdsBeats = playing.beats !== "none";
    if (camera !== canvas.camera.text) canvas.aim(camera);
    const isAt = ({ step, beat }: Playing | Player): boolean =>
      step === playing.step && beat === playing.beat;
    if (isFresh || playing.last !== player.last) {
      this.#shownStep = undefined;
      player.reset(playing.first, playing.last);
      player.goTo(playing.step, playing.beat);
    } else if (!isAt(before) && !isAt(player)) player.seek(playing.step, playing.beat);
    else if (!this.moment) this.#onStep();
    this.#follows = true;
    if (!isFresh || playing.growth === "improving") return;
    const playsUnasked = (this.has("autoplay") || playing.playsAtOnce) && !prefersStillness();
    if (this.#playsWhenReady ?? playsUnasked) player.play(true);
    this.#playsWhenReady = undefined;
  }

  #onStep(): void {
    const { playing, player, timeline, canvas } = this;
    const { step, beat } = player;
    const [isFirst, hasStepped] = [this.#shownStep === undefined, step !== this.#shownStep];
    const hasMoved = hasStepped || beat !== this.#shownBeat;
    if (playing && timeline && (hasMoved || !this.moment)) {
      if (hasStepped || !this.moment) this.moment = timeline.moment(step);
      const { brisk, focus } = this.moment;
      [this.#shownStep, this.#shownBeat] = [step, beat];
      player.tempo = brisk ? BRISK : playing.tempo;
      const follows = hasStepped && focus && (this.#follows || canvas.camera.mayHaveCropped(focus));
      if (step !== playing.step || beat !== playing.beat)
        this.#record({ step: String(step), beat });
      if (follows && !this.paints) canvas.follow(focus, !isFirst);
      if (hasMoved) canvas.cursor.dropPointer();
      if (hasMoved) this.listener.step();
    }
    canvas.redraw();
    this.listener.refresh();
  }

  #shot(phase: number): Frame["shot"] {
    const { look, colouring, palette, line, turn } = this.screen?.drawing ?? {};
    return {
      step: this.player.step,
      phase,
      extras: this.layers,
      look,
      colouring,
      palette,
      line,
      turn,
    };
  }

  #frame(now: number): Frame {
    const { isInView, isHidden, isPrinting } = this.#surroundings;
    const { player } = this;
    const isWatched = isInView && !isHidden && !isPrinting;
    if (isWatched) player.tick(now);
    return {
      shot: this.#shot(isWatched && !prefersStillness() ? player.phase : player.target),
      theme: this.theme,
      // Nothing says when a hidden slide is shown, so one that is in view keeps looking.
      again: player.isMoving && isInView && (isWatched ? "now" : "later"),
    };
  }
}
