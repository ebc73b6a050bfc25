/** For `{@attach}`: a box that scrolls has to be reachable by keyboard. */
export function focusable(box: HTMLElement): void {
  box.tabIndex = 0;
}
