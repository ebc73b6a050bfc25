import { idFrom } from '../../../src/lib/engine';
import { LOCATIONS } from '../../../src/lib/rules/commoners/chart';

/** The places on the body that a case's word can mean, the closest first: "knee" is either one. */
export function placesCalled(word) {
  const wanted = idFrom(word).replace('secondary', 'other');
  const says = (name) => `-${idFrom(name)}-`.includes(`-${wanted}-`);
  const places = [
    ...LOCATIONS.flatMap(({ spots }) => spots).filter(({ name }) => says(name)),
    ...LOCATIONS.filter(({ title }) => says(title)).flatMap(({ spots }) => spots)
  ];
  if (places.length === 0) throw new Error(`Unknown place: ${word}`);
  return places.map(({ name }) => name);
}
