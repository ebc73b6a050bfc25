import {
  classOf,
  gainLevel,
  levelOf,
  recordLevel,
  tagged,
  type Level,
  type Play,
  type Rule
} from '../../engine';

/** Whether this level is the second, fourth, sixth… that was earned in an NPC class. */
function bringsAnother({ character, rulebook }: Play, level: Level): boolean {
  if (level.free || !tagged(classOf(level, rulebook), 'npc')) return false;
  return character.levels.filter((each) => each.class === level.class && !each.free).length % 2 === 0;
}

const npcLevels: Rule = {
  id: 'npc-levels',
  name: 'NPC levels',
  text: 'Adepts, aristocrats, commoners, experts and warriors are weak classes, so every second level earned in one brings another for free. A warrior of level 2 has three warrior levels.',
  rulings: [
    'Your level, XP and feats follow the levels earned. Hit dice, attack, saves and skills follow the class levels.'
  ],
  needs: ['srd35'],
  title: (title, { character }) =>
    character.levels.some(({ free }) => free) ? `${title} (level ${levelOf(character)})` : title,
  on: {
    levelGained: {
      aftermath(play, { level }) {
        if (!bringsAnother(play, level)) return;
        play.say('A second level in this class brings a free one', { tone: 'good' });
        gainLevel(play, level.class, { free: true });
      }
    },
    levelCopied: {
      aftermath(play, { level }) {
        if (bringsAnother(play, level)) recordLevel(play, level.class, { free: true });
      }
    }
  }
};

export default npcLevels;
