import type { Beat, StopRecord } from "../engine/generated/core.js";

/** How long a step's animation takes at normal speed, and how long playing then rests on it. */
export interface Tempo {
  motion: number;
  rest: number;
}

/** A step that is taken beat by beat moves this many times more slowly, and rests long enough to be read. */
const BEAT_SLOWNESS = 1.6;
const BEAT_REST = 2400;

export interface PlayerHost {
  /** The beats of a step and then its rest, or nothing if it has no beats. */
  stopsOf(step: number): StopRecord[];
  /** The only steps that Forward and Back stop at, if they pass over any. */
  landmarks(): number[];
  onMove(): void;
}

/** The position in a timeline: a step, and a phase of it that runs from 0 to its rest at 1. */
export class Player {
  step = 0;
  /** The phase that is shown, and the one that it is moving to. */
  phase = 1;
  target = 1;
  first = 0;
  last = 0;
  isPlaying = false;
  hasPlayed = false;
  speed = 1;
  loops = false;
  /** Whether Pause and the slider can hold a step part of the way through. */
  holdsBeats = false;
  tempo: Tempo = { motion: 1, rest: 0 };
  /** Milliseconds since the target was reached, at normal speed. */
  #rested = 0;
  #hasLeftOpening = false;
  #previousTick: number | undefined;
  readonly #host: PlayerHost;

  constructor(host: PlayerHost) {
    this.#host = host;
  }

  get stops(): StopRecord[] {
    return this.#host.stopsOf(this.step);
  }

  /** The beat that it is at, or on its way to. */
  get beat(): Beat | undefined {
    return this.stops.find(({ phase }) => phase >= this.target)?.beat;
  }

  /** It counts steps, so that step 3 is half-way through at 2.5 and at rest at 3. */
  get position(): number {
    return this.step - 1 + this.target;
  }

  /** The earliest position that can be scrubbed to. */
  get start(): number {
    return this.first - 1 + (this.#host.stopsOf(this.first)[0]?.phase ?? 1);
  }

  get isMoving(): boolean {
    return this.isPlaying || this.phase !== this.target;
  }

  get canGoForward(): boolean {
    return this.target < 1 || this.step < this.last;
  }

  get canGoBack(): boolean {
    return this.step > this.first || this.#haltsByHand.some((phase) => phase < this.target);
  }

  /** The phases of a step at which playing halts. The last is its rest. */
  #halts(step: number): number[] {
    const beats = this.#host.stopsOf(step).filter(({ halts, beat }) => halts && beat);
    return [...beats.map(({ phase }) => phase), 1];
  }

