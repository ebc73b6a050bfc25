import type { Asker } from '../dice/asking';
import { rollFormula } from '../dice/roll';
import { isDead } from '../engine/character';
import type { Sheet } from '../engine/sheet/sheet';
import { newId } from '../store/ids';
import type { Fight, Fighter, Foe, Member } from '../store/kinds/party';

const SIDE_DIE = 6;

/** A character who was scanned in mid-fight brings the initiative that their player rolled. */
export function joinFight(fight: Fight, { id, character }: Member): void {
  fight.fighters.push({ id, name: character.name, initiative: character.fight?.initiative ?? 0 });
}

export function startFight(members: Member[]): Fight {
  const fight = { round: 1, bySides: false, fighters: [] };
  for (const member of members) if (!isDead(member.character)) joinFight(fight, member);
  return fight;
}

/** Foes of one name move together. */
export function setInitiative(fight: Fight, { id, foe }: Fighter, initiative: number): void {
  for (const fighter of fight.fighters) {
    if (fighter.id === id || (foe && fighter.foe?.group === foe.group)) fighter.initiative = initiative;
  }
}

/** Highest first. A tie goes to the party, and then to whoever joined first. */
export function inOrder(fight: Fight): Fighter[] {
  return fight.fighters.toSorted(
    (one, other) => other.initiative - one.initiative || Number(!!one.foe) - Number(!!other.foe)
  );
}

export function isDown({ foe }: Fighter): boolean {
  return foe !== undefined && foe.hp <= 0;
}

export function actingIn(fight: Fight): Fighter | undefined {
  const order = inOrder(fight);
  return order.find(({ id }) => id === fight.acting) ?? order.find((fighter) => !isDown(fighter));
}

/** Passes the go to the next fighter who stands. Gives whether that began a new round. */
export function nextGo(fight: Fight): boolean {
  const order = inOrder(fight);
  const acting = actingIn(fight);
  const next = order.slice(order.findIndex(({ id }) => id === acting?.id) + 1).find((each) => !isDown(each));
  fight.acting = next?.id;
  if (!next) fight.round++;
  return !next;
}

export function leaveFight(fight: Fight, id: string): void {
  if (fight.acting === id) nextGo(fight);
  fight.fighters = fight.fighters.filter((fighter) => fighter.id !== id);
}

export interface Muster {
  name: string;
  count: number;
  /** A number or a dice formula, rolled for each. */
  hp: string;
  morale: number;
}

/** Foes of one name are numbered on from those already fighting, and act with them. */
export function muster(fight: Fight, { name, count, hp, morale }: Muster, asker: Asker): Fighter[] {
  const kin = fight.fighters.filter(({ foe }) => foe?.group === name);
  const last = Math.max(kin.length, ...kin.map((each) => Number(each.name.slice(name.length)) || 0));
  return Array.from({ length: count }, (_, index) => {
    const rolled = rollFormula(hp, (sides) => asker.pick(sides)).total;
    const maxHp = Math.max(1, Math.floor(rolled));
    return {
      id: newId(),
      name: last + count > 1 ? `${name} ${last + index + 1}` : name,
      initiative: kin[0]?.initiative ?? 0,
      foe: { hp: maxHp, maxHp, morale, group: name }
    };
  });
}

/** Each fighter's initiative, by id. `sheets` holds the party's, by the member's id. */
export function rollInitiative(fight: Fight, sheets: Map<string, Sheet>, asker: Asker): Map<string, number> {
  const rolled = new Map<string, number>();
  const once = (label: string, sides: number): number => {
    if (!rolled.has(label)) rolled.set(label, asker.die(sides, label));
    return rolled.get(label) ?? 0;
  };
  const usual = [...sheets.values()].map((sheet) => sheet.stat('initiative')).find(Boolean);

  function initiativeOf({ id, name, foe, initiative }: Fighter): number {
    if (fight.bySides) return once(foe ? 'The foes' : 'The party', SIDE_DIE);
    // Where initiative is a rank and not a roll, a foe's is whatever the GM set.
    if (foe) return usual && !usual.method ? initiative : once(foe.group, usual?.method?.sides ?? SIDE_DIE);
    const own = sheets.get(id)?.stat('initiative');
    if (own && !own.method) return own.value;
    return asker.die(own?.method?.sides ?? SIDE_DIE, name) + (own?.value ?? 0);
  }

  return new Map(fight.fighters.map((fighter) => [fighter.id, initiativeOf(fighter)]));
}

export interface Morale {
  total: number;
  holds: boolean;
}

/** Morale breaks on 2d6 over the score, so 12 never breaks. A score of 2 never fights. */
export function checkMorale({ morale }: Pick<Foe, 'morale'>, asker: Asker): Morale {
  const { total } = rollFormula('2d6', (sides) => asker.die(sides, 'Morale', `Holds on ${morale} or less`));
  return { total, holds: morale > 2 && total <= morale };
}
