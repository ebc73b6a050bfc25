import { Refusal } from '../dice/asking';
import { rollFormula } from '../dice/roll';
import type { JournalLine } from '../engine/move';
import { sameJson } from '../engine/values';
import { counted, figure } from '../engine/words';
import type { Encounter } from '../monsters/encounter';
import { rollHitPoints } from '../monsters/hit-dice';
import type { Monster, MonsterGroup } from '../monsters/monster';
import { headCount } from '../monsters/words';
import type { Fight, Foe, FoeCondition } from '../store/fight';
import { newId } from '../store/ids';
import { LONGEST_LINE } from '../store/limits';
import { roundsInWords } from './clock';
import { isDown, leaveFight } from './fight';
import { foesIn, groupsOf, type Enemy } from './fight-groups';
import { scoreOf } from './fight-rules';
import { rollFoeSave, savesFor, saveWith } from './fight-saves';
import { groupNamed, type Scene } from './fight-scene';

/* What befalls foes. Each takes the ids of one foe or of several. */

const MOST_FOES = 500;
const ROOM_FOR_NUMBERS = 12;

/** Another monster of the same name is a group of its own: "Goblin B". */
function groupNameFor(fight: Fight, monster: Monster): string {
  const groups = groupsOf(fight);
  const plain = (each: Monster): unknown => JSON.parse(JSON.stringify(each));
  const kin = groups.find((group) => sameJson(plain(group.monster), plain(monster)));
  const base = monster.name.trim().slice(0, LONGEST_LINE - ROOM_FOR_NUMBERS) || 'Foe';
  let name = kin?.name ?? base;
  for (let place = 1; !kin && groups.some((group) => group.name === name); place++)
    name = `${base} ${place < 26 ? String.fromCharCode(65 + place) : `Z${place}`}`;
  return name;
}

/** They are numbered on from those already fighting, and act with them. The app rolls their hit points. */
export function addFoes({ fight, act, rules }: Scene, joining: MonsterGroup): void {
  const { monster, count } = joining;
  if (foesIn(fight).length + count > MOST_FOES) throw new Refusal(`A fight holds ${MOST_FOES} foes at most.`);
  const name = groupNameFor(fight, monster);
  const kin = foesIn(fight, name);
  const last = Math.max(kin.length, ...kin.map((each) => Number(each.name.slice(name.length)) || 0));
  act.asker.unattended = true;
  const hitPoints = rollHitPoints(joining, act.asker);
  act.asker.unattended = false;

  if (kin.length === 0)
    fight.groups = [...(fight.groups ?? []).filter((each) => each.name !== name), { name, monster }];
  if (kin[0]?.name === name) kin[0].name = `${name} 1`;
  for (const [place, hp] of hitPoints.entries()) {
    fight.fighters.push({
      id: newId(),
      name: last + count > 1 ? `${name} ${last + place + 1}` : name,
      initiative: kin[0]?.initiative ?? (fight.bySides ? foesIn(fight)[0]?.initiative : 0) ?? 0,
      foe: { hp, maxHp: hp, group: name, ...(rules.wounds && { score: scoreOf(monster, rules.wounds) }) }
    });
  }
  act.say(`${headCount(name, count)} ${count === 1 ? 'joins' : 'join'} the fight`);
}

/** Foes with no line. `hp` is a number or a dice formula, rolled for each. */
export function muster(scene: Scene, monster: Monster, count: number, hp: string): void {
  const roll = (): number => Math.floor(rollFormula(hp, (sides) => scene.act.asker.pick(sides)).total);
  addFoes(scene, { monster, count, hp: Array.from({ length: count }, roll) });
}

/** Surprise costs a side the first round, unless both are surprised. */
export function meet(scene: Scene, { groups, surprised }: Pick<Encounter, 'groups' | 'surprised'>): void {
  const isOpening = foesIn(scene.fight).length === 0;
  for (const group of groups) addFoes(scene, group);
  if (isOpening && (surprised === 'party' || surprised === 'monsters')) scene.fight.surprised = surprised;
}

function foesNamed({ fight }: Scene, ids: string[]): Enemy[] {
  const foes = foesIn(fight).filter(({ id }) => ids.includes(id));
  if (foes.length === 0) throw new Refusal('They have left the fight.');
  return foes;
}

function namesOf(foes: Enemy[]): string {
  const [first] = foes;
  return foes.length === 1 ? (first?.name ?? '') : headCount(first?.foe.group ?? '', foes.length);
}

/** Damage past hit points comes off a score, and calls for a save at what is left of it. */
function woundScore(scene: Scene, { name, foe }: Enemy, amount: number): JournalLine[] {
  const { rules, act } = scene;
  const { monster } = groupNamed(scene, foe.group);
  const id = rules.wounds ?? '';
  const before = foe.score ?? scoreOf(monster, id);
  foe.score = Math.max(0, before - amount);
  const detail = `${id.toUpperCase()} ${before} → ${foe.score}`;
  if (foe.score === 0) {
    foe.out = 'slain';
    return [{ text: `${name} is dead`, detail, tone: 'good' }];
  }
  const save = saveWith(rules, monster, id, foe.score);
  const { passed, line } = rollFoeSave(rules, save, `${name}: ${save.name}`, act.asker);
  if (!passed) foe.out = 'slain';
  const text = `${name} ${passed ? 'fights on' : 'takes critical damage, and falls'}`;
  return [
    { text, badge: line.badge, detail: `${detail}. ${line.detail}`, tone: passed ? 'neutral' : 'good' }
  ];
}

