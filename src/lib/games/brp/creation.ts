import { earnCoins, offered, raise, setLasting, type NumberSetting, type Play } from '../../engine';
import { chooseRace, copyBelongings, copyScores } from '../common/creation';
import { offerKit } from '../common/kit';
import type { StagedStep } from '../common/stages';

export const purseFactor: NumberSetting = {
  kind: 'number',
  id: 'brp.silver',
  name: 'Starting silver, for each point on 3d6',
  initial: 10,
  min: 0,
  max: 1000
};

const DICE: Record<string, string> = { siz: '2d6+6', int: '2d6+6' };

function rollCharacteristics(play: Play): void {
  for (const { id, name } of offered(play.rulebook.scores)) {
    const score = play.roll(DICE[id] ?? '3d6', name);
    setLasting(play, id, score);
    play.say(name, { badge: String(score) });
  }
}

/** Asks for the ratings of some skills, and stores what each has above its base chance. */
export function copyRatings(play: Play, ids: string[]): void {
  const { sheet } = play;
  const fields = ids.flatMap((id) => {
    const stat = sheet.stat(`skill.${id}`);
    return stat ? [{ id, name: stat.name, min: 0, max: 300, value: Math.min(300, stat.value) }] : [];
  });
  const ratings = play.askNumbers('ratings', 'What are the ratings?', fields);
  for (const { id, value } of fields) {
    const trained = (ratings[id] ?? value) - value;
    if (trained !== 0) raise(play, `points.${id}`, trained);
  }
}

function copySkills(play: Play): void {
  const skills = offered(play.rulebook.skills);
  const trained = play.chooseSeveral(
    'trained',
    'Which skills differ from their base chance?',
    skills,
    skills.length,
    { min: 0 }
  );
  copyRatings(
    play,
    trained.map(({ id }) => id)
  );
}

const KIT = ['club', 'backpack', 'torch', 'tinderbox', 'rations', 'waterskin'];

export const creation: StagedStep[] = [
  {
    stage: 'create.scores',
    run: (play, { mode }) => (mode === 'paper' ? copyScores(play) : rollCharacteristics(play))
  },
  {
    stage: 'create.race',
    run: (play, creation) => chooseRace(play, creation, [{ id: 'Human', name: 'Human' }])
  },
  // Before any kit, which a quick character cuts to what can be carried beside the purse.
  {
    stage: 'create.gear',
    order: 35,
    run(play, { mode }) {
      if (mode !== 'paper')
        earnCoins(play, 'sp', play.roll('3d6', 'Starting silver') * play.setting(purseFactor));
    }
  },
  {
    stage: 'create.skills',
    run(play, { mode }) {
      if (mode === 'paper') copySkills(play);
    }
  },
  {
    stage: 'create.gear',
    run(play, { mode }) {
      if (mode === 'paper') return copyBelongings(play);

      if (play.character.items.length === 0) offerKit(play, KIT);
    }
  }
];
