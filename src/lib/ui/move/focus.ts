/** The last question's controls are gone, so the focus starts again from the new prompt. */
export function takeFocus(prompt: HTMLElement): void {
  // The sheet around a first question opens only after its content has mounted.
  queueMicrotask(() => prompt.focus());
}
