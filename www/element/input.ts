// Passes pointers, the wheel and keys to the core, taking from the host page only what the reader aims at the puzzle.

import type { Button, Message, Mode, Phase } from '../generated/embed.js';
import { placeOf } from './places.js';
import type { View } from './view.js';

export interface Target {
  mode(): Mode;
  /** Whether the page is given over to this puzzle. */
  dedicated(): boolean;
  /** Whether the board is too large to show comfortably. */
  zoomable(): boolean;
  /** Whether a label is being typed. */
  prompting(): boolean;
  /** Says whether the message meant anything. */
  send(message: Message): boolean;
}

const PEN_ERASER = 32;
/** Pixels that a tap may wander. */
const TAP = 16;

function buttonOf({ button, buttons }: PointerEvent): Button {
  return buttons & PEN_ERASER ? 'other' : ((['main', 'middle'] as const)[button] ?? 'other');
}

/** A key's name in lower case. Digits and non-Latin letters go by their place, so that shortcuts work on any layout. */
function nameOf({ key, code, shiftKey }: KeyboardEvent): string {
  const [, place, symbol] = /^(Digit|Key)(.)$/.exec(code) ?? [];
  const isByPlace = place === 'Digit' ? !shiftKey : place === 'Key' && /^\P{ASCII}$/u.test(key);
  return ((isByPlace && symbol) || key).toLowerCase();
}

/** The action that a key is the shortcut for, if that is undo or redo. */
export function historyAction(event: KeyboardEvent): 'undo' | 'redo' | undefined {
  if (!event.ctrlKey && !event.metaKey) return undefined;
  return ({ y: 'redo', z: event.shiftKey ? 'redo' : 'undo' } as const)[nameOf(event)];
}

export function listen({ board, frame, status }: View, target: Target): void {
  const interactive = () => ['edit', 'play'].includes(target.mode());
  const engaged = () => target.dedicated() || frame.matches(':focus-within');
  const pixel = (event: MouseEvent) => {
    const { left, top, width } = board.getBoundingClientRect();
    // Slide decks scale their pages.
    const scale = board.offsetWidth / width;
    return { x: (event.clientX - left) * scale, y: (event.clientY - top) * scale };
  };
  const point = (event: PointerEvent, phase: Phase) =>
    target.send({ pointer: { id: event.pointerId, phase, ...pixel(event) } });
  const begin = (event: PointerEvent) => {
    point(event, { down: buttonOf(event) });
    if (!target.prompting()) board.focus({ preventScroll: true, focusVisible: false });
  };

  /** A touch on a board not yet in use. It counts only as a tap, since a swipe there scrolls the article. */
  let doubtful: PointerEvent | undefined;
  let pointing = false;

  board.onpointerdown = (event) => {
    pointing = true;
    board.setPointerCapture(event.pointerId);
    if (event.pointerType === 'mouse' || target.dedicated() || board.matches(':focus')) begin(event);
    else doubtful = event;
  };
  board.onpointermove = (event) => {
    if (!doubtful) point(event, 'move');
  };
  board.onpointerup = (event) => {
    if (doubtful && Math.hypot(event.x - doubtful.x, event.y - doubtful.y) < TAP) begin(doubtful);
    doubtful = undefined;
    point(event, 'up');
    pointing = false;
  };
  board.onpointercancel = board.onpointerleave = (event) => {
    [doubtful, pointing] = [undefined, false];
    point(event, 'cancel');
  };
  // Safari leaves the focus where it is when a button is tapped.
  frame.onpointerdown = (event) => {
    if (event.pointerType === 'touch' && !board.contains(event.target as Node)) board.blur();
  };
  // The focus is placed above; a touch's late mouse event would pull it out of a label being edited.
  board.onmousedown = (event) => event.preventDefault();
  board.oncontextmenu = () => target.mode() !== 'edit';
  board.onfocus = () => void (pointing || target.send({ focus: true }));
  board.onblur = () => void target.send({ focus: false });

  const light = ({ target: source }: Event) => target.send({ point: placeOf(source as Element) });
  status.onpointerover = light;
  status.addEventListener('focusin', light);
  // A finger leaves as soon as it lifts, and its place stays lit.
  status.onpointerleave = (event) => void (event.pointerType !== 'touch' && target.send({ point: '' }));

  const wheel = (event: WheelEvent) => {
    // A pinch on a trackpad arrives as a wheel with Ctrl.
    if (!engaged() || !(event.ctrlKey || (target.zoomable() && (interactive() || target.dedicated())))) return;
    event.preventDefault();
    const pixels = Math.max(-120, Math.min(120, event.deltaY * (event.deltaMode ? 32 : event.ctrlKey ? 4 : 1)));
    target.send({ wheel: { ...pixel(event), factor: 2 ** (-pixels / 240) } });
  };
  board.addEventListener('wheel', wheel, { passive: false });

  frame.onkeydown = (event) => {
    const [name, source] = [nameOf(event), event.target as Element];
    const onButton = source.localName === 'button' && frame.contains(source);
    let taken = false;
    if (event.altKey || !(onButton || source === board)) return;
    if (event.ctrlKey || event.metaKey) {
      const action = historyAction(event);
      taken = action !== undefined && target.send({ press: action });
    } else if (!onButton || (target.mode() === 'play' && name !== ' ' && name !== 'enter')) {
      taken = target.send({ key: { name, shift: event.shiftKey } });
    }
    if (taken) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  board.onkeyup = (event) => void (event.key === 'Shift' && target.send('releaseShift'));
}
