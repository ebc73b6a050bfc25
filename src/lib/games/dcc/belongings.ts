import {
  addItem,
  addWare,
  equipIfFree,
  idFrom,
  offered,
  tagged,
  type ItemType,
  type Play,
  type Weapon
} from '../../engine';

const SHOTS = 12;

const CUDGEL: Weapon = { damage: '1d4', types: ['bludgeoning'], melee: true };

/** "Shortbow" and "short bow" are one ware. */
function wareCalled(play: Play, name: string): ItemType | undefined {
  const squeezed = (words: string): string => idFrom(words).replaceAll('-', '');
  return offered(play.rulebook.wares).find((ware) =>
    [ware.id, ware.name].map(squeezed).includes(squeezed(name))
  );
}

/**
 * Takes in hand a weapon written as "Cleaver (as hand axe)" or as "Spear", with shots if it needs them.
 * One that the shop does not know is a cudgel. `damage` replaces the weapon's own dice.
 */
export function takeWeapon(play: Play, written: string, damage?: string): number {
  const [, name = written, like = name] = /^(.+?)\s*\(as (?:an? )?(.+)\)$/i.exec(written) ?? [];
  const ware = wareCalled(play, like);
  const usual = ware?.weapon ?? CUDGEL;
  const weapon = { ...usual, damage: damage ?? usual.damage };
  const plain = weapon.damage === ware?.weapon?.damage;
  const { id } = addItem(play, { name, ...(ware?.weapon && { ware: ware.id }), ...(!plain && { weapon }) });
  equipIfFree(play, id);

  const shots = offered(play.rulebook.wares).find((each) => weapon.ammo && tagged(each, weapon.ammo));
  if (shots) addWare(play, shots.id).count = SHOTS;
  return id;
}

/** The shop's ware of that name if there is one, so that a torch burns and a sack holds. */
export function takeThing(play: Play, name: string): void {
  const ware = wareCalled(play, name);
  addItem(play, { name, ...(ware && { ware: ware.id }) });
}
