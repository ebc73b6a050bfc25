import { figure, type Rule } from '../../engine';

const BONUS = 10;

const naturalTwenty: Rule = {
  id: 'natural-twenty',
  name: 'The natural 20',
  text: `A natural 20 adds ${BONUS} to a skill check or an attack.`,
  rulings: [
    'The source only implies this rule, in the flaw that takes it away. The bonus is for that die alone, and never for a roll to confirm.'
  ],
  needs: ['srd35', 'd20-attack'],
  on: {
    judged: {
      adjust(play, test) {
        const counts =
          test.face === 20 && test.groups.some((group) => group === 'attack' || group === 'skills');
        if (!counts || play.sheet.has('lacking-in-excellence')) return;
        test.total += BONUS;
        if (test.target !== undefined) test.passed = test.total >= test.target;
        test.line.detail += `. A natural 20 makes it ${figure(test.total)}`;
      }
    }
  }
};

export default naturalTwenty;
