import { idFrom, type Modifier } from '../../engine';
import type { Fact, Part, Step } from './schema';

/** Where a formula stands, which decides what it may hold. */
export interface Use {
  dice?: boolean;
  optional?: boolean;
  /** Names that it knows beyond the sheet's. */
  values?: string[];
  /** The numbers, or groups of them, that it goes into. */
  feeds?: string[];
}

export type Placed = [formula: string, use: Use];

function modifierFormulas(modifiers: readonly Modifier[] = [], values?: string[]): Placed[] {
  return modifiers.flatMap(({ to, value }): Placed[] =>
    typeof value === 'string' ? [[value, { feeds: [to], values }]] : []
  );
}

export function factFormulas(fact: Fact | undefined, use: Use): Placed[] {
  return fact?.is === 'compare'
    ? [
        [fact.left, use],
        [fact.right, use]
      ]
    : [];
}

export function usesMaximum(featureName: string): string {
  return `uses.${idFrom(featureName)}.max`;
}

/** The formulas of a part that the sheet works out by itself. Only these can form a circle. */
export function standingFormulas(part: Part): Placed[] {
  switch (part.kind) {
    case 'counter':
      return [[part.max, { optional: true, feeds: [`${part.id}.max`] }]];
    case 'number':
      return [[part.value, { feeds: [part.id] }]];
    case 'ladder':
      return part.stages.flatMap((stage) => modifierFormulas(stage.modifiers));
    case 'bonus':
      return [
        ...modifierFormulas(part.modifiers),
        ...factFormulas(part.only, { feeds: part.modifiers.map(({ to }) => to) })
      ];
    case 'condition':
    case 'item':
      return modifierFormulas(part.modifiers);
    case 'spell':
      return modifierFormulas(part.modifiers, ['caster.level']);
    case 'race':
    case 'class':
      return part.features.flatMap(({ name, uses = '', modifiers }): Placed[] => [
        [uses, { optional: true, feeds: [usesMaximum(name)] }],
        ...modifierFormulas(modifiers)
      ]);
    default:
      return [];
  }
}

/** Every step, those inside branches too. */
function flattened(steps: readonly Step[] = []): Step[] {
  return steps.flatMap((step) =>
    step.do === 'if' ? [step, ...flattened(step.yes), ...flattened(step.no)] : [step]
  );
}

export function stepsOf(part: Part): Step[] {
  if (part.kind === 'table') return part.rows.flatMap((row) => flattened(row.steps));
  if (part.kind === 'condition') return flattened([...(part.every ? part.steps : []), ...part.ending]);
  return 'steps' in part ? flattened(part.steps) : [];
}
