import { stepPool, type ListSetting, type Rule, type Sheet } from '../../engine';

const SIZES = [0, 4, 6, 8, 10, 12];

const growsAt: ListSetting = {
  kind: 'list',
  id: 'mana-die.levels',
  name: 'Levels at which the die grows from a d6',
  initial: [3, 6, 9],
  min: 1,
  max: 20
};

function fullSize(sheet: Sheet): number {
  if (sheet.casters.length === 0) return 0;
  const level = Math.max(...sheet.casters.map((caster) => caster.level));
  return Math.min(12, 6 + 2 * sheet.setting(growsAt).filter((at) => at <= level).length);
}

const manaDie: Rule = {
  id: 'mana-die',
  name: 'The Mana Die',
  text: `There are no spell slots. Roll your Mana Die with each spell: on a 1 or 2 it shrinks one size, from d12 down to d4, and then it is empty.

Some spells can be powered up, which makes the die drain on one more face.`,
  rulings: [
    'The die is a d6 at level 1, and grows at the levels set here. A night’s rest restores it.',
    'A spell that drains the die still works. One cast drains one size at most.',
    'Fatigue and one power-up add together.',
    'In a game whose classes have spell levels, those still say which spells are within reach. Level 1 always is.'
  ],
  fills: ['cast'],
  needs: ['spells', 'levels'],
  settings: [growsAt],

  pools: () => [
    {
      id: 'mana',
      name: 'Mana Die',
      short: 'Mana',
      role: 'magic',
      max: fullSize,
      source: 'Level',
      steps: SIZES,
      refill: 'night'
    }
  ],
  stats: () => [{ id: 'mana-drain', name: 'Highest face that drains mana', base: 2, min: 0 }],
  restate: (stat) => (stat.id === 'spell-level' ? { ...stat, min: 1 } : stat),
  options: () => [{ id: 'power-up', name: 'Power up', on: 'cast', hint: 'Drains on one more face' }],

  spellPrice(_, sheet) {
    const size = sheet.value('mana');
    return {
      text: size > 0 ? `d${size}, drains on 1–${sheet.value('mana-drain')}` : 'No mana',
      ready: size > 0
    };
  },

  on: {
    casting: {
      apply(play, { options, paid }) {
        if (paid) return;
        const size = play.sheet.value('mana');
        if (size === 0) play.refuse('The Mana Die is empty until a night’s rest.');
        const drainsOn = play.sheet.value('mana-drain') + (options['power-up'] ? 1 : 0);
        const odds = `Drains on 1–${drainsOn}`;
        const face = drainsOn >= size ? undefined : play.die(size, 'Mana Die', odds);
        const drained = (face ?? 1) <= drainsOn;
        if (drained) stepPool(play, 'mana', -1);
        play.say(drained ? 'The mana drains' : 'The mana holds', {
          badge: face?.toString(),
          detail: odds,
          tone: drained ? 'bad' : 'good'
        });
      }
    }
  }
};

export default manaDie;
