import { appDice } from '../dice/asking';
import { seededDie } from '../dice/random';
import { blankCharacter, request, type Rulebook, type Setting, type SettingValue } from '../engine';
import { unmetNeed } from '../engine/mixing';
import { play } from '../engine/play/run';
import { allows } from '../engine/setting';
import { checkerFor, needFault } from '../packs';
import { didYouMean } from '../packs/checks/nearest';
import { packFaults } from '../packs/checks/pack-faults';
import { SampleSheets } from '../packs/checks/sample-sheets';
import { ruleIdOf, type Pack } from '../packs/pack';
import { idFor, readPacks, type Reading, type WrittenPack } from '../packs/text/read';
import type { LineFault } from '../packs/text/tree';
import { writePacks } from '../packs/text/write';
import { games } from './games';
import { loadPlain, loadRule, loadRulebook } from './load';
import { ownGameOf } from './own-game';
import type { RulebookData } from './rulebook-data';
import { builtInRulebook, builtInRulebooks } from './sources';

/* A rulebook as YAML, for a GM at a laptop. */

export interface TextImport {
  faults: LineFault[];
  /** What the text makes, if it has no faults. Its id and revision are for whoever saves it to give. */
  data?: RulebookData;
  /** The text is house rules alone, which are added to a rulebook. */
  packs?: Pack[];
}

const MOST_FAULTS = 20;
const SAMPLE_CHARACTERS = 3;

function stored({ extends: _extends, rules: _rules, settings: _settings, ...pack }: WrittenPack): Pack {
  return pack;
}

/** A first pack that only names the rulebook is no house rule. */
function saysAnything(pack: WrittenPack): boolean {
  const { id: _id, name: _name, ...rest } = stored(pack);
  return Object.values(rest).some((value) => (Array.isArray(value) ? value.length > 0 : Boolean(value)));
}

function settingValue(setting: Setting, words: string[]): SettingValue {
  const [word = ''] = words;
  if (setting.kind === 'switch')
    return /^(yes|true|on|1)$/i.test(word) || (/^(no|false|off|0)$/i.test(word) ? false : word);
  return setting.kind === 'list'
    ? words.map(Number)
    : setting.kind === 'number'
      ? Number(word)
      : word.toLowerCase();
}

const UNKNOWN_NAME =
  /^(?:There is no (?:number|lookup) called|A modifier cannot reach) “(.*?)”|^“(.*?)” is not an? /;

/** While some parts are unread, the only sure mistake of sense is a name that none of them could bring. */
function isSure(message: string, unread: ReadonlySet<string>): boolean {
  const [, number, thing] = UNKNOWN_NAME.exec(message) ?? [];
  const words = (number ?? thing)?.split(/[^a-z\d]+/i);
  return words?.every((word) => word !== 'hp' && !unread.has(word.toLowerCase())) ?? false;
}

/** Reads one text, and gathers its faults by line. */
class Importer {
  readonly faults: LineFault[];
  /** Whether a mistake of sense has been met, sure or not. */
  hasErred = false;

  constructor(private readonly reading: Reading) {
    this.faults = reading.faults.map(({ line, message }) => ({ line, message }));
  }

  fault(message: string, holder: object, key?: string | number): void {
    const { faults, unread = new Set() } = this.reading;
    this.hasErred = true;
    if (faults.length > 0 && !isSure(message, unread)) return;
    this.faults.push({ line: this.reading.lineOf(holder, key) ?? 1, message });
  }

