import { rollFormula } from '../../dice/roll';
import type { Result } from '../move';
import type { AttackOptions, Strike } from '../rolls';
import { ammunitionFor, damageDice, NO_DAMAGE, type Attack } from '../sheet/attacks';
import { tagged } from '../sheet/gear';
import { figure, signed } from '../words';
import { useUp, wield } from './items';
import type { Play } from './play';
import { throwFor } from './test';

export function attackNamed(play: Play, id: string | undefined): Attack {
  const { attacks } = play.sheet;
  return (
    attacks.find((attack) => attack.id === (id ?? attack.id)) ?? play.refuse('That weapon is not at hand.')
  );
}

/** Draws the weapon if it is stowed, and spends a shot. */
function readyWeapon(play: Play, id: string | undefined): Attack {
  const { item, ranged, id: found } = attackNamed(play, id);
  if (item && !item.inUse) wield(play, item.id, { swap: true });
  if (ranged && item?.weapon?.ammo) {
    const shots = ammunitionFor(item, play.sheet.gear).find(({ count }) => count > 0);
    if (!shots) play.refuse(`There is no ammunition for the ${item.name.toLowerCase()}.`);
    useUp(play, shots.id);
  }
  return attackNamed(play, found);
}

/** Whether a total reaches the foe's AC. Where that is unknown the player is asked, so call it only to branch. */
export function reaches(play: Play, strike: Strike, total: number): boolean {
  const { target } = strike.test;
  return target === undefined ? play.confirm('hits', `Does ${figure(total)} hit?`) : total >= target;
}

/** Whether the attack hit, asking once if that is not yet known. */
export function landed(play: Play, strike: Strike): boolean {
  strike.hit ??= reaches(play, strike, strike.test.total);
  return strike.hit;
}

function resultOf({ hit, critical, fumble }: Strike): Result | undefined {
  if (fumble) return 'fumble';
  if (critical) return 'critical';
  return hit === undefined ? undefined : hit ? 'hit' : 'miss';
}

function tell(play: Play, strike: Strike): void {
  const result = resultOf(strike);
  strike.line.text = `${strike.test.label}: ${strike.test.verdict ?? result ?? `hits AC ${figure(strike.test.total)}`}`;
  if (result) strike.line.tone = result === 'hit' || result === 'critical' ? 'good' : 'bad';
  play.outcome.result = result;
}

class Missed {}

interface Dealing {
  rolls?: number;
  times?: number;
  tags?: string[];
  /** The hit is not certain, so a player with real dice may skip the damage. */
  unsure?: boolean;
}

/** Rolls and tells an attack's damage. A hit deals at least 1; 0 means that the player called it a miss. */
export function rollDamage(
  play: Play,
  attack: Attack,
  { rolls = 1, times = 1, tags, unsure }: Dealing = {}
): number {
  if (attack.dice === NO_DAMAGE) return 0;
  const { sheet } = play;
  const bonus = sheet.stat(`damage.${attack.id}`, tags)?.value ?? 0;
  const dice = damageDice(attack, sheet);
  const faces: number[] = [];
  const die = (sides: number): number => {
    const skip = unsure && faces.length === 0 ? 'It missed' : undefined;
    const face = play.asker.ask({ kind: 'die', id: 'Damage', prompt: 'Damage', sides, skip });
    if (face === 0) throw new Missed();
    faces.push(face);
    return face;
  };

  let total = 0;
  try {
    for (let roll = 0; roll < rolls; roll++)
      total += rollFormula(damageDice(attack, sheet, roll > 0), die, (id) => sheet.find(id)).total + bonus;
  } catch (stop) {
    if (stop instanceof Missed) return 0;
    throw stop;
  }
  const amount = Math.max(1, total) * times;
  const formula = dice + (bonus ? signed(bonus) : '');
  const detail = [
    rolls > 1 ? `${formula}, ${rolls} times` : formula,
    `rolled ${faces.join(', ')}`,
    times > 1 && `×${times}`
  ];
  play.say(`${amount} ${attack.types.join(' or ')} damage${unsure ? ' if it hits' : ''}`, {
    badge: String(amount),
    detail: detail.filter(Boolean).join('; ')
  });
  return amount;
}

function strikeWith(play: Play, given: AttackOptions): Strike {
  const { options = {}, bonus = 0, tags = [], harmless = false } = given;
  const swing = play.emit('attacking', {
    attack: readyWeapon(play, given.attack),
    options,
    bonus,
    tags: [...tags]
  });
  const { attack } = swing;
  const label = given.label ?? attack.name;
  const test = throwFor(play, `attack.${attack.id}`, {
    ...given,
    bonus: swing.bonus,
    tags: swing.tags,
    label
  });

  const { passed: hit, line } = test;
  const strike: Strike = {
    attack,
    test,
    options,
    hit,
    critical: false,
    fumble: false,
    rolls: 1,
    times: 1,
    harmless: harmless || attack.dice === NO_DAMAGE,
    amount: 0,
    line
  };
  tell(play, strike);
  play.emit('attacked', strike);
  tell(play, strike);
  if (strike.hit === false || strike.harmless) return strike;

  strike.amount = rollDamage(play, strike.attack, {
    ...strike,
    tags: test.tags,
    unsure: strike.hit === undefined
  });
  if (strike.amount === 0) {
    strike.hit = false;
    tell(play, strike);
    return strike;
  }
  play.outcome.amount = play.emit('struck', strike).amount;
  return strike;
}

/** A thrown flask breaks, hit or miss. It goes last, because the damage and a fumble still need its numbers. */
export function rollAttack(play: Play, given: AttackOptions = {}): Strike {
  const strike = strikeWith(play, given);
  const weapon = play.sheet.gear.find(({ id }) => id === strike.attack.item?.id);
  if (weapon?.inUse && tagged(weapon, 'splash')) useUp(play, weapon.id);
  return strike;
}
