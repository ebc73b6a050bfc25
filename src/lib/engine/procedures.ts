/** The stages of making a character, each with its place in the order of creation steps. */
export const STAGES = {
  'create.scores': 10,
  'create.race': 20,
  'create.class': 30,
  'create.skills': 40,
  'create.spells': 50,
  'create.gear': 60
} as const;

/** Scores are placed once the moves that follow their rolling are done. */
export const PLACING = STAGES['create.scores'] + 3;

export type Stage = keyof typeof STAGES;

/** What a game does in one way only. Each has one owner, and other rules react around it. */
export const PROCEDURES = [
  ...(Object.keys(STAGES) as Stage[]),
  'create.dice',
  'create.placing',
  'create.money',
  'create.kit',
  'initiative',
  'attack',
  'critical',
  'health',
  'damage',
  'dying',
  'rest',
  'cast',
  'load',
  'hit-die',
  'advance',
  'loyalty'
] as const;

export type Procedure = (typeof PROCEDURES)[number];

interface Filler {
  fills?: Procedure[];
}

export function fills(rule: Filler, procedure: Procedure): boolean {
  return rule.fills?.includes(procedure) ?? false;
}

/** The dice, their placing, the money and the kit lie within a stage, whose owner leaves them to a rule that fills them. */
export function isFilled({ inForce }: { inForce: readonly Filler[] }, procedure: Procedure): boolean {
  return inForce.some((rule) => fills(rule, procedure));
}

/** Two rules that fill one procedure are never in force together. */
export function areRivals(one: Filler, other: Filler): boolean {
  return one.fills?.some((procedure) => fills(other, procedure)) ?? false;
}
