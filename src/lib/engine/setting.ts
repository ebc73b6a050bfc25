import * as v from 'valibot';
import type { Option } from '../dice/questions';
import { Amount, Id, listOf } from './values';

/** A number that Tankard had to supply, which each group can change. Ids start with the rule's id. */

interface Named {
  id: string;
  name: string;
}

export interface NumberSetting extends Named {
  kind: 'number';
  initial: number;
  min: number;
  max: number;
}

export interface SwitchSetting extends Named {
  kind: 'switch';
  initial: boolean;
}

export interface ChoiceSetting extends Named {
  kind: 'choice';
  initial: string;
  options: Option[];
}

/** A few whole numbers, such as the levels at which something happens. */
export interface ListSetting extends Named {
  kind: 'list';
  initial: number[];
  min: number;
  max: number;
}

export type Setting = NumberSetting | SwitchSetting | ChoiceSetting | ListSetting;

export const SettingValueSchema = v.union([Amount, v.boolean(), Id, listOf(Amount)]);
export type SettingValue = v.InferOutput<typeof SettingValueSchema>;

export type Settings = <S extends Setting>(setting: S) => S['initial'];

export function allows(setting: Setting, value: SettingValue | undefined): boolean {
  const within = (each: unknown, { min, max }: NumberSetting | ListSetting): boolean =>
    typeof each === 'number' && Number.isInteger(each) && each >= min && each <= max;
  switch (setting.kind) {
    case 'number':
      return within(value, setting);
    case 'list':
      return Array.isArray(value) && value.every((each) => within(each, setting));
    case 'switch':
      return typeof value === 'boolean';
    case 'choice':
      return setting.options.some((option) => option.id === value);
  }
}

export function settingsFrom(values: Record<string, SettingValue>): Settings {
  return <S extends Setting>(setting: S) =>
    (allows(setting, values[setting.id]) ? values[setting.id] : setting.initial) as S['initial'];
}