  /** Whoever is inside a step goes through it beat by beat. */
  get #haltsByHand(): number[] {
    return this.target < 1 ? this.stops.map(({ phase }) => phase) : this.#halts(this.step);
  }

  #phaseOf(step: number, beat: Beat | undefined): number {
    return (beat && this.#host.stopsOf(step).find((stop) => stop.beat === beat))?.phase ?? 1;
  }

  #clamped(step: number): number {
    return Math.min(Math.max(Math.trunc(step) || 0, this.first), this.last);
  }

  #set(step: number, target: number, phase = target): void {
    [this.step, this.target, this.phase, this.#rested] = [step, target, phase, 0];
    this.#hasLeftOpening ||= step > 0 || target < 1;
    this.#previousTick = undefined;
    this.#host.onMove();
  }

  /** Starts on a new timeline, and tells nobody until it goes to a step. */
  reset(first: number, last: number): void {
    [this.first, this.last, this.step, this.phase, this.target] = [first, last, first, 1, 1];
    this.isPlaying = this.#hasLeftOpening = false;
  }

  goTo(step: number, beat?: Beat): void {
    this.#set(this.#clamped(step), this.#phaseOf(this.#clamped(step), beat));
  }

  /** A move made by hand, which stops the playing. It is animated within a step, and into the next. */
  seek(step: number, beat?: Beat): void {
    this.isPlaying = false;
    if (step === this.step + 1 && step <= this.last) this.#set(step, this.#phaseOf(step, beat), 0);
    else if (step === this.step && this.stops.length)
      this.#set(step, this.#phaseOf(step, beat), this.phase);
    else this.goTo(step, beat);
  }

  scrub(position: number): void {
    this.isPlaying = false;
    const step = this.#clamped(Math.ceil(position));
    this.#set(step, this.#host.stopsOf(step).length ? Math.min(position - step + 1, 1) : 1);
  }

  /** After scrubbing, goes on to the nearest place that a link can name. */
  settle(): void {
    const away = (phase: number): number => Math.abs(phase - this.target);
    const phases = [...this.stops.map(({ phase }) => phase), this.step > this.first ? 0 : 1];
    const nearest = phases.reduce((best, phase) => (away(phase) < away(best) ? phase : best), 1);
    if (nearest === 0 && this.step > 0) this.#set(this.step - 1, 1);
    else if (nearest !== this.target) this.#set(this.step, nearest, this.phase);
  }

  #advance(halts: number[], steps = 1): void {
    const next = halts.find((phase) => phase > this.target);
    const step = this.#clamped(this.step + steps);
    if (next !== undefined) this.#set(this.step, next, this.phase);
    else if (step > this.step) this.#set(step, this.#halts(step)[0] ?? 1, 0);
  }

  forward(): void {
    const next = this.#host.landmarks().find((step) => step > this.step) ?? this.step + 1;
    this.isPlaying = false;
    this.#advance(this.#haltsByHand, next - this.step);
  }

  back(): void {
    this.isPlaying = false;
    const before = this.#haltsByHand.filter((phase) => phase < this.target).at(-1);
    const earlier = this.#host.landmarks().findLast((step) => step < this.step);
    if (before === undefined) this.goTo(earlier ?? this.step - 1);
    else this.#set(this.step, before, this.phase);
  }

  #restart(): void {
    this.#set(this.first, this.#halts(this.first)[0] ?? 1);
  }

  rewind(): void {
    this.isPlaying = false;
    this.#restart();
  }

  /** With `linger`, or when starting over, the present picture has its turn first. */
  play(linger = false): void {
    this.isPlaying = this.last > this.first || this.#halts(this.first).length > 1;
    this.hasPlayed ||= this.isPlaying;
    // A link opens on step 0 at rest, and so has passed over the beats that lead to it.
    const hasMissedOpening = !this.#hasLeftOpening && this.#halts(0).length > 1;
    if (!this.canGoForward || hasMissedOpening) this.#restart();
    else if (linger) this.#set(this.step, this.target);
    else this.#advance(this.#halts(this.step));
  }

  pause(): void {
    const next = this.stops.find(({ phase }) => phase >= this.phase);
    if (this.isPlaying && this.holdsBeats && next) this.target = next.phase;
    this.isPlaying = false;
    this.#host.onMove();
  }

  /** The tempo of the step on show. */
  get #pace(): Tempo {
    const { motion, rest } = this.tempo;
    const isInBeats = this.target < 1 || this.#halts(this.step).length > 1;
    return isInBeats ? { motion: motion * BEAT_SLOWNESS, rest: BEAT_REST } : { motion, rest };
  }

  #spend(time: number): void {
    const needed = Math.abs(this.target - this.phase) * this.#pace.motion;
    if (time < needed) this.phase += ((this.target - this.phase) * time) / needed;
    else [this.phase, this.#rested] = [this.target, this.#rested + time - needed];
  }

  tick(now: number): void {
    // A frame's time is that of its start, which can be before a drawing made between frames.
    const elapsed = Math.max(now - (this.#previousTick ?? now), 0);
    // A hidden tab gets no frames, and must not leap ahead when it comes back.
    this.#spend(Math.min(elapsed, 100) * this.speed);
    const spare = this.#rested - this.#pace.rest;
    if (this.isPlaying && this.phase === this.target && spare >= 0) {
      const period = this.tempo.motion + this.tempo.rest;
      if (this.canGoForward) {
        this.#advance(this.#halts(this.step), 1 + Math.floor(spare / period));
        this.#spend(spare % period);
      } else if (this.loops) {
        this.#restart();
      } else {
        this.pause();
      }
    }
    this.#previousTick = now;
  }
}
