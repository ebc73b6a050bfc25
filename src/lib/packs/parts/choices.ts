import { STAGES, type Coin, type Play, type Setting } from '../../engine';
import {
  formula,
  line,
  list,
  map,
  needed,
  reference,
  signedWhole,
  whole,
  yesOrNo,
  type Field
} from '../fields';
import { holds } from '../formulas';
import { makeChoice } from '../steps/creation';
import { rolledId } from '../steps/rolls';
import { laidOver, partKind } from './kind';
import { MOVES_WITH_SWITCHES } from './triggers';

/* What the player or the GM picks, and money. */

export const choice = partKind({
  about: 'Something picked once, and shown on the sheet. Creation asks for it, unless a `choose` step has.',
  fields: {
    from: list(line('The options')),
    table: reference('table', 'The table that it is rolled on, in place of options'),
    if: formula('Only those for whom this is not 0 are asked'),
    count: formula('How many are picked: 1 unless given'),
    only: map(list(line('The only options of a class or race, such as `{ cleric: [Lawful] }`'))),
    inTitle: yesOrNo('It stands beside the class, under the name')
  },
  main: 'from',
  sentence: [
    'One of {from}.',
    'Rolled on {table}.',
    'Only if {if}.',
    'The number picked is {count}.',
    'Some have no free choice: {only}.'
  ],
  example: 'choice trade: { name: Trade, from: [Beekeeper, Ferryman, Tanner] }',
  compile({ id, name, from, table, only, count, inTitle, if: test }) {
    const ask = (play: Play, rolled: boolean): void =>
      void (play.character.choices[id] ?? (holds(test, play.sheet) && makeChoice(play, id, { rolled })));
    return {
      choices: [{ id, name, from, table, only, count }],
      title: (title, { character }) =>
        [title, ...((inTitle && character.choices[id]) || [])].filter(Boolean).join(' · '),
      features: ({ character: { choices } }) =>
        choices[id]?.length ? [{ name, text: choices[id].join(', ') }] : [],
      creation: [{ order: STAGES['create.gear'] + 5, run: (play, { mode }) => ask(play, mode !== 'paper') }],
      switchedOn: (play) => ask(play, false)
    };
  }
});

const ON: Field<string> = line(
  '`attack`, `damage`, `heal`, `rest`, `cast`, `saves`, `checks`, `skills`, or one number'
);

export const option = partKind({
  about: 'A switch that the player can set on a move. In that move’s steps its name is 1 while it is set.',
  fields: {
    on: needed(ON),
    if: formula('It is offered only while this is not 0'),
    from: list(
      line('Makes it a pick. Its name is then the number picked, or else the place of the words, from 1')
    )
  },
  sentence: ['A switch on {on}', ': {from}'],
  example: 'option impaired: { name: Impaired, on: attack }',
  compile({ id, name, text: hint, on = '', from, if: test }) {
    const choices = from?.map((words, place) => ({
      id: /^-?\d+$/.test(words) ? words : String(place + 1),
      name: words
    }));
    return {
      options: (sheet) =>
        holds(test, sheet)
          ? [
              {
                id,
                name,
                hint,
                on:
                  sheet.stat(on)?.rolls ??
                  (MOVES_WITH_SWITCHES.includes(on) ? on : sheet.resolve(rolledId(on, sheet))),
                choices
              }
            ]
          : []
    };
  }
});

export const setting = partKind({
  about: 'A number that each group can change on the rulebook’s page. With `max: 1` it is a switch.',
  fields: {
    value: needed(signedWhole('Where it starts')),
    min: signedWhole('0 unless given'),
    max: signedWhole('100 unless given')
  },
  main: 'value',
  sentence: ['It starts at {value}.'],
  example: 'setting fists: { name: The die for bare hands, value: 4, min: 1, max: 12 }',
  compile({ id, name, value = 0, min = Math.min(0, value), max = Math.max(100, value) }, { rule }) {
    const named = { id: `${rule}.${id}`, name };
    const definition: Setting =
      min === 0 && max === 1
        ? { ...named, kind: 'switch', initial: value === 1 }
        : { ...named, kind: 'number', initial: value, min, max };
    return {
      settings: [definition],
      names: (wanted, sheet) => (wanted === id ? Number(sheet.setting(definition)) : undefined)
    };
  }
});

export const coin = partKind({
  about: 'A coin. Its id is how prices write it.',
  fields: {
    value: whole('In the smallest coin: 1 unless given', 1),
    rare: yesOrNo('Never given as change'),
    standard: yesOrNo('Prices and starting money are told in it')
  },
  sentence: ['Worth {value} of the smallest coin.', 'Prices are told in it.{standard}'],
  example: 'coin gp: { name: Gold, value: 100 }',
  lay: (old: Coin, { name, value, rare, standard }) => laidOver(old, { name, value, rare, standard }),
  copy: ({ value, rare }) => ({ value, rare }),
  compile: ({ id, name, value = 1, rare, standard }) => ({ coins: [{ id, name, value, rare, standard }] })
});
