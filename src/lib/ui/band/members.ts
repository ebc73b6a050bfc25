import type { Entry, Request } from '$lib/engine/move';
import { preview } from '$lib/engine/play/preview';
import { amendmentsTo } from '$lib/engine/sheet/layout';
import type { Sheet } from '$lib/engine/sheet/sheet';
import { byName } from '$lib/engine/words';
import type { StoredCharacter } from '$lib/store/characters';
import { openCompany } from '$lib/store/company';
import type { MoveEntry } from '$lib/store/journal-entry';
import { sheetOf } from '$lib/store/rulebooks';
import type { PlannedMove } from '../session/job';

export interface Member {
  id: string;
  name: string;
  dead: boolean;
  sheet: Sheet;
  stored: StoredCharacter;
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

/** A character's company, by name, so that nobody changes place while it is played. */
export async function membersWith(id: string): Promise<Member[]> {
  const members = (await openCompany(id)).map(async (stored): Promise<Member> => {
    const { character, last, undo } = stored;
    const sheet = await sheetOf(character);
    const news = last?.kind === 'move' && last.lines.some(({ badge }) => badge) ? last.summary : undefined;
    const amends = news && undo ? amendsTo(undo, sheet) : [];
    return { id: character.id, name: character.name, dead: sheet.has('dead'), sheet, stored, news, amends };
  });
  return (await Promise.all(members)).sort(byName);
}

/** Those who can make the move. If none can, all of them, so that the reason is told. */
export function ableTo(members: Member[], request: Request): Member[] {
  const able = members.filter(({ sheet }) => !preview(sheet.rulebook, sheet.character, request).refusal);
  return able.length > 0 ? able : members;
}

interface Reach {
  characterId: string;
  move: MoveEntry;
}

export interface History {
  /** Whoever's journal has the newest entry. */
  actor?: Member;
  undo?: Reach;
  redo?: Reach;
}

/** The members' journals read as one, so that Undo takes back the last thing done, whoever did it. */
export function historyOf(members: Member[]): History {
  function newest(at: (stored: StoredCharacter) => number | undefined): Member | undefined {
    const dated = members.filter(({ stored }) => at(stored) !== undefined);
    return dated.sort((one, other) => (at(other.stored) ?? 0) - (at(one.stored) ?? 0))[0];
  }
  const reach = (member: Member | undefined, way: 'undo' | 'redo'): Reach | undefined =>
    member?.stored[way] && { characterId: member.id, move: member.stored[way] };

  const latest = newest(({ last }) => last?.at);
  // A recruit's making is undone through the one who saw it.
  const canUndoIt = ({ stored }: Member): boolean => stored.undo?.id === latest?.stored.last?.id;
  const actor = latest && !canUndoIt(latest) ? (members.find(canUndoIt) ?? latest) : latest;
  // A making cannot be undone, and a new move leaves nothing to redo.
  if (actor?.stored.last?.kind === 'move') return { actor, undo: reach(actor, 'undo') };
  const undo = reach(
    newest((stored) => stored.undo?.at),
    'undo'
  );
  const isNext = ({ at }: MoveEntry): boolean => at >= (undo?.move.at ?? 0);
  const redoer = newest(({ redo }) => (redo && isNext(redo) ? -redo.at : undefined));
  return { actor, undo, redo: reach(actor?.stored.last?.kind === 'undo' ? actor : redoer, 'redo') };
}

/** "3/4", or with two kinds of health "2/6 · 5/5". */
export function healthInWords(sheet: Sheet): string {
  return sheet.pools
    .filter(({ role, quiet }) => role === 'health' && !quiet)
    .map(({ shown, shownMax }) => (shownMax ? `${shown}/${shownMax}` : shown))
    .join(' · ');
}
