import type { Option, Sheet } from '../../../engine';
import { isRollTable } from '../../../tables/table';
import type { Checker, Pointed } from '../checker';
import { ITEMS_IN_USE } from '../facts';
import { typedName } from '../formulas';
import type { PartKind } from '../schema';

/** What the editor offers to pick from, and to complete a formula with. */

export interface Choice extends Option {
  group?: string;
}

export const GROUPS: Choice[] = [
  { id: 'attack', name: 'Attacks' },
  { id: 'damage', name: 'Damage dealt' },
  { id: 'ac', name: 'Armour class' },
  { id: 'saves', name: 'Saves' },
  { id: 'checks', name: 'Checks' },
  { id: 'skills', name: 'Skills' },
  { id: 'abilities', name: 'Ability scores' }
].map((each) => ({ ...each, group: 'All of a kind' }));

function grouped(things: Iterable<Option>, group?: string): Choice[] {
  return [...things].map(({ id, name }) => ({ id, name, group }));
}

function distinct(choices: Choice[]): Choice[] {
  const firsts = new Map<string, Choice>();
  for (const choice of choices) if (!firsts.has(choice.id)) firsts.set(choice.id, choice);
  return [...firsts.values()];
}

/** Enough sheets to show every kind of number: the usual ones, and any with skills or powers of their own. */
function variedSheets({ samples }: Checker): Sheet[] {
  const special = samples.sheets.filter(
    ({ classes, features }) => classes[0]?.class.skills || features.some(({ uses }) => uses)
  );
  return [...samples.usual, ...special];
}

function pools(checker: Checker): Choice[] {
  return distinct(
    variedSheets(checker).flatMap((sheet) =>
      grouped(
        sheet.pools.filter(({ sums }) => !sums),
        'Trackers'
      )
    )
  );
}

function numbers(checker: Checker): (Choice & { rolled: boolean })[] {
  const found = new Map<string, Choice & { rolled: boolean }>();
  for (const sheet of variedSheets(checker)) {
    const ofWeapons = sheet.attacks.flatMap(({ id }) => [`attack.${id}`, `damage.${id}`]);
    for (const { id, name, section, method, groups = [] } of sheet.stats) {
      if (found.has(id) || ofWeapons.includes(id) || id.endsWith('.dc')) continue;
      const group = section ?? (groups.includes('checks') ? 'Checks' : 'Other numbers');
      found.set(id, { id, name, group, rolled: method !== undefined && !groups.includes('attack') });
    }
  }
  return [...found.values()];
}

export function modifierTargets(checker: Checker): Choice[] {
  return distinct([...GROUPS, ...numbers(checker)]);
}

/** Each name as it is typed, with what it stands for. */
export function formulaNames(checker: Checker): Choice[] {
  return [...pools(checker), ...numbers(checker)].map(({ id, name }) => ({ id: typedName(id), name }));
}

export function choicesOf(kind: Pointed, checker: Checker): Choice[] {
  const { rulebook, parts } = checker;
  const own = (...kinds: PartKind[]): Choice[] =>
    grouped(
      parts.filter((part) => kinds.includes(part.kind)),
      'Your own'
    );
  const wares = (): Choice[] =>
    [...rulebook.wares.values()].map(({ id, name, category }) => ({ id, name, group: category }));
  switch (kind) {
    case 'target': {
      const others = ['money', 'xp'].map((id) => ({ id, name: checker.nameOf(kind, id) ?? id }));
      return distinct([
        ...own('counter'),
        ...pools(checker),
        ...grouped(rulebook.scores, 'Scores, for good'),
        ...grouped(others, 'Others')
      ]);
    }
    case 'tracker':
      return distinct([...own('counter', 'die'), ...pools(checker)]);
    case 'die':
      return own('die');
    case 'stepper':
      return own('ladder', 'die');
    case 'resettable':
      return own('counter', 'die', 'ladder');
    case 'roll':
      return numbers(checker).filter(({ rolled }) => rolled);
    case 'condition':
      return distinct([
        ...own('condition'),
        ...grouped(
          [...rulebook.conditions.values()].filter(({ ruled }) => !ruled),
          'Others'
        )
      ]);
    case 'table':
      return distinct([
        ...own('table'),
        ...grouped([...rulebook.tables.values()].filter(isRollTable), 'Built in')
      ]);
    case 'item':
      return [...[...ITEMS_IN_USE].map(([id, { name }]) => ({ id, name, group: 'In use' })), ...wares()];
    case 'ware':
      return wares();
    case 'class':
      return grouped(rulebook.classes.values());
    case 'race':
      return grouped(rulebook.races.values());
  }
}

const NAME_AT_END = /(?<![\p{L}\p{M}\d_.])\p{L}[\p{L}\p{M}\d_.]*$/u;
const MOST_COMPLETIONS = 5;

/** The word that `text` ends in, and the names that it may be the start of: by id first, then by name. */
export function completions(text: string, names: readonly Choice[]): { word: string; matches: Choice[] } {
  const word = NAME_AT_END.exec(text)?.[0] ?? '';
  const typed = word.toLowerCase();
  if (typed === '' || /^d\d*$/.test(typed)) return { word, matches: [] };
  const byId = names
    .filter(({ id }) => id.startsWith(typed))
    .sort((one, other) => one.id.length - other.id.length);
  const byName = names.filter(({ id, name }) =>
    [...id.split('.'), ...name.toLowerCase().split(' ')].some((each) => each.startsWith(typed))
  );
  // A whole name is left alone, so that the list does not cover what comes next.
  return {
    word,
    matches: byId[0]?.id === typed ? [] : distinct([...byId, ...byName]).slice(0, MOST_COMPLETIONS)
  };
}
