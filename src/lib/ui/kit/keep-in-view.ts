/** An attachment that scrolls no further than it takes to show the element clear of the dock. */
export function keepInView(element: HTMLElement): void {
  element.style.scrollMarginBlock = '4rem 13rem';
  element.scrollIntoView({ block: 'nearest' });
}
