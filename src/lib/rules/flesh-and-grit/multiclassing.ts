import * as v from 'valibot';
import {
  atLevel,
  Id,
  offered,
  ruleState,
  type CharacterClass,
  type Facts,
  type Play,
  type Rule,
  type Sheet,
  type SheetModifier
} from '../../engine';
import { pointsEarned } from '../../games/lotfp/skills';

export const secondClass = ruleState(
  'multiclassing',
  v.object({ class: v.optional(Id), hybrid: v.boolean() }),
  { hybrid: false }
);

const MIXES = [
  { id: 'full', name: 'Full', hint: 'All of both classes, for the XP of both' },
  { id: 'hybrid', name: 'Hybrid', hint: 'Half of the second class, for half as much XP again' }
];

interface Mix {
  first: CharacterClass;
  second: CharacterClass;
  hybrid: boolean;
}

function mixOf(facts: Facts): Mix | undefined {
  const { class: id = '', hybrid } = facts.state(secondClass);
  const [first, second] = [facts.classes[0]?.class, facts.rulebook.classes.get(id)];
  return first && second && { first, second, hybrid };
}

function actingFigure(figures: number[] | undefined, sheet: Sheet): number {
  return atLevel(figures, sheet.value('level.acting')) ?? 0;
}

type Unsourced = Omit<SheetModifier, 'source'>;

function averages({ first, second }: Mix): Unsourced[] {
  const saves = Object.keys(first.saves).map((id): Unsourced => {
    const value = (sheet: Sheet): number =>
      Math.ceil((actingFigure(first.saves[id], sheet) + actingFigure(second.saves[id], sheet)) / 2);
    return { to: `save.${id}`, op: 'base', value };
  });
  return [{ to: 'hit-die', op: 'base', value: Math.ceil((first.hitDie + second.hitDie) / 2) }, ...saves];
}

function fullBenefits({ second }: Mix): Unsourced[] {
  return [
    { to: 'attack.base', op: 'at-least', value: (sheet) => actingFigure(second.attack, sheet) },
    { to: 'skill-points', op: 'at-least', value: (sheet) => pointsEarned(sheet, second.skillPoints) },
    { to: 'xp.reached', value: (sheet) => second.xp[sheet.value('level') - 1] },
    { to: 'xp.next', value: (sheet) => second.xp[sheet.value('level')] }
  ];
}

function hybridBenefits({ second }: Mix): Unsourced[] {
  const benefits: Unsourced[] = [{ to: 'xp-needed', op: 'times', value: 1.5 }];
  if (second.id === 'fighter')
    benefits.push({ to: 'attack.base', value: (sheet) => Math.ceil(sheet.value('level.acting') / 2) });
  if (second.skillPoints) benefits.push({ to: 'skill-points', value: (sheet) => sheet.value('level') });
  return benefits;
}

function chooseSecondClass(play: Play, first: string): void {
  const others = offered(play.rulebook.classes).filter(({ id }) => id !== first);
  const { id } = play.choose(
    'second',
    'A second class?',
    [{ id: 'none', name: 'No, one class' }, ...others],
    { suggested: 'none' }
  );
  if (id === 'none') return void delete play.character.rules[secondClass.id];
  Object.assign(play.state(secondClass), {
    class: id,
    hybrid: play.choose('mix', 'How much of it?', MIXES).id === 'hybrid'
  });
}

const multiclassing: Rule = {
  id: 'multiclassing',
  name: 'Two classes',
  text: `A character may start with two classes, and averages their hit dice and saves.

A full mix has all the features of both, and needs the XP of both.

A hybrid needs half as much XP again as its first class, and gets a share of the second. From the Fighter: +1 attack at each odd level. From the Specialist: a skill point each level. From the Mage: spells at half level, with a smaller Mana Die.`,
  rulings: [
    'The hit die is the mean size: d8 and d4 give a d6. For a d7, roll a d8 and roll 8s again.',
    'Averaged saves round up. A full mix has the better attack bonus and the better skill points.',
    'A hybrid Mage casts at level 1 at least, and the die is one size smaller. The free points in Arcana are not part of the share.'
  ],
  needs: ['lotfp'],
  state: secondClass,

  modifiers(facts) {
    const mix = mixOf(facts);
    if (!mix) return [];
    const modifiers = [...averages(mix), ...(mix.hybrid ? hybridBenefits(mix) : fullBenefits(mix))];
    const smallerDie =
      mix.hybrid && mix.second.casting && facts.rulebook.rules.some(({ id }) => id === 'mana-die');
    if (smallerDie) modifiers.push({ to: 'mana.max', value: -2 });
    return modifiers.map((modifier) => ({ ...modifier, source: `${mix.first.name}/${mix.second.name}` }));
  },

  features(facts) {
    const mix = mixOf(facts);
    const level = facts.character.levels.length;
    return mix && !mix.hybrid
      ? (mix.second.features ?? []).filter((feature) => (feature.level ?? 1) <= level)
      : [];
  },

  casters(casters, sheet) {
    const mix = mixOf(sheet);
    if (!mix?.second.casting) return casters;
    const { id, name, casting } = mix.second;
    const level = sheet.value('level.acting');
    return [
      ...casters,
      { ...casting, id, name, level: mix.hybrid ? Math.max(1, Math.floor(level / 2)) : level }
    ];
  },

  title(title, sheet) {
    const mix = mixOf(sheet);
    if (!mix) return title;
    return `${mix.first.name}/${mix.second.name} ${sheet.value('level')}${mix.hybrid ? ', hybrid' : ''}`;
  },

  on: {
    levelling: {
      adjust(play, levelling) {
        if (play.character.levels.length === 0 && levelling.class) chooseSecondClass(play, levelling.class);
      }
    }
  }
};

export default multiclassing;
