import { idFrom, isOfKind, type Facts, type Traits } from '../../engine';
import { id, list } from '../fields';
import { isChosen } from '../names';
import { partKind } from './kind';
import { isAmong, WHO } from './rolls';

const KINDS = 'items, tags, `shield`, `heavy-armour`, all `weapons`, all `armour`, or the one `chosen`';

/** A thing of the player's own is known by its name: "Lance +1" is a lance. */
function isOneOf(kinds: string[], arm: Traits & { name: string; ware?: string }, facts: Facts): boolean {
  const whole = [arm.weapon && 'weapons', arm.armour && 'armour', isChosen(arm, facts) && 'chosen'];
  const named = arm.ware ?? idFrom(arm.name).replace(/-\d+$/, '');
  return kinds.some((kind) => kind === named || whole.includes(kind) || isOfKind(arm, kind));
}

export const limit = partKind({
  about:
    'Forbids arms to classes or races, or lifts what the book forbids. What is forbidden is marked in the shop, under Gear and on the attack.',
  fields: {
    who: WHO,
    forbids: list(id(`What they may not use: ${KINDS}`)),
    allows: list(id('What they may use whatever the book says, unless a limit forbids it'))
  },
  sentence: ['For {who}:', 'Forbidden: {forbids}.', 'Allowed: {allows}.'],
  example: 'limit small: { name: Small folk, who: [halfling], forbids: [lance, long-bow] }',
  compile: ({ name, text, who = [], forbids = [], allows = [] }) => ({
    features: (facts) => (text && isAmong(who, facts) ? [{ name, text }] : []),
    armRulings: [
      (limited, arm, facts) => {
        if (who.length > 0 && !who.includes(limited.id)) return undefined;
        return isOneOf(forbids, arm, facts) ? false : isOneOf(allows, arm, facts) || undefined;
      }
    ]
  })
});
