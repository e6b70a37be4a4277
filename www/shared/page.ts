// What every page needs: finding its parts, and the way to ask for a redraw.

export function find<E extends Element = HTMLElement>(selector: string): E {
  return document.querySelector(selector) as E;
}

/** Runs an action, and gives its refusal, if any. */
export function refusalOf(action: () => void): unknown {
  try {
    action();
    return undefined;
  } catch (error) {
    return error;
  }
}

/** Whether a key or a paste is aimed at a field or a dialog, and so is not the page's to take. */
export function isForField(event: Event): boolean {
  return (event.composedPath()[0] as Element).closest('input:not([type=range]), textarea, dialog') !== null;
}

let draw = () => {};
let drawing: Promise<void> | undefined;

export function drawWith(templates: () => void): void {
  draw = templates;
  draw();
}

/** Draws the page again from its state, once for all who ask in one task. It resolves when that is done. */
export function redraw(): Promise<void> {
  drawing ??= Promise.resolve().then(() => {
    drawing = undefined;
    draw();
  });
  return drawing;
}
