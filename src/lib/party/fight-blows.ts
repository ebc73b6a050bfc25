import { offhandReply } from '../dice/questions';
import { isDead } from '../engine/character';
import type { JournalLine, Request } from '../engine/move';
import { playFrom, type Played } from '../engine/play/run';
import type { Chosen } from '../engine/rule';
import { amendmentsTo, listedMoves, optionsOn } from '../engine/sheet/layout';
import type { Sheet } from '../engine/sheet/sheet';
import type { Monster, MonsterAttack } from '../monsters/monster';
import { isUnable, playOn, targetNamed, tellWhoseRollCounts, toldOf, type Target } from './fight-members';
import type { Scene } from './fight-scene';

/* A foe's blow as it reaches a member of the party, whose own rules say what comes of it. */

type Row = Pick<JournalLine, 'badge' | 'detail'>;

export interface Landing {
  by: string;
  amount: number;
  row: Row;
  critical?: boolean;
  surprise: boolean;
  type?: string;
  effect?: string;
  instead?: Request;
}

/** Each member turns one blow a round, with the first thing in hand. Gives whether this one was stopped. */
export function parries(scene: Scene, target: Target, by: string, amount: number, row: Row): boolean {
  const { fight, rules, act } = scene;
  const { sheet, fighter } = target;
  const move = rules.parry;
  if (!move || fight.unparried || fight.surprised === 'party' || fighter.parried === fight.round)
    return false;
  if (isUnable(sheet) || !listedMoves(sheet).some(({ request }) => request.move === move)) return false;
  fighter.parried = fight.round;
  const entry = playOn(
    scene,
    target.id,
    { move },
    {
      answerer: (question) =>
        question.kind === 'number'
          ? amount
          : question.kind === 'choice' && !question.grave
            ? question.options[0]?.id
            : undefined
    }
  );
  if (!entry) return true;
  const isStopped = entry.outcome.result === 'success' || entry.outcome.result === 'critical';
  if (isStopped) act.say({ ...row, text: `${target.name} parries ${by}’s blow` });
  act.say(...toldOf(target.name, entry.lines));
  return isStopped;
}

interface Guard {
  id: string;
  name: string;
  options?: Chosen;
  amendment?: string;
}

/** What the rules let a player give up for a blow whose damage is known, such as a shield. */
function guardsAgainst(sheet: Sheet, request: Request): Guard[] {
  const { rulebook } = sheet;
  // A pack's switch starts with a tilde. Those that make a blow worse, or cost nothing, stay with the keys.
  const switches = optionsOn(sheet, 'damage').filter(({ id }) => id.startsWith('~'));
  if (switches.length === 0 && rulebook.amendments.size === 0) return [];
  const rehearsed = (args: object): Played =>
    playFrom(sheet, { ...request, args }, [], (question) =>
      question.kind === 'choice' && question.grave ? 'no' : offhandReply(question, () => 1)
    );
  const plain = rehearsed({ ...request.args });
  if (plain.status !== 'done') return [];
  const after = sheet.with(plain.character);
  const untested = { ...plain.entry, outcome: { ...plain.entry.outcome, tested: false } };
  const spends = (id: string): boolean => {
    const tried = rehearsed({ ...request.args, options: { [id]: true } });
    return (
      tried.status === 'done' &&
      JSON.stringify(tried.character.items) !== JSON.stringify(plain.character.items)
    );
  };
  return [
    ...amendmentsTo(untested, after).map(([id, { name }]) => ({ id, name, amendment: id })),
    ...switches.filter(({ id }) => spends(id)).map(({ id, name }) => ({ id, name, options: { [id]: true } }))
  ];
}

