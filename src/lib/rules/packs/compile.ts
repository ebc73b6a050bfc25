import {
  PHASES,
  standardCoin,
  sum,
  wealthOf,
  type Content,
  type Events,
  type Facts,
  type Gear,
  type Play,
  type Procedure,
  type Reactions,
  type Rule,
  type Rulebook,
  type StatDefinition
} from '../../engine';
import { itemPiece, referencePiece, spellPiece, tablePiece } from './content';
import { movePiece } from './moves';
import { started } from './reactions';
import type { Context } from './step-context';
import type { Pack, Part, PartKind, PartOf } from './schema';
import {
  bonusPiece,
  conditionPiece,
  counterPiece,
  diePiece,
  ladderPiece,
  numberPiece,
  type Piece
} from './trackers';

/** "~" sorts after every letter, so a group's own rules react last, and their content wins. */
export function ruleIdOf({ id }: Pick<Pack, 'id'>): string {
  return `~${id}`;
}

function partsOfKind<Kind extends PartKind>(rules: readonly Pack[], kind: Kind): PartOf<Kind>[] {
  return rules.flatMap(({ parts }) => parts.filter((part): part is PartOf<Kind> => part.kind === kind));
}

function pieceOf(part: Part, context: Context): Piece {
  switch (part.kind) {
    case 'counter':
      return counterPiece(part);
    case 'die':
      return diePiece(part, context);
    case 'ladder':
      return ladderPiece(part);
    case 'number':
      return numberPiece(part);
    case 'condition':
      return conditionPiece(part, context);
    case 'bonus':
      return bonusPiece(part);
    case 'move':
      return movePiece(part, context);
    case 'table':
      return tablePiece(part, context);
    case 'reference':
      return referencePiece(part);
    case 'item':
      return itemPiece(part, context);
    case 'spell':
      return spellPiece(part, context);
    case 'skill':
      return { skills: [part] };
    case 'race':
      return { races: [part] };
    case 'class':
      return { classes: [part] };
  }
}

type Phases = Partial<Record<(typeof PHASES)[number], (play: Play, event: never) => void>>;

/** One set of reactions that calls each of several in turn. */
function inTurn(all: Reactions[]): Reactions {
  const merged: Record<string, Phases> = {};
  for (const [event, phases] of all.flatMap((each) => Object.entries(each) as [keyof Events, Phases][])) {
    const soFar = (merged[event] ??= {});
    for (const phase of PHASES) {
      const [earlier, later] = [soFar[phase], phases[phase]];
      if (!later) continue;
      soFar[phase] = (play, happened) => {
        earlier?.(play, happened);
        later(play, happened);
      };
    }
  }
  return merged as Reactions;
}

/** Numbers that house rules often need, and that not every game keeps. */
const handyStats: StatDefinition[] = [
  { id: 'carried.items', name: 'Items carried', base: (sheet) => carriedBy(sheet).length },
  {
    id: 'carried.pieces',
    name: 'Pieces carried',
    base: (sheet) => sum(carriedBy(sheet).map(({ count }) => count))
  },
  {
    id: 'money',
    name: 'Money',
    base: ({ character, rulebook }) =>
      Math.floor(wealthOf(character, rulebook) / standardCoin(rulebook).value)
  }
];

function carriedBy({ gear }: Facts): Gear[] {
  return gear.filter((item) => item.carried);
}

function compileRule(rule: Pack, context: Context): Rule {
  const pieces = rule.parts.map((part) => pieceOf(part, context));
  const all = <T>(of: (piece: Piece) => Content<T> | undefined): T[] =>
    pieces.flatMap((piece) => (of(piece) ?? []) as T[]);
  const merged = <T>(of: (piece: Piece) => Record<string, T> | undefined): Record<string, T> =>
    Object.fromEntries(pieces.flatMap((piece) => Object.entries(of(piece) ?? {})));
  return {
    id: ruleIdOf(rule),
    name: rule.name,
    text: rule.text,
    fills: fillsOf(rule),
    state: started,
    classes: all((piece) => piece.classes),
    races: all((piece) => piece.races),
    skills: all((piece) => piece.skills),
    wares: all((piece) => piece.wares),
    spells: all((piece) => piece.spells),
    tables: all((piece) => piece.tables),
    conditions: all((piece) => piece.conditions),
    rowEffects: merged((piece) => piece.rowEffects),
    moves: merged((piece) => piece.moves),
    amendments: merged((piece) => piece.amendments),
    stats: (facts) => [...handyStats, ...all((piece) => piece.stats?.(facts))],
    pools: (facts) => all((piece) => piece.pools?.(facts)),
    modifiers: (facts) => all((piece) => piece.modifiers?.(facts)),
    options: (sheet) => all((piece) => piece.options?.(sheet)),
    on: inTurn(pieces.flatMap((piece) => piece.on ?? []))
  };
}

/** Turns what a group wrote into ordinary rules. `plain` is their rulebook without them. */
export function compile(rules: readonly Pack[], plain: Rulebook): Rule[] {
  const byId = <T extends Part>(parts: T[]): Map<string, T> => new Map(parts.map((part) => [part.id, part]));
  const context = {
    plain,
    dice: byId(partsOfKind(rules, 'die')),
    ladders: byId(partsOfKind(rules, 'ladder'))
  };
  return rules.map((rule) => compileRule(rule, context));
}

export const SLOTS = { dying: 'dying', criticals: 'critical', casting: 'cast', growth: 'advance' } as const;

export function fillsOf({ slot }: Pack): Procedure[] {
  return slot ? [SLOTS[slot]] : [];
}
