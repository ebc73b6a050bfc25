import {
  atLevel,
  changePool,
  counted,
  sum,
  type Cast,
  type Events,
  type Facts,
  type KnownSpell,
  type MoveOption,
  type Play,
  type PoolDefinition,
  type Rule,
  type Sheet,
  type SpellPrice
} from '../../engine';
import { featNamed, metamagicOf, slotLevel, withMetamagic } from './metamagic';
import {
  allSlots,
  filled,
  memory,
  prepares,
  slotPool,
  waiting,
  waysFrom,
  waysToCast,
  type Prepared
} from './prepared';
import { preparingMoves, remindToPrepare, startPrepared } from './preparing';

/** By spell list: what can be cast in place of a prepared spell of the same level or higher. */
const ALWAYS_READY: Record<string, RegExp> = {
  cleric: /(cure|inflict)-(minor|light|moderate|serious|critical)-wounds/,
  druid: /^summon-natures-ally/
};

function pools({ classes }: Facts): PoolDefinition[] {
  const casting = classes.filter((held) => held.class.casting?.slots);
  const slots = casting.flatMap(({ class: { id, name, casting: { slots } = {} }, level }) =>
    (atLevel(slots, level) ?? []).map((_, spellLevel): PoolDefinition => ({
      id: slotPool(id, spellLevel),
      name: casting.length > 1 ? `${name} level ${spellLevel} slots` : `Level ${spellLevel} slots`,
      max: (sheet) => sheet.casters.find((caster) => caster.id === id)?.slots?.[0]?.[spellLevel] ?? 0,
      source: 'Class and ability',
      refill: 'night'
    }))
  );
  const sums = slots.map(({ id }) => id);
  const max = (sheet: Sheet): number => sum(sums.map((id) => sheet.value(`${id}.max`)));
  return slots.length > 0
    ? [{ id: 'spells', name: 'Spells', role: 'magic', max, source: 'Slots of every level', sums }, ...slots]
    : [];
}

/** A slot of `level` that could pay for a spell, cast as `way`. `held` is what was prepared in it. */
interface Payment {
  way: KnownSpell;
  level: number;
  held?: Prepared;
}

function preparedCopies(sheet: Sheet, id: string): Payment[] {
  return allSlots(sheet).flatMap((slots) =>
    waiting(slots)
      .filter(({ spell }) => spell === id)
      .slice(0, slots.left)
      .flatMap((held) =>
        waysFrom(sheet, held)
          .slice(0, 1)
          .map((way) => ({ way, level: slots.level, held }))
      )
      // The domain slot goes first, since it cannot be traded.
      .reverse()
  );
}

/** The slots that need not have been prepared for it, lowest first: a sorcerer's, or those that a cleric may trade. */
function otherSlots(sheet: Sheet, id: string, metamagic?: string): Payment[] {
  const ways = waysToCast(sheet, id);
  return allSlots(sheet).flatMap(({ caster, level, left, ordinary }): Payment[] => {
    const way = ways.find((each) => each.caster.id === caster && slotLevel(each, metamagic) <= level);
    if (!way || left === 0) return [];
    if (!prepares(sheet, caster)) return [{ way, level }];
    return ALWAYS_READY[way.caster.list]?.test(id)
      ? waiting({ ordinary }).map((held) => ({ way, level, held }))
      : [];
  });
}

function copiesInWords(copies: Payment[]): string {
  const kinds = copies.map(({ held }) => featNamed(held?.metamagic)?.name);
  return [...new Set(kinds)]
    .map((feat) => `${kinds.filter((each) => each === feat).length} ${feat ? `with ${feat}` : 'prepared'}`)
    .join(', ');
}

function spellPrice({ id, level, caster }: KnownSpell, sheet: Sheet): SpellPrice | undefined {
  if (!caster.slots) return undefined;
  const copies = preparedCopies(sheet, id);
  if (copies[0])
    return { text: `Level ${copies[0].way.level}, ${copiesInWords(copies)}`, ready: true, prepared: true };
  const [other] = otherSlots(sheet, id);
  if (!other) return { text: prepares(sheet, caster.id) ? 'Not prepared' : 'No slots', ready: false };
  if (other.held) return { text: 'In place of another', ready: true };
  const left = sheet.value(slotPool(other.way.caster.id, other.level));
  return {
    text: other.level === level ? counted(left, 'slot') : `A slot of level ${other.level}`,
    ready: true
  };
}

function featChosen({ options }: Cast): string | undefined {
  return options.metamagic ? String(options.metamagic) : undefined;
}

/** A prepared spell brings its own metamagic, which other rules must know of before the price is paid. */
function recallMetamagic(play: Play, casting: Cast): void {
  const { sheet } = play;
  const chosen = featChosen(casting);
  if (chosen && !metamagicOf(sheet).some(({ id }) => id === chosen))
    play.refuse(`${play.character.name} does not have that metamagic feat.`);
  const kinds = [...new Set(preparedCopies(sheet, casting.spell.id).map(({ held }) => held?.metamagic))];
  if (chosen || kinds.length === 0) return;
  const options = kinds.map((feat) => ({
    id: feat ?? 'plain',
    name: featNamed(feat)?.name ?? 'Plain',
    feat
  }));
  const { feat } = play.choose('metamagic', `Which ${casting.spell.name}?`, options);
  casting.options = { ...casting.options, metamagic: feat };
}

