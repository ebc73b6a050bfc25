import { keyInText } from '../fields';
import { harmGoesTo } from '../game';
import { OUR_CHANGES, PACK_FIELDS, type Change, type Named, type Pack } from '../pack';
import { fieldsOf, PART_KINDS } from '../parts';
import type { Part } from '../parts/kind';
import type { Checker } from './checker';
import { idsOf } from './clashes';
import { faultsOf, fieldFaults, type Fault } from './faults';
import { didYouMean } from './nearest';
import { shapeFaults } from './shapes';

/** What `remove` and `order` can name. */
export const LISTED_KINDS = [
  'score',
  'save',
  'coin',
  'class',
  'race',
  'skill',
  'item',
  'spell',
  'table',
  'reference',
  'condition',
  'move'
];

function writtenPart({ kind, id }: Named, checker: Checker): Part | undefined {
  const inGame = [checker.plain, checker].flatMap(
    ({ rulebook }) => (rulebook.game.source as Pack | undefined)?.parts ?? []
  );
  return [...inGame, ...checker.parts].findLast((part) => part.kind === kind && part.id === id);
}

function missing(named: Named, checker: Checker): Fault[] {
  const { kind, id } = named;
  const sheet = kind === 'number' || kind === 'counter' ? checker.samples.holder(id) : undefined;
  const ids = idsOf(kind, checker.rulebook);
  if (
    writtenPart(named, checker) ||
    ids.includes(id) ||
    (kind === 'number' ? sheet?.stat(id) : sheet?.pool(id))
  )
    return [];
  const numbers = checker.samples.usual.flatMap((each): { id: string }[] =>
    kind === 'counter' ? each.pools : kind === 'number' ? each.stats : []
  );
  return [
    {
      message: `This rulebook has no ${kind} “${id}”.${didYouMean(id, [...ids, ...numbers.map((each) => each.id)])}`,
      holder: named
    }
  ];
}

function changeFaults(change: Change, checker: Checker): Fault[] {
  const { kind, id, ...fields } = change;
  const written = writtenPart(change, checker);
  const { laid, lay } = PART_KINDS[kind] ?? {};
  const alike = checker.packs
    .filter((pack) => pack.id !== OUR_CHANGES)
    .flatMap(({ changes = [] }) => changes)
    .filter((each) => each.kind === kind && each.id === id);
  const before = alike.includes(change) ? alike.slice(0, alike.indexOf(change)) : [];

  const byField = Object.keys(fields).flatMap((key): Fault[] => {
    const word = keyInText(key);
    if (before.some((each) => key in each))
      return [{ message: `Another rule changes the “${word}” of ${kind} “${id}” too.`, holder: change, key }];
    const isReached = written ?? (lay && (!laid || [...laid, 'name', 'text'].includes(key)));
    const message = `The “${word}” of this built-in ${kind} cannot be changed. Write the whole ${kind} anew, without “change” and with “replaces: yes”.`;
    return isReached ? [] : [{ message, holder: change, key }];
  });
  const part = change as Part;
  const shape =
    written || 'rows' in change
      ? shapeFaults({ ...written, ...part }, checker).map((fault) => ({ ...fault, holder: change }))
      : [];
  const absent = missing(change, checker);
  return absent.length > 0
    ? absent
    : [...byField, ...fieldFaults(part, fieldsOf(kind), checker, false), ...shape];
}

function listFaults(list: Named[], checker: Checker): Fault[] {
  return list.flatMap((named) =>
    LISTED_KINDS.includes(named.kind)
      ? missing(named, checker)
      : [
          {
            message: `A ${named.kind} cannot be removed or put in order.${didYouMean(named.kind, LISTED_KINDS)}`,
            holder: named
          }
        ]
  );
}

function roleFaults({ roles = {} }: Pack, { samples }: Checker): Fault[] {
  const valid = (): string[] =>
    samples.usual.flatMap(({ stats, pools }) => [...stats, ...pools]).map(({ id }) => id);
  return Object.entries(roles).flatMap(([key, id]) =>
    (samples.holder(id) ?? samples.holder(`save.${id}`))
      ? []
      : [{ message: `There is no number called “${id}”.${didYouMean(id, valid())}`, holder: roles, key }]
  );
}

function healthFaults(pack: Pack): Fault[] {
  const message =
    'The game does not say where damage goes. Add “counter hp: { meter: health, max: 6 }”, give “meter: health” to a counter of yours, or write “procedure damage”.';
  return pack.game && !harmGoesTo(pack) ? [{ message, holder: pack, key: 'game', mild: true }] : [];
}

/** What is wrong with a pack's heading and edits. */
export function headingFaults(pack: Pack, checker: Checker): Fault[] {
  const { changes = [], remove = [], order = [] } = pack;
  // An edit made in place waits while the rule that brings its thing is off.
  const isDue = (named: Named): boolean => pack.id !== OUR_CHANGES || missing(named, checker).length === 0;
  return [
    ...fieldFaults(pack as unknown as Part, PACK_FIELDS, checker),
    ...healthFaults(pack),
    ...roleFaults(pack, checker),
    ...changes.filter(isDue).flatMap((change) => changeFaults(change, checker)),
    ...listFaults([...remove, ...order].filter(isDue), checker)
  ];
}

export function packFaults(pack: Pack, checker: Checker): Fault[] {
  return [...headingFaults(pack, checker), ...pack.parts.flatMap((part) => faultsOf(part, checker))];
}
