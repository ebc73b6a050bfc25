import { shieldOf, type Facts, type LazyModifier, type Rule } from '../../engine';

interface Style {
  name: string;
  note: string;
  modifiers: LazyModifier[];
}

const IN_MELEE = ['melee', 'in-hand'];

const SINGLE: Style = {
  name: 'Single weapon',
  note: 'single weapon',
  modifiers: [{ to: 'attack', value: 2, when: IN_MELEE }]
};
const DUAL: Style = {
  name: 'Two weapons',
  note: 'two weapons',
  modifiers: [
    { to: 'attack', value: 1, when: IN_MELEE },
    { to: 'ac', value: 1 }
  ]
};
// The shield's own +1 comes on top of these.
const SHIELD: Style = {
  name: 'Shield style',
  note: 'with shield',
  modifiers: [
    { to: 'ac', value: 1 },
    { to: 'ac', value: 1, when: ['ranged'] }
  ]
};

function styleOf({ gear }: Facts): Style | undefined {
  if (shieldOf(gear)) return SHIELD;
  const held = gear.filter(({ inUse, place, light }) => inUse && place === 'hand' && !light);
  const weapons = held.filter(({ weapon, useless }) => !useless && weapon?.melee && !weapon.twoHanded);
  if (weapons.length > 1) return DUAL;
  return weapons.length === 1 && held.length === 1 ? SINGLE : undefined;
}

const fightingStyles: Rule = {
  id: 'fighting-styles',
  name: 'Fighting styles',
  text: `One weapon, with the other hand empty or holding a light: +2 to attack.

A weapon in each hand: +1 to attack and +1 AC.

A shield: +2 AC, or +3 against missiles.`,
  rulings: [
    'The style follows from what is in hand, one at a time, and its attack bonus is for melee only.',
    'A great weapon gets no +2. Two weapons still make one attack.'
  ],
  needs: ['lotfp'],

  modifiers(facts) {
    const style = styleOf(facts);
    return style?.modifiers.map((modifier) => ({ ...modifier, source: style.name })) ?? [];
  },

  attacks(attacks, facts) {
    const note = styleOf(facts)?.note;
    return attacks.map((attack) =>
      note && attack.item?.inUse && !attack.ranged ? { ...attack, notes: [...attack.notes, note] } : attack
    );
  }
};

export default fightingStyles;