  /** The rulebook that the first pack names or makes, before its packs. */
  baseOf(first: WrittenPack): Pick<RulebookData, 'game' | 'rules'> | undefined {
    if (first.game && first.extends)
      return void this.fault('A pack has “game” or “extends”, not both.', first, 'extends');
    const id = first.extends ?? '';
    const base = first.game
      ? { game: ruleIdOf(first), rules: [] }
      : (builtInRulebook(id) ?? (Object.hasOwn(games, id) ? { game: id, rules: [] } : undefined));
    const known = [...builtInRulebooks.map((each) => each.id), ...Object.keys(games)];
    if (!base)
      return void this.fault(
        `There is no built-in rulebook “${id}”.${didYouMean(id, known)}`,
        first,
        'extends'
      );
    const ids = builtInRulebooks.flatMap(({ rules }) => rules);
    first.rules?.forEach(
      (rule, place, all) =>
        ids.includes(rule) ||
        this.fault(`There is no built-in house rule “${rule}”.${didYouMean(rule, ids)}`, all, place)
    );
    return { game: base.game, rules: first.rules ?? base.rules };
  }

  settingsOf({ settings = {} }: WrittenPack, { inForce, game }: Rulebook): RulebookData['settings'] {
    const all = [...inForce, ...(game.defaults ?? [])].flatMap((rule) => rule.settings ?? []);
    const values = Object.entries(settings).flatMap(([id, words]) => {
      const setting = all.find((each) => each.id === id);
      const value = setting && settingValue(setting, words);
      if (!setting)
        this.fault(
          `This rulebook has no setting “${id}”.${didYouMean(
            id,
            all.map((each) => each.id)
          )}`,
          settings,
          id
        );
      else if (!allows(setting, value))
        this.fault(`“${setting.name}” cannot be ${words.join(', ')}.`, settings, id);
      return value === undefined ? [] : [[id, value] as const];
    });
    return Object.fromEntries(values);
  }

  /** `written` are the packs of this text, among those of `data`. */
  async check(data: RulebookData, written: WrittenPack[]): Promise<Rulebook> {
    const plain = await loadPlain(data);
    const [first = {}] = written;
    const packs = (data.packs ?? []).filter(({ off }) => !off);
    const checker = checkerFor(new SampleSheets(plain), packs);
    for (const pack of written.filter((each) => packs.includes(each))) {
      const unmet = needFault(pack, checker);
      if (unmet) this.fault(unmet, pack, 'needs');
      else for (const { message, holder, key } of packFaults(pack, checker)) this.fault(message, holder, key);
    }
    for (const rule of await Promise.all(('rules' in first ? data.rules : []).map(loadRule))) {
      const unmet = unmetNeed(rule, plain.rules, plain.game);
      if (unmet) this.fault(`${rule.name}: ${unmet}`, first, 'rules');
    }
    return checker.rulebook;
  }

  /** Whatever the checks cannot foresee, such as a price that nobody can pay, shows when a character is made. */
  tryOut(rulebook: Rulebook, pack: Pack): void {
    for (let seed = 1; seed <= SAMPLE_CHARACTERS && this.faults.length === 0; seed++) {
      const making = request('create', { mode: 'quick' });
      const played = play(rulebook, blankCharacter('sample', rulebook), making, [], appDice(seededDie(seed)));
      const stage = pack.parts.find(({ kind, id }) => kind === 'procedure' && id.startsWith('create.'));
      if (played.status === 'refused')
        this.fault(`A character cannot be made: ${played.reason}`, stage ?? pack);
    }
  }
}

/**
 * A text with `game` or `extends` makes a rulebook. One with neither is added to `into`, each pack taking the place
 * of one with its id; without `into`, only its form is read.
 */
