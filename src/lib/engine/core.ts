import { isDead } from './character';
import { coreConditions } from './core-conditions';
import { plainAttack, plainHitDie, plainInitiative } from './core-defaults';
import { coreStats } from './core-stats';
import type { Move, Request } from './move';
import { coreMoves } from './moves';
import { isLevelDue } from './moves/growth';
import { healthAids } from './moves/health';
import { feelMagic, refuseToLetGo } from './play/curses';
import { refillItemCounters } from './play/item-counters';
import { forgiveSpent, lostLevels } from './play/maximums';
import { refillAll } from './play/pools';
import { wardSwitches } from './play/running-spells';
import { forgetSpent } from './play/treasure';
import type { Banner, Rule } from './rule';
import { aboutFeatures } from './sheet/about';
import { bonusModifiers } from './sheet/bonuses';
import { unladenSpeed } from './sheet/room';
import type { Sheet } from './sheet/sheet';
import { figure } from './words';

type Moves = typeof coreMoves;
type ArgsOf<M> = M extends Move<infer Args> ? Args : never;

/** A request for one of the core's moves, with its arguments checked. */
export function request<Id extends keyof Moves>(move: Id, args: ArgsOf<Moves[Id]>): Request {
  return { move, args: args as object };
}

function warnings({ held }: Sheet): Banner[] {
  return held.flatMap(({ name, condition }) =>
    condition.warns ? { title: name, text: condition.text, tone: 'bad' } : []
  );
}

function loadBanners(sheet: Sheet): Banner[] {
  if (!sheet.defines('load') || sheet.find('speed') !== 0 || unladenSpeed(sheet) === 0) return [];
  const text = 'Under Gear, drop something, or move coins to a mount or a bank.';
  return [{ title: 'Too much to carry', text, tone: 'bad' }];
}

function levelBanners(sheet: Sheet): Banner[] {
  if (!isLevelDue(sheet) || isDead(sheet.character) || sheet.character.fight) return [];
  const offers = [{ name: 'Level up', request: request('level-up', {}) }];
  return [
    {
      title: 'A new level is due',
      text: `${figure(sheet.value('xp'))} of ${figure(sheet.value('xp.next'))} XP`,
      tone: 'good',
      offers
    }
  ];
}

/** What holds in every game. */
export const core: Rule = {
  id: 'core',
  name: 'In every game',
  text: `The GM's word wins: any number, timer or condition can be set by hand. A number set by hand is marked, and can be cleared.

The foe's AC is never demanded. Without it an attack tells which AC it hits. A hit deals at least 1.

A penalty always makes a roll harder, whichever way it is rolled. When a maximum drops, the current value drops with it, and does not come back with it.

A spell with a duration runs a timer. Its numbers apply once it is on you, or on one weapon. Cast twice on one target, it counts once.

A turn is 10 minutes, and a night 8 hours. Time passes as if round by round, resting or not. Every death is confirmed, and can be undone.`,
  defaults: [plainInitiative, plainAttack, plainHitDie],
  conditions: coreConditions,
  state: lostLevels,
  stats: coreStats,
  moves: coreMoves,
  aids: healthAids,
  banners: (sheet) => [...warnings(sheet), ...loadBanners(sheet), ...levelBanners(sheet)],
  features: aboutFeatures,
  options: wardSwitches,
  modifiers: bonusModifiers,
  on: {
    releasing: { adjust: refuseToLetGo },
    performed: { apply: feelMagic, aftermath: forgetSpent },
    fightStarted: { apply: (play) => refillItemCounters(play, 'fight') },
    gameNight: { apply: (play) => refillItemCounters(play, 'game-night') },
    rested: {
      apply(play, { night }) {
        if (!night) return;
        refillAll(play, 'night');
        refillItemCounters(play, 'night');
        forgiveSpent(play);
      }
    }
  }
};
