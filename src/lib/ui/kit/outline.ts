/** One of the SVG elements that a Lucide icon is made of. */
export type Shape = [tag: string, attributes: Record<string, string>];

function rounded(x: number, y: number, width: number, height: number, rx: number, ry: number): string {
  const [across, down] = [width - 2 * rx, height - 2 * ry];
  const turn = (right: number, below: number): string => `a${rx} ${ry} 0 0 1 ${right * rx} ${below * ry}`;
  return `M${x + rx} ${y}h${across}${turn(1, 1)}v${down}${turn(-1, 1)}h${-across}${turn(-1, -1)}v${-down}${turn(1, -1)}z`;
}

function pathOf([tag, attributes]: Shape): string {
  const { d, points, x1, y1, x2, y2 } = attributes;
  // A path that opens with a relative move counts from the corner, and not from where the last one ended.
  if (d) return `M0 0${d}`;
  if (points) return `M${points}${tag === 'polygon' ? 'z' : ''}`;
  if (tag === 'line') return `M${x1} ${y1} ${x2} ${y2}`;
  const size = (name: string): number => Number(attributes[name] ?? 0);
  const rx = size('r') || size('rx') || size('ry');
  const ry = size('ry') || rx;
  return tag === 'rect'
    ? rounded(size('x'), size('y'), size('width'), size('height'), rx, ry)
    : rounded(size('cx') - rx, size('cy') - ry, 2 * rx, 2 * ry, rx, ry);
}

/** Several shapes as the data of one path, which a page styles and lays out far sooner. */
export function outlineOf(shapes: Shape[]): string {
  return shapes.map(pathOf).join('');
}
