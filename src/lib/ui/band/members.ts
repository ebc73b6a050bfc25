import type { Entry } from '$lib/engine/move';
import { amendmentsTo } from '$lib/engine/sheet/layout';
import type { Sheet } from '$lib/engine/sheet/sheet';
import { byName } from '$lib/engine/words';
import { openBand } from '$lib/store/characters';
import type { PlannedMove } from '../session/job';
import { sheetOf } from '../session/opening';

export interface Member {
  id: string;
  name: string;
  dead: boolean;
  sheet: Sheet;
  /** The last thing that they did, unless it was undone. */
  news?: string;
  /** The ways to change that after the fact, such as burning Luck. */
  amends: { name: string; step: PlannedMove }[];
}

function amendsTo(last: Entry & { id: string }, sheet: Sheet): Member['amends'] {
  return amendmentsTo(last, sheet).map(([id, { name }]) => ({
    name,
    step: { characterId: sheet.character.id, request: last.request, amendment: { id, of: last.id } }
  }));
}

/** By name, so that nobody changes place while the band is played. */
export async function membersOf(band: string | undefined): Promise<Member[]> {
  const stored = band === undefined ? [] : await openBand(band);
  const members = stored.map(async ({ character, last, undo }): Promise<Member> => {
    const sheet = await sheetOf(character);
    const news = last?.kind === 'move' && last.lines.some(({ badge }) => badge) ? last.summary : undefined;
    const amends = news && undo ? amendsTo(undo, sheet) : [];
    return { id: character.id, name: character.name, dead: sheet.has('dead'), sheet, news, amends };
  });
  return (await Promise.all(members)).sort(byName);
}

/** "3/4", or with two kinds of health "2/6 · 5/5". */
export function healthInWords(sheet: Sheet): string {
  return sheet.pools
    .filter(({ role, quiet }) => role === 'health' && !quiet)
    .map(({ shown, shownMax }) => (shownMax ? `${shown}/${shownMax}` : shown))
    .join(' · ');
}
