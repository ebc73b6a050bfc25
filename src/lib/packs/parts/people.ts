import {
  EVERY,
  idFrom,
  STAGES,
  type Casting,
  type CharacterClass,
  type CreationOptions,
  type Feature,
  type Play,
  type Race
} from '../../engine';
import {
  amount,
  formula,
  group,
  id,
  line,
  list,
  listWithGaps,
  map,
  modifiers,
  needed,
  oneOf,
  prose,
  reference,
  signedWhole,
  steps,
  whole,
  word,
  type ValuesOf
} from '../fields';
import { contextFor, runOrRefuse } from '../steps';
import { laidOver, partKind, type Described, type Piece } from './kind';
import { ANY_LIST } from './spell';

/* Classes and races. */

const FEATURE = group(
  {
    id: id('What its uses are kept under, if not its name'),
    name: needed(line('Its name')),
    text: prose('What it is'),
    level: whole('The class level that brings it'),
    modifiers: modifiers('What it does'),
    uses: formula('How often it can be used between two nights')
  },
  'A feature'
);

const PEOPLE = {
  requires: map(signedWhole('The lowest scores that it takes'), undefined, 'score'),
  atMost: map(signedWhole('The highest scores that it takes'), undefined, 'score'),
  weapons: list(id('The only weapons that it may use: items, tags or types of damage')),
  barred: list(
    id('What it may not use: items, tags, `shield`, `light-armour`, `medium-armour` or `heavy-armour`')
  ),
  features: list(FEATURE, 'What it gives'),
  modifiers: modifiers('What it does from the start'),
  steps: steps('What happens to a new character who takes it, once the gear is settled'),
  tags: list(id('Words that the game looks for')),
  figures: map(amount('Figures that one game reads'))
};

type People = Partial<Described<typeof PEOPLE>>;

function layPeople<T extends Race | CharacterClass>(
  old: T,
  { name, text, requires, atMost, weapons, barred, features, modifiers, tags, figures }: People
): T {
  const listed = features?.map((each): Feature => ({ ...each, name: each.name ?? '' })) ?? old.features;
  const own = modifiers?.length ? [{ name: name ?? old.name, modifiers }] : [];
  const laid = {
    name,
    text,
    requires,
    atMost,
    weapons,
    barred,
    tags,
    figures,
    features: listed || own.length > 0 ? [...own, ...(listed ?? [])] : undefined
  };
  return laidOver(old, laid as Partial<T>);
}

/** What a class or race does to a new character, whoever defined it. */
export function startPiece(kind: 'class' | 'race', { id, name = '', steps }: People): Piece {
  function run(play: Play, creation: CreationOptions): void {
    if (creation.mode !== 'paper' && play.sheet.value(`${kind}.${id}`) > 0)
      runOrRefuse(contextFor(play, name, { creation }), steps);
  }
  return steps?.length ? { creation: [{ order: STAGES['create.gear'] + 1, run }] } : {};
}

/** Takes features from every class and race, but those that keep them. */
export function withoutFeatures({
  without = [],
  except = []
}: {
  without?: string[];
  except?: string[];
}): Piece {
  const isTaken = ({ name }: Feature): boolean => without.some((each) => idFrom(each) === idFrom(name));
  const apply = (old: Race | CharacterClass): Race | CharacterClass =>
    except.includes(old.id) ? old : { ...old, features: old.features?.filter((each) => !isTaken(each)) };
  const kinds = without.length > 0 ? (['class', 'race'] as const) : [];
  return { changes: kinds.map((kind) => ({ kind, id: EVERY, apply })) };
}

const RACE = {
  scores: map(signedWhole('Added to the scores at creation'), undefined, 'score'),
  classes: list(reference('class', 'The only classes open to it')),
  bothHands: list(id('The weapons that take it both hands: items or tags')),
  weighs: map(amount('What gear of a kind weighs in its size, as a multiple: `{ heavy-armour: 0.5 }`')),
  ...PEOPLE
};

function layRace(old: Race, fields: Partial<Described<typeof RACE>>): Race {
  const { scores, classes, bothHands, weighs } = fields;
  return laidOver(layPeople(old, fields), { scores, classes, bothHands, weighs });
}

export const race = partKind({
  about: 'A people to be born to.',
  fields: RACE,
  sentence: ['{scores}.', 'Needs {requires}.', 'Open to {classes}.', '{modifiers}.', '{features}.'],
  example: 'race dwarf: { name: Dwarf, scores: { con: 1 }, modifiers: [speed -10] }',
  lay: layRace,
  copy: ({ id: _id, name: _name, text: _text, removed: _removed, ...fields }) => fields,
  compile: (part) => ({
    races: [layRace({ id: part.id, name: part.name }, part)],
    ...startPiece('race', part)
  })
});

const CLASS = {
  hitDie: whole('The size of the die that each level adds to health, with `con.mod`', 0, 100),
  xp: list(whole('The XP for each level, from 0 for the first. Its length is the top level')),
  attack: list(signedWhole('The attack bonus at each level. The last figure stands for all beyond')),
  saves: map(list(signedWhole('Each save, by level')), undefined, 'save'),
  skills: map(list(amount('Each skill that comes with the level')), undefined, 'skill'),
  casting: group(
    {
      list: id('The list that its spells name under `levels`'),
      knows: word(
        {
          book: 'only what it has learned',
          list: 'anything on its list',
          held: 'only from books and scrolls carried'
        },
        'What it can cast'
      ),
      slots: list(
        listWithGaps(whole('For each level, the spells a day of level 0, 1, 2…, with a dash for none'))
      ),
      kind: oneOf(['arcane', 'divine'], 'For rules that ask'),
      ability: reference('score', 'The score that its magic goes by')
    },
    'Makes it a caster'
  ),
  kit: list(id('The items that it starts with')),
  prime: list(id('Its prime requisites. A quick character takes the class whose are highest')),
  skillPoints: whole('For each level, in 3.5'),
  classSkills: list(id('The skills that come cheap, in 3.5')),
  ...PEOPLE
};

function layClass(old: CharacterClass, fields: Partial<Described<typeof CLASS>>): CharacterClass {
  const { hitDie, xp, attack, saves, skills, casting, kit, prime, skillPoints, classSkills } = fields;
  return laidOver(layPeople(old, fields), {
    ...{ hitDie, xp, attack, kit, prime, skillPoints, classSkills },
    saves: saves && { ...old.saves, ...saves },
    skills: skills && { ...old.skills, ...skills },
    casting:
      casting && laidOver<Casting>(old.casting ?? { kind: 'arcane', list: ANY_LIST, knows: 'book' }, casting)
  });
}

function copyClass({ id: _id, name: _name, text: _text, ...fields }: CharacterClass): ValuesOf<typeof CLASS> {
  return fields;
}

export const characterClass = partKind({
  about: 'A class, or in a game without levels a calling.',
  fields: CLASS,
  sentence: ['Hit die d{hitDie}.', 'Needs {requires}.', '{modifiers}.', '{features}.'],
  example: 'class soldier: { name: Soldier, hit-die: 8, xp: [0, 2000, 4000], attack: [1, 2, 3] }',
  lay: layClass,
  copy: copyClass,
  compile: (part) => ({
    classes: [layClass({ id: part.id, name: part.name, hitDie: 0, xp: [], attack: [0], saves: {} }, part)],
    ...startPiece('class', part)
  })
});