export function woundFoes(scene: Scene, ids: string[], blow: number, { pastArmour = false } = {}): void {
  const { rules, act } = scene;
  for (const fighter of foesNamed(scene, ids)) {
    const { name, foe } = fighter;
    const { armour = 0 } = groupNamed(scene, foe.group).monster;
    const stopped = pastArmour || rules.attack === 'd20' ? 0 : Math.min(armour, blow);
    const [amount, before, stood] = [blow - stopped, foe.hp, !isDown(fighter)];
    const spilt = rules.wounds && stood ? Math.max(0, amount - before) : 0;
    foe.hp = Math.max(0, before - amount);
    if (rules.wounds && stood) foe.score ??= scoreOf(groupNamed(scene, foe.group).monster, rules.wounds);
    const falls = stood && amount > 0 && !rules.wounds && foe.hp <= (rules.downAt ?? 0);
    if (falls) foe.out = 'slain';
    act.say({
      text: `${name} takes ${amount || 'nothing'}${falls ? ', and falls' : ''}`,
      badge: figure(-amount),
      detail:
        [stopped > 0 && `Armour stops ${stopped}`, foe.hp !== before && `Hit points ${before} → ${foe.hp}`]
          .filter(Boolean)
          .join('. ') || undefined,
      tone: falls ? 'good' : 'neutral'
    });
    if (spilt > 0) act.say(...woundScore(scene, fighter, spilt));
  }
}

/** Healing gets the fallen up again. */
export function healFoes(scene: Scene, ids: string[], amount: number): void {
  for (const { name, foe } of foesNamed(scene, ids)) {
    const before = foe.hp;
    foe.hp = Math.min(foe.maxHp, Math.max(0, before) + amount);
    if (foe.out === 'slain') delete foe.out;
    if (foe.score === 0) foe.score = 1;
    scene.act.say({
      text: `${name} heals ${foe.hp - Math.max(0, before)}`,
      badge: `+${amount}`,
      detail: `Hit points ${figure(before)} → ${foe.hp}`
    });
  }
}

export function setHitPoints(scene: Scene, id: string, hp: number): void {
  for (const { name, foe } of foesNamed(scene, [id])) {
    // One that is unhurt is being given its true figure.
    foe.maxHp = Math.max(1, hp, foe.hp === foe.maxHp && hp > 0 ? 0 : foe.maxHp);
    foe.hp = hp;
    if (hp > 0 && foe.out === 'slain') delete foe.out;
    scene.act.say(`${name} has ${counted(hp, 'hit point')}`);
  }
}

/** With no fate, they are back in the fight. */
export function setFate(scene: Scene, ids: string[], fate: Foe['out']): void {
  const foes = foesNamed(scene, ids);
  for (const { foe } of foes) {
    foe.out = fate;
    if (!fate && !foe.score) foe.hp = Math.max(1, foe.hp);
    if (!fate && foe.score === 0) foe.score = 1;
  }
  scene.act.say(`${namesOf(foes)}: ${fate ?? 'back in the fight'}`);
}

/** For those who should never have joined: they count for nothing. */
export function removeFoes(scene: Scene, ids: string[]): void {
  const { fight, act } = scene;
  const foes = foesNamed(scene, ids);
  for (const { id } of foes) leaveFight(fight, id);
  fight.groups = fight.groups?.filter(({ name }) => foesIn(fight, name).length > 0);
  act.say(`${namesOf(foes)}: out of the fight`);
}

export function afflictFoes(scene: Scene, ids: string[], condition: FoeCondition): void {
  const foes = foesNamed(scene, ids);
  for (const { foe } of foes)
    foe.conditions = [
      ...(foe.conditions ?? []).filter(({ name }) => name !== condition.name),
      { ...condition }
    ];
  const span = condition.rounds ? ` for ${roundsInWords(condition.rounds, scene.rules.rulebook)}` : '';
  scene.act.say(`${namesOf(foes)}: ${condition.name.toLowerCase()}${span}`);
}

export function relieveFoes(scene: Scene, ids: string[], condition: string): void {
  const foes = foesNamed(scene, ids);
  for (const { foe } of foes) foe.conditions = foe.conditions?.filter(({ name }) => name !== condition);
  scene.act.say(`${namesOf(foes)}: no longer ${condition.toLowerCase()}`);
}

export interface SaveCall {
  save: string;
  against?: number;
  modifier?: number;
}

export function saveFoes(scene: Scene, ids: string[], { save: id, ...how }: SaveCall): void {
  const { rules, act } = scene;
  for (const { name, foe } of foesNamed(scene, ids)) {
    const { monster } = groupNamed(scene, foe.group);
    if (!savesFor(rules, monster).some((each) => each.id === id))
      throw new Refusal('The rulebook has no such save.');
    const save = saveWith(rules, monster, id, id === rules.wounds ? foe.score : undefined);
    const { passed, line } = rollFoeSave(rules, save, `${name}: ${save.name}`, act.asker, how);
    act.say({ ...line, text: `${name} ${passed ? 'saves' : 'fails'}`, tone: 'neutral' });
  }
}
