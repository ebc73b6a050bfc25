import { idFrom, isOfKind, type Rule } from '../engine';
import { armLimits, type Arm, type Limited } from '../games/common/forbidden-arms';

/** A thing of the player's own is known by its name: "Dagger +1" is a dagger. */
function isAmong(kinds: string[], arm: Arm): boolean {
  return kinds.some(
    (kind) => isOfKind(arm, kind) || `-${arm.ware ?? idFrom(arm.name)}-`.includes(`-${kind}-`)
  );
}

function isNotBarred({ barred = [] }: Limited, arm: Arm): boolean {
  return !isAmong(barred, arm);
}

const { cautions, noteForbidden, forbiddenArmour } = armLimits(
  (limited, arm) => isNotBarred(limited, arm) && (!limited.weapons || isAmong(limited.weapons, arm)),
  (limited, arm) => !arm.armour || isNotBarred(limited, arm)
);

/** Shows what the `weapons` and `barred` of a class or a race forbid. */
export const limitsShown: Pick<Rule, 'cautions' | 'attacks' | 'features'> = {
  cautions,
  attacks: noteForbidden,
  // A game may mark the same armour itself.
  features(facts) {
    const marked = facts.rulebook.game.features?.(facts) ?? [];
    return forbiddenArmour(facts).filter(({ name }) => !marked.some((each) => each.name === name));
  }
};
