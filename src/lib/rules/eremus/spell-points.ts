import {
  actingLevel,
  atLevel,
  changePool,
  counted,
  sum,
  topSlotOf,
  type Caster,
  type KnownSpell,
  type ReferenceTable,
  type Rule,
  type Sheet,
  type SwitchSetting
} from '../../engine';

interface Progression {
  name: string;
  classes: string[];
  /** Points for each level above `after`. */
  points: number;
  after: number;
  /** The top spell level, by class level. */
  top: number[];
}

const MAGE: Progression = {
  name: 'Magic-user, illusionist',
  classes: ['magic-user', 'illusionist'],
  points: 4,
  after: 0,
  top: [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 6, 6]
};
const PRIEST: Progression = {
  name: 'Cleric, druid',
  classes: ['cleric', 'druid'],
  points: 3,
  after: 0,
  top: [1, 1, 2, 2, 3, 4, 5]
};
const PROGRESSIONS: Progression[] = [
  MAGE,
  PRIEST,
  { name: 'Bard', classes: ['bard'], points: 2, after: 1, top: [0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4] },
  {
    name: 'Ranger, samurai',
    classes: ['ranger', 'samurai'],
    points: 2,
    after: 7,
    top: [0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3]
  },
  { name: 'Paladin', classes: ['paladin'], points: 2, after: 8, top: [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3] }
];

const keepOwnLimit: SwitchSetting = {
  kind: 'switch',
  id: 'spell-points.own-limit',
  name: 'Unlisted casters, such as elves, keep their own top spell level',
  initial: true
};

function listedAs({ id }: Caster): Progression | undefined {
  return PROGRESSIONS.find(({ classes }) => classes.includes(id));
}

function progressionOf(caster: Caster): Progression {
  return listedAs(caster) ?? (caster.kind === 'arcane' ? MAGE : PRIEST);
}

/** A listed class counts its own levels, even in a game where it casts at half of them. */
function levelOf(caster: Caster, sheet: Sheet): number {
  const held = listedAs(caster) && sheet.classes.find((each) => each.class.id === caster.id);
  return held ? actingLevel(held, sheet) : caster.level;
}

function pointsAt({ points, after }: Progression, level: number): number {
  return points * Math.max(0, level - after);
}

function topLevelOf(caster: Caster, sheet: Sheet): number {
  const top = atLevel(progressionOf(caster).top, levelOf(caster, sheet)) ?? 0;
  const limited = caster.slots && !listedAs(caster) && sheet.setting(keepOwnLimit);
  return limited ? Math.min(top, topSlotOf(caster)) : top;
}

export function costOf(spell: KnownSpell): number {
  return spell.level + 1;
}

const table: ReferenceTable = {
  id: 'spell-points',
  name: 'Spell points and spell levels',
  note: 'Spell points, then the top spell level. A spell costs its level + 1.',
  columns: ['Level', ...PROGRESSIONS.map(({ name }) => name)],
  cells: MAGE.top.map((_, row) => [
    String(row + 1),
    ...PROGRESSIONS.map((each) =>
      pointsAt(each, row + 1) > 0 ? `${pointsAt(each, row + 1)} / ${atLevel(each.top, row + 1)}` : '–'
    )
  ])
};

const spellPoints: Rule = {
  id: 'spell-points',
  name: 'Spell points',
  text: `A spell costs its level + 1 in spell points, and a night’s rest restores them all. Nothing is memorised: an arcane caster casts from the whole spellbook, and a divine one from the whole list.

Magic-users and illusionists have 4 points a level, and clerics and druids 3. Bards have 2 for each level above 1, rangers and samurai 2 for each above 7, and paladins 2 for each above 8.

Clerics cast from level 1. The table “Spell points and spell levels” says when each level of spell comes within reach.`,
  rulings: [
    'A caster that the author does not list counts as a magic-user if arcane, and as a cleric if divine.',
    'The cleric’s leap to spell levels 4 and 5 at levels 6 and 7 is as printed.'
  ],
  fills: ['cast'],
  needs: ['spells', 'classes'],
  replaces: ['spell-level'],
  settings: [keepOwnLimit],
  tables: [table],

  pools: () => [
    {
      id: 'sp',
      name: 'Spell points',
      short: 'SP',
      role: 'magic',
      max: (sheet) =>
        sum(sheet.casters.map((caster) => pointsAt(progressionOf(caster), levelOf(caster, sheet)))),
      source: 'Class and level',
      refill: 'night'
    }
  ],
  stats: () => [
    {
      id: 'spell-level',
      name: 'Top spell level',
      base: (sheet) => Math.max(0, ...sheet.casters.map((caster) => topLevelOf(caster, sheet))),
      source: 'Class and level',
      min: 0
    }
  ],

  spellPrice: (spell, sheet) => ({ text: `${costOf(spell)} SP`, ready: sheet.value('sp') >= costOf(spell) }),

  on: {
    casting: {
      adjust(play, { spell }) {
        const { sheet } = play;
        if (sheet.casters.length > 1 && spell.level > topLevelOf(spell.caster, sheet)) {
          play.refuse(`${spell.name} is out of reach for a ${spell.caster.name} of that level.`);
        }
      },
      apply(play, { spell, paid }) {
        if (paid) return;
        const left = play.sheet.value('sp');
        if (left < costOf(spell))
          play.refuse(`${spell.name} costs ${counted(costOf(spell), 'spell point')}, and you have ${left}.`);
        changePool(play, 'sp', -costOf(spell));
      }
    }
  }
};

export default spellPoints;
