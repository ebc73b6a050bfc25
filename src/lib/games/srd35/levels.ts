import {
  changeScore,
  classOf,
  levelOf,
  type CharacterClass,
  type Facts,
  type Play,
  type Rule,
  type SheetModifier
} from '../../engine';
import { scoreOptions } from '../common/creation';
import { xp } from './data/classes';

export function classLevel({ classes }: Facts, id: string): number {
  return classes.find((held) => held.class.id === id)?.level ?? 0;
}

/** The character's own classes come first. */
export function chooseClass(play: Play, prompt: string, open: CharacterClass[], suggested?: string): string {
  const { sheet } = play;
  const options = open
    .map(({ id, name, text, hitDie }) => ({
      id,
      name,
      hint: `d${hitDie}. ${text ?? ''}`,
      held: classLevel(sheet, id)
    }))
    .sort((one, other) => other.held - one.held);
  return play.choose('class', prompt, options, { suggested: options.find(({ id }) => id === suggested)?.id })
    .id;
}

/** A powerful race pays for its levels as if it had some already. */
function levelAdjustment({ race, character }: Facts): SheetModifier[] {
  const adjustment = race?.figures?.['level-adjustment'];
  if (!adjustment) return [];
  const level = levelOf(character) + adjustment;
  const source = `Level adjustment +${adjustment}`;
  return [
    { to: 'xp.reached', op: 'base', value: xp[level - 1] ?? 0, source },
    { to: 'xp.next', op: 'base', value: xp[level] ?? 0, source }
  ];
}

export const levels: Rule = {
  id: 'srd35-levels',
  name: 'Levels',
  text: `Level 2 takes 1,000 XP, and each level takes 1,000 more than the one before. Any level may be taken in any class: attack bonuses and saves add up.`,
  rulings: [
    'Mixing classes costs no XP.',
    'Healer, Knight, Marshal, Ninja, Samurai, Scout, Swashbuckler, Warmage and Wu Jen have bare numbers only, and the three casters the magic of another class. Change them, or add a class such as the Barkeeper, in a rulebook of your own.'
  ],
  stats: ({ classes }) =>
    classes.map((held) => ({
      id: `level.${held.class.id}`,
      name: `${held.class.name} level`,
      base: held.level
    })),
  modifiers: levelAdjustment,
  on: {
    levelling: {
      apply(play, levelling) {
        if (levelling.done || play.character.levels.length === 0) return;
        levelling.class = chooseClass(
          play,
          'A level in which class?',
          [...play.rulebook.classes.values()].filter(
            ({ id, removed }) => !removed || classLevel(play.sheet, id) > 0
          ),
          levelling.class
        );
      }
    }
  }
};

export const abilityIncrease: Rule = {
  id: 'ability-increase',
  name: 'A point every fourth level',
  text: 'At levels 4, 8, 12, 16 and 20, one score of your choice rises by 1.',
  fills: ['advance'],
  on: {
    levelGained: {
      apply(play, { level }) {
        if (level.free || level.copied || levelOf(play.character) % 4 !== 0) return;
        const suggested = classOf(level, play.rulebook)?.prime?.slice(0, 1);
        for (const { id } of play.chooseSeveral(
          'abilities',
          'Which score rises by 1?',
          scoreOptions(play),
          1,
          { suggested }
        )) {
          changeScore(play, id, 1);
        }
      }
    }
  }
};
