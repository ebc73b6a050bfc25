import {
  armourOf,
  attacksWith,
  gain,
  shieldOf,
  tagged,
  type Attack,
  type Condition,
  type Facts,
  type Gear,
  type Play
} from '../../engine';

/** Shield bashes and armour spikes: martial weapons that are no items in the hand. */

export const SHIELD_BASH = { id: 'shield-bash', name: 'Shield bash' };
/** The tag of these attacks. */
export const WITH_ARMOUR = 'with-armour';

const BASH_DICE = { light: ['1d3', '1d4'], heavy: ['1d4', '1d6'] };

function fitted({ gear }: Facts, ware: string): Gear | undefined {
  return gear.find((item) => item.ware === ware && item.carried && item.count > 0);
}

function asWeapon(item: Gear, damage: string, type: string, tags: string[]): Attack[] {
  const weapon = { damage, types: [type], melee: true, length: 'short' as const };
  return attacksWith({ ...item, armour: undefined, inUse: true, weapon, tags: [...tags, WITH_ARMOUR] }, []);
}

function bash(facts: Facts): Attack[] {
  const shield = shieldOf(facts.gear);
  const weight = (['light', 'heavy'] as const).find((each) => shield?.ware?.startsWith(`${each}-`));
  if (!shield || shield.weapon || !weight) return [];
  const spiked = fitted(facts, 'shield-spikes') !== undefined;
  return asWeapon(
    { ...shield, ware: SHIELD_BASH.id, name: spiked ? 'Spiked shield bash' : SHIELD_BASH.name },
    BASH_DICE[weight][Number(spiked)]!,
    spiked ? 'piercing' : 'bludgeoning',
    weight === 'light' ? ['martial', 'light-weapon'] : ['martial']
  );
}

function spikes(facts: Facts): Attack[] {
  const item = fitted(facts, 'armour-spikes');
  return item && !item.weapon && armourOf(facts.gear)
    ? asWeapon(item, '1d6', 'piercing', item.tags ?? [])
    : [];
}

export function armourAttacks(facts: Facts): Attack[] {
  return [...spikes(facts), ...bash(facts)];
}

export const bashing: Condition = {
  id: 'bashing',
  name: 'Shield out of line',
  text: 'After a bash, the shield gives no AC until your next turn.',
  ruled: true
};

export function lowerShield(play: Play, attack: Attack): void {
  if (!tagged(attack, `ware:${SHIELD_BASH.id}`) || play.sheet.has('improved-shield-bash')) return;
  gain(play, bashing.id, { for: { rounds: 1 } });
}
