/** The mode in which the board and its caption fill the screen. It is no part of what is shared. */
export class Presenting {
  isOn = false;
  readonly #onChange: (isOn: boolean) => void;

  constructor(onChange: (isOn: boolean) => void) {
    this.#onChange = onChange;
    // The browser takes the Escape that leaves its full screen.
    document.addEventListener("fullscreenchange", () => {
      if (!document.fullscreenElement && this.isOn) this.set(false);
    });
  }

  set(isOn: boolean): void {
    this.isOn = isOn;
    this.#onChange(isOn);
    // Where the full screen is refused, the board fills the window.
    if (isOn) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) void document.exitFullscreen();
  }
}
