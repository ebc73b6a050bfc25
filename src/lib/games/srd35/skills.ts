import * as v from 'valibot';
import {
  counted,
  figure,
  Id,
  idFrom,
  Line,
  listOf,
  ruleState,
  sum,
  tagged,
  type Facts,
  type Level,
  type Move,
  type Play,
  type Rule,
  type Sheet,
  type SheetModifier,
  type Skill,
  type StatDefinition
} from '../../engine';
import { fromAbility } from '../common/d20';
import { skills as standardSkills } from './data/skills';
import { checkPenalty, isSmall } from './load';

/** Skills that come in many kinds, each with ranks of its own. */
const TRADES = ['craft', 'perform', 'profession'];

export const training = ruleState(
  'srd35-skills',
  v.object({ chosen: listOf(Id), trades: listOf(v.object({ of: Id, name: Line })) }),
  { chosen: [], trades: [] }
);

/** `of` is the skill that it is a kind of. */
type HeldSkill = Skill & { of?: string };

export function skillsOf(facts: Facts): HeldSkill[] {
  const { trades } = facts.state(training);
  return [...facts.rulebook.skills.values()].flatMap((skill) => [
    skill,
    ...trades
      .filter(({ of }) => of === skill.id)
      .map(({ of, name }) => ({ ...skill, of, id: `${of}-${idFrom(name)}`, name: `${skill.name} (${name})` }))
  ]);
}

/** A class that lists no skills leaves the question to the player, so all count. */
export function isClassSkill(sheet: Sheet, { id, of = id }: HeldSkill): boolean {
  if (sheet.classes.some((held) => held.class.classSkills?.includes(of) ?? true)) return true;
  return sheet.state(training).chosen.includes(of) || (sheet.stat('class-skill', [of])?.value ?? 0) > 0;
}

export function rankCost(sheet: Sheet, skill: HeldSkill): number {
  return isClassSkill(sheet, skill) ? 1 : 2;
}

export function mostRanks(sheet: Sheet, skill: HeldSkill): number {
  return Math.floor((sheet.stat('ranks.max', [skill.id])?.value ?? 0) / rankCost(sheet, skill));
}

export function pointsLeft(sheet: Sheet): number {
  const spent = skillsOf(sheet).map(
    (skill) => (sheet.character.skills[skill.id] ?? 0) * rankCost(sheet, skill)
  );
  return sheet.value('skill-points') - sum(spent);
}

/** Each level counts the Intelligence of its day, without spells or other passing effects. */
function pointsEarned(sheet: Sheet): number {
  const { rulebook, character, race } = sheet;
  const lasting = sheet
    .stat('int')
    ?.parts.filter(({ passing, idle, op }) => !passing && !idle && (op === 'add' || op === 'base'));
  const now = sum(lasting?.map(({ value }) => value) ?? []);
  const pointsFor = (level: Level, index: number): number => {
    const then = now - sum(character.levels.slice(index + 1).map(({ scores }) => scores?.int ?? 0));
    const fromClass =
      (rulebook.classes.get(level.class)?.skillPoints ?? 2) + (rulebook.game.abilityModifier?.(then) ?? 0);
    return (Math.max(1, fromClass) + (race?.figures?.['skill-points'] ?? 0)) * (index === 0 ? 4 : 1);
  };
  return sum(character.levels.map(pointsFor));
}

function skillStat(skill: HeldSkill, { character }: Facts): StatDefinition {
  const { id, name, text, ability, of, tags = [] } = skill;
  const ranks = character.skills[id] ?? 0;
  const shared = { id: `skill.${id}`, name, text, base: ranks, source: 'Ranks' };
  const usable = ranks > 0 || !tagged(skill, 'trained') || character.pinned.includes(shared.id);
  const section = usable ? 'Skills' : undefined;
  if (!ability) return { ...shared, section };
  return {
    ...shared,
    groups: [
      'skills',
      'd20-skills',
      ...[ability, ...tags].map((kind) => `skills.${kind}`),
      ...(of ? [`skill.${of}`] : [])
    ],
    tags: [id],
    trial: { kind: 'bonus', sides: 20 },
    section
  };
}

function modifiers(facts: Facts): SheetModifier[] {
  const used = new Set([...facts.rulebook.skills.values()].flatMap(({ ability }) => ability ?? []));
  return [
    ...[...used].map((ability) => fromAbility(facts, ability, `skills.${ability}`)),
    { to: 'skills.armour', source: 'Armour or load', value: checkPenalty },
    { to: 'skills.armour-twice', source: 'Armour or load, in water', value: checkPenalty },
    { to: 'skill.hide', source: 'Small', value: isSmall(facts) ? 4 : 0 }
  ];
}

