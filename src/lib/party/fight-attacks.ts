import { Refusal } from '../dice/asking';
import { oddsOf } from '../dice/odds';
import { rollFormula } from '../dice/roll';
import type { FoeBlow, FoeSwing } from '../engine/foes';
import type { JournalLine } from '../engine/move';
import { folded } from '../engine/play/folding';
import type { Sheet } from '../engine/sheet/sheet';
import { mirrored } from '../engine/sheet/stat';
import { sum } from '../engine/values';
import { figure } from '../engine/words';
import type { MonsterAttack } from '../monsters/monster';
import type { Group } from '../store/fight';
import { rollTable } from '../tables/roll';
import { callForSave, landBlow, parries } from './fight-blows';
import { canAct, foesIn, type Enemy } from './fight-groups';
import { targetFor, targetsOf, type Target } from './fight-members';
import { figureFor } from './fight-rules';
import { groupNamed, type Scene } from './fight-scene';
import { isUnrolled, routinesFor, swingOf, threatOf } from './fight-swings';
import { GmTables } from './tables';

/** One foe making one attack. With nobody of the party in the fight there is no target, and the roll is only told. */
interface Attacking {
  scene: Scene;
  group: Group;
  foe: Enemy;
  attack: MonsterAttack;
  target?: Target;
}

function ruled({ scene, group, foe }: Attacking, formula: string, what: string, values = {}): number {
  const die = (sides: number): number => scene.act.asker.die(sides, `${foe.name}: ${what}`);
  return figureFor(scene.rules, formula, group.monster, values, die);
}

function rollDice({ scene, foe }: Attacking, dice: string): number {
  // Where only the highest blow counts, "d8+d8" is two weapons.
  const formula =
    scene.rules.highest && /^\d*d\d+(\+\d*d\d+)+$/.test(dice) ? `max(${dice.replaceAll('+', ',')})` : dice;
  return rollFormula(formula, (sides) => scene.act.asker.die(sides, `${foe.name}: damage`)).total;
}

function consult(attacking: Attacking, id: string | undefined, die: string | undefined): JournalLine[] {
  const { rules, act } = attacking.scene;
  const { find } = new GmTables(rules.rulebook);
  const table = find(id ?? '');
  if (!table) return [];
  const results = rollTable(
    table,
    (sides, label) => act.asker.die(sides, label),
    find,
    (_, roll, depth) => (die && depth === 0 ? ruled(attacking, die, table.name) : roll())
  );
  return results.map(({ table, row, text, total }) => ({
    text: row?.title ? `${table.name}: ${row.title}` : table.name,
    detail: text,
    badge: figure(total)
  }));
}

interface Rolled extends FoeBlow {
  workings: string;
  /** How far it fell short of the AC. */
  short: number;
}

