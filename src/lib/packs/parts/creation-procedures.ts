import { offered, PLACING, STAGES, type Procedure, type Stage } from '../../engine';
import { contextFor, runOrRefuse } from '../steps';
import type { ProcedureKind } from './procedure';

/* The procedures that make a character. */

function stage(
  id: Procedure,
  name: string,
  about: string,
  order: number = STAGES[id as Stage]
): ProcedureKind {
  return {
    name,
    about,
    piece: (steps) => ({
      creation: [
        {
          order,
          run(play, creation) {
            if (creation.mode === 'paper') return;
            // Steps may add to a score, or spend points on it, without ever rolling it.
            if (id === 'create.scores')
              for (const score of offered(play.rulebook.scores)) play.character.base[score.id] ??= 0;
            runOrRefuse(contextFor(play, name, { creation, procedure: id }), steps);
          }
        }
      ]
    })
  };
}

export const CREATION_PROCEDURES: Partial<Record<Procedure, ProcedureKind>> = {
  'create.scores': stage(
    'create.scores',
    'Rolling scores',
    'A new character’s scores. Without it they are 3d6 in order.'
  ),
  'create.race': stage(
    'create.race',
    'Choosing a race',
    'It must `choose race`. Without it the player does.'
  ),
  'create.class': stage(
    'create.class',
    'Choosing a class',
    'It must `choose class`. Without it the player does.'
  ),
  'create.skills': stage('create.skills', 'Starting skills', 'A new character’s skills.'),
  'create.spells': stage(
    'create.spells',
    'Starting spells',
    'A new character’s spells. Without it a caster with a book chooses one.'
  ),
  'create.gear': stage('create.gear', 'Starting gear', 'A new character’s gear and money.'),
  'create.dice': {
    name: 'Dice for scores',
    about: 'Only the rolling of a set of scores, wherever a step or the game would roll one.',
    piece: (steps) => ({
      on: {
        rollingScores: {
          apply: (play) => runOrRefuse(contextFor(play, 'Scores', { procedure: 'create.dice' }), steps)
        }
      }
    })
  },
  'create.placing': stage(
    'create.placing',
    'Placing scores',
    'What the player may do with the rolls, in place of the game’s own swap.',
    PLACING
  ),
  'create.money': stage(
    'create.money',
    'Starting money',
    'Only the money, which is there before any kit is bought.',
    STAGES['create.gear'] - 1
  ),
  'create.kit': stage(
    'create.kit',
    'Starting kit',
    'Only the kit: the game’s own is not offered for sale.',
    STAGES['create.gear'] + 3
  )
};
