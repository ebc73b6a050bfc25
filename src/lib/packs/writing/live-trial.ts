import { offhandReply } from '../../dice/questions';
import { seededDie } from '../../dice/random';
import { blankCharacter, listOfSpells, offered, type JournalLine } from '../../engine';
import { play } from '../../engine/play/run';
import { changesBetween } from '../../engine/sheet/changes';
import { Sheet } from '../../engine/sheet/sheet';
import type { Part } from '../parts/kind';
import { recast } from './sample';
import { trialsOf } from './trials';

export interface Tried {
  sheet: Sheet;
  lines: JournalLine[];
  changes: string[];
}

const CASTER_LEVEL = 3;

/** The sample as each class that casts, knowing a spell. */
function* casters({ character, rulebook }: Sheet): Generator<Sheet> {
  for (const { id } of offered(rulebook.classes).filter(({ casting }) => casting)) {
    const sheet = new Sheet(rulebook, recast(character, rulebook, { class: id, level: CASTER_LEVEL }));
    const spells = sheet.casters.flatMap((caster) => listOfSpells(caster, sheet).slice(0, 1));
    yield sheet.with({ spells: spells.map((spell) => spell.id) });
  }
}

function triedOn(sheet: Sheet, part: Part, seed: number): Tried | undefined {
  const { rulebook, character } = sheet;
  const trial = trialsOf(part, sheet, {}).at(0);
  if (!trial) return undefined;
  const roll = seededDie(seed);
  const isNew = trial.request.move === 'create';
  const start = isNew ? blankCharacter(character.id, rulebook) : character;
  const die = (sides: number): number => (sides === 20 && trial.face) || roll(sides);
  const played = play(rulebook, start, trial.request, [], (question) => offhandReply(question, die));
  if (played.status !== 'done') return undefined;
  const after = new Sheet(rulebook, played.character);
  return {
    sheet: isNew ? after : sheet,
    lines: played.entry.lines,
    changes: isNew ? [] : changesBetween(sheet, after)
  };
}

/** Sets off the rule's newest move, or else another part, on the sample or on a caster if only a caster can. */
export function liveTrial(parts: readonly Part[], sample: Sheet, seed: number): Tried | undefined {
  const moves = parts.filter(({ kind }) => kind === 'move' || kind === 'procedure');
  for (const part of [...moves.toReversed(), ...parts.filter((each) => !moves.includes(each))]) {
    const tried = triedOn(sample, part, seed);
    if (tried) return tried;
    for (const caster of /cast|spell/.test(String(part.when ?? part.id)) ? casters(sample) : []) {
      const cast = triedOn(caster, part, seed);
      if (cast) return cast;
    }
  }
  return undefined;
}
