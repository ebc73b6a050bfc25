import {
  blankCharacter,
  type Character,
  type CharacterClass,
  type Level,
  type Rulebook,
  type Stat
} from '../../engine';
import { skillOrSave } from '../../engine/sheet/numbers';
import { Sheet } from '../../engine/sheet/sheet';

/** Notes every number that is read while one is worked out. */
class TracingSheet extends Sheet {
  readonly read = new Map<string, Stat>();

  override stat(id: string, tags?: readonly string[]): Stat | undefined {
    const stat = super.stat(id, tags);
    if (stat) this.read.set(stat.id, stat);
    return stat;
  }
}

function average(rulebook: Rulebook, held: CharacterClass | undefined, race: string | undefined): Character {
  const level: Level = { class: held?.id, die: held?.hitDie, roll: 1, at: {}, gains: {}, choices: {} };
  const hasOne = rulebook.game.isPack === true && (held !== undefined || rulebook.capabilities.has('levels'));
  const levels = Array<Level>(held?.xp.length || Number(hasOne)).fill(level);
  const base = Object.fromEntries(rulebook.scores.map(({ id }) => [id, 10]));
  return { ...blankCharacter('sample', rulebook), base, levels, choices: race ? { race: [race] } : {} };
}

/** A profession has no levels to bring its features, so it stands in the place of a race. */
function withProfession(rulebook: Rulebook, held: CharacterClass): Sheet {
  return new Sheet({ ...rulebook, races: new Map([[held.id, held]]) }, average(rulebook, undefined, held.id));
}

/** Finds out which numbers a rulebook has, from an average character of each class, at its top level, and race. */
export class SampleSheets {
  readonly sheets: [Sheet, ...Sheet[]];
  private readonly fullIds = new Map<string, string>();

  /**
   * With `plain`, the samples of the same rulebook without its packs, only the `own` classes and races get new
   * sheets. The editor makes samples at every keystroke, and a game may have dozens of classes.
   */
  constructor(
    readonly rulebook: Rulebook,
    plain?: SampleSheets,
    own: string[] = []
  ) {
    const [first] = rulebook.classes.values();
    const caster = [...rulebook.classes.values()].find(({ casting }) => casting);
    const isWanted = ({ id }: { id: string }): boolean => !plain || own.includes(id) || id === caster?.id;
    const sheet = (held?: CharacterClass, race?: string): Sheet =>
      new Sheet(rulebook, average(rulebook, held, race));
    this.sheets = [
      sheet(first),
      ...[...rulebook.classes.values()]
        .filter(isWanted)
        .map((held) =>
          held.xp.length > 0 || rulebook.game.isPack ? sheet(held) : withProfession(rulebook, held)
        ),
      ...[...rulebook.races.values()].filter(isWanted).map(({ id }) => sheet(first, id)),
      ...(plain?.sheets ?? [])
    ];
  }

  /** Between them, these two have every number that does not belong to one class alone. */
  get usual(): Sheet[] {
    const caster = this.sheets.find(({ classes }) => classes[0]?.class.casting);
    return [this.sheets[0], ...(caster ? [caster] : [])];
  }

  /** The first sheet that has this number or pool. */
  holder(id: string): Sheet | undefined {
    return this.sheets.find((sheet) => sheet.find(id) !== undefined);
  }

  /** A skill or a save may go by its bare id, where that means nothing else. */
  fullId(id: string): string {
    const meant = (): string | undefined =>
      skillOrSave(id, (each) => this.sheets.some((sheet) => sheet.defines(each)));
    const full = this.fullIds.get(id) ?? (this.holder(id) ? id : (meant() ?? id));
    this.fullIds.set(id, full);
    return full;
  }

  nameOf(named: string): string | undefined {
    const id = this.fullId(named);
    const sheet = this.holder(id);
    return (sheet?.pool(id) ?? sheet?.stat(id))?.name;
  }

  /** The number itself, and all that go into it. */
  inputsOf(named: string): Stat[] {
    const id = this.fullId(named);
    const { rulebook, character } = this.holder(id) ?? this.sheets[0];
    const sheet = new TracingSheet(rulebook, character);
    sheet.find(id);
    return [...sheet.read.values()];
  }
}
