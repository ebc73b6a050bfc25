const DOUBLE_TAP_MS = 300;
const THUMB_WOBBLE_PX = 20;

interface Tap {
  time: number;
  x: number;
  y: number;
  control: Element;
}

let lastTap: Tap | undefined;
let pressedWith: string | undefined;

export function notePress(event: PointerEvent): void {
  pressedWith = event.pointerType;
}

/**
 * Swallows the second half of a double tap. It goes by place, not by control, because the first half may
 * have opened or closed a dialog and put another control under the thumb. Keys that are meant to be
 * tapped quickly carry `data-repeats`.
 */
export function ignoreSecondTap(event: MouseEvent): void {
  const pointer = pressedWith;
  pressedWith = undefined;
  const control =
    event.target instanceof Element && event.target.closest('button, a, label, summary, dialog');
  // With no press, the click came from a keyboard or was passed on by a label.
  if (!pointer || !control) return;

  const tap = { time: event.timeStamp, x: event.clientX, y: event.clientY, control };
  const mayBeDouble = pointer === 'touch' || event.detail > 1;
  if (mayBeDouble && lastTap && echoes(tap, lastTap)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastTap = tap;
  }
}

function echoes(tap: Tap, first: Tap): boolean {
  if (tap.control.hasAttribute('data-repeats') && first.control.hasAttribute('data-repeats')) return false;
  const distance = Math.hypot(tap.x - first.x, tap.y - first.y);
  return tap.time - first.time < DOUBLE_TAP_MS && distance < THUMB_WOBBLE_PX;
}
