import {
  idFrom,
  tagged,
  type Attack,
  type CharacterClass,
  type Facts,
  type Feature,
  type Race,
  type Traits,
  type Weapon
} from '../../engine';

/** An item or a ware. */
type Arm = Traits & { name: string; ware?: string };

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

/** Anyone can swing a torch or throw a flask. */
function allowsUse(limited: CharacterClass | Race, arm: Arm, ranged: boolean): boolean {
  if (!arm.weapon || tagged(arm, 'improvised') || tagged(arm, 'splash')) return true;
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

/** A weapon is allowed if there is any way left to use it. */
function allows(limited: CharacterClass | Race, arm: Arm): boolean {
  const ranged = Boolean(arm.weapon?.range?.length);
  const ways = arm.weapon?.melee ? [false, ranged] : [ranged];
  return allowsArmour(limited, arm) && ways.some((way) => allowsUse(limited, arm, way));
}

function limitsOn({ classes: [first], race }: Facts): (CharacterClass | Race)[] {
  return [first?.class, race].filter((each) => each !== undefined);
}

function inWords(limited: CharacterClass | Race | undefined): string[] {
  if (!limited) return [];
  return [`forbidden to ${/^[aeiou]/i.test(limited.name) ? 'an' : 'a'} ${limited.name.toLowerCase()}`];
}

export function cautions(arm: Arm, facts: Facts): string[] {
  return inWords(limitsOn(facts).find((limited) => !allows(limited, arm)));
}

function cautionsOnAttack({ item, ranged }: Attack, facts: Facts): string[] {
  return inWords(limitsOn(facts).find((limited) => item && !allowsUse(limited, item, ranged)));
}

export function noteForbidden(attacks: Attack[], facts: Facts): Attack[] {
  return attacks.map((attack) => ({
    ...attack,
    notes: [...attack.notes, ...cautionsOnAttack(attack, facts)]
  }));
}

/** Armour has no row on the Play screen, so what is worn is listed among the features. */
export function forbiddenArmour(facts: Facts): Feature[] {
  return facts.gear
    .filter(({ inUse, armour }) => inUse && armour)
    .flatMap((item) =>
      cautions(item, facts).map((words) => ({
        name: `${item.name} is not allowed`,
        text: `It is ${words} without the GM’s leave.`
      }))
    );
}
