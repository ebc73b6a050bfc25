import { expect, test } from 'vitest';
import { formulaFault } from '../../../dice/formula';
import { heavyLoadFor } from '../load';
import { classes } from './classes';
import { feats } from './feats';
import { familiarByRace, weaponsByClass, weaponsByRace } from './proficiencies';
import { grantedFeats, requirements, waivedFeats } from './requirements';
import { skills } from './skills';
import { listSpells } from './spells';

const spells = listSpells();
import { synergies } from './synergies';
import { wares } from './wares';
import { weaponGroups } from './weapon-groups';

const repeated = (things) => things.map(({ id }) => id).filter((id, index, all) => all.indexOf(id) !== index);

test('there are 25 classes and 605 spells, and no id is used twice', () => {
  expect([classes.length, spells.length]).toEqual([25, 605]);
  expect([classes, skills, spells, wares].flatMap(repeated)).toEqual([]);
});

test('every weapon and feat that a table names exists', () => {
  const weapons = [weaponsByClass, weaponsByRace, familiarByRace].flatMap((table) =>
    Object.values(table).flat()
  );
  const named = [...weapons, ...weaponGroups.flatMap((group) => group.weapons)];
  expect(new Set(named.filter((id) => !wares.some((ware) => ware.id === id)))).toEqual(
    new Set(['shield-bash', 'unarmed'])
  );

  const needed = Object.entries(requirements).flatMap(([id, needs]) => [id, ...(needs.feats ?? [])]);
  const ids = [...needed, ...[...grantedFeats, ...waivedFeats].flatMap((row) => row[2])];
  expect(ids.filter((id) => !feats.some((feat) => feat.id === id.split(':')[0]))).toEqual([]);
});

test('every synergy joins skills that exist', () => {
  const named = synergies.flatMap(([skill, helps]) => [skill, ...(helps.match(/(?<=^skill\.).*/) ?? [])]);
  expect(named.filter((id) => !skills.some((skill) => skill.id === id))).toEqual([]);
});

test('every class skill is a skill', () => {
  const known = skills.map(({ id }) => id);
  expect(classes.flatMap(({ classSkills = [] }) => classSkills).filter((id) => !known.includes(id))).toEqual(
    []
  );
});

test('every spell is on a list, and every formula can be read', () => {
  expect(spells.filter(({ levels }) => Object.keys(levels).length === 0)).toEqual([]);
  const features = classes.flatMap((each) => each.features ?? []);
  const formulas = [
    ...spells.flatMap(({ dice, lasts }) => [dice?.formula, lasts?.amount]),
    ...[...spells, ...features].flatMap(({ modifiers = [] }) => modifiers.map(({ value }) => value)),
    ...features.map(({ uses }) => uses)
  ];
  expect(formulas.filter((formula) => typeof formula === 'string' && formulaFault(formula))).toEqual([]);
});

test('every 10 points of Strength past the table carry four times as much', () => {
  expect([0, 10, 29, 30, 39, 40].map(heavyLoadFor)).toEqual([0, 100, 1400, 1600, 5600, 6400]);
});
