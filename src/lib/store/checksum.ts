/** 32-bit FNV-1a. It catches accidents, and unlike `crypto.subtle` it works without HTTPS. */
export function fnv1a(length: number, unitAt: (index: number) => number): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < length; index++) hash = Math.imul(hash ^ unitAt(index), 0x01000193);
  return hash >>> 0;
}

/** Of a value's JSON, in hexadecimal. */
export function checksumOf(value: unknown): string {
  const json = JSON.stringify(value);
  const hash = fnv1a(json.length, (index) => json.charCodeAt(index));
  return hash.toString(16).padStart(8, '0');
}
