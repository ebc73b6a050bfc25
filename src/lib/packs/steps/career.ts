import {
  gainLevel,
  lasting,
  levelOf,
  movingPools,
  offered,
  setPool,
  sum,
  tagged,
  type Level,
  type Play
} from '../../engine';
import { chooseClass, chooseSpells, startIn } from '../../games/common/creation';
import { REROLLED, rolledHitPoints } from '../../games/common/health';
import { giveKit, usualKits } from '../../games/common/kit';
import { dice, needed, reference, word } from '../fields';
import { isBlank } from '../formulas';
import type { StepContext } from './context';
import { stepKind, type StepKind } from './kind';

/* Steps about a character's kit, hit dice and class. */

/** What these levels give. A paper sheet's total stands for the dice that it did not record. */
function hitPointsOf({ sheet: { character, pools } }: Play, count: number): number {
  const pool = pools.find(({ role, quiet }) => role === 'health' && !quiet);
  const copied = character.levels.some((level) => level.copied) ? lasting(character, `${pool?.id}.max`) : 0;
  return copied + rolledHitPoints({ character: { ...character, levels: character.levels.slice(0, count) } });
}

/** The difference is booked to the newest level, so that losing it brings the old total back. */
function rerollHitDice(context: StepContext, gain: string | undefined): void {
  const { play, about } = context;
  const { levels } = play.character;
  const newest = levels.at(-1);
  if (newest?.die === undefined) return;
  const earlier = hitPointsOf(play, levels.length - 1);
  const had = about.hitDie ? earlier : hitPointsOf(play, levels.length);
  const count = play.sheet.value('hit-dice');
  const faceOf = ({ die = 1, roll = 0 }: Level, place: number): number =>
    place < count ? play.die(die, 'Hit dice') : roll;
  const faces = levels.map(faceOf);
  const rolled = sum(levels.map(({ at }, place) => Math.max(1, (faces[place] ?? 0) + (at['con.mod'] ?? 0))));
  const total = isBlank(gain) ? rolled : Math.max(rolled, had + context.roll(gain));
  play.say(`All hit dice: ${rolled}`, { badge: String(total), detail: `Before: ${had}` });
  const book = (): void => void (newest.at[REROLLED] = total - earlier);
  if (!about.hitDie) return movingPools(play, book);
  book();
  about.hitDie.roll = faces.at(-1);
}

/** Every level is taken afresh. Wounds stay, but never fell someone who was standing. */
function become({ play, about }: StepContext, classId: string | undefined): void {
  const { character, sheet: before, rulebook } = play;
  const creation = about.creation ?? { mode: 'guided' };
  const level = levelOf(character);
  character.levels = [];
  if (tagged(rulebook.classes.get(classId ?? ''), 'level-zero')) gainLevel(play, classId, { free: true });
  else {
    if (classId) startIn(play, classId, creation);
    else chooseClass(play, creation);
    const taken = play.sheet.classes.at(-1)?.class;
    const top = Math.min(level, taken?.xp.length ?? 0);
    for (let held = levelOf(character); held < top; held++) gainLevel(play, taken?.id);
  }
  if (about.creation) return;
  if (before.casters.length === 0) chooseSpells(play, 1, creation);
  for (const { id, role, value, max = 0, countsUp } of before.pools)
    if (role === 'health' && !countsUp)
      setPool(play, id, value > 0 ? Math.max(1, play.sheet.value(`${id}.max`) - (max - value)) : value);
  play.say(`Now ${play.sheet.title}`, { tone: 'good' });
}

function chooseGear(play: Play, usual: string[]): string[] {
  const goods = offered(play.rulebook.wares)
    .filter((ware) => !tagged(ware, 'treasure'))
    .map(({ id, name, category }) => ({ id, name, hint: category }));
  const suggested = usual.filter((id) => goods.some((each) => each.id === id));
  const asking = { min: 0, suggested, note: 'It costs nothing, within what the GM finds sensible.' };
  return play.chooseSeveral('gear', 'What do you take?', goods, goods.length, asking).map(({ id }) => id);
}

export const careerSteps: Record<string, StepKind> = {
  'take-kit': stepKind({
    about: 'In the procedure `create.kit`: gives gear without payment.',
    fields: {
      which: needed(
        word({ usual: 'the usual kit of your class', chosen: 'any gear that you choose' }, 'What is taken')
      )
    },
    main: 'which',
    sentence: ['take {which}, for nothing'],
    example: 'take kit: usual',
    run({ play }, { which }) {
      const usual = usualKits.get(play) ?? [];
      giveKit(play, which === 'chosen' ? chooseGear(play, usual) : usual);
    }
  }),
  'reroll-hp': stepKind({
    about:
      'Rolls the hit dice of every level again, for a new total. In place of a new level’s roll, it rolls that one too.',
    fields: { gain: dice('The least that the total rises by. Without it the total may fall') },
    main: 'gain',
    sentence: ['roll all your hit dice again', ', gaining at least {gain}'],
    example: 'reroll hp: 1',
    run: (context, { gain }) => rerollHitDice(context, gain)
  }),
  'change-class': stepKind({
    about:
      'Gives another class at the same level, or at least level 1, with new hit dice. A class with the tag `level-zero` is held at level 0.',
    fields: { class: reference('class', 'Which: the player chooses, unless given') },
    main: 'class',
    sentence: ['change class', 'to {class}'],
    example: 'change class: fighter',
    run: (context, step) => become(context, step.class || undefined)
  })
};
