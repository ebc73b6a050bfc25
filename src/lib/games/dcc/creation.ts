import {
  addWare,
  copyLevel,
  earnCoins,
  offered,
  recordLevel,
  type CreationOptions,
  type Play
} from '../../engine';
import { chooseRace, copyBelongings, copyScores, rollScores } from '../common/creation';
import type { StagedStep } from '../common/stages';
import { rollBirthSign } from './birth-signs';
import { chooseClass, LEVEL_ZERO, startAtLevelZero, typeLevel } from './classes';

const HUMAN = { id: 'Human', name: 'Human' };

/** Left to the app, two in three are human. */
function takeRace(play: Play, creation: CreationOptions): void {
  if (creation.mode === 'quick' && play.asker.pick(3) < 3) play.character.choices.race = [HUMAN.id];
  else chooseRace(play, creation, [HUMAN]);
}

function copyLevels(play: Play): void {
  recordLevel(play, LEVEL_ZERO, { free: true });
  const level = play.askNumber('level', 'What level?', { max: 10, suggested: 0 });
  if (level === 0) return;
  const taken = chooseClass(play);
  typeLevel(play, taken, level);
  for (let recorded = 0; recorded < level; recorded++) copyLevel(play, taken.id);
}

function takeBelongings(play: Play): void {
  earnCoins(play, 'cp', play.roll('5d12', 'Copper pieces'));
  const gear = offered(play.rulebook.wares).filter(({ category }) => category === 'Gear');
  if (gear.length > 0) addWare(play, play.pick(gear).id);
}

export const creation: StagedStep[] = [
  {
    stage: 'create.scores',
    run: (play, { mode }) => (mode === 'paper' ? copyScores(play) : rollScores(play))
  },
  { stage: 'create.race', run: takeRace },
  {
    stage: 'create.class',
    run: (play, { mode }) => (mode === 'paper' ? copyLevels(play) : startAtLevelZero(play))
  },
  { order: 31, run: (play, { mode }) => mode === 'paper' || rollBirthSign(play) },
  {
    stage: 'create.gear',
    run: (play, { mode }) => (mode === 'paper' ? copyBelongings(play) : takeBelongings(play))
  }
];
