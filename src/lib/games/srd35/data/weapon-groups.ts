import { idOf, listed } from './ids';

const GROUPS = {
  Axes: 'battleaxe, dwarven-waraxe, greataxe, handaxe, heavy-pick, light-pick, orc-double-axe, throwing-axe',
  'Heavy blades': 'bastard-sword, falchion, greatsword, longsword, scimitar, scythe, two-bladed-sword',
  'Light blades': 'dagger, kama, kukri, rapier, sickle, short-sword',
  Bows: 'longbow, shortbow, composite-longbow, composite-shortbow',
  'Close weapons': 'gauntlet, spiked-gauntlet, punching-dagger, sap, armour-spikes, shield-bash, unarmed',
  Crossbows:
    'hand-crossbow, light-crossbow, heavy-crossbow, repeating-light-crossbow, repeating-heavy-crossbow',
  'Double weapons':
    'dire-flail, dwarven-urgrosh, gnome-hooked-hammer, orc-double-axe, quarterstaff, two-bladed-sword',
  Flails: 'dire-flail, flail, heavy-flail, morningstar, nunchaku, spiked-chain, whip',
  Hammers: 'club, greatclub, heavy-mace, light-hammer, light-mace, warhammer',
  'Monk weapons': 'kama, nunchaku, quarterstaff, sai, shuriken, siangham, unarmed',
  'Pole arms': 'glaive, guisarme, halberd, ranseur',
  Spears: 'javelin, lance, longspear, shortspear, spear, trident',
  'Thrown weapons': `bolas, club, dagger, dart, javelin, light-hammer, net, shortspear, shuriken, sling, spear,
    throwing-axe, trident`
};

export const weaponGroups = Object.entries(GROUPS).map(([name, list]) => ({
  id: idOf(name),
  name,
  hint: listed(list).join(', ').replaceAll('-', ' '),
  weapons: listed(list)
}));

/** The tags that an attack with this weapon has for its groups. */
export function groupTags(weapon: string): string[] {
  return weaponGroups.filter(({ weapons }) => weapons.includes(weapon)).map(({ id }) => `group:${id}`);
}
