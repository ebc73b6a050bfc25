import type { Tone as RuleTone } from '$lib/engine/rule';
import type { Tone } from '../kit/tone';

export function toneOf(tone: RuleTone | undefined): Tone {
  return tone === 'good' || tone === 'bad' ? tone : 'plain';
}
