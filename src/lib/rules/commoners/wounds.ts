import {
  armourOf,
  clamp,
  effectsOf,
  endEffect,
  gain,
  gearNamed,
  removeEffect,
  shieldOf,
  tagged,
  type Condition,
  type Effect,
  type Facts,
  type Gear,
  type LazyModifier,
  type Move,
  type Play,
  type Sheet
} from '../../engine';
import { PLACES, type Place } from './chart';
import { ALSO_ROLLED, CRIPPLED, injuryAt, type Injury } from './injuries';

/** Injuries as the character's own: taking them, living with them, and mending them. */

const ADJECTIVES = ['Hurt', 'Damaged', 'Crippled'];

export const PLACE_OPTIONS = PLACES.map((place) => ({ id: place.name, name: `The ${place.name}`, place }));

export function choosePlace(play: Play): Place {
  return play.choose('place', 'Where did it land?', PLACE_OPTIONS).place;
}

export function takeInjury(play: Play, place: Place, degree: number): void {
  const { modifiers, dent, falls, stops } = injuryAt(place, degree);
  const armour = armourOf(play.sheet.gear);
  if (dent && armour)
    gain(play, dented.id, {
      name: `Damaged ${armour.name}`.slice(0, 100),
      data: { item: armour.id, points: dent },
      quietly: true
    });
  if (dent) return;
  const name = `${ADJECTIVES[degree - 1]} ${place.name}`;
  gain(play, degree === CRIPPLED ? crippled.id : wound.id, {
    name,
    modifiers: modifiers?.filter(({ to }) => !ALSO_ROLLED.includes(to) || play.sheet.stat(to)?.method),
    ...(stops && { data: { stops } }),
    quietly: true
  });
  if (falls) gain(play, 'prone', { quietly: true });
}

export function stopped({ held }: Facts, use: Injury['stops']): boolean {
  return held.some(({ effect }) => effect.condition === crippled.id && effect.data?.stops === use);
}

function mendWounds(play: Play): void {
  if (play.sheet.value('hp') < play.sheet.value('hp.max')) return;
  for (const effect of effectsOf(play, wound.id)) endEffect(play, effect);
}

const wound: Condition = {
  id: 'wound',
  name: 'Wound',
  text: 'It mends when your hit points are full again.',
  stacks: true,
  ruled: true,
  on: { healed: { aftermath: mendWounds }, lifeChanged: { aftermath: mendWounds } }
};

/** The other arm bears the shield, or else the second of two weapons. */
function onOtherArm(gear: readonly Gear[]): Gear | undefined {
  const weapons = gear.filter(({ inUse, weapon, light }) => inUse && weapon && !light);
  return shieldOf(gear) ?? weapons[1];
}

const crippled: Condition = {
  id: 'crippled',
  name: 'Crippled',
  text: 'Hit points do not mend it. End it when the GM says so.',
  stacks: true,
  ruled: true,
  disables: ({ data }, gear) => (data?.stops === 'other-arm' ? onOtherArm(gear) : undefined),
  on: {
    attacking: {
      aftermath(play, swing) {
        const { sheet } = play;
        const [leading, other] = [stopped(sheet, 'leading-arm'), stopped(sheet, 'other-arm')];
        const offHand = tagged(swing, 'off-hand') || (leading && swing.options['other-hand'] === true);
        if ((leading || other) && tagged(swing.attack, 'two-handed'))
          play.refuse(`${swing.attack.name} needs two good arms.`);
        if (offHand && other) play.refuse('The other arm is crippled.');
        if (!offHand && leading)
          play.refuse('The leading arm is crippled. Switch on “Other hand” to attack at −4.');
        if (!offHand || tagged(swing, 'off-hand')) return;
        swing.tags.push('other-hand');
        swing.bonus -= 4;
      }
    },
    casting: {
      // A prepared spell's metamagic is known once the adjust phase is over.
      absorb(play, { options }) {
        if (stopped(play.sheet, 'speech') && options.metamagic !== 'silent-spell')
          play.refuse(`${play.character.name} cannot speak the words.`);
      }
    }
  }
};

function dentsIn({ held }: Facts, item: number | undefined): Effect[] {
  return held
    .map(({ effect }) => effect)
    .filter(({ condition, data }) => condition === dented.id && data?.item === item);
}

/** The best armour bonus that comes from something else, such as a spell. It counts once the suit gives less. */
function otherArmourBonus(sheet: Sheet): number {
  const modifiers = [...sheet.held.map(({ effect }) => effect), ...sheet.gear.filter(({ inUse }) => inUse)]
    .flatMap(({ modifiers = [] }) => modifiers)
    .filter(({ to, type, situation }) => to === 'ac' && type === 'armour' && !situation);
  return Math.max(0, ...modifiers.map(({ value }) => sheet.evaluate(value)));
}

/** Each dent takes what the earlier ones have left of the armour's bonus. */
function dentModifiers(effect: Effect, facts: Facts): LazyModifier[] {
  const armour = armourOf(facts.gear);
  if (armour?.id !== effect.data?.item) return [];
  const earlier = dentsIn(facts, armour?.id).filter(({ id }) => id < effect.id);
  const left = earlier.reduce((bonus, { data }) => bonus - Number(data?.points), armour?.armour?.bonus ?? 0);
  const value = (sheet: Sheet): number =>
    -clamp(left - otherArmourBonus(sheet), 0, Number(effect.data?.points));
  return [{ to: 'ac', value, unless: ['touch'] }];
}

const dented: Condition = {
  id: 'dented',
  name: 'Damaged armour',
  text: 'It protects less until it is repaired.',
  stacks: true,
  ruled: true,
  modifiers: dentModifiers,
  on: {
    performed: {
      aftermath(play) {
        const isGone = ({ data }: Effect): boolean =>
          !play.character.items.some(({ id }) => id === data?.item);
        for (const { id } of effectsOf(play, dented.id).filter(isGone)) removeEffect(play, id);
      }
    }
  }
};

export const woundConditions = [wound, crippled, dented];

export const repairArmour: Move<{ item: number }> = {
  name: 'Repair',
  about: 'item',
  when: (sheet, { item }) => dentsIn(sheet, item).length > 0,
  run(play, { item }) {
    for (const { id } of dentsIn(play.sheet, item)) removeEffect(play, id);
    play.say(`${gearNamed(play, item).name} is repaired`, { tone: 'good' });
  }
};
