/** Prints a page from a frame of its own, which goes once the printing is over. */
export function print(page: string): void {
  const frame = Object.assign(document.createElement("iframe"), {
    srcdoc: page,
    className: "printing",
  });
  frame.style.cssText = "position: fixed; width: 0; height: 0; border: 0";
  frame.onload = (): void => {
    frame.contentWindow?.addEventListener("afterprint", () => frame.remove());
    frame.contentWindow?.print();
  };
  document.body.append(frame);
}
