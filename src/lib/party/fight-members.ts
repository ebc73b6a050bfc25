import { Refusal, type Answerer } from '../dice/asking';
import { diceIn, type Question } from '../dice/questions';
import { isDead, type Character, type Effect } from '../engine/character';
import type { Entry, JournalLine, Request } from '../engine/move';
import { amend, play, type Played } from '../engine/play/run';
import type { Rulebook } from '../engine/rulebook';
import type { Sheet } from '../engine/sheet/sheet';
import { TURN, type Span } from '../engine/time';
import type { Fighter, Group } from '../store/fight';
import type { Member } from '../store/kinds/party';
import { asItStands, letTimePass, passingFor, placeInTime, putWorking } from './clock';
import { standingIn, type Enemy } from './fight-groups';
import type { Scene } from './fight-scene';
import { sheetFor } from './parties';

/*
 * The party in a fight. Moves are played on the GM's copy of a member, which the next scan replaces and no code
 * carries, so that nothing counts twice. On a character who is run here they are real.
 */

/** What a move on a member needs, in a fight or out of one. */
type PartyScene = Pick<Scene, 'party' | 'act' | 'open'>;

export interface Target {
  id: string;
  name: string;
  fighter: Fighter;
  sheet: Sheet;
}

export function isUnable({ held }: Sheet): boolean {
  return held.some(({ condition }) => condition.forbids?.includes('act'));
}

/** No health left is no fall under a rule that lets them fight on, wounded. */
export function isFallen(sheet: Sheet): boolean {
  if (isDead(sheet.character) || sheet.has('unconscious')) return true;
  return (
    sheet.pool('hp') !== undefined &&
    sheet.life <= 0 &&
    (isUnable(sheet) || sheet.rulebook.inForce.some(({ fallsAtZero }) => fallsAtZero))
  );
}

/** The sheets of one tap, by the member's id. A move drops its member's. */
const sheets = new WeakMap<PartyScene, Map<string, Sheet | undefined>>();

function sheetOf(scene: PartyScene, member: Member): Sheet | undefined {
  const known = sheets.get(scene) ?? new Map<string, Sheet | undefined>();
  sheets.set(scene, known);
  if (!known.has(member.id)) {
    const { rulebook } = scene.open.seats.find((seat) => seat.member.id === member.id)?.sheet ?? {};
    known.set(member.id, rulebook && sheetFor(member.id, rulebook, asItStands(scene.party, member)));
  }
  return known.get(member.id);
}

/** Those of the party who are in the fight, and whose rulebook is on this phone. */
export function targetsIn(scene: Scene): Target[] {
  return scene.party.members.flatMap((member) => {
    const fighter = scene.fight.fighters.find(({ id }) => id === member.id);
    const sheet = fighter && sheetOf(scene, member);
    return fighter && sheet ? { id: member.id, name: member.character.name, fighter, sheet } : [];
  });
}

export function targetNamed(scene: Scene, id: string): Target {
  const target = targetsIn(scene).find((each) => each.id === id);
  if (!target) throw new Refusal('They have left the fight.');
  return target;
}

/** Those whom the GM chose and who stand. Once none of them does, it is anyone who stands. */
export function targetsOf(scene: Scene, { targets }: Group): Target[] {
  const standing = targetsIn(scene).filter(({ sheet }) => !isFallen(sheet));
  const chosen = standing.filter(({ id }) => targets?.includes(id));
  return chosen.length > 0 ? chosen : standing;
}

/** A foe keeps to its target. A new one is whoever has the fewest foes, and of those the best armoured. */
export function targetFor(scene: Scene, group: Group, { foe }: Enemy): Target | undefined {
  const open = targetsOf(scene, group);
  const kept = open.find(({ id }) => id === foe.target);
  if (kept) return kept;
  const standing = standingIn(scene.fight);
  const foesOn = ({ id }: Target): number => standing.filter((each) => each.foe.target === id).length;
  const armour = ({ sheet }: Target): number => sheet.find('ac') ?? sheet.value('armour');
  const [target] = open.toSorted((one, other) => foesOn(one) - foesOn(other) || armour(other) - armour(one));
  foe.target = target?.id;
  return target;
}

interface Playing {
  /** Gives the answers that are known, so that the GM is not asked. */
  answerer?: Answerer;
  /** Taken as soon as the move is played. */
  amendment?: string;
  /** Who did it, for the log. */
  cause?: string;
}

type Done = Extract<Played, { status: 'done' }>;

/** Plays one move on the member, and keeps what comes of it. */
function moveOn(
  scene: PartyScene,
  member: Member,
  rulebook: Rulebook,
  move: (character: Character) => Played,
  cause?: string
): Done {
  const { party, act } = scene;
  const before = member.run ? member.character : asItStands(party, member);
  const played = move(before);
  if (played.status !== 'done')
    throw new Refusal(played.status === 'refused' ? played.reason : 'That needs an answer.');
  const { character, entry } = played;
  if (member.run) {
    Object.assign(member, placeInTime(party, member, character), { character });
    act.moves.push({ rulebook, character, entry });
  } else putWorking(member, character);
  sheets.get(scene)?.delete(member.id);
  if (isDead(character) && !isDead(before)) {
    const detail = cause ? `Slain by ${cause}` : character.deaths.at(-1)?.cause;
    act.log({ kind: 'death', text: `${character.name} died`, detail });
  }
  return played;
}

