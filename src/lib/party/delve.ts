import type { Asker } from '../dice/asking';
import { isDead } from '../engine/character';
import type { Rulebook } from '../engine/rulebook';
import { TURN } from '../engine/time';
import { counted } from '../engine/words';
import { encounterInWords, type Encounter } from '../monsters/encounter';
import type { Delve, Party } from '../store/kinds/party';
import type { Act } from './act';
import { roundIn, runDown } from './clock';
import { playTurn } from './fight-members';
import { runDownFoes } from './fight-rounds';
import type { OpenParty } from './parties';
import { isOver } from './timers';

const TURNS_BETWEEN_RESTS = 5;

/** 1 means that the coming turn ends in a check. Gives nothing where checks are off. */
export function turnsUntilCheck({ turn, wanderers: { every } }: Delve): number | undefined {
  return every === 0 ? undefined : every - (turn % every);
}

/** One turn in each hour is for rest. Below 1, it is due. */
export function turnsUntilRest({ turn, restedAt }: Delve): number {
  return TURNS_BETWEEN_RESTS - (turn - restedAt);
}

/** "Hild: Torch runs out", for each timer that has ended and can be named. */
function endedIn(party: Party, rulebook?: Rulebook): Map<string, string> {
  const members = party.members.flatMap((member) =>
    runDown(party, member).ended.flatMap(({ id, condition, name }): [string, string][] => {
      const known = rulebook?.conditions.get(condition);
      const label = name ?? known?.name;
      if (!label || known?.kind) return [];
      // Such an end does something, as when the untended die.
      const end = known?.expired ? ', and time is up' : ' runs out';
      return [[`${member.id} ${id}`, `${member.character.name}: ${label}${end}`]];
    })
  );
  const own = (party.timers ?? []).filter((timer) => isOver(party, timer));
  return new Map([...members, ...own.map(({ name }): [string, string] => [name, `${name} runs out`])]);
}

/** Only the first turn of a delve is logged: every entry has its time. */
export function passTurn(party: Party, act: Act, open: OpenParty, { resting = false } = {}): void {
  const { delve } = party;
  if (delve.turn === 0) {
    const living = party.members.filter(({ character }) => !isDead(character));
    const detail = living.map(({ character }) => character.name).join(', ') || undefined;
    act.log({ kind: 'time', text: `The delve began on level ${delve.level}`, detail });
  }
  if (turnsUntilCheck(delve) === 1) delve.due ??= 'check';
  const { rulebook } = open;
  const over = endedIn(party, rulebook);
  delve.turn++;
  if (resting) delve.restedAt = delve.turn;
  act.say(`Turn ${delve.turn}${resting ? ', spent resting' : ''}`);
  playTurn({ party, act, open });
  if (party.fight) runDownFoes(party.fight, act, Math.ceil(TURN / roundIn(rulebook)));
  for (const [key, text] of endedIn(party, rulebook)) if (!over.has(key)) act.say({ text, tone: 'bad' });
}

export function goToLevel(party: Party, act: Act, level: number): void {
  const { delve } = party;
  if (level === delve.level) return;
  const text = `Went ${level > delve.level ? 'down' : 'up'} to level ${level}`;
  delve.level = level;
  if (delve.turn > 0) act.log({ kind: 'time', text });
}

/** The count of turns starts again. The clock, and the time that the players are owed, stay. */
export function endDelve({ delve }: Party, act: Act): void {
  if (delve.turn > 0) act.log({ kind: 'time', text: `The delve ended after ${counted(delve.turn, 'turn')}` });
  delve.turn = delve.restedAt = 0;
  delete delve.due;
}

/** An encounter that is waiting is never rolled over. */
export function checkWanderers(party: Party, act: Act): void {
  const { delve, encounter } = party;
  const { chance, sides } = delve.wanderers;
  delete delve.due;
  if (encounter)
    return act.say({ text: 'No wandering check', detail: `${encounter.title} is still waiting` });
  const face = act.asker.die(sides, 'Wandering monsters', `They come on ${chance} in ${sides}`);
  const met = face <= chance;
  if (met) delve.due = 'encounter';
  act.say({
    text: met ? 'Something comes' : 'Nothing comes',
    detail: `Wandering monsters, on ${chance} in ${sides}`,
    badge: String(face),
    tone: met ? 'bad' : 'neutral'
  });
}

export type RollEncounter = (delve: Delve, asker: Asker) => Encounter;

export function meetWanderers(party: Party, act: Act, roll: RollEncounter): void {
  delete party.delve.due;
  if (party.encounter) return act.say(`${party.encounter.title} is still waiting`);
  party.encounter = roll(party.delve, act.asker);
  const met = {
    text: `Met ${party.encounter.title}`,
    detail: encounterInWords(party.encounter) || undefined
  };
  act.say({ text: met.text });
  act.log({ kind: 'encounter', ...met });
}

/** Makes the next roll that is due, if any is. */
export function rollWhatIsDue(party: Party, act: Act, roll: RollEncounter): void {
  if (party.delve.due === 'check') checkWanderers(party, act);
  else if (party.delve.due === 'encounter') meetWanderers(party, act, roll);
}

export function endNight(party: Party, act: Act): void {
  endDelve(party, act);
  act.say(`Night ${++party.night} begins`);
}
