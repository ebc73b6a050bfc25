import {
  offered,
  scoresOf,
  setScores,
  signed,
  standingScore,
  sum,
  type CharacterClass,
  type NumberSetting,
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
  startIn
} from '../common/creation';
import { oldSchoolModifier } from '../common/d20';
import { offerKit } from '../common/kit';
import { placingStep, type StagedStep } from '../common/stages';
import { pointsLeft, spendPoints } from './skills';

export const startingSpells: NumberSetting = {
  kind: 'number',
  id: 'lotfp.starting-spells',
  name: 'Spells that a Mage starts with, before Intelligence',
  initial: 3,
  min: 0,
  max: 20
};

const PACK = ['torch', 'tinder-box', 'backpack', 'rations', 'waterskin'];
const KITS: Record<string, string[]> = {
  fighter: ['sword', 'shield', 'torch', 'light-armour', 'tinder-box', 'backpack', 'rations'],
  specialist: ['short-sword', ...PACK, 'light-armour', 'thieves-tools', 'rope'],
  mage: ['dagger', ...PACK]
};

/** Spells that earn their place on a first adventure, for a quick character. */
const FIRST_SPELLS = [
  'sleep',
  'magic-missile',
  'cure-light-wounds',
  'light',
  'shield',
  'charm-person',
  'detect-magic',
  'hold-portal'
];

/** Even dice that always show 1 must come to an end. */
const MOST_SETS = 20;

function rollPlayableScores(play: Play): void {
  for (let sets = 1; ; sets++) {
    rollScores(play);
    const total = sum(Object.values(scoresOf(play)).map(oldSchoolModifier));
    if (total >= 0 || sets === MOST_SETS) return;
    play.report.lines.splice(0);
    play.say(`Those modifiers came to ${signed(total)}, so the set is rolled again`);
  }
}

function swapScores(play: Play): void {
  const note = 'Choose two to swap, or none to keep them as they are.';
  const [first, second] = play.chooseSeveral('swap', 'Swap two scores?', scoreOptions(play), 2, {
    min: 0,
    note,
    suggested: []
  });
  if (!first || !second) return;
  const scores = scoresOf(play);
  setScores(play, { [first.id]: scores[second.id] ?? 0, [second.id]: scores[first.id] ?? 0 });
  play.say(`Swapped ${first.name} and ${second.name}`);
}

/** The class whose prime score is highest. */
function likeliestClass(play: Play, open: CharacterClass[]): string | undefined {
  const prime = ({ prime = [] }: { prime?: string[] }): number => standingScore(play, prime[0] ?? '');
  return open.toSorted((first, second) => prime(second) - prime(first))[0]?.id;
}

export const creation: StagedStep[] = [
  {
    stage: 'create.scores',
    run(play, { mode }) {
      if (mode === 'paper') return copyScores(play);
      rollPlayableScores(play);
    }
  },
  placingStep(swapScores),
  {
    stage: 'create.race',
    run(play, creation) {
      if (offered(play.rulebook.races).length > 0)
        return chooseRace(play, creation, [{ id: 'Human', name: 'Human' }]);
      const race = play.askText('race', 'Of what people?', {
        optional: true,
        suggested: 'Human',
        note: 'It changes no number.'
      });
      if (race) play.character.choices.race = [race];
    }
  },
  {
    stage: 'create.class',
    run(play, creation) {
      const open = openClasses(play, creation);
      const { id } = play.choose('class', 'Which class?', open, { suggested: likeliestClass(play, open) });
      startIn(play, id, creation);
    }
  },
  {
    stage: 'create.skills',
    run(play, { mode }) {
      const left = pointsLeft(play.sheet);
      if (mode === 'paper' || left > 0) spendPoints(play, mode === 'paper' ? undefined : left);
    }
  },
  {
    stage: 'create.spells',
    run(play, creation) {
      chooseSpells(
        play,
        Math.max(1, play.setting(startingSpells) + play.sheet.value('int.mod')),
        creation,
        FIRST_SPELLS
      );
    }
  },
  {
    stage: 'create.gear',
    run(play, { mode }) {
      if (mode === 'paper') return copyBelongings(play);
      rollStartingMoney(play, '3d6*10', 'sp');
      offerKit(play, KITS[play.character.levels[0]?.class ?? ''] ?? ['sword', ...PACK]);
    }
  }
];
