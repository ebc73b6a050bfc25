import { isDead, levelOf } from '../character';
import type { Harm, Healing, LifeChange } from '../events';
import { gain } from './conditions';
import type { Play } from './play';

/** Does `work`, and tells the rule for dying if it moved the pool that `hp` names. */
export function watchingLife(
  play: Play,
  cause: Pick<LifeChange, 'harm' | 'healing'>,
  work: () => void
): void {
  const before = play.sheet.life;
  work();
  const after = play.sheet.life || 0 - play.excess;
  play.excess = 0;
  if (after !== before && !isDead(play.character)) play.emit('lifeChanged', { before, after, ...cause });
}

export function hurt(play: Play, amount: number, how: Partial<Omit<Harm, 'amount'>> = {}): void {
  if (amount <= 0) return;
  const harm: Harm = { ...how, amount, options: how.options ?? {} };
  watchingLife(play, { harm }, () => play.emit('damaged', harm));
}

export function heal(play: Play, amount: number, how: Omit<Healing, 'amount'> = {}): void {
  if (amount <= 0) return;
  const healing: Healing = { ...how, amount };
  watchingLife(play, { healing }, () => play.emit('healed', healing));
}

/** Healing that was rolled, and may be for the healer or for another. */
export function offerHealing(play: Play, amount: number): void {
  play.offer(`Heal me ${amount}`, { move: 'heal', args: { amount } });
  play.offer('Heal an ally', { move: 'heal-ally', args: { amount } });
}

/** What comes of `amount` points of recovery, once the rules have had their say. */
export function recovered(play: Play, id: string, amount: number, lost: number): number {
  return amount > 0 && lost > 0 ? play.emit('recovering', { id, amount, lost }).amount : 0;
}

/** The player confirms every death. Gives whether the character died. */
export function kill(play: Play, cause: string): boolean {
  const { character } = play;
  if (isDead(character)) return true;
  if (play.spared) return false;

  const confirming = { note: cause, yes: 'To the graveyard', no: 'The GM spares them', grave: true };
  if (!play.confirm('death', `Is ${character.name} dead?`, confirming)) {
    play.spared = true;
    play.say(`${character.name} is spared`, { detail: cause });
    return false;
  }
  character.deaths.push({ cause, clock: character.clock, level: levelOf(character) });
  delete character.fight;
  gain(play, 'dead', { quietly: true });
  play.say(`${character.name} is dead`, { detail: cause, tone: 'bad' });
  play.emit('died', { cause });
  return true;
}