/** A character who is run here first lives through the time that they are owed. Given no request, that is all. */
export function playOn(
  scene: PartyScene,
  id: string,
  request?: Request,
  { answerer, amendment, cause }: Playing = {}
): Entry | undefined {
  const { party, act } = scene;
  const member = party.members.find((each) => each.id === id);
  const rulebook = member && sheetOf(scene, member)?.rulebook;
  if (!member || !rulebook) throw new Refusal('That character’s rulebook is not on this phone.');
  const { name } = member.character;
  const named = (question: Question): Question =>
    question.prompt.includes(name) ? question : { ...question, prompt: `${name}: ${question.prompt}` };
  const ask: Answerer = (question) => answerer?.(question) ?? act.asker.ask(named(question));
  const playing = (move: Request, by: Answerer) => (character: Character) =>
    play(rulebook, character, move, [], by);

  const passing = member.run && passingFor(party, member);
  if (passing) {
    const { entry, character } = moveOn(
      scene,
      member,
      rulebook,
      playing({ move: 'catch-up', args: passing }, ask)
    );
    tellOfTime(scene, name, entry);
    if (isDead(character)) return undefined;
  }
  if (!request) return undefined;
  if (!amendment) return moveOn(scene, member, rulebook, playing(request, ask), cause).entry;

  // A blow that is about to be taken back kills nobody, and needs none of the GM's dice.
  const sparing: Answerer = (question) => {
    if (question.kind === 'die') return act.asker.pick(question.sides);
    return question.kind === 'choice' && question.grave ? 'no' : ask(question);
  };
  const { entry } = moveOn(scene, member, rulebook, playing(request, sparing));
  return moveOn(scene, member, rulebook, (character) => amend(rulebook, character, entry, amendment, [], ask))
    .entry;
}

/** A move's rows, each saying whose it is. */
export function toldOf(name: string, lines: JournalLine[]): JournalLine[] {
  return lines
    .filter(({ aside }) => !aside)
    .map((line) => (line.text.includes(name) ? line : { ...line, text: `${name}: ${line.text}` }));
}

/** A wound or a save that follows damage is rolled again when the player taps that damage. */
export function tellWhoseRollCounts({ party, act }: Scene, id: string, { answers }: Entry): void {
  const member = party.members.find((each) => each.id === id);
  if (!member || member.run || diceIn(answers).length === 0) return;
  act.say({
    text: `${member.character.name} rolls that on their own phone`,
    detail: 'Their roll counts. Your card follows it at the next scan'
  });
}

/** Its first line says only that time has passed. */
function tellOfTime({ act }: PartyScene, name: string, { lines, changes }: Entry): void {
  // The player has to make the same change on their own phone.
  if (changes.length > 0) act.say(`${name}: ${changes.join(', ')}`);
  act.say(...toldOf(name, lines.slice(1)));
}

/** A move of the GM's choosing, told row by row. */
export function playAndTell(scene: Scene, id: string, request: Request): void {
  const entry = playOn(scene, id, request);
  const { lines = [], changes = [] } = entry ?? {};
  const name = scene.party.members.find((each) => each.id === id)?.character.name ?? '';
  const [first = { text: `${name}: no change` }, ...rest] = toldOf(name, lines);
  const detail = [first.detail, changes.join(', ')].filter(Boolean).join('. ') || undefined;
  scene.act.say({ ...first, detail }, ...rest);
  if (entry && request.move === 'damage') tellWhoseRollCounts(scene, id, entry);
}

/** Moves the party's clock on, and plays that time for these members. The timers of the rest run down by the clock alone. */
function playTime(scene: PartyScene, members: Member[], span: Span, seconds: number): void {
  for (const { id, character } of members.filter(({ run }) => !run)) {
    const entry = playOn(scene, id, { move: 'wait', args: span });
    if (entry) tellOfTime(scene, character.name, entry);
  }
  letTimePass(scene.party, seconds);
  sheets.delete(scene);
  for (const { id } of members.filter(({ run }) => run)) playOn(scene, id);
}

/** A round is played for those to whom something happens in it, such as bleeding. */
export function playRound(scene: Scene, seconds: number): void {
  const isDue = ({ left = Infinity, tick = Infinity, rest }: Effect): boolean =>
    !rest && Math.min(left, tick) <= seconds;
  const due = targetsIn(scene).flatMap(({ id, sheet: { character } }) =>
    !isDead(character) && character.effects.some(isDue) ? id : []
  );
  playTime(
    scene,
    scene.party.members.filter(({ id }) => due.includes(id)),
    { rounds: 1 },
    seconds
  );
}

/** The names of the conditions that act on a member more often than once a turn, as bleeding does. */
function goingOn(scene: PartyScene, member: Member): string[] {
  const character = asItStands(scene.party, member);
  const quick = character.effects.filter(({ tick = Infinity, rest }) => !rest && tick < TURN);
  const { conditions } = (quick.length > 0 && !isDead(character) && sheetOf(scene, member)?.rulebook) || {};
  return quick.flatMap(({ name, condition }) =>
    conditions ? (name ?? conditions.get(condition)?.name ?? []) : []
  );
}

export function warnOfWhatGoesOn(scene: PartyScene): void {
  for (const member of scene.party.members)
    for (const name of new Set(goingOn(scene, member)))
      scene.act.say({
        text: `${member.character.name}: ${name} goes on`,
        detail: member.run
          ? 'End it before the next turn'
          : 'Once it is ended, scan them before the next turn'
      });
}

/** What acts by the round goes on once the fight is over, so a turn is played for whoever has it. */
export function playTurn(scene: PartyScene): void {
  const due = scene.party.members.filter((member) => goingOn(scene, member).length > 0);
  playTime(scene, due, { turns: 1 }, TURN);
}
