import type { Rule, Setting } from '../../engine';
import { core } from '../../engine/core';
import { unmetNeed, withFoundations } from '../../engine/mixing';
import { outsideOf } from '../../packs/assemble';
import { compileRule } from '../../packs/compile';
import { OUR_CHANGES, ruleIdOf, type Pack, type Topic } from '../../packs/pack';
import { allTemplates } from '../templates';
import { isVariant, type Switch } from '.';
import { COPY, isSamePack, type RulebookState, type Way } from './choosing';
import { listRows, type ListKind } from './lists';
import { topicOf } from './topics';

/** One line of a rulebook's page. */
export interface Row {
  id: string;
  name: string;
  /** The group's own rules stand before the topics, and the game as it is written after them. */
  topic: Topic | 'own' | 'book';
  /** How many groups change it. */
  groups: number;
  /** More words to find it by. */
  words: string;
  ways: Way[];
  together?: boolean;
  /** What the book does. */
  book?: string;
  /** The way that most groups take, which the row offers as a switch under this name. */
  shortcut?: { name: string; way: Way };
  /** The game's figures that belong to it. */
  figures?: Setting[];
  /** A part of the game, to read. */
  reading?: Rule;
  /** Things to edit in place. */
  list?: { kind: ListKind; count: string; summary: string };
  isChanged: boolean;
}

/** Only its needs and procedures are read until it is on, and those are the same in every rulebook. */
const compiled = new WeakMap<Pack, Rule>();

function ruleOf(pack: Pack, { plain, on }: RulebookState): Rule {
  const rule =
    on.find(({ id }) => id === ruleIdOf(pack)) ?? compiled.get(pack) ?? compileRule(pack, outsideOf(plain));
  compiled.set(pack, rule);
  return rule;
}

/** Most variants share their needs with many others, and are judged together. */
const judged = new WeakMap<RulebookState, Map<string, string | undefined>>();

function unmetIn(rule: Rule, state: RulebookState, coming: Rule[]): string | undefined {
  const { rulebook, catalogue } = state;
  const verdicts = judged.get(state) ?? new Map<string, string | undefined>();
  judged.set(state, verdicts);
  const key = [rule.needs, rule.fills, coming.map(({ id }) => id)].join('|');
  if (!verdicts.has(key)) {
    const on = [...new Set([...rulebook.rules, ...coming])];
    const known = [...catalogue.games, ...catalogue.rules];
    verdicts.set(key, unmetNeed(rule, on, rulebook.game, known, rulebook.capabilities));
  }
  return verdicts.get(key);
}

/** It goes by needs alone: the checker would take seconds over so many. */
function obstacleTo(rule: Rule, coming: Rule[], state: RulebookState): string | undefined {
  return (coming.length > 0 ? coming : [rule]).map((each) => unmetIn(each, state, coming)).find(Boolean);
}

function wayOf(rule: Rule, state: RulebookState, pack?: Pack): Way {
  const { id, name, text } = rule;
  const isOn = state.on.some((each) => each.id === id);
  const coming = pack ? [] : withFoundations(rule, state.catalogue.rules);
  return { id, name, text, isOn, rule, pack, obstacle: isOn ? undefined : obstacleTo(rule, coming, state) };
}

function packWay(pack: Pack, state: RulebookState): Way {
  return wayOf(ruleOf(pack, state), state, pack);
}

function stockWay(stock: Pack, state: RulebookState): Way {
  const stored = state.chosen.packs.find(({ id }) => id === stock.id);
  return { ...packWay(stored ?? stock, state), isStock: !stored || isSamePack(stored, stock) };
}

function settingWays(setting: Setting, rule: Rule, { rulebook }: RulebookState): Way[] {
  const values =
    setting.kind === 'choice'
      ? setting.options.map(({ id, name }) => ({ value: id, name }))
      : setting.kind === 'switch'
        ? [{ value: !setting.initial, name: setting.initial ? `Not so: ${setting.name}` : setting.name }]
        : [];
  const isInForce = rulebook.inForce.some(({ id }) => id === rule.id);
  return values
    .filter(({ value }) => value !== setting.initial)
    .map(({ value, name }) => ({
      ...{ id: `${setting.id}=${value}`, name, rule, sets: { setting, value } },
      text: (setting.kind === 'choice' && setting.options.find(({ id }) => id === value)?.hint) || '',
      isOn: isInForce && rulebook.setting(setting) === value
    }));
}

function rowOf(row: Pick<Row, 'id' | 'name' | 'topic'> & Partial<Row>, { chosen }: RulebookState): Row {
  const { ways = [], figures = [] } = row;
  const isChanged = ways.some(({ isOn }) => isOn) || figures.some(({ id }) => id in chosen.settings);
  return { groups: 0, words: '', ways, isChanged, ...row };
}

function settingRows(state: RulebookState): Row[] {
  const { game, inForce } = state.rulebook;
  return [game, ...(game.defaults ?? [])].flatMap((rule) =>
    (rule.settings ?? []).flatMap((setting) => {
      const { id, name } = setting;
      const ways = settingWays(setting, rule, state);
      if (ways.length === 0 && !inForce.includes(rule)) return [];
      const book =
        setting.kind === 'choice'
          ? setting.options.find((each) => each.id === setting.initial)?.name
          : undefined;
      const topic = topicOf(id) ?? topicOf(rule.id) ?? (id.startsWith('~') ? 'own' : 'book');
      return rowOf({ id, name, topic, book, ways, figures: ways.length > 0 ? [] : [setting] }, state);
    })
  );
}

