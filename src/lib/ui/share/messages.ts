export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const LIST = new Intl.ListFormat('en-GB');

/** "Hild, Osric and Pell" */
export function namesOf(named: readonly { name: string }[]): string {
  return LIST.format(named.map(({ name }) => name));
}
