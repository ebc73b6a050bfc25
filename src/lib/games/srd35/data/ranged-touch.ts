import { listed } from './ids';

/** The spells whose damage is dealt by a ranged touch attack, as a ray's is. */
export const RANGED_TOUCH_SPELLS = listed(
  `acid-arrow, acid-splash, disintegrate, disrupt-undead, fire-seeds, polar-ray, produce-flame, ray-of-frost,
  scorching-ray, searing-light`
);
