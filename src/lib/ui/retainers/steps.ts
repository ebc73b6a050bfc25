import { isDead, type Character } from '$lib/engine/character';
import { companyOf, type Tied } from '$lib/engine/company';
import { request } from '$lib/engine/core';
import type { CreationOptions } from '$lib/engine/move';
import { distinctNames } from '$lib/engine/names';
import type { Parcel } from '$lib/engine/parcel';
import { playFrom } from '$lib/engine/play/run';
import type { Sheet } from '$lib/engine/sheet/sheet';
import { byName } from '$lib/engine/words';
import type { Summary } from '$lib/store/roster';
import { creationMove } from '../creation/make';
import { appDie } from '../session/die';
import type { PlannedMove } from '../session/job';

function inServiceOf(master: Character, company: Character[]): Character[] {
  return company.filter((each) => each.retainer?.master === master.id && !isDead(each));
}

export function hiring(
  master: Sheet,
  company: Character[],
  mode: CreationOptions['mode'] = 'quick'
): PlannedMove[] {
  const { id, rulebook, clock } = master.character;
  const taken = [master.character, ...company].map(({ name }) => name);
  const [name] = distinctNames(1, appDie, taken);
  const serving = inServiceOf(master.character, company).length;
  const hire = { characterId: id, request: request('hire', { serving }), witnesses: true };
  // A refusal comes before the questions, and not after them.
  if (playFrom(master, hire.request, []).status === 'refused') return [hire];
  return [creationMove(rulebook, { mode, master: id, loyalty: master.find('loyalty'), clock, name }), hire];
}

/** Those of the master's rulebook who have no ties, or whose own master is dead or gone. */
export function freeToServe({ id, rulebook }: Character, everyone: Summary[]): Summary[] {
  const company = companyOf(id, everyone);
  const isFree = (one: Summary): boolean =>
    one.retainer
      ? !everyone.some((other) => other.id === one.retainer?.master && !other.dead)
      : !company.includes(one);
  return everyone
    .filter((each) => !each.dead && !each.band && each.rulebook.id === rulebook.id && isFree(each))
    .sort(byName);
}

export function takingOn(master: Sheet, company: Character[], taken: Tied): PlannedMove[] {
  const { id, clock } = master.character;
  const serving = inServiceOf(master.character, company).length;
  return [
    {
      characterId: taken.id,
      request: request('enter-service', {
        master: id,
        loyalty: master.find('loyalty'),
        clock,
        leaving: taken.retainer?.master
      })
    },
    { characterId: id, request: request('hire', { serving }), witnesses: true }
  ];
}

export function handing(
  giver: Character,
  taker: Pick<Character, 'id' | 'name'>,
  parcel: Parcel
): PlannedMove[] {
  return [
    { characterId: giver.id, request: request('hand-over', { ...parcel, to: taker.name }) },
    { characterId: taker.id, request: request('take-over', { ...parcel, from: giver.name }) }
  ];
}

/** The master's other retainers, who may follow the one promoted. */
export function fellowsOf(heir: Character, master: Character, company: Character[]): Character[] {
  return inServiceOf(master, company).filter(({ id }) => id !== heir.id);
}

/** A dead master stays in the heir's company, and those who will not follow the heir go their own way. */
export function promoting(
  master: Character,
  heir: Character,
  parcel: Parcel,
  fellows: Character[],
  theyFollow: boolean
): PlannedMove[] {
  const succeeds = isDead(master);
  const theirs = theyFollow ? request('set-terms', { master: heir.id }) : request('leave-service', {});
  const taking = { ...parcel, from: master.name, ...(succeeds && { heirOf: master.id, band: master.band }) };
  return [
    {
      characterId: master.id,
      request: request('hand-over', { ...parcel, to: heir.name, ...(succeeds && { heir: heir.id }) })
    },
    { characterId: heir.id, request: request('carry-on', taking) },
    ...(theyFollow || succeeds ? fellows : []).map(({ id }) => ({ characterId: id, request: theirs }))
  ];
}
