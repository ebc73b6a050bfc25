import {
  addItem,
  addWare,
  blankCharacter,
  copyFromPaper,
  copyLevel,
  gain,
  perform,
  recordLevel,
  setLasting,
  setPool,
  watchingLife
} from '../../../src/lib/engine';
import { LEVEL_ZERO } from '../../../src/lib/games/dcc/classes';
import { domains } from '../../../src/lib/games/srd35/data/domains';
import { faith } from '../../../src/lib/games/srd35/domains';
import { secondClass } from '../../../src/lib/rules/flesh-and-grit/multiclassing';
import { arranged } from '../../support/playing';
import { onlyKeys } from './checks';
import { conditionId, numberId, wareId } from './names';

const KEYS = [
  'class',
  'race',
  'domains',
  'level',
  'xp',
  'second',
  'mix',
  'coins',
  'gear',
  'items',
  'has',
  'skills',
  'pips'
];
const HEALTH = ['hp', 'flesh', 'grit'];
const POOLS = ['sp', 'mana', 'power', 'rerolls'];

function known(map, id, kind) {
  if (!map.has(id)) throw new Error(`Unknown ${kind}: ${id}`);
  return id;
}

function giveLevels(play, pc) {
  const { classes } = play.rulebook;
  if (pc.second)
    Object.assign(play.state(secondClass), {
      class: known(classes, pc.second, 'class'),
      hybrid: pc.mix === 'hybrid'
    });
  if (classes.has(LEVEL_ZERO)) recordLevel(play, LEVEL_ZERO, { free: true });
  if (classes.has(LEVEL_ZERO) && !pc.class && !pc.level) return;
  const levelled = [...classes.values()].filter(({ id, xp }) => id !== LEVEL_ZERO && xp.length > 0);
  if (levelled.length === 0) return;
  const classId = pc.class ?? levelled[0].id;
  for (let level = 0; level < (pc.level ?? 1); level++) copyLevel(play, known(classes, classId, 'class'));
}

function giveDomains(play, chosen) {
  play.state(faith).domains = chosen.map((id) => known(new Set(Object.keys(domains)), id, 'domain'));
}

function giveSkills(play, skills = {}) {
  for (const [id, rating] of Object.entries(skills)) {
    const stat = play.sheet.stat(numberId(`skill.${id}`, play.sheet));
    if (!stat) throw new Error(`Unknown skill: ${id}`);
    if (id === 'faith') for (let point = 0; point < rating; point++) perform(play, { move: 'gain-faith' });
    else if (stat.method?.kind === 'bonus') setLasting(play, `points.${id}`, rating);
    else copyFromPaper(play, stat.id, rating);
  }
}

function giveGear(play, { gear = [], items = 0 }) {
  const { wares } = play.rulebook;
  for (const id of gear.map((name) => wareId(name, play.rulebook))) {
    const ware = wares.get(known(wares, id, 'item'));
    const held = ware.weapon || ware.light || ware.armour?.kind === 'shield';
    addWare(play, id).place = held ? 'hand' : 'worn';
    // Ammunition is at hand, and adds nothing to the load.
    const ammo = ware.weapon?.ammo;
    if (ammo) addItem(play, { name: 'Ammunition', count: 20, tags: [ammo] }).place = 'worn';
  }
  for (let made = 0; made < items; made++) addItem(play, { name: 'Thing' });
}

function poolNamed(play, id) {
  const pool = play.sheet.pool(id);
  if (!pool) throw new Error(`This rulebook has no pool ${id}`);
  return pool.id;
}

function giveHealth(play, pc) {
  const given = Object.fromEntries(
    HEALTH.filter((id) => id in pc).map((id) => [poolNamed(play, id), pc[id]])
  );
  for (const { id } of play.sheet.pools.filter((pool) => HEALTH.includes(pool.id))) {
    const [current, max = current] = [given[id] ?? 10].flat();
    copyFromPaper(play, `${id}.max`, max);
    play.character.pools[id] = max;
    // Unless the case says what state the character is in, the rules say, as when a pool is set by hand.
    if (pc.has) play.character.pools[id] = current;
    else watchingLife(play, {}, () => setPool(play, id, current));
  }
}

/** A character as copied from a paper sheet. */
export function characterFrom(rulebook, pc) {
  const {
    scores: abilities,
    game: { standardCoin }
  } = rulebook;
  onlyKeys(pc, [...KEYS, ...HEALTH, ...POOLS, ...abilities.map(({ id }) => id)], 'pc');
  const race = pc.race ?? (rulebook.game.isPack && rulebook.races.has('human') ? 'human' : undefined);
  const start = {
    ...blankCharacter('example', rulebook),
    name: 'Example',
    base: Object.fromEntries(abilities.map(({ id }) => [id, pc[id] ?? 10])),
    choices: race ? { race: [rulebook.races.size > 0 ? known(rulebook.races, race, 'race') : race] } : {},
    xp: pc.xp ?? 0,
    coins: { [standardCoin]: pc.coins ?? 0 }
  };
  return arranged(rulebook, start, (play) => {
    giveLevels(play, pc);
    if (pc.domains) giveDomains(play, pc.domains);
    giveSkills(play, pc.skills);
    giveHealth(play, pc);
    giveGear(play, pc);
    for (const id of POOLS.filter((pool) => pool in pc)) setPool(play, poolNamed(play, id), pc[id]);
    for (const [ability, pips] of Object.entries(pc.pips ?? {}))
      setPool(play, poolNamed(play, `pips.${ability}`), pips);
    for (const id of pc.has ?? [])
      gain(play, known(rulebook.conditions, conditionId(id, rulebook), 'condition'));
  });
}
