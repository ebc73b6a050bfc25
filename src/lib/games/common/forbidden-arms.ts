import {
  tagged,
  type Attack,
  type CharacterClass,
  type Facts,
  type Feature,
  type Race,
  type Traits
} from '../../engine';

/** An item or a ware. */
export type Arm = Traits & { name: string; ware?: string };

export type Limited = CharacterClass | Race;

interface ArmLimits {
  cautions(arm: Arm, facts: Facts): string[];
  noteForbidden(attacks: Attack[], facts: Facts): Attack[];
  /** Armour has no row on the Play screen, so what is worn is listed among the features. */
  forbiddenArmour(facts: Facts): Feature[];
}

function forbiddenBy({ classes: [first], race }: Facts, allows: (limited: Limited) => boolean): string[] {
  const { name } = [first?.class, race].find((limited) => limited && !allows(limited)) ?? {};
  return name ? [`forbidden to ${/^[aeiou]/i.test(name) ? 'an' : 'a'} ${name.toLowerCase()}`] : [];
}

/** Marks what a class or a race may not use, wherever it shows. */
export function armLimits(
  allowsWeapon: (limited: Limited, arm: Arm, ranged: boolean) => boolean,
  allowsArmour: (limited: Limited, arm: Arm) => boolean
): ArmLimits {
  /** Anyone can swing a torch or throw a flask. */
  function allowsUse(limited: Limited, arm: Arm | undefined, ranged: boolean): boolean {
    return (
      !arm?.weapon || tagged(arm, 'improvised') || tagged(arm, 'splash') || allowsWeapon(limited, arm, ranged)
    );
  }

  /** A weapon is allowed if there is any way left to use it. */
  function cautions(arm: Arm, facts: Facts): string[] {
    const ranged = Boolean(arm.weapon?.range?.length);
    const ways = arm.weapon?.melee ? [false, ranged] : [ranged];
    return forbiddenBy(
      facts,
      (limited) => allowsArmour(limited, arm) && ways.some((way) => allowsUse(limited, arm, way))
    );
  }

  return {
    cautions,
    noteForbidden: (attacks, facts) =>
      attacks.map((attack) => ({
        ...attack,
        notes: [
          ...attack.notes,
          ...forbiddenBy(facts, (limited) => allowsUse(limited, attack.item, attack.ranged))
        ]
      })),
    forbiddenArmour: (facts) =>
      facts.gear
        .filter(({ inUse, armour }) => inUse && armour)
        .flatMap((item) =>
          cautions(item, facts).map((words) => ({
            name: `${item.name} is not allowed`,
            text: `It is ${words} without the GM’s leave.`
          }))
        )
  };
}
