const LETTERS = '0123456789abcdefghijklmnopqrstuv';

/** A random id of five bits a letter. Ids are short because they travel in QR codes. */
export function newId(length = 10): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => LETTERS[byte % LETTERS.length]).join('');
}
