import { idFrom, tagged, type CharacterClass, type Race, type Weapon } from '../../engine';
import { armLimits, type Arm } from '../common/forbidden-arms';

/** One way of using a weapon. `kind` is its ware's id or, for a player's own, its name in kebab case. */
interface Use extends Weapon {
  kind: string;
  ranged: boolean;
}

/** By the tag of a class or a race: the weapons that it leaves open. */
const WEAPON_LIMITS: Record<string, (use: Use) => boolean> = {
  'blunt-weapons-only': ({ types }) => types.includes('bludgeoning'),
  'dagger-or-staff-only': ({ kind }) => /dagger|knife|staff/.test(kind),
  'druid-weapons-only': ({ kind }) => /club|dagger|knife|sling|spear|staff/.test(kind),
  'acrobat-weapons-only': ({ kind, ranged, twoHanded }) =>
    ranged || /dagger|knife|pole-?arm|spear|staff/.test(kind) || (kind.includes('sword') && !twoHanded),
  'no-two-handed-melee': ({ ranged, twoHanded }) => ranged || !twoHanded,
  'no-missile-weapons': ({ ranged }) => !ranged,
  'no-large-weapons': ({ kind, twoHanded }) => !(twoHanded && /long-?bow|sword/.test(kind))
};

function allowsUse(limited: CharacterClass | Race, arm: Arm, ranged: boolean): boolean {
  if (!arm.weapon) return true;
  const use = { ...arm.weapon, kind: arm.ware ?? idFrom(arm.name), ranged };
  return Object.entries(WEAPON_LIMITS).every(([tag, allows]) => !tagged(limited, tag) || allows(use));
}

function allowsArmour(limited: CharacterClass | Race, arm: Arm): boolean {
  const { armour } = arm;
  if (!armour) return true;
  if (armour.kind === 'shield')
    return !tagged(limited, 'no-shield') && !(tagged(limited, 'wooden-shield-only') && tagged(arm, 'metal'));
  if (armour.kind === 'extra') return limited.figures?.['best-armour'] !== 0;
  // Magic adds to the bonus, and leaves leather as light as it was.
  const bonus = Math.min(armour.bonus, { light: 2, medium: 4, heavy: 6 }[armour.kind]);
  const tooLight = tagged(limited, 'metal-armour-only') && armour.kind === 'light';
  return !tooLight && bonus <= (limited.figures?.['best-armour'] ?? Infinity);
}

export const { cautions, noteForbidden, forbiddenArmour } = armLimits(allowsUse, allowsArmour);
