import { stepKind, type StepKind } from './kind';

/* Steps about spells. */

export const magicSteps: Record<string, StepKind> = {
  'fail-spell': stepKind({
    about: 'As the price of a spell is paid: the spell fails, and is spent all the same.',
    fields: {},
    sentence: ['the spell fails'],
    example: 'fail spell',
    run: ({ about: { casting } }) => casting && (casting.failed = true)
  })
};
