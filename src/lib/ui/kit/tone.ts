/** The colour of a chip, meter or die. It only ever repeats what the words say. */
export type Tone = 'plain' | 'good' | 'bad' | 'gold';
