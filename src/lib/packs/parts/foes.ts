import type { FoeRules } from '../../engine/foes';
import { dice, formula, line, list, reference, whole, word, yesOrNo } from '../fields';
import { partKind } from './kind';

const FIELDS = {
  attack: word(
    {
      d20: 'Foes roll a d20 against AC',
      percentile: 'Foes roll a d100 at or under their chance',
      damage: 'Foes always hit, and roll only damage'
    },
    'How they attack: as the characters do, unless given'
  ),
  toHit: formula('The bonus or the chance of one whose line gives none: `hd` unless given'),
  highest: yesOrNo('Of several blows at one character, only the highest counts'),
  save: formula('The target, bonus or score for a save that the line does not give'),
  resists: yesOrNo('A save is a d100 against a force: 50, and 5 for each point between them'),
  wounds: reference(
    'score',
    'Damage past hit points comes off this score, and a failed save then fells the foe'
  ),
  downAt: whole('A wounded foe falls at this many hit points: 0 unless given', 0, 1000),
  first: word(
    { die: 'One d6 decides which side acts first', save: 'Those who pass a save act before the foes' },
    'Who acts first, if not by the number `initiative`'
  ),
  firstSave: reference('score', 'The score of that save'),
  morale: reference('score', 'Morale is a save with this score, and not 2d6'),
  moraleWhen: list(
    word(
      {
        'first-down': 'the first of a group falls',
        'half-down': 'half of a group is down',
        'lone-half': 'a lone foe has lost half its hit points',
        'lone-empty': 'a lone foe has no hit points left'
      },
      'What calls for morale: the first three unless given'
    )
  ),
  moralePasses: whole('After this many passes they check no more', 1, 20),
  xp: formula('The XP for each one beaten: that of its line unless given, in a game with levels'),
  xpEach: formula('The XP for each survivor of the party, whatever the foes were'),
  treasure: whole(
    'A rolled hoard’s coins, gems and jewellery are worth this percentage of the book’s',
    1,
    1000
  ),
  critical: dice('The damage of a natural 20, from `amount`, `most` and `die`'),
  threats: yesOrNo('A critical is confirmed by a second roll, and its damage rolled several times'),
  criticalIf: dice('A natural 20 is critical only if this is not 0'),
  criticalTable: reference('table', 'Rolled for a critical. A row that starts “3 more damage” deals it'),
  criticalDie: dice('Rolled on that table in place of its own die'),
  fumble: line('What a natural 1 does to the foe'),
  fumbleIf: dice('A natural 1 is a fumble only if this is not 0. It missed by `short`'),
  fumbleTable: reference('table', 'Rolled for a fumble'),
  fumbleDie: dice('Rolled on that table in place of its own die')
};

export const foes = partKind({
  about:
    'How foes fight on the GM’s screen. Its formulas know a foe’s `hd`, `stars`, `challenge` and `listed` XP.',
  fields: FIELDS,
  sentence: [
    '{attack}.',
    'A foe with no figure of its own attacks at {toHit}.',
    '{highest}.',
    'A foe with no figure of its own saves at {save}.',
    '{resists}.',
    'Damage past a foe’s hit points comes off {wounds}.',
    'A foe falls at {downAt} hit points.',
    '{first}.',
    'That save is with {firstSave}.',
    'Morale is a save with {morale}.',
    'Morale is due when {moraleWhen}.',
    'After {moralePasses} passes they fight on.',
    'Each foe is worth {xp} XP.',
    'Each survivor gains {xpEach} XP.',
    'A rolled hoard is worth {treasure}% of the book’s.',
    'A foe’s natural 20 deals {critical}.',
    '{threats}.',
    'It is critical if {criticalIf}.',
    'A foe’s critical rolls on {criticalTable}.',
    'Its die is {criticalDie}.',
    'On a foe’s natural 1: {fumble}.',
    'It is a fumble if {fumbleIf}.',
    'A foe’s fumble rolls on {fumbleTable}.',
    'Its die is {fumbleDie}.'
  ],
  example: 'foes hardy: { name: Hardy foes, to-hit: hd + 1, critical: amount * 2, morale-when: [half-down] }',
  values: () => ['hd', 'stars', 'challenge', 'listed', 'amount', 'most', 'die', 'short'],
  compile(part) {
    // A field that was emptied in the editor says nothing.
    const said = Object.entries(part).filter(([key, value]) => key in FIELDS && String(value ?? '').trim());
    return { foes: [Object.fromEntries(said) as FoeRules] };
  }
});
