import { isFilled, PLACING, STAGES, type CreationStep, type Play, type Rule, type Stage } from '../../engine';

/** A creation step that belongs to a stage, unless it has only an `order`. */
export type StagedStep = Pick<CreationStep, 'run'> &
  ({ stage: Stage; order?: number } | { stage?: undefined; order: number });

function placed({ stage, order, run }: StagedStep): CreationStep {
  return { order: order ?? STAGES[stage as Stage], run };
}

function only(fromPaper: boolean, { order, run }: CreationStep): CreationStep {
  return { order, run: (play, creation) => (creation.mode === 'paper') === fromPaper && run(play, creation) };
}

/** A game's own way of moving new scores about. */
export function placingStep(place: (play: Play) => void): StagedStep {
  return {
    stage: 'create.scores',
    order: PLACING,
    run: (play, { mode }) => mode === 'paper' || isFilled(play.rulebook, 'create.placing') || place(play)
  };
}

/** What no rule replaces: copying from paper, and the steps of no stage. */
export function fixedSteps(steps: StagedStep[]): CreationStep[] {
  return steps.map((step) => (step.stage ? only(true, placed(step)) : placed(step)));
}

/** A default for each stage, which makes a new character. */
export function stageDefaults(owner: string, steps: StagedStep[]): Rule[] {
  return [...new Set(steps.flatMap(({ stage }) => stage ?? []))].map((stage) => ({
    id: `${owner}.${stage}`,
    name: stage,
    text: '',
    fills: [stage],
    creation: steps.filter((step) => step.stage === stage).map((step) => only(false, placed(step)))
  }));
}
