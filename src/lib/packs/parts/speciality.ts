import {
  offered,
  STAGES,
  type Move,
  type Option,
  type Play,
  type Sheet,
  type SheetModifier
} from '../../engine';
import { formula, needed, word } from '../fields';
import { figureOf, holds } from '../formulas';
import { partKind } from './kind';

const AMONG = { skills: 'a skill', 'percentile-skills': 'a percentile skill', weapons: 'a weapon' };

function optionsAmong(among: keyof typeof AMONG, sheet: Sheet): Option[] {
  if (among === 'weapons') return offered(sheet.rulebook.wares).filter(({ weapon }) => weapon);
  const group = among === 'skills' ? 'skills' : 'd100-skills';
  return offered(sheet.stats)
    .filter(({ groups }) => groups?.includes(group))
    .map(({ id, name, shown }) => ({ id, name, hint: `Now ${shown}` }));
}

export const speciality = partKind({
  about: 'A skill or a weapon that the player picks once, and is better with for good.',
  fields: {
    among: needed(word(AMONG, 'What is picked')),
    if: formula('Only those for whom this is not 0 have one'),
    bonus: formula('Added to the skill, or to attacks with the weapon'),
    damage: formula('Added to the weapon’s damage')
  },
  sentence: ['If {if}:', 'pick {among}.', 'It gains {bonus}.', 'Its damage gains {damage}.'],
  example: 'speciality knack: { name: Knack, among: skills, bonus: 1 }',
  compile({ id, name, among = 'skills', if: test, bonus, damage }) {
    const move = `~pick-${id}`;
    const isDue = (sheet: Sheet): boolean =>
      !sheet.character.choices[id] && holds(test, sheet) && optionsAmong(among, sheet).length > 0;
    function ask(play: Play): void {
      const { sheet } = play;
      if (!isDue(sheet)) return;
      const suggested =
        among === 'weapons' ? sheet.gear.find((item) => item.weapon && item.inUse)?.ware : undefined;
      const options = optionsAmong(among, sheet);
      const picked = play.choose(id, `${name}: which?`, options, {
        suggested: options.find((each) => each.id === suggested)?.id
      });
      play.character.choices[id] = [picked.id];
      play.say(`${name}: ${picked.name}`);
    }
    const pick: Move = { name: `Pick: ${name}`, menu: 'growth', when: isDue, run: ask };
    const giving = (to: string, value: string | undefined, when?: string[]): SheetModifier => ({
      ...{ to, when, source: name },
      value: (sheet) => (holds(test, sheet) ? figureOf(value, sheet) : undefined)
    });
    return {
      creation: [{ order: STAGES['create.gear'] + 6, run: ask }],
      moves: { [move]: pick },
      banners: (sheet) =>
        isDue(sheet) && !sheet.character.fight
          ? [
              {
                title: `${name}: pick ${AMONG[among]}`,
                tone: 'good',
                offers: [{ name: 'Pick', request: { move } }]
              }
            ]
          : [],
      features: ({ character, rulebook }) =>
        (character.choices[id] ?? []).map((picked) => ({
          name,
          text: (among === 'weapons'
            ? rulebook.wares.get(picked)
            : rulebook.skills.get(picked.replace('skill.', ''))
          )?.name
        })),
      modifiers: ({ character }) =>
        (character.choices[id] ?? []).flatMap((picked) =>
          among === 'weapons'
            ? [giving('attack', bonus, [`ware:${picked}`]), giving('damage', damage, [`ware:${picked}`])]
            : [giving(picked, bonus)]
        )
    };
  }
});
