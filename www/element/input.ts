// Passes pointers, the wheel and keys to the core, taking from the host page only what the reader aims at the puzzle.

import type { Stage } from '../generated/whole.js';
import type { View } from './view.js';

export interface Target {
  mode(): string;
  /** Whether the page is given over to this puzzle. */
  dedicated(): boolean;
  /** Whether the board is too large to show comfortably. */
  zoomable(): boolean;
  /** With `soon`, the interface catches up after the picture. An action that gives `null` needs no new picture. */
  use<T>(action: (stage: Stage) => T, soon?: boolean): T | undefined;
  catchUp(): void;
  /** For what changes only the picture, and says whether it did. */
  hover(action: (stage: Stage) => boolean): void;
}

const [MOVE, UP, CANCEL] = [-1, -2, -3];

export function random(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

/** `undo` or `redo`, if the key is a shortcut for one. */
export function historyAction({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string | undefined {
  return ctrlKey || metaKey ? { y: 'redo', z: shiftKey ? 'redo' : 'undo' }[key.toLowerCase()] : undefined;
}

export function listen({ board, frame }: View, target: Target): void {
  const interactive = () => ['edit', 'play'].includes(target.mode());
  const engaged = () => target.dedicated() || frame.matches(':focus-within');
  // Only a game has dice, and a secure number is slow to get.
  const luck = () => (target.mode() === 'play' ? random() : 0);
  const offset = (event: MouseEvent) => {
    const { left, top, width } = board.getBoundingClientRect();
    // Slide decks scale their pages.
    const scale = board.offsetWidth / width;
    return [(event.clientX - left) * scale, (event.clientY - top) * scale] as const;
  };
  const send = (event: PointerEvent, phase: number) =>
    target.use((stage) => stage.pointer(event.pointerId, phase, ...offset(event), luck()) || null, phase >= MOVE);
  const begin = (event: PointerEvent) => {
    send(event, event.buttons & 32 ? 2 : event.button);
    board.focus({ preventScroll: true, focusVisible: false });
  };

  /** A touch on a puzzle not yet in use, held back until it is plainly not the start of a scroll. */
  let doubtful: PointerEvent | undefined;
  const resolve = (event: PointerEvent) => {
    if (doubtful?.pointerId === event.pointerId) begin(doubtful);
    doubtful = undefined;
  };
  let pointing = false;

  board.onpointerdown = (event) => {
    pointing = true;
    board.setPointerCapture(event.pointerId);
    if (event.pointerType === 'mouse' || engaged()) begin(event);
    else doubtful = event;
  };
  board.onpointermove = (event) => {
    if (doubtful && Math.abs(event.x - doubtful.x) > 16 + Math.abs(event.y - doubtful.y)) resolve(event);
    if (!doubtful && event.buttons) send(event, MOVE);
    else if (!doubtful && target.mode() === 'edit')
      target.hover((stage) => stage.pointer(event.pointerId, MOVE, ...offset(event), 0));
  };
  board.onpointerup = (event) => {
    resolve(event);
    send(event, UP);
    pointing = false;
  };
  board.onpointercancel = board.onpointerleave = (event) => {
    [doubtful, pointing] = [undefined, false];
    send(event, CANCEL);
  };
  // The focus is placed above; a touch's late mouse event would pull it out of a label being edited.
  board.onmousedown = (event) => event.preventDefault();
  board.oncontextmenu = () => target.mode() !== 'edit';
  board.onfocus = () => void (pointing || target.use((stage) => stage.focus(true)));
  board.onblur = () => target.use((stage) => stage.focus(false), true);

  const wheel = (event: WheelEvent) => {
    // A pinch on a trackpad arrives as a wheel with Ctrl.
    if (!engaged() || !(event.ctrlKey || (target.zoomable() && (interactive() || target.dedicated())))) return;
    event.preventDefault();
    const pixels = Math.max(-120, Math.min(120, event.deltaY * (event.deltaMode ? 32 : event.ctrlKey ? 4 : 1)));
    target.use((stage) => stage.wheel(...offset(event), 2 ** (-pixels / 240)), true);
  };
  board.addEventListener('wheel', wheel, { passive: false });

  frame.onkeydown = (event) => {
    const [key, source] = [event.key.toLowerCase(), event.target as Element];
    const onButton = source.localName === 'button' && frame.contains(source);
    let taken: boolean | undefined;
    if (event.altKey || !(onButton || source === board)) return;
    // Keys that come faster than frames are still reported one by one.
    target.catchUp();
    const soon = target.mode() === 'edit';
    if (event.ctrlKey || event.metaKey) {
      const action = historyAction(event);
      taken = Boolean(action && target.use((stage) => stage.press(action, 0, 0), soon));
    } else if (!onButton || (target.mode() === 'play' && key !== ' ' && key !== 'enter')) {
      taken = target.use((stage) => stage.key(key, event.shiftKey, luck()), soon);
    }
    if (taken) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  board.onkeyup = (event) => void (event.key === 'Shift' && target.use((stage) => stage.releaseShift()));
}
