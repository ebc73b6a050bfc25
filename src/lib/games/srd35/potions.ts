import {
  gain,
  gearNamed,
  heal,
  idFrom,
  useUp,
  type Move,
  type Play,
  type Rule,
  type ItemType
} from '../../engine';

interface Potion extends ItemType {
  effect(play: Play): void;
}

function potion(spell: string, gold: number, text: string, effect: Potion['effect']): Potion {
  const name = `Potion of ${spell}`;
  return {
    id: idFrom(name),
    name,
    text,
    category: 'Potions',
    price: gold * 100,
    weight: 0.1,
    tags: ['potion', 'magic'],
    effect
  };
}

function cure(degree: string, gold: number, dice: string): Potion {
  return potion(`cure ${degree} wounds`, gold, `Heals ${dice}.`, (play) => {
    const amount = play.roll(dice, 'Potion');
    play.say(`Healed ${amount}`, { badge: `+${amount}`, tone: 'good' });
    heal(play, amount);
  });
}

const POTIONS = [
  cure('light', 50, '1d8+1'),
  cure('moderate', 300, '2d8+3'),
  cure('serious', 750, '3d8+5'),
  potion('haste', 750, 'Haste for five rounds.', (play) => void gain(play, 'hasted', { for: { rounds: 5 } }))
];

const quaff: Move<{ item?: number }> = {
  name: 'Drink a potion',
  menu: 'fight',
  about: 'item',
  when: ({ gear }, { item }) =>
    gear.some(
      ({ id, ware, carried }) => carried && id === (item ?? id) && POTIONS.some((each) => each.id === ware)
    ),
  run(play, { item: wanted }) {
    const atHand = play.sheet.gear.filter(({ id, carried }) => carried && id === (wanted ?? id));
    const options = atHand.flatMap(({ id, ware }) =>
      POTIONS.filter((each) => each.id === ware).map((each) => ({ ...each, id: String(id) }))
    );
    const { id, effect } = play.choose('potion', 'Which potion?', options);
    play.say(`Drank: ${gearNamed(play, Number(id)).name}`);
    useUp(play, Number(id));
    effect(play);
  }
};

export const potions: Rule = {
  id: 'srd35-potions',
  name: 'Potions',
  text: 'The commonest potions are in the shop, and work when you drink one or a friend pours it down your throat.',
  wares: POTIONS.map(({ id, name, text, category, price, weight, tags }) => ({
    id,
    name,
    text,
    category,
    price,
    weight,
    tags
  })),
  moves: { quaff }
};