/** `budget` is unlimited for a sheet copied from paper. `likely` skills are filled in order for a quick character. */
export function buyRanks(play: Play, budget: number | undefined, likely?: string[]): void {
  const { sheet, character } = play;
  const fields = skillsOf(sheet)
    .map((skill) => {
      const [value, cost] = [Math.floor(character.skills[skill.id] ?? 0), rankCost(sheet, skill)];
      const max = budget === undefined ? 99 : Math.max(value, mostRanks(sheet, skill));
      return {
        id: skill.id,
        name: skill.name,
        hint: cost > 1 ? 'Cross-class: 2 points a rank' : undefined,
        value,
        min: value,
        max,
        cost
      };
    })
    .sort((one, other) => one.cost - other.cost);

  let left = budget ?? 0;
  const suggested = likely && Object.fromEntries(fields.map(({ id, value }) => [id, value]));
  for (const field of likely?.flatMap((id) => fields.find((each) => each.id === id) ?? []) ?? []) {
    const ranks = Math.min(field.max - field.value, Math.floor(left / field.cost));
    left -= ranks * field.cost;
    if (suggested) suggested[field.id] = field.value + ranks;
  }

  const prompt = budget === undefined ? 'How many ranks in each skill?' : 'Spend skill points on ranks';
  const ranks = play.askNumbers('skills', prompt, fields, { budget, suggested });
  for (const { id, name, value } of fields) {
    const bought = (ranks[id] ?? value) - value;
    if (bought === 0) continue;
    character.skills[id] = value + bought;
    play.say(`${name}: ${counted(value + bought, 'rank')}`);
    // Losing the level takes them back.
    const level = budget !== undefined && character.levels.length > 1 ? character.levels.at(-1) : undefined;
    if (level) level.skills = { ...level.skills, [id]: (level.skills?.[id] ?? 0) + bought };
  }
}

export function skillsToChoose(sheet: Sheet): number {
  const allowed = Math.max(0, ...sheet.classes.map((held) => held.class.figures?.['chosen-skills'] ?? 0));
  return allowed - sheet.state(training).chosen.length;
}

export function chooseClassSkills(play: Play): void {
  const { sheet } = play;
  const open = [...play.rulebook.skills.values()].filter(
    ({ id }) => !sheet.state(training).chosen.includes(id)
  );
  const chosen = play.chooseSeveral(
    'class-skills',
    'Which are your class skills?',
    open,
    skillsToChoose(sheet)
  );
  if (chosen.length === 0) return;
  play.state(training).chosen.push(...chosen.map(({ id }) => id));
  play.say('Chose class skills', { detail: chosen.map(({ name }) => name).join(', ') });
}

export function forgetRanks({ character }: Play): void {
  character.skills = {};
  for (const level of character.levels) delete level.skills;
}

const train: Move = {
  name: 'Spend skill points',
  menu: 'growth',
  when: (sheet) => pointsLeft(sheet) > 0 || skillsToChoose(sheet) > 0,
  run(play) {
    chooseClassSkills(play);
    const line = play.say('Spent skill points');
    buyRanks(play, Math.max(0, pointsLeft(play.sheet)));
    line.detail = `${figure(pointsLeft(play.sheet))} left`;
  }
};

const retrain: Move = {
  name: 'Take back skill points',
  hint: 'To spend them again',
  menu: 'growth',
  when: ({ character }) => sum(Object.values(character.skills)) > 0,
  run(play) {
    forgetRanks(play);
    play.state(training).chosen = [];
    play.say('Took back every skill point');
  }
};

const takeUpTrade: Move = {
  name: 'Take up a trade or art',
  hint: 'A Craft, Perform or Profession with ranks of its own',
  menu: 'growth',
  run(play) {
    const kind = play.choose(
      'skill',
      'Which kind?',
      standardSkills.filter(({ id }) => TRADES.includes(id))
    );
    const name = play.askText('trade', `${kind.name} of what?`).slice(0, 40);
    const id = `${kind.id}-${idFrom(name)}`;
    if (skillsOf(play.sheet).some((skill) => skill.id === id)) play.refuse('That is on the sheet already.');
    play.state(training).trades.push({ of: kind.id, name });
    play.character.pinned.push(`skill.${id}`);
    play.say(`Took up ${kind.name} (${name})`);
  }
};

export const skills: Rule = {
  id: training.id,
  name: 'Skills',
  text: `A skill check is d20 + ranks + ability modifier. Each level gives the class’s skill points + Intelligence, at least 1, and the first gives four times that.

A class skill costs 1 point a rank, up to your level + 3. Any other costs 2, up to half of that. Some skills cannot be tried without ranks.`,
  rulings: [
    'A skill of any of your classes is a class skill at every level, and ranks are bought whole.',
    'For a class that lists no skills, all are class skills.',
    'Synergy bonuses are the player’s own modifiers.'
  ],
  state: training,
  skills: standardSkills,
  stats: (facts) => [
    ...skillsOf(facts).map((skill) => skillStat(skill, facts)),
    { id: 'skill-points', name: 'Skill points earned', base: pointsEarned, source: 'Class and Intelligence' },
    {
      id: 'ranks.max',
      name: 'Most ranks in a class skill',
      base: facts.character.levels.length + 3,
      source: 'Level + 3'
    },
    { id: 'class-skill', name: 'Counts as a class skill', base: 0 }
  ],
  modifiers,
  moves: { 'train-skills': train, 'retrain-skills': retrain, 'take-up-trade': takeUpTrade },
  on: {
    rolling: {
      adjust(play, { id, groups }) {
        const stat = groups.includes('skills.trained') ? play.sheet.stat(id) : undefined;
        if (stat?.derived === stat?.value && stat?.parts[0]?.value === 0)
          play.refuse(`${stat.name} cannot be tried without ranks.`);
      }
    }
  }
};
