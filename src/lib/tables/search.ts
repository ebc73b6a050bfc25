/** Letters that Unicode does not take apart into a plain letter and an accent. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
  ς: 'σ'
};
const SPECIAL_LETTERS = new RegExp(`[${Object.keys(PLAIN_LETTERS).join('')}]`, 'g');

/** Text as it is searched: without case, accents or quotes, and with dashes as spaces. */
export function fold(text: string): string {
  return text
    .replace(/['"`´‘’‚‛“”„‟′″ʼ«»]/g, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{Mn}\p{Cf}]/gu, '')
    .replace(SPECIAL_LETTERS, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(/[\p{Pd}−]/gu, ' ');
}

export function wordsOf(query: string): string[] {
  return fold(query).split(/\s+/).filter(Boolean);
}

export function holdsAll(folded: string, words: string[]): boolean {
  return words.every((word) => folded.includes(word));
}

interface Searchable {
  name: string;
  /** Words that narrow a search, such as the rulebook's name. */
  context: string;
  lines: string[];
}

export interface Hit<Item> {
  item: Item;
  /** The line that matched, unless the name did. */
  line?: string;
}

/** Folds the items once, and returns a search over them: matches by name first, then by line. */
export function searchIn<Item>(
  items: Item[],
  read: (item: Item) => Searchable
): (query: string) => Hit<Item>[] {
  const index = items.map((item) => {
    const { name, context, lines } = read(item);
    return { item, lines, name: fold(name), context: fold(context), folded: lines.map(fold) };
  });

  return (query) => {
    const words = wordsOf(query);
    const ranked: (Hit<Item> & { rank: number })[] = [];
    for (const { item, name, context, lines, folded } of index) {
      const wanted = words.filter((word) => !name.includes(word) && !context.includes(word));
      if (holdsAll(name, words)) {
        ranked.push({ item, rank: name.startsWith(words.join(' ')) ? 0 : 1 });
      } else if (wanted.length === 0) {
        ranked.push({ item, rank: 2 });
      } else {
        const line = lines[folded.findIndex((text) => holdsAll(text, wanted))];
        if (line !== undefined) ranked.push({ item, line, rank: 3 });
      }
    }
    return ranked.sort((a, b) => a.rank - b.rank);
  };
}

const EXCERPT_LENGTH = 90;

/** A short piece of a line, starting a little before the first word that the query found. */
export function excerpt(line: string, query: string): string {
  const words = wordsOf(query);
  const parts = line.split(' ');
  const found = parts.findIndex((part) => words.some((word) => fold(part).includes(word)));
  const piece = found > 6 ? `…${parts.slice(found - 4).join(' ')}` : line;
  return piece.length > EXCERPT_LENGTH ? `${piece.slice(0, EXCERPT_LENGTH).trim()}…` : piece;
}
