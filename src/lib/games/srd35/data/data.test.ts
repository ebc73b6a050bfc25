import { expect, test } from 'vitest';
import { formulaFault } from '../../../dice/formula';
import { heavyLoadFor } from '../load';
import { classes } from './classes';
import { skills } from './skills';
import { spells } from './spells';
import { wares } from './wares';

const repeated = (things) => things.map(({ id }) => id).filter((id, index, all) => all.indexOf(id) !== index);

test('there are 25 classes and 605 spells, and no id is used twice', () => {
  expect([classes.length, spells.length]).toEqual([25, 605]);
  expect([classes, skills, spells, wares].flatMap(repeated)).toEqual([]);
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
