import {
  atLevel,
  hasScore,
  tagged,
  type Cast,
  type Caster,
  type Facts,
  type Play,
  type Rule,
  type Sheet,
  type SheetModifier,
  type StatDefinition,
  type SwitchSetting
} from '../../engine';
import { domainMoves, faith, hasDomains, withDomains } from './domains';
import { armourAndShield } from './load';

const borrowedMagic: SwitchSetting = {
  kind: 'switch',
  id: 'srd35-casters.borrowed',
  name: 'A Warmage casts as a sorcerer, a Wu Jen as a wizard, and a Healer as a cleric',
  initial: true
};

function casts({ rulebook, setting }: Facts, id: string): boolean {
  return !tagged(rulebook.classes.get(id), 'borrowed-magic') || setting(borrowedMagic);
}

export function bonusSpells(modifier: number, spellLevel: number): number {
  return spellLevel > 0 && modifier >= spellLevel ? Math.floor((modifier - spellLevel) / 4) + 1 : 0;
}

/** Leaves the caster one row of slots: today's, with bonus slots in it and no level that the score is too low for. */
function asToday(caster: Caster, sheet: Sheet): Caster[] {
  const { id, ability = caster.kind === 'arcane' ? 'int' : 'wis' } = caster;
  if (!caster.slots) return [caster];
  const row = atLevel(caster.slots, caster.level) ?? [];
  if (row.length === 0 || !casts(sheet, id)) return [];

  const slotsAt = (count: number | null, level: number): number | null => {
    if (count === null || !hasScore(sheet, ability, 10 + level)) return null;
    const domain = hasDomains(id) && level > 0 ? 1 : 0;
    return count + bonusSpells(sheet.value(`${ability}.mod`), level) + domain || null;
  };
  const half = tagged(sheet.rulebook.classes.get(id), 'half-caster');
  const today = {
    ...caster,
    ability,
    level: half ? Math.floor(caster.level / 2) : caster.level,
    slots: [row.map(slotsAt)]
  };
  return withDomains(today, sheet);
}

function saveDc(sheet: Sheet, { ability }: Partial<Caster> = {}): number {
  return 10 + sheet.value(`${ability}.mod`);
}

function stats(facts: Facts): StatDefinition[] {
  const kinds = facts.classes.flatMap(({ class: { id, casting }, level }) =>
    casting && casts(facts, id) && atLevel(casting.slots, level)?.length !== 0 ? casting.kind : []
  );
  const section = kinds.length > 0 ? 'Magic' : undefined;
  return [
    {
      id: 'spell-dc',
      name: 'Spell DC',
      text: 'Add the spell’s level.',
      base: (sheet) => saveDc(sheet, sheet.casters[0]),
      source: '10 + ability',
      section
    },
    {
      id: 'caster-check',
      name: 'Caster check',
      text: 'Against spell resistance.',
      base: (sheet) => Math.max(0, ...sheet.casters.map(({ level }) => level)),
      source: 'Caster level',
      method: { kind: 'bonus', sides: 20 },
      section
    },
    {
      id: 'spell-failure',
      name: 'Spell failure',
      base: 0,
      min: 0,
      max: 100,
      format: 'percent',
      section: kinds.includes('arcane') ? section : undefined
    }
  ];
}

/** Armour hampers only arcane gestures, and light armour does not hamper a bard. */
function armourFailure(facts: Facts): SheetModifier[] {
  const onlyBard = facts.classes.every(
    (held) => held.class.casting?.kind !== 'arcane' || held.class.id === 'bard'
  );
  return armourAndShield(facts)
    .filter(({ armour }) => !(onlyBard && armour?.kind === 'light'))
    .map(({ name, figures }) => ({
      to: 'spell-failure',
      source: name,
      value: figures?.['spell-failure'] ?? 0,
      unless: ['divine', 'still-spell']
    }));
}

function riskFailure(play: Play, casting: Cast): void {
  const { spell, line, options } = casting;
  const { sheet } = play;
  const dc =
    sheet.value('spell-dc') - saveDc(sheet, sheet.casters[0]) + saveDc(sheet, spell.caster) + spell.level;
  line.detail = `${line.detail ?? ''} DC ${dc}.`.trim();

  const chance = sheet.stat('spell-failure', [spell.caster.kind, String(options.metamagic)])?.value ?? 0;
  if (chance === 0 || casting.failed) return;
  const face = play.die(100, 'Spell failure', `Fails on ${chance} or less`);
  casting.failed = face <= chance;
  play.say(casting.failed ? 'The spell is spoiled' : 'The spell holds', {
    badge: String(face),
    detail: `Fails on ${chance} or less`
  });
}

export const casters: Rule = {
  id: faith.id,
  name: 'Spellcasters',
  text: `A spell needs a casting score of 10 + its level, and its DC is 10 + its level + that score’s modifier. A high score gives bonus slots.

Armour and shields can spoil an arcane spell, which is then lost. Paladins and rangers cast from level 4, at half their level.

A cleric’s two domains each give a power and a spell of each level, and there is one more slot of each level for those spells.`,
  rulings: [
    'A cleric’s domain slot is counted with the others of its level.',
    'The tables of the Warmage, Wu Jen and Healer are not open. They have the slots and spells of a sorcerer, a wizard, and a cleric without domains.'
  ],
  settings: [borrowedMagic],
  state: faith,
  casters: (all, sheet) => all.flatMap((caster) => asToday(caster, sheet)),
  stats,
  modifiers: armourFailure,
  moves: domainMoves,
  on: { casting: { aftermath: riskFailure } }
};
