import type { Caster, Sheet } from '../../engine';

export const SCROLL_USE = 'skill.scroll-use';

/** A master thief reads arcane scrolls as a magic-user would. */
export function scrollReader(sheet: Sheet): Caster {
  const level = sheet.value('level.acting');
  return { id: 'scroll', name: 'Scroll', kind: 'arcane', list: 'magic-user', knows: 'list', level };
}