function loneRow(way: Way, topic: Row['topic'], state: RulebookState, more: Partial<Row> = {}): Row {
  return rowOf({ id: way.id, name: way.name || 'Unnamed rule', topic, ways: [way], ...more }, state);
}

function builtInRows(state: RulebookState): Row[] {
  const { catalogue, rulebook } = state;
  return catalogue.rules.map((rule) => {
    const shelves = catalogue.shelves.filter(({ rules }) => rules.includes(rule));
    const groups = Number(shelves.some(({ game }) => game === rulebook.game.id));
    const words = shelves.map(({ name }) => name).join(' ');
    // A source that bears a game's name is that game by the book, and so no change to it.
    const isBook = shelves.some((shelf) => catalogue.games.some(({ name }) => name === shelf.name));
    const row = loneRow(wayOf(rule, state), topicOf(rule.id) ?? 'book', state, { groups, words });
    return isBook ? { ...row, groups: 0, isChanged: false } : row;
  });
}

/** One that was started in the editor has no topic, and is among the group's own rules. */
function templateRows(state: RulebookState): Row[] {
  return allTemplates(state.plain)
    .filter(({ id }) => !state.chosen.packs.some((pack) => pack.id === id && !pack.topic))
    .map((template) => {
      const topic = topicOf(template.id);
      const way = stockWay({ ...template, topic }, state);
      return loneRow(way, topic ?? 'own', state, { groups: 2, words: 'template' });
    });
}

function namedBy({ rules = [], settings = [], templates = [] }: Switch): string[] {
  return [...settings, ...rules, ...templates.map((id) => ruleIdOf({ id }))];
}

function kindRow(kind: Switch, lone: Row[], state: RulebookState): Row {
  const { id, name, topic, groups, words, together, variants, shortcut } = kind;
  const named = namedBy(kind).flatMap((each) => lone.find((row) => row.id === each) ?? []);
  const stored = state.chosen.packs.filter(
    (pack) =>
      [`switch.${id}.`, `${COPY}${id}.`].some((start) => pack.id.startsWith(start)) &&
      !variants.some((variant) => variant.id === pack.id)
  );
  const ways = [
    ...variants.map((variant) => stockWay(variant, state)),
    ...named.flatMap((row) => row.ways),
    ...stored.map((pack) => packWay(pack, state))
  ];
  const usual = ways.find(
    ({ pack, obstacle }) =>
      !obstacle && shortcut?.variants.some((end) => [end, `switch.${id}.${end}`].includes(pack?.id ?? ''))
  );
  const { game, rules } = state.rulebook;
  const book = [...rules, game].map((rule) => kind.book[rule.id]).find(Boolean) ?? kind.book.any;
  return rowOf(
    {
      ...{ id: `switch.${id}`, name, topic, groups, together, ways, book },
      words: [words, shortcut?.name, ...named.map((row) => `${row.name} ${row.words}`)].join(' '),
      shortcut: shortcut && usual && { name: shortcut.name, way: usual },
      figures: named.flatMap(({ figures = [] }) => figures)
    },
    state
  );
}

function readingRows(state: RulebookState): Row[] {
  const { inForce, rules, game } = state.rulebook;
  const defaults = inForce.filter((rule) => rule.text && ![core, game, ...rules].includes(rule));
  return [game, ...defaults, core].map((reading) =>
    rowOf({ id: `book.${reading.id}`, name: reading.name, topic: 'book', reading }, state)
  );
}

/** All that a rulebook's page can list, the commonest first. */
export function rowsOf(state: RulebookState): Row[] {
  const lone = [...templateRows(state), ...builtInRows(state), ...settingRows(state)];
  const named = state.switches.flatMap(namedBy);
  const rows = [
    ...listRows(state),
    ...state.switches.map((kind) => kindRow(kind, lone, state)),
    ...lone.filter(({ id }) => !named.includes(id)),
    ...readingRows(state)
  ];
  const listed = new Set(rows.flatMap(({ ways }) => ways.map(({ pack }) => pack?.id)));
  // The lists show the changes made in place, unless those are not in play.
  const isShownInPlace = (pack: Pack): boolean =>
    pack.id === OUR_CHANGES && state.rulebook.rules.some(({ id }) => id === ruleIdOf(pack));
  const own = state.chosen.packs
    .filter((pack) => !pack.game && !listed.has(pack.id) && !isShownInPlace(pack))
    .map((pack) => loneRow({ ...packWay(pack, state), isStock: isVariant(pack) }, 'own', state));
  return [...own, ...rows.sort((one, other) => other.groups - one.groups)];
}

export function offeredIn({ ways }: Row): Way[] {
  return ways.filter(({ obstacle }) => !obstacle);
}

/** Those of a row's ways that go off when this one comes on. */
export function displacedBy(way: Way | undefined, { ways, together }: Row): Way[] {
  const isExcluded = ({ sets }: Way): boolean =>
    !way || !together || (sets !== undefined && sets.setting === way.sets?.setting);
  return ways.filter((other) => other.isOn && other !== way && isExcluded(other));
}
