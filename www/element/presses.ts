let lastKey: string | undefined;

/**
 * A button's listener. The first click of a double click may put another button under the pointer,
 * and the second is not meant for that one.
 */
export function pressing(key: string, act: () => void): (click: MouseEvent) => void {
  return ({ detail: clicks }) => {
    if (clicks > 1 && key !== lastKey) return;
    lastKey = key;
    act();
  };
}