function rollToHit(attacking: Attacking, swing: FoeSwing, sheet: Sheet | undefined): Rolled {
  const { scene, group, foe, attack, target } = attacking;
  const { rules, act } = scene;
  const label = `${foe.name}: ${attack.name ?? 'attack'}${target ? ` on ${target.name}` : ''}`;
  const { bonus, edge } = swing;
  const plain = { ...swing, critical: false, fumble: false, rolls: 1, short: 0, again: () => false };
  if (rules.attack === 'percentile') {
    const face = act.asker.die(100, label, `Needs ${bonus} or less`);
    return {
      ...plain,
      face,
      hit: face <= bonus,
      reaches: face <= bonus,
      workings: `Needed ${bonus} or less`
    };
  }

  const tags = [swing.ranged ? 'ranged' : 'melee', ...(group.situations ?? [])];
  const ac = sheet?.stat(swing.defence, tags) ?? sheet?.stat('ac', tags);
  const written = (sheet ?? rules.blank)?.stat('ac') ?? {};
  const margin = rules.rulebook?.game.tiesFail ? 1 : 0;
  const needed = ac ? ac.value + margin - bonus : 2;
  const hits = (face: number): boolean => face === 20 || (face > 1 && face >= needed);
  const faces = Array.from({ length: edge === 0 ? 1 : 2 }, () =>
    act.asker.die(20, label, ac && `Needs ${figure(needed)} or more`)
  );
  const face = edge < 0 ? Math.min(...faces) : Math.max(...faces);

  const sum = `${face} ${bonus < 0 ? '−' : '+'} ${Math.abs(bonus)}`;
  const acWords = (value: number): string => `AC ${figure(mirrored(written, value))}`;
  let workings = `${sum} hits ${acWords(face + bonus - margin)}`;
  if (ac)
    workings =
      'downFrom' in written && written.downFrom !== undefined
        ? `${face}, needing ${figure(needed)} against ${acWords(ac.value)}`
        : `${sum} ${margin ? 'to beat' : 'against'} ${acWords(ac.value)}`;
  if (faces.length > 1) workings += `, the ${edge < 0 ? 'lower' : 'higher'} of ${faces.join(' and ')}`;

  const again = (what: string): boolean => hits(act.asker.die(20, `${foe.name}: ${what.toLowerCase()}`));
  const blow: Rolled = {
    ...plain,
    face,
    hit: hits(face),
    reaches: face >= needed,
    short: needed - face,
    workings,
    again
  };
  const { from, multiplier } = threatOf(attack);
  if (rules.threats && blow.hit && swing.dice && face >= from) {
    blow.confirmed = act.asker.die(20, `${foe.name}: to confirm`);
    blow.critical = hits(blow.confirmed);
    if (blow.critical) blow.rolls = multiplier;
    blow.workings += `. A threat, ${blow.critical ? '' : 'not '}confirmed on ${blow.confirmed}`;
  } else if (face === 20 && (rules.critical ?? rules.criticalTable)) {
    blow.critical = ruled(attacking, rules.criticalIf ?? '1', 'to confirm') !== 0;
  } else if (face === 1 && (rules.fumble ?? rules.fumbleTable)) {
    blow.fumble = ruled(attacking, rules.fumbleIf ?? '1', 'to confirm', { short: blow.short }) !== 0;
  }
  return blow;
}

/** A hit deals at least 1. */
function damageOf(
  attacking: Attacking,
  { dice, rolls, critical }: FoeBlow
): { amount: number; told: JournalLine[] } {
  if (!dice) return { amount: 0, told: [] };
  const { rules } = attacking.scene;
  let amount = Math.max(1, sum(Array.from({ length: rolls }, () => rollDice(attacking, dice))));
  if (!critical) return { amount, told: [] };
  const most = oddsOf(dice)?.totals.at(-1) ?? amount;
  const die = Number(/d(\d+)/.exec(dice)?.[1] ?? 1);
  if (rules.critical)
    amount = Math.max(0, ruled(attacking, rules.critical, 'critical', { amount, most, die }));
  const told = consult(attacking, rules.criticalTable, rules.criticalDie);
  return {
    amount: amount + sum(told.map(({ detail = '' }) => Number(/^(\d+) more damage/.exec(detail)?.[1] ?? 0))),
    told
  };
}

/** "With poison". Another way to deal the damage, such as "or by weapon", is no effect. */
function effectInWords({ effect }: MonsterAttack): string | undefined {
  return effect && !effect.startsWith('or ') ? `With ${effect}` : undefined;
}

