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

function ruling(limited: Limited, arm: Arm | undefined, facts: Facts): boolean | undefined {
  const rulings = facts.rulebook.inForce.flatMap((rule) => rule.armRulings ?? []);
  const given = arm?.armour || isWielded(arm) ? rulings.map((judge) => judge(limited, arm, facts)) : [];
  return given.includes(false) ? false : given.find(Boolean);
}

/** Anyone can swing a torch or throw a flask. */
function isWielded(arm: Arm | undefined): arm is Arm {
  return arm?.weapon !== undefined && !tagged(arm, 'improvised') && !tagged(arm, 'splash');
}

function forbiddenBy(facts: Facts, arm: Arm | undefined, byTheBook: (limited: Limited) => boolean): string[] {
  const {
    classes: [first],
    race
  } = facts;
  const allows = (limited: Limited): boolean => ruling(limited, arm, facts) ?? byTheBook(limited);
  const { name } = [first?.class, race].find((limited) => limited && !allows(limited)) ?? {};
  return name ? [`forbidden to ${/^[aeiou]/i.test(name) ? 'an' : 'a'} ${name.toLowerCase()}`] : [];
}

/** Marks what a class or a race may not use, wherever it shows. */
export function armLimits(
  allowsWeapon: (limited: Limited, arm: Arm, ranged: boolean) => boolean,
  allowsArmour: (limited: Limited, arm: Arm) => boolean
): ArmLimits {
  function allowsUse(limited: Limited, arm: Arm | undefined, ranged: boolean): boolean {
    return !isWielded(arm) || allowsWeapon(limited, arm, ranged);
  }

  /** A weapon is allowed if there is any way left to use it. */
  function cautions(arm: Arm, facts: Facts): string[] {
    const ranged = Boolean(arm.weapon?.range?.length);
    const ways = arm.weapon?.melee ? [false, ranged] : [ranged];
    return forbiddenBy(
      facts,
      arm,
      (limited) => allowsArmour(limited, arm) && ways.some((way) => allowsUse(limited, arm, way))
    );
  }

  return {
    cautions,
    noteForbidden: (attacks, facts) =>
      attacks.map((attack) => ({
        ...attack,
        notes: [
          ...new Set([
            ...attack.notes,
            ...forbiddenBy(facts, attack.item, (limited) => allowsUse(limited, attack.item, attack.ranged))
          ])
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
