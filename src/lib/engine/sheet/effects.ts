import type { Character, Effect } from '../character';
import type { Condition } from '../condition';
import type { Rulebook } from '../rulebook';
import { timeInWords } from '../time';
import type { Facts, Sheet } from './sheet';
import type { SheetModifier } from './stat';

export interface Held {
  effect: Effect;
  condition: Condition;
  name: string;
  /** It comes with another condition, whose effect this is. */
  implied: boolean;
}

/** The effect's condition, or nothing while its rule is off. */
export function conditionOf(effect: Effect, rulebook: Rulebook): Condition | undefined {
  return rulebook.inForce.some(({ id }) => id === effect.rule)
    ? rulebook.conditions.get(effect.condition)
    : undefined;
}

export function isPassing(effect: Effect, rulebook: Rulebook): boolean {
  return conditionOf(effect, rulebook)?.kind !== 'trait';
}

/** Stages of one ladder never add up: the exhausted are not fatigued as well. */
function standsFor(held: Condition, implied: Condition): boolean {
  return held.id === implied.id || (held.ladder !== undefined && held.ladder === implied.ladder);
}

export function heldBy(character: Character, rulebook: Rulebook): Held[] {
  const held = character.effects.flatMap((effect) => {
    const condition = conditionOf(effect, rulebook);
    return condition ? [{ effect, condition, name: effect.name ?? condition.name, implied: false }] : [];
  });
  // The loop also visits what it adds, so implications chain.
  for (const { effect, condition } of held) {
    for (const id of condition.implies ?? []) {
      const implied = rulebook.conditions.get(id);
      if (!implied || held.some((each) => standsFor(each.condition, implied))) continue;
      held.push({ effect, condition: implied, name: implied.name, implied: true });
    }
  }
  return held;
}

export function effectModifiers(facts: Facts): SheetModifier[] {
  return facts.held.flatMap(({ effect, condition, name, implied }) => {
    const { modifiers = [], kind } = condition;
    const ruled = typeof modifiers === 'function' ? modifiers(effect, facts) : modifiers;
    const own = implied ? [] : (effect.modifiers ?? []);
    return [...ruled, ...own].map((modifier) => ({ ...modifier, source: name, passing: kind !== 'trait' }));
  });
}

/** "Torch · 4 turns" */
export function labelOf({ effect, condition, name }: Held, sheet: Sheet): string {
  if (condition.label) return condition.label(effect, sheet);
  if (effect.left === undefined) return name;
  return `${name} · ${timeInWords(effect.left, sheet.rulebook.game.round)}${effect.rest ? ' of rest' : ''}`;
}