function chooseGuard(
  { act }: Scene,
  { name, sheet, fighter }: Target,
  { by, amount }: Landing,
  request: Request
): Guard | undefined {
  if (fighter.unasked && amount < sheet.life) return undefined;
  const guards = guardsAgainst(sheet, request);
  if (guards.length === 0) return undefined;
  const unasked = { id: 'unasked', name: 'Take it, and stop asking', hint: 'Until a blow would be the last' };
  const options = [
    { id: 'take', name: 'Take the blow' },
    ...guards.map(({ id, name }) => ({ id, name })),
    ...(fighter.unasked ? [] : [unasked])
  ];
  const chosen = act.asker.ask({
    kind: 'choice',
    id: 'guard',
    prompt: `${by} hits ${name} for ${amount}`,
    options,
    suggested: 'take'
  });
  if (chosen === unasked.id) fighter.unasked = true;
  return guards.find(({ id }) => id === chosen);
}

export function landBlow(scene: Scene, { id }: Target, landing: Landing): void {
  const target = targetNamed(scene, id);
  const { by, amount, row, critical, surprise, type, effect = '', instead } = landing;
  if (isDead(target.sheet.character)) return;
  if (!instead && amount === 0)
    return scene.act.say({ ...row, text: `${by} hits ${target.name}`, tone: 'bad' });

  // A line's “ignores armour” is the switch of those words.
  const named = optionsOn(target.sheet, 'damage').filter(({ name }) =>
    effect.toLowerCase().includes(name.toLowerCase())
  );
  const options = {
    ...Object.fromEntries(named.map(({ id }) => [id, true])),
    ...(critical && { critical }),
    ...(surprise && { surprise }),
    ...(type && { type })
  };
  const request = { move: 'damage', args: { amount, options } };
  const guard = instead ? undefined : chooseGuard(scene, target, landing, request);
  Object.assign(options, guard?.options);
  const entry = playOn(scene, id, instead ?? request, { amendment: guard?.amendment, cause: by });
  if (!entry) return;
  const dealt = instead ? entry.outcome.amount : amount;
  const rest = entry.lines.filter(({ text, aside }) => !aside && !/^Took [\d,]+ .*damage$/.test(text));
  // Whatever has no die of its own, such as armour, is part of the blow's row.
  const isBrief = ({ badge, detail, tone }: JournalLine): boolean => !badge && !detail && tone !== 'bad';
  const detail = [row.detail, ...rest.filter(isBrief).map(({ text }) => text), entry.changes.join(', ')]
    .filter(Boolean)
    .join('. ');
  scene.act.say(
    { ...row, text: `${by} hits ${target.name}${dealt ? ` for ${dealt}` : ''}`, detail, tone: 'bad' },
    ...toldOf(
      target.name,
      rest.filter((line) => !isBrief(line))
    )
  );
  if (!instead) tellWhoseRollCounts(scene, id, entry);
}

/** The effects of a hit that every game lets a character save against, each with its save's role. */
const SAVED_AGAINST: [what: string, printed: RegExp, role: string][] = [
  ['poison', /poison|venom/i, 'save.poison'],
  ['paralysis', /paraly/i, 'save.paralysis'],
  ['turning to stone', /petrif|to stone/i, 'save.paralysis'],
  ['death', /\bor die\b/i, 'save.poison']
];

/** The player rolls it. A feature that speaks of this monster, as an elf's does of ghouls, is quoted. */
export function callForSave(
  scene: Scene,
  { id }: Target,
  monster: Monster,
  { effect = '' }: MonsterAttack
): void {
  const [what, , role] = SAVED_AGAINST.find(([, printed]) => printed.test(effect)) ?? [];
  if (!what || !role) return;
  const { name, sheet } = targetNamed(scene, id);
  const save = sheet.stat(role, [`against ${what}`]);
  if (!save || isDead(sheet.character)) return;
  const kind = monster.name.toLowerCase();
  const proofs = sheet.features.flatMap(({ text = '' }) =>
    text.toLowerCase().split(/\P{L}/u).includes(kind) ? text : []
  );
  scene.act.say({
    text: `${name}: save against ${what}${proofs.length > 0 ? '?' : ''}`,
    detail: [`${save.name} ${save.shown}`, ...proofs].join('. '),
    // Each hit calls for one, and they are folded into one row.
    times: 1
  });
}
