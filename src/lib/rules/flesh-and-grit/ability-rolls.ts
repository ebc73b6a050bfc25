import { changeScore, scoreOf, type Rule } from '../../engine';
import { scoreOptions } from '../../games/common/creation';

const abilityRolls: Rule = {
  id: 'ability-rolls',
  name: 'Ability rolls',
  text: 'At each new level, pick two scores and roll a d20 for each. A roll above the score raises it by 1.',
  rulings: [
    'The two scores must differ. They are rolled in the order chosen, after this level’s health is settled.',
    'Only the die limits a score, and the modifier stops at +3.'
  ],
  fills: ['advance'],
  needs: ['classes', 'modifiers'],

  on: {
    levelGained: {
      apply(play, { first, level }) {
        if (first || level.free || level.copied) return;
        const note = 'A d20 above the score raises it by 1.';
        for (const { id, name } of play.chooseSeveral(
          'abilities',
          'Which two scores do you try to raise?',
          scoreOptions(play),
          2,
          { note }
        )) {
          const score = scoreOf(play.character, id);
          const face = score >= 20 ? 0 : play.die(20, name, `Needs ${score + 1} or more`);
          if (face > score) changeScore(play, id, 1);
          else play.say(`${name} stays ${score}`, { badge: face > 0 ? String(face) : undefined });
        }
      }
    }
  }
};

export default abilityRolls;
