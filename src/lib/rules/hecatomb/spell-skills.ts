import {
  changePool,
  consult,
  perform,
  request,
  type Move,
  rollTest,
  type Cast,
  type Facts,
  type Play,
  type RollTable,
  type Rule,
  type Skill
} from '../../engine';
import { copyRatings } from '../../games/brp/creation';
import { skillStat } from '../../games/brp/skills';
import { chooseSpells } from '../../games/common/creation';
import { SORCERY, spells } from './spells';

function skillId(spell: { id: string }): string {
  return `spell-${spell.id}`;
}

function spellSkills({ character, rulebook }: Facts): Skill[] {
  const known = [...character.spells.flatMap((id) => rulebook.spells.get(id) ?? []), ...character.ownSpells];
  return known.map((spell) => ({
    id: skillId(spell),
    name: spell.name,
    text: spell.text,
    ability: 'int',
    tags: ['spell']
  }));
}

const miscasts: RollTable = {
  id: 'miscasts',
  name: 'Miscast spells',
  note: 'Tankard’s own, for a fumbled spell.',
  die: '1d8',
  rows: [
    'Milk sours, dogs howl and every flame leans away from you until dawn.',
    'The words stick. You can say nothing else for [[1d6]] rounds.',
    'It works, on the wrong target.',
    'It works backwards, as the GM understands that.',
    'It hangs in the air, and goes off in [[1d10]] rounds wherever you then are.',
    'Your shadow leaves in disgust, and is gone for [[1d6]] days.',
    'Every sorcerer within a mile learns your name, and where you stand.',
    'Something small came through with it. It thinks that you are its mother.'
  ].map((text, index) => ({ min: index + 1, max: index + 1, text }))
};

function castBySkill(play: Play, casting: Cast): void {
  const { spell, options, paid } = casting;
  const power = play.sheet.value('power');
  if (!paid && power < spell.level)
    play.refuse(`${spell.name} takes ${spell.level} power, and ${power} is left.`);

  const { passed, result } = rollTest(play, `skill.${skillId(spell)}`, { options, label: 'The casting' });
  const inFull = result === 'fumble' || (passed && result !== 'critical');
  if (!paid) changePool(play, 'power', -(inFull ? spell.level : Math.min(1, spell.level)));
  if (result === 'fumble') consult(play, miscasts.id);
  casting.failed = !passed;
}

/** A tap on a spell's tile gives its skill as `stat`. */
const castFromTile: Move<{ stat: string }> = {
  name: 'Cast',
  run: (play, { stat }) => perform(play, request('cast', { spell: stat.slice('skill.spell-'.length) }))
};

const spellsAsSkills: Rule = {
  id: 'spell-skills',
  name: 'Spells as skills',
  text: `Each spell is a skill of its own, and casting it costs power. A character has as much power as POW, and a night’s rest restores it.

Anyone can learn a spell from a teacher or a book.`,
  rulings: [
    'The spells are Tankard’s own. A new one starts at a rating equal to Intelligence.',
    'A failure or a critical costs 1 power. A fumble costs the whole price, and miscasts.',
    'Where a spell says POW against POW, make a resistance roll once it is cast.'
  ],
  fills: ['cast'],
  needs: ['brp'],
  spells,
  tables: [miscasts],
  pools: () => [
    {
      id: 'power',
      name: 'Power',
      role: 'magic',
      max: (sheet) => sheet.value('pow'),
      source: 'POW',
      refill: 'night'
    }
  ],
  stats: (facts) =>
    spellSkills(facts).map((skill) => ({
      ...skillStat(skill, facts),
      section: 'Spells',
      move: 'cast-skill'
    })),
  casters: () => [{ id: SORCERY, name: 'Sorcery', kind: 'arcane', list: SORCERY, knows: 'book', level: 1 }],
  spellPrice: (spell, sheet) => ({
    text: `${sheet.stat(`skill.${skillId(spell)}`)?.shown ?? 'Not learned'}, ${spell.level} power`,
    ready: sheet.value('power') >= spell.level
  }),
  creation: [
    {
      order: 50,
      run(play, creation) {
        if (creation.mode !== 'paper') return;
        chooseSpells(play, 0, creation);
        copyRatings(
          play,
          spellSkills(play.sheet).map(({ id }) => id)
        );
      }
    }
  ],
  moves: { 'cast-skill': castFromTile },
  on: { casting: { apply: castBySkill } }
};

export default spellsAsSkills;
