import type { Asker } from '../dice/asking';
import type { Sheet } from '../engine/sheet/sheet';
import { counted, figure } from '../engine/words';
import { titleOf } from '../monsters/words';
import type { Fight, Fighter } from '../store/fight';
import type { Act } from './act';
import { roundIn } from './clock';
import { actingIn, inOrder, isDown, joinFight, leaveFight, nextGo, rankFighters } from './fight';
import { foesIn, groupsOf } from './fight-groups';
import { isFallen, playOn, playRound, targetsIn } from './fight-members';
import { scoreOf } from './fight-rules';
import type { Scene } from './fight-scene';
import { sheetsOf } from './parties';

const SIDE_DIE = 6;

/** Each fighter's initiative, by id. `sheets` holds the party's, by the member's id. */
export function rollInitiative(fight: Fight, sheets: Map<string, Sheet>, asker: Asker): Map<string, number> {
  const rolled = new Map<string, number>();
  const once = (label: string, sides: number): number => {
    if (!rolled.has(label)) rolled.set(label, asker.die(sides, label));
    return rolled.get(label) ?? 0;
  };
  const usual = [...sheets.values()].map((sheet) => sheet.stat('initiative')).find(Boolean);
  const monsters = new Map(groupsOf(fight).map(({ name, monster }) => [name, monster]));

  function initiativeOf({ id, name, foe, initiative }: Fighter): number {
    if (fight.together) return 0;
    if (fight.bySides) return once(foe ? 'The foes' : 'The party', SIDE_DIE);
    const monster = monsters.get(foe?.group ?? '');
    if (foe && monster) {
      // Where initiative is a rank and not a roll, a foe's is whatever the GM set, or else its Dexterity.
      if (usual && !usual.method) return initiative || (monster.initiative ?? scoreOf(monster, 'dex'));
      return once(foe.group, usual?.method?.sides ?? SIDE_DIE) + (monster.initiative ?? 0);
    }
    const own = sheets.get(id)?.stat('initiative');
    if (own && !own.method) return own.value;
    return asker.die(own?.method?.sides ?? SIDE_DIE, name) + (own?.value ?? 0);
  }

  return new Map(fight.fighters.map((fighter) => [fighter.id, initiativeOf(fighter)]));
}

/** A place in the order: a member, or a whole group. */
export interface Place {
  fighter: Fighter;
  name: string;
}

export function placesIn(fight: Fight): Place[] {
  const order = inOrder(fight).filter((fighter) => !isDown(fighter));
  return order.flatMap((fighter) => {
    const group = fighter.foe?.group;
    if (group === undefined) return { fighter, name: fighter.name };
    return order.find(({ foe }) => foe?.group === group) === fighter
      ? { fighter, name: titleOf(group, foesIn(fight, group).length) }
      : [];
  });
}

export function hasOrder({ together, fighters }: Fight): boolean {
  return together === true || fighters.some(({ initiative }) => initiative !== 0);
}

/** "the party acts first" */
export function orderInWords(fight: Fight): string | undefined {
  if (fight.surprised)
    return fight.surprised === 'party' ? 'the party is surprised' : 'the foes are surprised';
  const phase = fight.phases?.[fight.phase ?? 0];
  if (phase) return phase.toLowerCase();
  if (fight.together) return 'all act at once';
  const sides = placesIn(fight).map(({ fighter }) =>
    fighter.foe ? 'the foes act first' : 'the party acts first'
  );
  const changes = sides.filter((side, place) => place > 0 && side !== sides[place - 1]).length;
  return hasOrder(fight) && changes === 1 ? sides[0] : undefined;
}

function oneDieDecides({ fight, act }: Scene): void {
  const face = act.asker.die(SIDE_DIE, 'Initiative', 'The party acts first on 4 or more');
  const partyFirst = face > SIDE_DIE / 2;
  for (const fighter of fight.fighters) fighter.initiative = !fighter.foe === partyFirst ? 2 : 1;
  act.say({
    text: partyFirst ? 'The party acts first' : 'The foes act first',
    badge: String(face),
    detail: 'Initiative'
  });
}

function savesDecide(scene: Scene, score: string): void {
  for (const fighter of scene.fight.fighters) fighter.initiative = fighter.foe ? 2 : 1;
  for (const { id, name, sheet, fighter } of targetsIn(scene)) {
    if (isFallen(sheet)) continue;
    const { outcome, lines = [] } = playOn(scene, id, { move: 'roll', args: { stat: score } }) ?? {};
    const passed = outcome?.result === 'success' || outcome?.result === 'critical';
    if (passed) fighter.initiative = 3;
    scene.act.say({ ...lines[0], text: `${name} acts ${passed ? 'before' : 'after'} the foes` });
  }
}

