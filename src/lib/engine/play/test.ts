import type { Roll, RollOptions, Test } from '../rolls';
import { netEdge } from '../sheet/stat';
import { figure, signed, sumInWords } from '../words';
import type { Play } from './play';

function needed({ kind, stat, bonus }: Pick<Test, 'kind' | 'stat' | 'bonus'>): number {
  return kind === 'over' ? stat.value - bonus : stat.value + bonus;
}

function aim(test: Pick<Test, 'kind' | 'stat' | 'bonus' | 'target'>): string {
  if (test.kind !== 'bonus')
    return `Needs ${figure(needed(test))} or ${test.kind === 'over' ? 'more' : 'less'}`;
  return `At ${signed(needed(test))}${test.target === undefined ? '' : `, against ${test.target}`}`;
}

function workings(test: Test): string {
  if (test.certain) return `${test.passed ? 'Certain' : 'No chance'}, so no roll`;
  const dice = test.faces.length > 1 ? `Rolled ${test.faces.join(' and ')}. ` : '';
  if (test.kind !== 'bonus') return dice + aim(test).replace('Needs', 'Needed');
  const against = test.target === undefined ? '' : `, against ${test.target}`;
  return `${dice}${sumInWords(test.face, needed(test), test.total)}${against}`;
}

function judge(test: Test): void {
  const { kind, face, target } = test;
  test.total = kind === 'bonus' ? face + needed(test) : needed(test);
  if (kind === 'over') test.passed = face >= test.total;
  else if (kind === 'under') test.passed = face <= test.total;
  else if (target !== undefined) test.passed = test.total >= target;
}

/** Rolls a number's die and judges it. The caller words the line. */
export function throwFor(play: Play, id: string, given: RollOptions = {}): Test {
  const { target, tags = [], options = {} } = given;
  const named = play.sheet.stat(id) ?? play.refuse('This game has no such roll.');
  const instead = named.rolls ?? (target === undefined ? undefined : named.method?.withDc);
  if (instead) return throwFor(play, instead, given);
  const { kind, sides } = named.method ?? play.refuse(`${named.name} is not rolled.`);

  const bonus = (given.bonus ?? 0) + play.bonus;
  play.bonus = 0;
  const groups = named.groups ?? [];
  const roll: Roll = play.emit('rolling', {
    id: named.id,
    groups,
    tags: [...(named.tags ?? []), ...tags],
    sides,
    bonus,
    edge: given.edge ?? 0,
    options
  });
  const stat = play.sheet.stat(named.id, roll.tags) ?? named;
  const label = given.label ?? stat.name;
  const edge = netEdge([roll.edge, stat.edge]);

  const note = aim({ kind, stat, bonus: roll.bonus, target });
  const faces = roll.certain
    ? [1]
    : Array.from({ length: edge === 0 ? 1 : 2 }, () => play.die(roll.sides, label, note));
  const face = edge > 0 === (kind !== 'under') ? Math.max(...faces) : Math.min(...faces);
  const line = play.say(label, { badge: roll.certain ? undefined : String(face) });
  const test = play.emit('rolled', { ...roll, edge, stat, kind, label, faces, face, target, total: 0, line });
  judge(test);
  line.detail = [workings(test), line.detail].filter(Boolean).join('. ');
  play.outcome.tested = true;
  return play.emit('judged', test);
}

/** A save, check or skill roll, by its number's id. */
export function rollTest(play: Play, id: string, given: RollOptions = {}): Test {
  const test = throwFor(play, id, given);
  const { passed, line, label } = test;
  if (passed === undefined) {
    line.text = `${label}: ${figure(test.total)}`;
  } else {
    line.text = `${label}: ${test.verdict ?? (passed ? 'passed' : 'failed')}`;
    line.tone = passed ? 'good' : 'bad';
    play.outcome.result = test.result ?? (passed ? 'success' : 'failure');
  }
  return play.emit('tested', test);
}

/** For a rule that has to branch: asks the player where no DC was named. */
export function succeeded(play: Play, test: Test): boolean {
  test.passed ??= play.confirm('enough', `Is ${figure(test.total)} enough?`);
  return test.passed;
}

/**
 * A save that a rule calls for, by its id or its role: "poison", "paralysis", "breath" or "magic".
 * Where saves roll against a DC, the game's number `save-dc` stands in for one that is not given.
 */
export function rollSave(play: Play, role: string, given: RollOptions = {}): Test {
  const target = given.target ?? play.sheet.find('save-dc');
  return rollTest(play, `save.${role}`, { ...given, target, tags: [role, ...(given.tags ?? [])] });
}

/** An ability check that a rule calls for. The game's number `check-dc` stands in for a DC. */
export function rollCheck(play: Play, ability: string, given: RollOptions = {}): Test {
  return rollTest(play, `check.${ability}`, {
    ...given,
    target: given.target ?? play.sheet.find('check-dc')
  });
}
