import type { Character } from '../engine/character';
import type { Rulebook } from '../engine/rulebook';
import { labelOf } from '../engine/sheet/effects';
import * as layout from '../engine/sheet/layout';
import { Sheet } from '../engine/sheet/sheet';
import { faultIn } from '../engine/validity';
import { loadRulebook } from '../rules/load';
import type { RulebookData } from '../rules/rulebook-data';
import { findRulebookData, rulebookFor } from '../store/rulebooks';
import { CodeError } from './errors';

/** Reads all that any screen would. */
function readThrough(sheet: Sheet): unknown[] {
  const { sectionsOf, shownPools, bannersOf, togglesOf, remindersOf, pinnedMoves, listedMoves, optionsOn } =
    layout;
  const views = [
    sectionsOf,
    shownPools,
    bannersOf,
    togglesOf,
    remindersOf,
    pinnedMoves,
    listedMoves,
    optionsOn
  ];
  const labels = sheet.held.map((held) => labelOf(held, sheet));
  const captions = sheet.stats.map((stat) => stat.caption?.(sheet));
  return [sheet.title, sheet.spells, labels, captions, views.map((view) => view(sheet))];
}

/** Gives nothing for a character that has the right shape and still makes no sense under its rules. */
export function soundSheet(rulebook: Rulebook, character: Character): Sheet | undefined {
  if (character.name.trim() === '' || faultIn(rulebook, character)) return undefined;
  const sheet = new Sheet(rulebook, character);
  try {
    readThrough(sheet);
    return sheet;
  } catch {
    return undefined;
  }
}

interface Vetted {
  /** Absent where neither this phone nor the code has the character's rulebook. */
  sheet?: Sheet;
  /** The rulebook that came in the code, if the character plays it and this phone lacks it. */
  newRulebook?: RulebookData;
}

/** Checks a character from a code against its rules, before anything is shown or stored. */
export async function vet(character: Character, enclosed?: RulebookData): Promise<Vetted> {
  const { id, revision } = character.rulebook;
  const isHere = (await findRulebookData(character.rulebook)) !== undefined;
  const newRulebook = !isHere && enclosed?.id === id && enclosed.revision === revision ? enclosed : undefined;
  if (!isHere && !newRulebook) return {};

  const rulebook = await (newRulebook ? loadRulebook(newRulebook) : rulebookFor(character.rulebook));
  const sheet = soundSheet(rulebook, character);
  if (!sheet)
    throw new CodeError('damaged', 'That character is damaged: its rules cannot make a sheet of it.');
  return { sheet, newRulebook };
}