/** Tells all but a plain miss, which it gives back. */
function strike(attacking: Attacking): JournalLine | undefined {
  const { scene, group, foe, attack, target } = attacking;
  const { rules, fight, act } = scene;
  const sheet = target?.sheet;
  const swing = swingOf(rules, group, attack, fight.surprised === 'party');
  if (sheet) for (const { aim } of rules.all) aim?.(swing, sheet);
  const blow = rollToHit(attacking, swing, sheet);
  const judged = sheet ?? rules.blank;
  if (judged) for (const { judge } of rules.all) judge?.(blow, judged);

  const row = { badge: String(blow.face), detail: blow.workings };
  if (blow.fumble) {
    const detail = [row.detail, rules.fumble].filter(Boolean).join('. ');
    act.say({ ...row, text: `${foe.name} fumbles`, detail, tone: 'good' });
    return void act.say(...consult(attacking, rules.fumbleTable, rules.fumbleDie));
  }
  if (!blow.hit) return { ...row, text: `${foe.name} misses${target ? ` ${target.name}` : ''}` };

  const { amount, told } = blow.instead && target ? { amount: 0, told: [] } : damageOf(attacking, blow);
  const kind = blow.critical ? 'critical' : blow.verdict;
  row.detail = [row.detail, kind && `A ${kind} hit`, effectInWords(attack)].filter(Boolean).join('. ');
  if (!target)
    act.say({ ...row, text: `${foe.name}${amount ? `: ${amount} damage, if it hits` : ' attacks'}` });
  else if (swing.ranged || !parries(scene, target, foe.name, amount, row)) {
    landBlow(scene, target, { ...blow, effect: attack.effect, by: foe.name, amount, row });
    callForSave(scene, target, group.monster, attack);
  }
  return void act.say(...told);
}

/** Where nothing is rolled to hit, all the dice come first, since the highest may be the only one that counts. */
function dealOnly(attackings: Attacking[]): void {
  const blows = attackings.flatMap((attacking) => {
    const { scene, group, attack, target } = attacking;
    const swing = swingOf(scene.rules, group, attack, scene.fight.surprised === 'party');
    const isBlast = target && /\bblast\b/i.test(attack.effect ?? '');
    return (isBlast ? targetsOf(scene, group) : [target]).map((struck) => ({
      ...attacking,
      swing,
      target: struck,
      amount: Math.max(0, swing.dice ? rollDice(attacking, swing.dice) + (group.modifier ?? 0) : 0)
    }));
  });
  for (const blow of blows) {
    const { scene, foe, attack, target, amount, swing } = blow;
    const rivals =
      scene.rules.highest && target ? blows.filter((each) => each.target?.id === target.id) : [blow];
    if (rivals.find((each) => rivals.every((other) => each.amount >= other.amount)) !== blow) continue;
    const rolled =
      rivals.length > 1 ? `The highest of ${rivals.map((each) => each.amount).join(', ')}` : swing.dice;
    const row = {
      badge: String(amount),
      detail: [rolled, effectInWords(attack)].filter(Boolean).join('. ')
    };
    if (target) landBlow(scene, target, { ...swing, effect: attack.effect, by: foe.name, amount, row });
    else scene.act.say({ ...row, text: `${foe.name} deals ${amount}` });
  }
}

/** Every attack of one routine, by each of the group who can act, or by those named. */
export function attackWith(scene: Scene, name: string, routine = 0, ids?: string[]): void {
  const { fight, rules, act } = scene;
  const group = groupNamed(scene, name);
  const foes = foesIn(fight, name).filter((foe) => canAct(foe) && (ids?.includes(foe.id) ?? true));
  if (foes.length === 0) throw new Refusal('None of them can attack.');
  const attacks = (routinesFor(group)[routine] ?? []).flatMap((attack) =>
    Array.from({ length: isUnrolled(attack) ? 1 : attack.count }, () => attack)
  );

  const [misses, unrolled]: [JournalLine[], Attacking[]] = [[], []];
  const hasTargets = targetsOf(scene, group).length > 0;
  for (const foe of foes) {
    for (const attack of attacks) {
      const attacking = { scene, group, foe, attack, target: targetFor(scene, group, foe) };
      if (hasTargets && !attacking.target) break;
      if (isUnrolled(attack))
        act.say({
          text: `${foe.name} uses ${attack.name ?? 'its attack'}`,
          detail: 'Its line gives nothing to roll'
        });
      else if (rules.attack === 'damage') unrolled.push(attacking);
      else misses.push(...[strike(attacking) ?? []].flat());
    }
  }
  dealOnly(unrolled);
  if (misses.length > 1)
    act.say({
      text: `${misses.length} attacks miss`,
      detail: `Rolled ${misses.map(({ badge }) => badge).join(', ')}`
    });
  else act.say(...misses);
  act.say(...folded(act.lines.splice(0)));
}
