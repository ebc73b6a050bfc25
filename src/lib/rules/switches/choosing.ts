import type { Rule, Rulebook, Setting, SettingValue } from '../../engine';
import { switching, withFoundations } from '../../engine/mixing';
import { areRivals } from '../../engine/procedures';
import { ruleIdOf, type Pack } from '../../packs/pack';
import { freeId } from '../../packs/writing/new-parts';
import type { Catalogue } from '../catalogue';
import { canonical } from '../differences';
import type { RulebookData } from '../rulebook-data';
import { isVariant, type Switch } from '.';

/** What a group has chosen. */
export type Chosen = Pick<RulebookData, 'rules' | 'settings'> & { packs: Pack[] };

/** A rulebook as its page sees it. */
export interface RulebookState {
  chosen: Chosen;
  catalogue: Catalogue;
  switches: Switch[];
  /** Without the group's packs, and with them. */
  plain: Rulebook;
  rulebook: Rulebook;
  /** The house rules that are switched on, whether or not they can be played. */
  on: Rule[];
}

/** One way to leave the book: a variant, a template, a built-in or own rule, or a value of a game's setting. */
export interface Way {
  id: string;
  name: string;
  text: string;
  isOn: boolean;
  /** For a setting, the rule that it belongs to. */
  rule: Rule;
  pack?: Pack;
  /** The pack is as Tankard ships it, so nothing is lost when it goes. */
  isStock?: boolean;
  sets?: { setting: Setting; value: SettingValue };
  /** Why it cannot be played in this rulebook. */
  obstacle?: string;
}

/** A copy stays among the variants of its kind, so that choosing another switches it off. */
export const COPY = 'copy.';

function without(settings: Chosen['settings'], isGone: (id: string) => boolean): Chosen['settings'] {
  return Object.fromEntries(Object.entries(settings).filter(([id]) => !isGone(id)));
}

function rulesAfter(way: Way | undefined, leaving: Way[], state: RulebookState): Rule[] {
  const { catalogue, rulebook } = state;
  const flipped = (on: Rule[], rule: Rule): Rule[] => switching(rule, on, catalogue.rules, rulebook.game).on;
  const isAmong = (on: Rule[], { id }: Rule): boolean => on.some((rule) => rule.id === id);
  // A rule that could not be played before either is none of this choice's doing.
  const idle = state.on.filter((rule) => !isAmong(rulebook.rules, rule));
  const gone = [
    ...leaving.flatMap(({ sets, rule }) => (sets ? [] : rule)),
    ...(way?.sets ? state.on.filter((rule) => areRivals(rule, way.rule)) : [])
  ];
  const left = gone.reduce((on, rule) => (isAmong(on, rule) ? flipped(on, rule) : on), state.on);
  const after = way && !way.sets ? flipped(left, way.rule) : left;
  const isKept = (rule: Rule): boolean =>
    !isAmong([...gone, ...after], rule) && !after.some((other) => areRivals(rule, other));
  return [...after, ...idle.filter(isKept)];
}

/** Switches `way` on, and those `leaving` off, with whatever has to come or go with them. */
export function choose(way: Way | undefined, leaving: Way[], state: RulebookState): Chosen {
  const { chosen, catalogue } = state;
  const ids = rulesAfter(way, leaving, state).map(({ id }) => id);
  const isOn = (pack: Pack): boolean => pack.game !== undefined || ids.includes(ruleIdOf(pack));
  const isStock = (pack: Pack): boolean =>
    isVariant(pack) || leaving.some((each) => each.isStock && each.pack?.id === pack.id);
  const added = way?.pack && !chosen.packs.some(({ id }) => id === way.pack?.id) ? [way.pack] : [];
  const all = [...chosen.packs, ...added];
  const dropped = all.filter((pack) => !isOn(pack) && isStock(pack));
  const settings = without(
    chosen.settings,
    (id) =>
      dropped.some((pack) => id.startsWith(`${ruleIdOf(pack)}.`)) ||
      leaving.some(({ sets }) => sets?.setting.id === id)
  );
  return {
    rules: ids.filter((id) => catalogue.rules.some((rule) => rule.id === id)),
    settings: way?.sets ? { ...settings, [way.sets.setting.id]: way.sets.value } : settings,
    packs: all
      .filter((pack) => !dropped.includes(pack))
      .map(({ off: _, ...pack }) => (isOn(pack) ? pack : { ...pack, off: true }))
  };
}

/** The other rules that a tap on this way would switch on and off. Most touch none, and that is seen cheaply. */
export function sideEffects(
  way: Way,
  leaving: Way[],
  state: RulebookState
): Record<'brings' | 'drops', Rule[]> {
  const own = [way, ...leaving].map(({ rule }) => rule.id);
  const others = state.on.filter(({ id }) => !own.includes(id));
  const isTouched = (rule: Rule): boolean =>
    areRivals(rule, way.rule) || own.some((id) => rule.needs?.some((need) => need.includes(id)));
  if (!others.some(isTouched) && withFoundations(way.rule, state.catalogue.rules).length === 1)
    return { brings: [], drops: [] };
  const after = way.isOn ? rulesAfter(undefined, [way], state) : rulesAfter(way, leaving, state);
  return {
    brings: after.filter((rule) => !own.includes(rule.id) && !others.includes(rule)),
    drops: others.filter((rule) => !after.includes(rule))
  };
}

/** Puts a copy in the place of a variant that is on, with its settings as they stand. */
export function withCopy(chosen: Chosen, variant: Pack, name: string): { chosen: Chosen; id: string } {
  const stem = `${COPY}${variant.id.split('.')[1]}.`;
  const id = stem + freeId(variant.name, (end) => chosen.packs.some((pack) => pack.id === stem + end));
  const [from, to] = [`${ruleIdOf(variant)}.`, `${ruleIdOf({ id })}.`];
  const settings = Object.entries(chosen.settings).map(([key, value]) => [key.replace(from, to), value]);
  const packs = chosen.packs.map((pack) => (pack.id === variant.id ? { ...pack, id, name } : pack));
  return { id, chosen: { ...chosen, settings: Object.fromEntries(settings), packs } };
}

export function isSamePack(one: Pack, other: Pack): boolean {
  return canonical({ ...one, off: false }) === canonical({ ...other, off: false });
}
