import type { Spell } from '../../engine';
import {
  dice,
  duration,
  formula,
  group,
  id,
  line,
  list,
  map,
  modifiers,
  prose,
  steps,
  whole,
  yesOrNo,
  type ValuesOf
} from '../fields';
import { contextFor, runOrRefuse } from '../steps';
import { laidOver, partKind, type Described, type Piece } from './kind';

/** The list of a spell that names none, which any caster may learn from. */
export const ANY_LIST = 'any';

const EFFECT = {
  duration: line('How long, in words'),
  lasts: duration('The timer that casting it starts'),
  dice: dice('What it rolls'),
  of: line('What those dice are of, such as `damage` or `healing`')
};

const FIELDS = {
  level: whole('Its level for any caster: 1 unless given', 0, 99),
  levels: map(whole('Its level on each class’s list, such as `{ cleric: 2 }`', 0, 99)),
  range: line('How far. `Self` puts it on the caster'),
  ...EFFECT,
  modifiers: modifiers('What it gives whoever it is on'),
  weapon: group(
    { only: list(id('The wares, tags or damage types that it suits')), dice: dice('Added to a hit') },
    'It is laid on one weapon'
  ),
  ward: group(
    {
      stops: formula('The most that it takes off one blow'),
      perDie: yesOrNo('That is for each die of the blow'),
      wearsOut: yesOrNo('It ends once it has stopped what its dice came to'),
      only: line('The only harm that it stops')
    },
    'It keeps damage off'
  ),
  onCaster: yesOrNo('Its modifiers are the caster’s, whoever it is aimed at'),
  oneRoll: yesOrNo('It ends with the first roll that it counts on'),
  sameAs: line('The name of the spell that it is a form of. The two count once'),
  reverse: group({ name: line('Its name'), text: prose('What it does'), ...EFFECT }, 'Its reversed form'),
  steps: steps('What casting it does to the caster')
};

function diceOf({ dice, of }: ValuesOf<typeof EFFECT>, old?: Spell['dice']): Spell['dice'] {
  const formula = dice?.trim() || old?.formula;
  return formula ? { formula, of: of ?? old?.of ?? 'rolled' } : undefined;
}

function lay(old: Spell, fields: Partial<Described<typeof FIELDS>>): Spell {
  const {
    name,
    text,
    range,
    duration,
    lasts,
    modifiers,
    weapon,
    ward,
    onCaster,
    oneRoll,
    sameAs,
    level,
    reverse
  } = fields;
  const lists = Object.keys(old.levels);
  const levelled = level === undefined ? undefined : Object.fromEntries(lists.map((list) => [list, level]));
  const { of: _, ...reversed } = reverse ?? {};
  return laidOver(old, {
    ...{ name, text, range, duration, lasts, modifiers, weapon, ward, onCaster, oneRoll, sameAs },
    levels: fields.levels ?? levelled,
    dice: diceOf(fields, old.dice),
    reverse: reverse && { ...reversed, name: reverse.name ?? 'Reversed', dice: diceOf(reverse) }
  });
}

function copy({
  id: _id,
  name: _name,
  text: _text,
  dice,
  reverse,
  ...fields
}: Spell): ValuesOf<typeof FIELDS> {
  const reversed = reverse && { ...reverse, dice: reverse.dice?.formula, of: reverse.dice?.of };
  return { ...fields, dice: dice?.formula, of: dice?.of, reverse: reversed };
}

/** What a spell's steps do, whoever defined the spell. Its reversed form has none. */
export function castPiece({ id, steps }: Partial<Described<typeof FIELDS>>): Piece {
  if (!steps?.length) return {};
  return {
    on: {
      cast: {
        aftermath(play, { spell }) {
          if (spell.id !== id || spell.name !== play.rulebook.spells.get(id)?.name) return;
          runOrRefuse(
            contextFor(play, spell.name, { values: { 'caster.level': spell.caster.level } }),
            steps
          );
        }
      }
    }
  };
}

export const spell = partKind({
  about: 'A spell. Its formulas know `caster.level`.',
  fields: FIELDS,
  main: 'text',
  sentence: [
    'Level {level}.',
    '{levels}.',
    'Range: {range}.',
    'Lasts {lasts}.',
    'Roll {dice}',
    '{of}',
    '. {modifiers}',
    '. {steps}'
  ],
  example: 'spell spark: { name: Spark, dice: (caster.level)d4, of: damage }',
  values: () => ['caster.level'],
  lay,
  copy,
  compile: (part) => ({
    spells: [lay({ id: part.id, name: part.name, levels: { [ANY_LIST]: 1 } }, part)],
    ...castPiece(part)
  })
});
