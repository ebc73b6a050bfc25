import type { Rulebook } from '../../engine';
import { readsAsName, typedName } from '../formulas';
import { isXp } from '../game-growth';
import { NUMBER_KINDS } from '../parts';
import type { Part } from '../parts/kind';
import type { Checker } from './checker';
import type { Fault } from './faults';

/** The ids of one kind that a rulebook has. */
export function idsOf(kind: string, rulebook: Rulebook): string[] {
  const { scores, saves, coins, classes, races, skills, wares, conditions, choices, moves } = rulebook;
  const [table, spell] = [
    /^(table|reference)$/.test(kind) && rulebook.tables,
    kind === 'spell' && rulebook.spells
  ];
  const list = ({ score: scores, save: saves, coin: coins } as Record<string, { id: string }[]>)[kind];
  const maps: Record<string, Map<string, unknown>> = {
    class: classes,
    race: races,
    skill: skills,
    item: wares,
    condition: conditions,
    choice: choices,
    move: moves
  };
  return list?.map(({ id }) => id) ?? [...((table || spell || maps[kind])?.keys() ?? [])];
}

/** Nobody writes these again by accident: a game has one Strength, one gold piece and one `xp.next`. */
function replacesByNature({ kind, id }: Part): boolean {
  return ['score', 'save', 'coin', 'procedure'].includes(kind) || (kind === 'number' && id.includes('.'));
}

/** Names that every formula has a meaning for. */
export const RESERVED = ['amount', 'money', 'xp', 'level'];

/** Kinds whose ids are one set. */
function familyOf({ kind, on }: Part): string {
  if (kind === 'counter' && on) return 'item counter';
  return NUMBER_KINDS.includes(kind) ? 'number' : kind === 'reference' ? 'table' : kind;
}

/** Two parts never share an id, unless the later says that it replaces the other. */
export function clashOf(part: Part, checker: Checker): Fault[] {
  const { kind, id } = part;
  const isNumber = familyOf(part) === 'number';
  const isOfGame = checker.packs.some((pack) => pack.game && pack.parts.includes(part));
  if (isOfGame && isXp(part)) return [];
  if (NUMBER_KINDS.includes(kind) && (!readsAsName(id) || RESERVED.includes(id)))
    return [
      {
        message: `“${id}” cannot be a name in a formula, or means something there already. Choose another id.`,
        holder: part
      }
    ];
  if (part.replaces || replacesByNature(part)) return [];

  const { plain, parts } = checker;
  const first = parts.find((each) => each.id === id && familyOf(each) === familyOf(part));
  // A game may give its own meaning to what the engine has by default, such as the condition "unconscious".
  const isTaken = isNumber
    ? plain.usual.some((sheet) => sheet.find(id) !== undefined)
    : idsOf(kind, plain.rulebook).includes(kind === 'move' ? `~${id}` : id);
  if ((first === undefined || first === part) && (isOfGame || !isTaken)) return [];
  const what = isNumber ? `a number called “${typedName(id)}”` : `the ${kind} “${id}”`;
  const ways = isOfGame ? '' : `, or write “change ${kind} ${id}”, or add “replaces: yes”`;
  return [
    {
      message: `${isOfGame ? 'The game' : 'Another rule'} already has ${what}. Give this one another id${ways}.`,
      holder: part,
      mild: !isNumber
    }
  ];
}
