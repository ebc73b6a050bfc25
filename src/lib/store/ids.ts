const LETTERS = '0123456789abcdefghijklmnopqrstuv';

/** A random id of five bits a letter. Ids are short because they travel in QR codes. */
export function newId(length = 10): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => LETTERS[byte % LETTERS.length]).join('');
}

/** An id that starts with the minute of its making, so that such ids sort by age. */
export function newDatedId(at = Date.now(), random = newId(4)): string {
  const minute = Math.floor(at / 60_000);
  return minute.toString(36).padStart(5, '0') + random;
}
