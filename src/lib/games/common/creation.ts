import {
  addWare,
  changeScore,
  copyLevel,
  equipIfFree,
  gainLevel,
  listOfSpells,
  scoreOf,
  scoresOf,
  setLasting,
  setScores,
  withinReach,
  type CreationOptions,
  type Option,
  type Play,
  type Race
} from '../../engine';

/** Steps that several games take in making a character. */

export function rollScores(play: Play, formula = '3d6'): void {
  for (const { id, name } of play.rulebook.game.abilities) {
    const score = play.roll(formula, name);
    setLasting(play, id, score);
    play.say(name, { badge: String(score) });
  }
}

export function copyScores(play: Play): void {
  const fields = play.rulebook.game.abilities.map(({ id, name }) => ({
    id,
    name,
    min: 1,
    max: 50,
    value: 10
  }));
  setScores(play, play.askNumbers('scores', 'What are the scores?', fields));
}

/** Each ability with its score, to choose from. */
export function scoreOptions(play: Play): Option[] {
  return play.rulebook.game.abilities.map(({ id, name }) => ({
    id,
    name,
    hint: `Now ${scoreOf(play.character, id)}`
  }));
}

export function meets(scores: Record<string, number>, requires: Record<string, number> = {}): boolean {
  return Object.entries(requires).every(([id, least]) => (scores[id] ?? 0) >= least);
}

/** One of `plain` or of the rulebook's races. Scores from paper have the race in them already. */
export function chooseRace(play: Play, { mode }: CreationOptions, plain: Race[] = []): void {
  const scores = scoresOf(play);
  const races = [...plain, ...play.rulebook.races.values()];
  const open = races.filter(({ requires }) => mode === 'paper' || meets(scores, requires));
  const race = play.choose('race', 'Of what people?', open);
  play.character.choices.race = [race.id];
  if (mode === 'paper') return;
  for (const [id, change] of Object.entries(race.scores ?? {})) changeScore(play, id, change);
}

/** Level 1, or from paper as many levels as the sheet has. */
export function takeClass(play: Play, classId: string | undefined, { mode }: CreationOptions): void {
  if (mode !== 'paper') return void gainLevel(play, classId);
  const max = play.rulebook.classes.get(classId ?? '')?.xp.length ?? 1;
  const level = play.askNumber('level', 'What level?', { min: 1, max, suggested: 1 });
  for (let taken = 0; taken < level; taken++) copyLevel(play, classId);
}

/** `count` new spells for each book; from paper, any number. */
export function chooseSpells(play: Play, count: number, { mode }: CreationOptions, from?: string[]): void {
  const { sheet } = play;
  for (const caster of sheet.casters.filter(({ knows }) => knows === 'book')) {
    const open = listOfSpells(caster, sheet).filter(
      (spell) => withinReach(spell, sheet) && !play.character.spells.includes(spell.id)
    );
    const likely = open.filter(({ id }) => mode === 'guided' || (from?.includes(id) ?? true));
    const chosen =
      mode === 'paper'
        ? play.chooseSeveral('spells', 'Which spells are known?', open, open.length, { min: 0 })
        : play.chooseSeveral(
            'spells',
            'Which spells to start with?',
            likely.length >= count ? likely : open,
            count
          );
    play.character.spells.push(...chosen.map(({ id }) => id));
  }
}

/** The coins, and whatever of the shop's goods the paper sheet lists. */
export function copyBelongings(play: Play): void {
  const { game, wares } = play.rulebook;
  const goods = [...wares.values()].map(({ id, name, category }) => ({ id, name, hint: category }));
  const note = 'Counts and anything else can be put right under Gear.';
  for (const { id } of play.chooseSeveral('gear', 'What is carried?', goods, goods.length, {
    min: 0,
    note
  })) {
    equipIfFree(play, addWare(play, id).id);
  }
  const fields = game.coins.map(({ id, name }) => ({ id, name, min: 0, max: 9_999_999, value: 0 }));
  play.character.coins = play.askNumbers('coins', 'What is in the purse?', fields);
}
