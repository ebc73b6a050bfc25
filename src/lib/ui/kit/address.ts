import { resolve } from '$app/paths';
import type { ResolvedPathname } from '$app/types';

/** The address of a page, wherever the app is hosted: `address('play/', { id })`. */
export function address(path: string, query: Record<string, string | undefined> = {}): ResolvedPathname {
  const parameters = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) parameters.set(name, value);
  }
  const search = parameters.toString();
  return `${resolve('/')}${path}${search && '?'}${search}` as ResolvedPathname;
}
