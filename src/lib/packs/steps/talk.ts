import { hasDice, parseFormula, describeFormula } from '../../dice/formula';
import { operate } from '../../dice/arithmetic';
import { figure } from '../../engine';
import { dice, line, list, needed, oneOf, prose, steps } from '../fields';
import { Halt, type StepContext } from './context';
import { RESULT } from './gear';
import { stepKind, type StepKind } from './kind';

/* Steps that say, ask and branch. */

export const INLINE_FORMULA = /\[\[([^[\]]+)\]\]/g;

function filledIn(context: StepContext, text = ''): string {
  return text.replace(INLINE_FORMULA, (whole, formula: string) =>
    whole === RESULT ? context.result : figure(context.roll(formula))
  );
}

/** A test that throws dice shows what they came to. */
function passes(context: StepContext, test: string): boolean {
  const formula = parseFormula(test);
  const [second] = formula.kind === 'comparison' ? formula.terms : [];
  if (formula.kind !== 'comparison' || !second || !hasDice(formula)) return context.roll(test) !== 0;
  const left = context.roll(describeFormula(formula.first));
  const right = context.roll(describeFormula(second.operand));
  context.play.say(`${figure(left)} against ${figure(right)}`, { badge: figure(left), detail: test });
  return operate(left, second.operator, right) === 1;
}

export const talkSteps: Record<string, StepKind> = {
  if: stepKind({
    about: 'Runs some steps only while a formula is not 0. `else if` and `else` may follow.',
    fields: { test: needed(dice('The formula')), yes: steps('If it holds'), no: steps('If it does not') },
    target: 'test',
    main: 'yes',
    sentence: ['if {test},', '{yes}', '; if not, {no}'],
    example: 'if hp = 0: [gain unconscious]',
    run: (context, { test = '0', yes, no }) => context.run(passes(context, test) ? yes : no)
  }),
  say: stepKind({
    about: 'Puts words in the result. A formula in double brackets is worked out.',
    fields: {
      text: needed(prose('The words')),
      result: oneOf(['success', 'failure'], 'How the move has turned out, if these words tell that')
    },
    main: 'text',
    sentence: ['note “{text}”'],
    example: 'say: The foe flees for [[1d4]] rounds.',
    run(context, { text, result }) {
      const said = context.play.say(filledIn(context, text));
      if (!result) return;
      said.tone = result === 'success' ? 'good' : 'bad';
      context.play.outcome.result = result;
    }
  }),
  ask: stepKind({
    about: 'Asks the player for a number, which is then `answer`.',
    fields: {
      text: needed(prose('The question')),
      from: list(line('Makes it a pick. `answer` is then the place of the words picked, from 1'))
    },
    main: 'text',
    sentence: ['answer “{text}”'],
    sets: ['answer'],
    example: 'ask: How much do you spend?',
    run(context, { text, from = [] }) {
      const [{ play }, prompt] = [context, filledIn(context, text)];
      const options = from.map((name, place) => ({ id: String(place + 1), name }));
      const answer =
        options.length > 0
          ? Number(play.choose('answer', prompt, options).id)
          : play.askNumber('answer', prompt, { max: 999_999 });
      context.values.set('answer', answer);
    }
  }),
  confirm: stepKind({
    about: 'Asks the player for a yes or a no. `passed` is then 1 for yes.',
    fields: { text: needed(prose('The question')) },
    main: 'text',
    sentence: ['ask “{text}”'],
    sets: ['passed'],
    example: 'confirm: Did you eat today?',
    run: (context, { text }) =>
      context.values.set('passed', Number(context.play.confirm('asked', filledIn(context, text))))
  }),
  refuse: stepKind({
    about: 'Stops, as a cost that cannot be met does.',
    fields: { text: needed(prose('The reason')) },
    main: 'text',
    sentence: ['stop, saying “{text}”'],
    example: 'refuse: Not in armour.',
    run(context, { text }) {
      throw new Halt(filledIn(context, text));
    }
  })
};
