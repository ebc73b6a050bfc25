import {
  counted,
  figure,
  isDead,
  recovered,
  setPool,
  suffer,
  withinReach,
  type Cast,
  type KnownSpell,
  type Play,
  type Rule,
  type Sheet
} from '../../engine';
import { copyChance, copyChanceInWords } from '../../games/bx/copy-chance';
import { SCROLL_USE } from '../../games/bx/scroll-reader';
import { rollChance } from '../../games/common/percentile';
import { knockedOut } from './misfortunes';
import { burnt, drained, mend, mishapTable, sufferMishap, takeBurn, unableToCast } from './mishaps';
import { costOf } from './spell-points';

const PENALTY_PER_POINT = 10;

interface Gamble {
  missing: number;
  chance: number;
  why: string;
}

/** Nothing, while there are points enough or the spell is out of reach. */
function gambleFor(spell: KnownSpell, sheet: Sheet): Gamble | undefined {
  const missing = costOf(spell) - sheet.value('sp');
  if (missing <= 0 || !withinReach(spell, sheet)) return undefined;
  const base = sheet.value(copyChance.id);
  const penalty = PENALTY_PER_POINT * missing;
  const why = `${copyChanceInWords(sheet)}, −${penalty} for ${counted(missing, 'missing point')}`;
  return { missing, chance: Math.max(0, base - penalty), why };
}

function priceInWords({ missing, chance, why }: Gamble, sheet: Sheet): string {
  const { name = '', value = 0, max = 0 } = sheet.pool('hp') ?? {};
  const price = `Either way: ${name} ${value} → ${figure(value - missing)}, and the maximum ${max} → ${Math.max(0, max - missing)}.`;
  const warning = value <= missing ? ' That brings you down.' : '';
  return `${chance}% to work (${why}), and a mishap if it fails. ${price}${warning}`;
}

function burnToCast(play: Play, casting: Cast): void {
  const { sheet } = play;
  const { spell, line } = casting;
  const gamble = casting.paid ? undefined : gambleFor(spell, sheet);
  if (!gamble) return;
  const { missing, chance, why } = gamble;
  line.detail = `Costs ${counted(costOf(spell), 'spell point')}. You had ${sheet.value('sp')}.`;
  const asking = { note: priceInWords(gamble, sheet), yes: `Burn ${missing}`, no: 'Hold back' };
  if (!play.confirm('burn', 'Spellburn?', asking)) return;

  casting.paid = true;
  casting.failed = !rollChance(play, 'Spellburn', chance, why);
  setPool(play, 'sp', 0);
  takeBurn(play, missing);
  if (casting.failed) casting.verdict = mishap(play, missing, spell.id);
}

/** Gives the mishap's name. The dead roll none. */
function mishap(play: Play, burn: number, spell: string): string | undefined {
  if (isDead(play.character)) return undefined;
  return suffer(play, mishapTable.id, { burn, spell }).row.title?.toLowerCase();
}

const spellburn: Rule = {
  id: 'spellburn',
  name: 'Spellburn',
  text: `Short of spell points, you can spend those you have and burn a hit point for each that is missing. The chance is that of copying a spell, by Intelligence, less 10% for each missing point.

On a failure the spell is lost and a mishap is rolled. What is burned comes off your maximum too, and only natural healing brings it back.`,
  rulings: [
    'It is offered only when you are short, and never for a spell out of reach. Clerics use Intelligence too. Drink lowers the chance, and at 0% the spell fails unrolled.',
    'The burn is taken on success and on failure, and bonus hit points do not stop it. Each point of natural healing restores one hit point and one of the maximum.',
    'A backlash makes the burn twice in all. An explosion spares the caster, who has paid already.',
    'A wild spell is of your own list, and of its top level at most. A backfiring spell deals its damage to you; anything else is the GM’s.',
    'A d6 picks the ability drained: STR, INT, WIS, DEX, CON, CHA. It stops at 3.',
    'A thief’s failed scroll burns d6, and rolls a mishap.'
  ],
  needs: ['spell-points', 'modifiers', 'dying'],
  conditions: [burnt, drained, unableToCast, knockedOut],
  tables: [mishapTable],
  rowEffects: { [mishapTable.id]: sufferMishap },

  stats: () => [copyChance],

  spellPrice(spell, sheet) {
    const gamble = gambleFor(spell, sheet);
    return gamble && { text: `Burn ${gamble.missing} · ${gamble.chance}%`, ready: true };
  },

  on: {
    casting: { absorb: burnToCast },
    tested: {
      aftermath(play, { id, passed, options }) {
        if (id !== SCROLL_USE || passed) return;
        const burn = play.die(6, 'Burn');
        takeBurn(play, burn);
        mishap(play, burn, String(options.spell));
      }
    },
    healed: {
      absorb(play, { amount, natural }) {
        if (natural) mend(play, burnt, () => amount);
      }
    },
    rested: {
      aftermath(play, { day }) {
        if (day) mend(play, drained, (lost, { id }) => recovered(play, `drained-${id}`, 1, lost));
      }
    }
  }
};

export default spellburn;
