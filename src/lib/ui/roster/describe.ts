import type { Summary } from '$lib/store/roster';

/** "Thief 1 · Eremus · serves Hild" */
export function describe({ title, rulebookName, retainer }: Summary, everyone: readonly Summary[]): string {
  const master = retainer && everyone.find(({ id }) => id === retainer.master);
  return [title, rulebookName, master && `serves ${master.name}`].filter(Boolean).join(' · ');
}
