import {
  atLevel,
  listOfSpells,
  scoreOf,
  sum,
  topSlotOf,
  type Caster,
  type KnownSpell,
  type Move,
  type Play,
  type Sheet
} from '../../engine';
import { listed } from './data/ids';
import { bardKnown, sorcererKnown, type Progression } from './data/slots';

const KNOWN: Record<string, Progression> = { bard: bardKnown, sorcerer: sorcererKnown };

/** What the app takes first, when the choice is left to it. */
const LIKELY_SPELLS = listed(
  `detect-magic, light, ray-of-frost, daze, guidance, cure-minor-wounds, magic-missile, sleep, mage-armour, bless,
  shield-of-faith, entangle, cure-light-wounds, burning-hands, charm-person, shield`
);

export function likeliestFirst<T extends { id: string }>(spells: readonly T[]): T[] {
  const rank = ({ id }: T): number => LIKELY_SPELLS.indexOf(id) + 1 || LIKELY_SPELLS.length + 1;
  return spells.toSorted((one, other) => rank(one) - rank(other));
}

/** Some spells that a caster is owed, and the list to take them from. */
interface Due {
  prompt: string;
  count: number;
  from: KnownSpell[];
}

function due(sheet: Sheet, prompt: string, allowed: number, list: KnownSpell[]): Due {
  const from = list.filter(({ id }) => !sheet.character.spells.includes(id));
  return { prompt, count: Math.min(from.length, Math.max(0, allowed - (list.length - from.length))), from };
}

/** A wizard's book has every cantrip, 3 + Intelligence other spells, and two more for each later level. */
function dueTo(caster: Caster, sheet: Sheet): Due[] {
  const list = listOfSpells(caster, sheet).filter(({ level }) => level <= topSlotOf(caster));
  const ofLevel = (level: number): KnownSpell[] => list.filter((spell) => spell.level === level);
  const known = atLevel(KNOWN[caster.list], caster.level);
  if (known)
    return known.map((count, level) =>
      due(sheet, `${caster.name} spells of level ${level}`, count ?? 0, ofLevel(level))
    );

  const first = Math.floor((scoreOf(sheet.character, caster.ability ?? '') - 10) / 2);
  const others = list.filter(({ level }) => level > 0).sort((one, other) => other.level - one.level);
  return [
    due(sheet, 'Cantrips', Infinity, ofLevel(0)),
    due(sheet, 'Spells for the book', Math.max(1, 3 + first) + 2 * (caster.level - 1), others)
  ];
}

function duesOf(sheet: Sheet): Due[] {
  return sheet.casters
    .filter(({ knows }) => knows === 'book')
    .flatMap((caster) => dueTo(caster, sheet))
    .filter(({ count }) => count > 0);
}

export function spellsToLearn(sheet: Sheet): number {
  return sum(duesOf(sheet).map(({ count }) => count));
}

export function learnSpells(play: Play): void {
  for (const { prompt, count, from } of duesOf(play.sheet)) {
    const options = from.map(({ id, name, level, text = '' }) => ({
      id,
      name,
      hint: `Level ${level}. ${text}`
    }));
    const suggested = likeliestFirst(from)
      .slice(0, count)
      .map(({ id }) => id);
    const chosen =
      count === from.length
        ? options
        : play.chooseSeveral(prompt, `${prompt}: which do you learn?`, options, count, { min: 0, suggested });
    if (chosen.length === 0) continue;
    play.character.spells = [...new Set([...play.character.spells, ...chosen.map(({ id }) => id)])];
    play.say(
      `Learned ${chosen.length > 4 ? `${chosen.length} spells` : chosen.map(({ name }) => name).join(', ')}`
    );
  }
}

export const learn: Move = {
  name: 'Learn the spells that are due',
  menu: 'growth',
  when: (sheet) => spellsToLearn(sheet) > 0,
  run(play) {
    const had = play.character.spells.length;
    learnSpells(play);
    if (play.character.spells.length === had) play.refuse('No spell was chosen.');
  }
};
