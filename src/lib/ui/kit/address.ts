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

/** A parameter of the address in the browser's bar, which `page.url` does not follow while a dialog is open. */
export function parameter(name: string): string | undefined {
  return new URLSearchParams(location.search).get(name) ?? undefined;
}

/** The address in the browser's bar, with one parameter set or taken out. */
export function hereWith(name: string, value?: string): string {
  const url = new URL(location.href);
  url.searchParams.delete(name);
  if (value) url.searchParams.set(name, value);
  return url.href;
}
