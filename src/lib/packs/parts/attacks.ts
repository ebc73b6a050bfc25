import { attackNamed, figure, readyWeapon, type Events, type Play, type Test } from '../../engine';
import { blowValues } from '../attack-values';
import type { Step } from '../fields';
import { contextFor, flattened, runOrRefuse, runOrStop } from '../steps';
import type { Circumstances } from '../steps/context';
import type { Piece } from './kind';

/* The procedures for attacks and criticals. */

/** The weapon of an attack, and the other one in hand. */
export function armsIn(play: Play, weapon: number | undefined): Circumstances['gear'] {
  const other = play.sheet.gear.find(
    (item) => item.id !== weapon && item.place === 'hand' && item.inUse && item.weapon && !item.light
  );
  return { weapon, offhand: weapon === undefined ? undefined : other?.id };
}

/** A blow has one figure to call out, so the one that a rule has changed leaves the summary. */
export function retellDamage(play: Play, rolled: number, total: number, detail?: string): void {
  if (total === rolled) return;
  for (const line of play.report.lines)
    if (line.badge === String(rolled) && /damage/.test(line.text)) line.aside = true;
  play.say(`${figure(total)} damage in all`, { badge: figure(total), detail });
}

export function attack(play: Play, given: Events['attack'], steps: Step[]): void {
  const rollsToHit = flattened(steps).some((step) => step.do === 'test' && step.number === 'attack');
  const { id, name, ranged, item } = rollsToHit
    ? attackNamed(play, given.attack)
    : readyWeapon(play, given.attack);
  if (!rollsToHit) play.say(name);
  const about = {
    attack: { ...given, attack: id },
    options: given.options,
    gear: armsIn(play, item?.id),
    values: { ranged: Number(ranged) }
  };
  const { amount, dealt } = runOrRefuse(contextFor(play, name, about), steps);
  const total = Math.max(0, amount);
  retellDamage(play, dealt, total);
  if (dealt > 0 || total > 0) play.outcome.amount = total;
}

function bestFace({ kind, sides, stat }: Test): number {
  return (stat.method?.count ?? 1) * (kind === 'under' ? 1 : sides);
}

export function critical(steps: Step[]): Piece {
  return {
    on: {
      attacked: {
        apply: (_, strike) =>
          void (strike.critical ||= strike.test.face === bestFace(strike.test) && !strike.harmless)
      },
      struck: {
        apply(play, blow) {
          if (!blow.critical) return;
          const about = {
            values: blowValues(blow, play.sheet),
            blow: blow.attack,
            options: blow.options,
            gear: armsIn(play, blow.attack.item?.id)
          };
          const amount = Math.max(0, runOrStop(contextFor(play, 'Critical hit', about), steps).amount);
          retellDamage(play, blow.amount, amount, 'Critical hit');
          blow.amount = amount;
        }
      }
    }
  };
}