function choosePayment(play: Play, sheet: Sheet, spell: KnownSpell, feat: string | undefined): Payment {
  const own = preparedCopies(sheet, spell.id).find(({ held }) => held?.metamagic === feat);
  if (own) return own;
  const others = otherSlots(sheet, spell.id, feat);
  const free = others.find(({ held }) => !held);
  if (free) return free;
  if (others.length === 0 && !prepares(sheet, spell.caster.id))
    play.refuse(`No slot of level ${slotLevel(spell, feat)} or higher is left until a night’s rest.`);
  if (others.length === 0)
    play.refuse(
      `${spell.name} is not prepared${feat ? ` with ${featNamed(feat)?.name}` : ''}. Prepare spells under Magic.`
    );

  const options = others.map((payment) => {
    const { id = '', name = '' } = waysFrom(sheet, payment.held!)[0] ?? {};
    return { id, name, hint: `Level ${payment.level}`, payment };
  });
  const distinct = options.filter(({ id }, index) => options.findIndex((each) => each.id === id) === index);
  return play.choose('give-up', 'In place of which spell?', distinct).payment;
}

/** `held` is that sheet's copy of the slot. */
function mark(play: Play, sheet: Sheet, held: Prepared, spent: boolean): void {
  const slot = play.state(memory).prepared[sheet.state(memory).prepared.indexOf(held)];
  if (slot) slot.spent = spent;
}

function pay(play: Play, casting: Cast): void {
  const { sheet } = play;
  const feat = featChosen(casting);
  if (!casting.paid && casting.spell.caster.slots) {
    const { way, level, held } = choosePayment(play, sheet, casting.spell, feat);
    if (held) mark(play, sheet, held, true);
    changePool(play, slotPool(way.caster.id, level), -1);
    const spare = sheet.has('heighten-spell') ? level - slotLevel(way, feat) : 0;
    casting.spell = { ...casting.spell, caster: way.caster, level: way.level + spare };
  }
  casting.spell = withMetamagic(casting.spell, feat, sheet);
  if (feat) casting.line.text += ` with ${featNamed(feat)?.name}`;
  if (sheet.state(memory).studiedUntil !== undefined) delete play.state(memory).studiedUntil;
}

/** A slot that is given back by hand comes with its spell. */
function giveBack(play: Play, { id, before, after }: Events['poolChanged']): void {
  if (after < before || !id.startsWith('slots.')) return;
  const { sheet } = play;
  const slots = allSlots(sheet).find(({ caster, level }) => slotPool(caster, level) === id);
  const spent = slots ? filled(slots).filter((slot) => slot.spent) : [];
  for (const held of spent.slice(sheet.value(`${id}.max`) - after)) mark(play, sheet, held, false);
}

/** Those who prepare choose it when they do. */
function metamagicSwitches(sheet: Sheet): MoveOption[] {
  const choices = metamagicOf(sheet).map(({ id, name, text }) => ({ id, name, hint: text }));
  const unprepared = choices.length > 0 && sheet.casters.some(({ id }) => !prepares(sheet, id));
  return unprepared ? [{ id: 'metamagic', name: 'Metamagic', on: 'cast', choices }] : [];
}

export const spellSlots: Rule = {
  id: memory.id,
  name: 'Spell slots',
  text: `Bards and sorcerers cast any spell that they know from a slot of its level or higher. Other casters cast only what they have prepared, a spell to a slot. Preparing takes 15 minutes, and cannot be done in a fight. A night’s rest restores every slot.

A cleric can trade a prepared spell for a cure or inflict spell of its level or lower, and a druid for a summons. A cleric’s domain slot holds only a domain spell and cannot be traded, and a spell that only a domain gives fits no other slot.

Metamagic takes a higher slot. Those who prepare choose it when preparing, and the others as they cast. Empower adds half to what the dice come to, rounded down; Maximize takes the best of every die; Extend doubles the timer.`,
  rulings: [
    'What you prepared comes back with the night’s rest. You can change it until you cast your first spell of the day, and fill open slots at any time.',
    'One quarter hour covers all that you prepare at a sitting.',
    'A spell takes one metamagic feat at a time. Empower and Maximize change a rolled duration too, but never a check.'
  ],
  fills: ['cast'],
  state: memory,
  pools,
  spellPrice,
  options: metamagicSwitches,
  banners: remindToPrepare,
  moves: preparingMoves,
  creation: [startPrepared],
  on: {
    casting: { adjust: recallMetamagic, apply: pay },
    poolChanged: { aftermath: giveBack },
    levelGained: {
      aftermath(play) {
        if (play.sheet.state(memory).told) delete play.state(memory).told;
      }
    },
    rested: {
      aftermath(play, { night }) {
        if (night && play.sheet.state(memory).prepared.length > 0)
          for (const slot of play.state(memory).prepared) slot.spent = false;
      }
    }
  }
};
