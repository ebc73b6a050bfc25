import {
  addWare,
  changeScore,
  copyLevel,
  earnCoins,
  equipIfFree,
  gainLevel,
  isFilled,
  listOfSpells,
  offered,
  scoreOf,
  scoresOf,
  setLasting,
  setScores,
  tagged,
  withinReach,
  type CharacterClass,
  type CreationOptions,
  type Option,
  type Play,
  type Race
} from '../../engine';

/** Steps that several games take in making a character. */

const HIGHEST_SCORE = 100;

export function rollScores(play: Play, formula = '3d6'): void {
  if (isFilled(play.rulebook, 'create.dice')) return void play.emit('rollingScores', {});
  for (const { id, name } of offered(play.rulebook.scores)) {
    const score = play.roll(formula, name);
    setLasting(play, id, score);
    play.say(name, { badge: String(score) });
  }
}

export function copyScores(play: Play): void {
  const fields = offered(play.rulebook.scores).map(({ id, name, min }) => ({
    id,
    name,
    min: min ?? 0,
    max: play.sheet.stat(id)?.max ?? HIGHEST_SCORE,
    value: Math.min(min === undefined ? 10 : Math.max(0, min), play.sheet.stat(id)?.max ?? 10)
  }));
  setScores(play, play.askNumbers('scores', 'What are the scores?', fields));
}

/** Each ability with its score, to choose from. */
export function scoreOptions(play: Play): Option[] {
  return offered(play.rulebook.scores).map(({ id, name, min }) => ({
    id,
    name,
    hint: `Now ${scoreOf(play.character, id, min)}`
  }));
}

/** A score that is not among them, as a removed one is not, meets every requirement. */
export function meets(scores: Record<string, number>, requires: Record<string, number> = {}): boolean {
  return Object.entries(requires).every(([id, least]) => (scores[id] ?? least) >= least);
}

function suits(scores: Record<string, number>, { requires, atMost = {} }: Race | CharacterClass): boolean {
  return (
    meets(scores, requires) && Object.entries(atMost).every(([id, most]) => (scores[id] ?? most) <= most)
  );
}

/** The first of these lists that has anything in it. */
function firstOf<T>(...lists: T[][]): T[] {
  return lists.find((list) => list.length > 0) ?? [];
}

/** One of `plain` or of the rulebook's races. Scores from paper have the race in them already. */
export function chooseRace(play: Play, { mode }: CreationOptions, plain: Race[] = []): void {
  const scores = scoresOf(play);
  const unwritten = plain.filter(({ id }) => !play.rulebook.races.has(id.toLowerCase()));
  const races = [...unwritten, ...offered(play.rulebook.races)];
  if (races.length === 0) return;
  const open = races.filter((each) => suits(scores, each));
  const fitting = offered(play.rulebook.classes).filter((each) => suits(scores, each));
  const promising = open.filter(({ classes }) => !classes || fitting.some(({ id }) => classes.includes(id)));
  const hasAnyClass = fitting.length > 0;
  const race = play.choose(
    'race',
    'Of what people?',
    mode === 'paper' ? races : firstOf(hasAnyClass ? promising : [], open, races)
  );
  play.character.choices.race = [race.id];
  if (mode === 'paper') return;
  for (const [id, change] of Object.entries(race.scores ?? {})) changeScore(play, id, change);
}

/** For a class with no list of XP, in a game of levels. */
const MOST_LEVELS = 36;

/** Level 1, or from paper as many levels as the sheet has. */
export function takeClass(play: Play, classId: string | undefined, { mode }: CreationOptions): void {
  if (mode !== 'paper') return void gainLevel(play, classId);
  const { classes, capabilities } = play.rulebook;
  const max = classes.get(classId ?? '')?.xp.length || (capabilities.has('levels') ? MOST_LEVELS : 1);
  const level = max === 1 ? 1 : play.askNumber('level', 'What level?', { min: 1, max, suggested: 1 });
  for (let taken = 0; taken < level; taken++) copyLevel(play, classId);
}

/**
 * Those that the scores and the race allow; from paper, or if that leaves none, any that is offered.
 * `suitsRace` is the game's own test, for a race that lists no classes.
 */
export function openClasses(
  play: Play,
  { mode }: CreationOptions,
  suitsRace: (each: CharacterClass) => boolean = () => true
): CharacterClass[] {
  const { race } = play.sheet;
  const all = offered(play.rulebook.classes).filter((each) => !tagged(each, 'elite'));
  const ofRace = all.filter((each) => race?.classes?.includes(each.id) ?? suitsRace(each));
  const open = ofRace.filter((each) => suits(scoresOf(play), each));
  return mode === 'paper' ? all : firstOf(open, ofRace, all);
}

/** Rules that bear on the first level, such as a second class, have their say before it is taken. */
export function startIn(play: Play, classId: string, creation: CreationOptions): void {
  const levelling = play.emit('levelling', { class: classId, done: false });
  if (!levelling.done) takeClass(play, levelling.class, creation);
}

/** A class whose prime requisites are the highest, where every class has some. */
function aptest(play: Play, open: CharacterClass[]): string | undefined {
  if (!open.every(({ prime }) => prime?.length)) return undefined;
  const aptness = ({ prime = [] }: CharacterClass): number =>
    Math.min(...prime.map((id) => scoreOf(play.character, id)));
  const best = Math.max(...open.map(aptness));
  return play.pick(open.filter((each) => aptness(each) === best)).id;
}

export function chooseClass(play: Play, creation: CreationOptions): void {
  const open = openClasses(play, creation);
  const suggested = creation.mode === 'paper' ? undefined : aptest(play, open);
  startIn(play, play.choose('class', 'Which class?', open, { suggested }).id, creation);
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

/** In the coin that a house rule makes the standard one, if any does. */
export function rollStartingMoney(play: Play, formula: string, usualCoin: string): void {
  if (isFilled(play.rulebook, 'create.money')) return;
  const { coins } = play.rulebook;
  const coin = coins.find(({ standard }) => standard) ?? coins.find(({ id }) => id === usualCoin);
  earnCoins(
    play,
    coin?.id ?? usualCoin,
    play.roll(formula, `Starting ${coin?.name.toLowerCase() ?? 'money'}`)
  );
}

/** The coins, and whatever of the shop's goods the paper sheet lists. */
export function copyBelongings(play: Play): void {
  const { coins, wares } = play.rulebook;
  const goods = offered(wares).map(({ id, name, category }) => ({ id, name, hint: category }));
  const note = 'Counts and anything else can be put right under Gear.';
  for (const { id } of play.chooseSeveral('gear', 'What is carried?', goods, goods.length, {
    min: 0,
    note
  })) {
    equipIfFree(play, addWare(play, id).id);
  }
  const fields = offered(coins).map(({ id, name }) => ({ id, name, min: 0, max: 9_999_999, value: 0 }));
  play.character.coins = play.askNumbers('coins', 'What is in the purse?', fields);
}
