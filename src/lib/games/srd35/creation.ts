import {
  changeScore,
  offered,
  removeItem,
  scoresOf,
  setLasting,
  standingScore,
  tagged,
  type CharacterClass,
  type CreationOptions,
  type Play
} from '../../engine';
import {
  chooseRace,
  chooseSpells,
  copyBelongings,
  copyScores,
  openClasses,
  rollScores,
  rollStartingMoney,
  scoreOptions,
  takeClass
} from '../common/creation';
import { offerKit } from '../common/kit';
import { placingStep, type StagedStep } from '../common/stages';
import { listed } from './data/ids';
import { ANY_SCORE } from './data/races';
import { chooseDomains, domainsToChoose } from './domains';
import { chooseFeats, featsLeft } from './feats';
import { chooseWeaponGroups } from './fighter';
import { chooseClass } from './levels';
import { isProficient } from './proficiency';
import { buyRanks, chooseClassSkills, pointsLeft } from './ranks';
import { learnSpells } from './spellbook';

const PACK = listed('backpack, torch, flint-and-steel, rations, waterskin, bedroll');

/** By class: starting gold, and what to buy with it. */
const OUTFITS: Record<string, [gold: string, kit: string]> = {
  barbarian: ['4d4*10', 'greataxe, studded-leather, javelin'],
  bard: ['4d4*10', 'rapier, leather, musical-instrument'],
  cleric: ['5d4*10', 'heavy-mace, wooden-holy-symbol, scale-mail, heavy-wooden-shield'],
  druid: ['2d4*10', 'scimitar, leather, sling, bullets'],
  fighter: ['6d4*10', 'longsword, heavy-wooden-shield, scale-mail, javelin'],
  monk: ['5d4', 'quarterstaff, sling, bullets'],
  paladin: ['6d4*10', 'longsword, heavy-wooden-shield, scale-mail, wooden-holy-symbol'],
  ranger: ['6d4*10', 'short-sword, studded-leather, shortbow, arrows'],
  rogue: ['5d4*10', 'short-sword, leather, thieves-tools, shortbow, arrows'],
  sorcerer: ['3d4*10', 'dagger, spell-component-pouch, light-crossbow, bolts'],
  wizard: ['3d4*10', 'quarterstaff, spellbook, spell-component-pouch, light-crossbow, bolts'],
  commoner: ['5d4', 'club']
};
const ANY_OUTFIT: [string, string] = ['3d4*10', 'morningstar, leather, dagger'];

function arrangeScores(play: Play): void {
  const arranging = { yes: 'Arrange them', no: 'Keep them as rolled', suggested: 'no' };
  if (!play.confirm('arrange', 'Move the scores around?', arranging)) return;
  const scores = scoresOf(play);
  let open = offered(play.rulebook.scores);
  play.report.lines.splice(0);
  const rolled = Object.values(scores).sort((one, other) => other - one);
  for (const [place, score] of rolled.entries()) {
    const note = `Still to place after it: ${rolled.slice(place + 1).join(', ')}`;
    const chosen = play.choose(`score-${place + 1}`, `Where does the ${score} go?`, open, { note });
    setLasting(play, chosen.id, score);
    play.say(chosen.name, { badge: String(score) });
    open = open.filter((ability) => ability !== chosen);
  }
}

function takeRace(play: Play, creation: CreationOptions): void {
  chooseRace(play, creation);
  if (creation.mode === 'paper' || !tagged(play.sheet.race, ANY_SCORE)) return;
  const [[suggested] = []] = Object.entries(scoresOf(play)).sort(([, one], [, other]) => other - one);
  changeScore(play, play.choose('racial', 'Which score gains 2?', scoreOptions(play), { suggested }).id, 2);
}

/** The adventuring class whose two prime scores are highest. */
function likeliestClass(play: Play, open: CharacterClass[]): string | undefined {
  const score = (id: string): number => (id ? standingScore(play, id) : 0);
  const fitness = ({ prime: [first = '', second = ''] = [] }: CharacterClass): number =>
    2 * score(first) + score(second);
  return open.filter((each) => !tagged(each, 'npc')).sort((one, other) => fitness(other) - fitness(one))[0]
    ?.id;
}

function takeClasses(play: Play, creation: CreationOptions): void {
  const untaken = (): CharacterClass[] =>
    openClasses(play, creation).filter(
      ({ id }) => !play.character.levels.some((level) => level.class === id)
    );
  const another = (): boolean =>
    creation.mode === 'paper' &&
    untaken().length > 0 &&
    play.sheet.value('xp.next') > 0 &&
    play.confirm('another', 'Any other class?', { suggested: 'no' });
  takeClass(play, chooseClass(play, 'Which class?', untaken(), likeliestClass(play, untaken())), creation);
  while (another()) takeClass(play, chooseClass(play, 'Which other class?', untaken()), creation);
}

function takeSkills(play: Play, { mode }: CreationOptions): void {
  chooseClassSkills(play);
  buyRanks(play, mode === 'paper' ? undefined : pointsLeft(play.sheet));
}

function takeSpells(play: Play, creation: CreationOptions): void {
  if (domainsToChoose(play.sheet)) chooseDomains(play);
  if (creation.mode === 'paper') chooseSpells(play, 0, creation);
  else learnSpells(play);
}

function takeGear(play: Play, { mode }: CreationOptions): void {
  if (mode === 'paper') return copyBelongings(play);
  const [gold, kit] = OUTFITS[play.character.levels[0]?.class ?? ''] ?? ANY_OUTFIT;
  rollStartingMoney(play, gold, 'gp');
  offerKit(play, [...listed(kit), ...PACK]);
}

/** A quick character's feats go on the kit first. What they still cannot use stays at home. */
function leaveWhatIsUnusable(play: Play, { mode }: CreationOptions): void {
  if (mode !== 'quick') return;
  const { sheet } = play;
  for (const item of sheet.gear) if (!isProficient(item, sheet)) removeItem(play, item.id);
}

export const creation: StagedStep[] = [
  {
    stage: 'create.scores',
    run(play, { mode }) {
      if (mode === 'paper') return copyScores(play);
      rollScores(play);
    }
  },
  placingStep(arrangeScores),
  { stage: 'create.race', run: takeRace },
  { stage: 'create.class', run: takeClasses },
  { stage: 'create.skills', run: takeSkills },
  { stage: 'create.spells', run: takeSpells },
  { stage: 'create.gear', run: takeGear },
  // After the gear, so that a feat for one weapon can offer the one in hand.
  { order: 65, run: (play, creation) => chooseFeats(play, featsLeft(play.sheet), creation) },
  { order: 66, run: chooseWeaponGroups },
  { order: 67, run: leaveWhatIsUnusable }
];
