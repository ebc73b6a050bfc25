import {
  endEffect,
  levelOf,
  sheetAtLevel,
  type Effect,
  type Facts,
  type Level,
  type Play,
  type Sheet
} from '../../engine';
import { lackingFor } from './feat-requirements';
import { book, openGrants, recordGrants, type Grants } from './grants';

/** Which level each feat belongs to. A level lists its feats by their effects' numbers. */

export const HEADING = 'Feats';
const KIND = 'feats';

/** The feats that were chosen, and not those that come with something else. */
export function chosenFeats({ held }: Facts): Effect[] {
  return held
    .filter(({ condition, implied }) => condition.heading === HEADING && !implied)
    .map(({ effect }) => effect);
}

function featGrants(sheet: Sheet): Grants {
  const totals = sheet.character.levels.map((_, index) => sheetAtLevel(sheet, index + 1).value('feats'));
  return {
    kind: KIND,
    held: chosenFeats(sheet).map(({ id }) => String(id)),
    byLevel: totals.map((total, index) => ({
      index,
      count: total - (totals[index - 1] ?? 0),
      fits: () => true
    }))
  };
}

/** The earliest level that owes a feat and met this one's requirements, or else the latest that owes one. */
export function levelForFeat(
  sheet: Sheet,
  feat: string,
  subject?: string
): { index: number; lacking: string[] } {
  const today = lackingFor(sheet, feat, subject);
  const owing = openGrants(sheet.character, featGrants(sheet))
    .filter(({ open }) => open > 0)
    .map(({ index }) => {
      const then = sheetAtLevel(sheet, index + 1);
      const lacked = lackingFor(then, feat, subject).map(
        (need) => `${need} at level ${levelOf(then.character)}`
      );
      return { index, lacking: today.length > 0 ? today : lacked };
    });
  return owing.find(({ lacking }) => lacking.length === 0) ?? owing.at(-1) ?? { index: 0, lacking: today };
}

export function bookNewestFeat(play: Play, index: number): void {
  const feat = chosenFeats(play.sheet).at(-1);
  if (feat) book(play, KIND, String(feat.id), index);
}

export function recordFeats(play: Play): void {
  recordGrants(play, featGrants(play.sheet));
}

export function loseFeats(play: Play, { choices }: Level): void {
  for (const effect of chosenFeats(play.sheet))
    if (choices[KIND]?.includes(String(effect.id))) endEffect(play, effect);
}
