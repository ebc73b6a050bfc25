/* A house rule of format 1 as a pack: its tests become formulas or steps, and its nested fields are flattened. */

type Data = Record<string, unknown>;

interface Test extends Data {
  is: string;
}

const PROCEDURES: Data = { dying: 'dying', criticals: 'critical', casting: 'cast', growth: 'advance' };
/** In format 1 a part of these kinds took the place of any built-in one with its id. */
const REPLACING = ['table', 'reference', 'item', 'spell', 'skill', 'race', 'class'];

function named(prefix: string, id: unknown): string {
  return id ? `${prefix}.${String(id).replaceAll('-', '_')}` : '';
}

function formulaOf({ is, left, sign, right, condition, item, id }: Test): string {
  const [, role] = /^in-use:(.*)/.exec(String(item)) ?? [];
  switch (is) {
    case 'compare':
      // An exploding die before an equals sign would read as "!=".
      return `${String(left).trim().replace(/^.*!$/, '($&)')} ${sign} ${String(right).trim()}`;
    case 'has':
      return named('has', condition);
    case 'lacks':
      return `not ${named('has', condition)}`;
    case 'carries':
      return role ? `${role}.count` : named('carried', item);
    default:
      return named(is, id);
  }
}

function stepsOf(steps: unknown): Data[] {
  return (steps as Data[]).flatMap((step): Data[] => {
    if (step.do === 'use-item') return [{ ...step, do: 'use-up' }];
    if (step.do === 'give-item') return [{ do: 'give', thing: step.item }];
    if (step.do !== 'if') return [step];
    const test = step.test as Test;
    const branch = { do: 'if', test: 'passed', yes: stepsOf(step.yes), no: stepsOf(step.no) };
    if (test.is === 'roll')
      return [{ do: 'test', number: test.stat, bonus: test.bonus, against: test.dc }, branch];
    return test.is === 'asked'
      ? [{ do: 'confirm', text: test.question }, branch]
      : [{ ...branch, test: formulaOf(test) }];
  });
}

function flatDice({ dice, ...rest }: Data): Data {
  const { formula, of } = (dice ?? {}) as Data;
  return { ...rest, dice: formula, of };
}

/** Every game of format 1 counts prices in copper. */
function flatItem({ weapon, armour, light, price, ...item }: Data): Data {
  const { twoHanded, ...arm } = (weapon ?? {}) as Data;
  const [suit, lamp] = [armour as Data | undefined, light as Data | undefined];
  return {
    ...{ ...item, ...arm, price: `${price} cp`, hands: twoHanded ? 2 : undefined },
    ...{ armour: suit?.bonus, worn: suit?.kind, light: lamp && Number(lamp.seconds) / 60, fuel: lamp?.fuel }
  };
}

function fieldsOf(part: Data): Data {
  switch (part.kind) {
    case 'counter':
      return { ...part, meter: part.meter ? 'magic' : undefined };
    case 'number': {
      const [, sides, kind] = /^d(\d+)-(\w+)$/.exec(String(part.rolled)) ?? [];
      return { ...part, roll: kind && { kind, sides: Number(sides) } };
    }
    case 'condition':
      return {
        ...part,
        every: part.every && { amount: '1', unit: part.every },
        ending: stepsOf(part.ending)
      };
    case 'table':
      return {
        ...part,
        rows: (part.rows as Data[]).map((row) => (row.steps ? { ...row, steps: stepsOf(row.steps) } : row))
      };
    case 'item':
      return flatItem(part);
    case 'spell':
      return { ...flatDice(part), reverse: part.reverse && flatDice(part.reverse as Data) };
    default:
      return part;
  }
}

function partOf({ only, steps, ...part }: Data): Data {
  return {
    ...fieldsOf(part),
    if: only && formulaOf(only as Test),
    steps: steps && stepsOf(steps),
    replaces: REPLACING.includes(String(part.kind)) || undefined
  };
}

export function packOf({ slot, parts, ...rule }: Data): Data {
  return { ...rule, fills: slot && [PROCEDURES[String(slot)]], parts: (parts as Data[]).map(partOf) };
}
