import { effectsOf, endEffect, figure, type Harm, type Play, type Rule } from '../../engine';
import { wardSwitches } from '../../engine/play/running-spells';

const DR = 'damage-reduction';
const BYPASS = 'bypasses-reduction';

/** Harm that a rule deals for a cause of its own, such as a spell gone wrong, is no blow unless it says so. */
function isBlow({ direct, cause, options }: Harm): boolean {
  return !direct && Boolean(!cause || options.critical || options.type);
}

/** Stoneskin stops 10 points for each caster level, up to 150, and is then gone. */
function wearOut(play: Play, source: string | undefined, wanted: number): number {
  const skin = effectsOf(play).find(
    ({ name, data, modifiers }) => data?.spell === 'stoneskin' && modifiers && name === source
  );
  if (!skin?.data) return wanted;
  const left = Number(skin.data.points ?? 10 * Math.min(Number(skin.data.level), 15));
  if (left <= wanted) endEffect(play, skin);
  else skin.data.points = left - wanted;
  return Math.min(wanted, left);
}

function reduce(play: Play, harm: Harm): void {
  const { value = 0, reasons = [] } = play.sheet.stat(DR) ?? {};
  if (value <= 0 || !isBlow(harm) || harm.options[BYPASS]) return;
  // What a ward is switched on for is energy, or meets the ward’s own reduction.
  if (wardSwitches(play.sheet).some(({ id }) => harm.options[id])) return;
  // A critical comes by a move of its own, which has no switch.
  if (harm.options.critical && play.confirm(BYPASS, 'Does it bypass damage reduction?', { suggested: 'no' }))
    return;

  const source = reasons.find((reason) => !reason.idle && reason.value === value)?.source;
  const line = play.say('', { tone: 'good' });
  const stopped = wearOut(play, source, Math.min(value, harm.amount));
  harm.amount -= stopped;
  line.text = `Damage reduction stops ${figure(stopped)}`;
}

export const damageReduction: Rule = {
  id: 'srd35-damage-reduction',
  name: 'Damage reduction',
  text: `Damage reduction comes off every blow, even down to 0. A class, a spell, an item or a modifier of your own can give it, and only the best counts.

Enter the whole blow. Switch on “Bypasses DR” for fire and other energy, spells, falls, and any weapon that gets through.`,
  stats: () => [
    { id: DR, name: 'Damage reduction', base: 0, min: 0, bestOnly: true, section: 'Combat', quiet: true }
  ],
  options: (sheet) =>
    sheet.value(DR) > 0
      ? [
          {
            id: BYPASS,
            name: 'Bypasses DR',
            on: 'damage',
            hint: `Damage reduction ${sheet.value(DR)} does not count`
          }
        ]
      : [],
  on: { damaged: { adjust: reduce } }
};