export function rollOrder(scene: Scene): void {
  const { fight, rules, act } = scene;
  const sheets = new Map(targetsIn(scene).map(({ id, sheet }) => [id, sheet]));
  fight.acting = fight.phase = undefined;
  rankFighters(fight, sheets);
  if (rules.first === 'die' && !fight.bySides) return oneDieDecides(scene);
  if (rules.first === 'save' && !fight.bySides) return savesDecide(scene, rules.firstSave ?? 'dex');

  const rolled = rollInitiative(fight, sheets, act.asker);
  for (const fighter of fight.fighters) fighter.initiative = rolled.get(fighter.id) ?? fighter.initiative;
  const places = placesIn(fight).map(
    ({ fighter, name }) =>
      `${fight.bySides ? (fighter.foe ? 'The foes' : 'The party') : name} ${figure(fighter.initiative)}`
  );
  act.say({ text: 'Initiative', detail: [...new Set(places)].join(', ') });
}

/** So many rounds pass for the foes' conditions. */
export function runDownFoes(fight: Fight, act: Act, passed: number): void {
  const over = new Map<string, string[]>();
  for (const fighter of foesIn(fight)) {
    const { foe } = fighter;
    if (!foe.conditions) continue;
    for (const { name, rounds } of foe.conditions)
      if (rounds !== undefined && rounds <= passed && !isDown(fighter))
        over.set(name, [...(over.get(name) ?? []), fighter.name]);
    foe.conditions = foe.conditions.flatMap((each) =>
      each.rounds === undefined ? each : each.rounds > passed ? { ...each, rounds: each.rounds - passed } : []
    );
  }
  for (const [condition, names] of over)
    act.say(
      `${names.length > 2 ? counted(names.length, 'foe') : names.join(' and ')}: no longer ${condition.toLowerCase()}`
    );
}

/** The round is over: the party's clock moves on, and the foes' conditions run down. */
function closeRound(scene: Scene): void {
  const { fight, rules, act } = scene;
  delete fight.surprised;
  act.say(`Round ${fight.round}`);
  playRound(scene, roundIn(rules.rulebook));
  runDownFoes(fight, act, 1);
  if ((fight.bySides || rules.first === 'die') && !fight.together && hasOrder(fight)) rollOrder(scene);
}

/** The party keeps the choice for later fights. An order that was rolled the other way is rolled again. */
export function orderBySides(scene: Scene, bySides: boolean): void {
  const { party, fight, act } = scene;
  party.bySides = fight.bySides = bySides;
  if (hasOrder(fight)) rollOrder(scene);
  else act.say(bySides ? 'Each side rolls initiative, every round' : 'Everyone rolls their own initiative');
}

export function nextRound(scene: Scene): void {
  const { fight } = scene;
  fight.round++;
  fight.acting = fight.phase = undefined;
  closeRound(scene);
}

/** Passes the go, and past any of the party who have fallen. */
export function passTheGo(scene: Scene): void {
  const { fight, act } = scene;
  const fallen = new Set(targetsIn(scene).flatMap(({ id, sheet }) => (isFallen(sheet) ? id : [])));
  do if (nextGo(fight)) return closeRound(scene);
  while (fallen.has(actingIn(fight)?.id ?? ''));
  const acting = actingIn(fight);
  const name = acting?.foe ? titleOf(acting.foe.group, foesIn(fight, acting.foe.group).length) : acting?.name;
  act.say(
    [fight.phases?.[fight.phase ?? 0], !fight.together && `Next: ${name}`].filter(Boolean).join('. ') ||
      `Next: ${name}`
  );
}

export function bringIn({ party, fight, act, open }: Scene, id: string): void {
  const member = party.members.find((each) => each.id === id);
  if (!member || fight.fighters.some((each) => each.id === id)) return;
  joinFight(fight, member);
  rankFighters(fight, sheetsOf(open));
  act.say(`${member.character.name} joins the fight`);
}

export function takeOut({ fight, act }: Scene, id: string): void {
  const fighter = fight.fighters.find((each) => each.id === id);
  if (!fighter) return;
  leaveFight(fight, id);
  act.say(`${fighter.name} leaves the fight`);
}
