/* It imports nothing, so that every screen that takes a file can ask without loading the reader. */

const PACK_LINE =
  /^(extends: [\w-]+ *$|game: *(\{|$)|(remove|order): *\[|(change )?[a-z]+ [a-z][\w.-]*: *[{[]|(procedure|move|condition|counter) [a-z][\w.-]*: *$)/m;

export const RULES_AS_TEXT = 'That is a rulebook as text. Open Rules, and choose “Import a rulebook”.';

/** Whether a text that was given somewhere else is most likely a game or a house rule. */
export function looksLikePack(text: string): boolean {
  return PACK_LINE.test(text.slice(0, 10_000));
}