export async function readRulebookText(text: string, into?: RulebookData): Promise<TextImport> {
  const reading = readPacks(text);
  const importer = new Importer(reading);
  const result = (more: Omit<TextImport, 'faults'>): TextImport => {
    const faults = importer.faults.sort((one, other) => one.line - other.line).slice(0, MOST_FAULTS);
    return faults.length > 0 ? { faults, packs: more.packs } : { faults, ...more };
  };
  const [first, ...others] = reading.packs;
  if (!first || !reading.unread) return result({});

  const isWhole = Boolean(first.game ?? first.extends);
  for (const pack of isWhole ? others : reading.packs) {
    const key = ['game', 'extends', 'rules', 'settings'].find((each) => each in pack);
    if (key)
      importer.fault(
        `“${key}” belongs in the first pack of a text, and one that has “game” or “extends”.`,
        pack,
        key
      );
  }
  const written = isWhole && !saysAnything(first) ? others : reading.packs;
  const twin = written.find((pack, place) => written.findIndex(({ id }) => id === pack.id) !== place);
  if (twin) importer.fault(`Two packs are called “${twin.name}”. Give each a name of its own.`, twin, 'name');
  if (!isWhole && !written.some(saysAnything)) importer.fault('There are no rules here, only a name.', first);
  const base = isWhole ? importer.baseOf(first) : into;
  const packs = isWhole || reading.faults.length > 0 ? undefined : written.map(stored);
  if (!base || importer.hasErred) return result({ packs });

  const had = isWhole ? [] : (into?.packs ?? []);
  const usurper = written.find(({ id }) => had.some((pack) => pack.game && pack.id === id));
  if (usurper) {
    importer.fault(
      'The game itself has this name. Add “game:” to replace it, or choose another.',
      usurper,
      'name'
    );
    return result({ packs });
  }
  const inOrder = new Set([
    ...had.map((pack) => written.find(({ id }) => id === pack.id) ?? pack),
    ...written
  ]);
  const heading = isWhole
    ? { id: first.id, revision: 0, name: first.name, settings: {} }
    : (into as RulebookData);
  const draft = { ...heading, ...base, packs: [...inOrder] };
  const rulebook = await importer.check(draft, isWhole ? reading.packs : written);
  const settings = { ...heading.settings, ...importer.settingsOf(first, rulebook) };
  // A pack that fills a procedure takes the place of the rule that did.
  const isOn = (id: string): boolean => rulebook.rules.some((rule) => rule.id === id);
  const all = draft.packs
    .map(stored)
    .map((pack) => (pack.game || isOn(ruleIdOf(pack)) ? pack : { ...pack, off: true }));
  const data = { ...draft, rules: draft.rules.filter(isOn), settings, packs: all };
  if (importer.faults.length === 0) importer.tryOut(await loadRulebook(data), first);
  return result({ data, packs });
}

/** The built-in rulebook to name under `extends`, and the list of rules if it is not that one's own. */
function headingOf({ game, rules }: RulebookData, isOwnGame: boolean): Partial<WrittenPack> {
  if (isOwnGame) return { rules: rules.length > 0 ? rules : undefined };
  const twin = builtInRulebooks.find((each) => each.game === game && each.rules.join() === rules.join());
  const isBare = rules.length === 0 && !builtInRulebook(game);
  return twin ? { extends: twin.id } : { extends: game, rules: isBare ? undefined : rules };
}

/** A built-in game that is a pack is written out whole, for a GM to start from. */
export async function rulebookText(data: RulebookData): Promise<string> {
  const { game, rules } = await loadPlain(data);
  const own = data.packs ?? [];
  const settings = Object.entries(data.settings)
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([id, value]) => [
      id,
      [value].flat().map((each) => (each === true ? 'yes' : each === false ? 'no' : String(each)))
    ]);
  const isUntouched = builtInRulebook(data.id) && own.length + settings.length === 0;
  const whole = ownGameOf(data) ?? (isUntouched ? (game.source as Pack | undefined) : undefined);
  const namesake = own.slice(0, 1).find((pack) => pack.name === data.name && !pack.off && saysAnything(pack));
  const opening = whole ?? namesake;
  const first: WrittenPack = {
    ...(opening ?? { id: idFor(data.name), parts: [] }),
    ...headingOf(data, whole !== undefined),
    name: data.name,
    settings: settings.length > 0 ? Object.fromEntries(settings) : undefined
  };
  // What it builds on keeps its own credit, which an import finds again.
  const credits = [...(whole ? [] : [game]), ...rules].flatMap(({ credit }) => credit ?? []);
  return writePacks([first, ...own.filter((pack) => pack !== opening)], [...new Set(credits)].join('\n\n'));
}
