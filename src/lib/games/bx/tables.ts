import { signed, type ReferenceTable, type Table } from '../../engine';
import { reactionTable } from './company';
import { SPELL_LEARNING } from './copy-chance';
import { turningTable } from './holy-powers';
import { lesserModifier } from './lesser-modifier';

const SCORES = ['3', '4–5', '6–8', '9–12', '13–15', '16–17', '18'];

const abilityTable: ReferenceTable = {
  id: 'ability-modifiers',
  name: 'Ability modifiers',
  note: 'Strength adds to melee attacks and damage, Dexterity to AC and missiles, Constitution to each hit die, Intelligence to languages, and Wisdom to saves against magic.',
  columns: ['Score', 'Modifier', 'Doors', 'Initiative, reaction', 'Retainers', 'Loyalty'],
  cells: SCORES.map((scores, row) => [
    scores,
    signed(row - 3),
    `${Math.max(1, row - 1)} in 6`,
    signed(lesserModifier(row - 3)),
    String(row + 1),
    String(row + 4)
  ])
};

const learningTable: ReferenceTable = {
  id: 'copying-spells',
  name: 'Copying spells',
  columns: ['Intelligence, from', 'First spells', 'Chance to copy'],
  cells: SPELL_LEARNING.map(({ from, spells, chance }) => [String(from), String(spells), `${chance}%`])
};

export const tables: Table[] = [reactionTable, abilityTable, turningTable, learningTable];
