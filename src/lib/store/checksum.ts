/** FNV-1a over a value's JSON. It catches accidents, and unlike `crypto.subtle` it works without HTTPS. */
export function checksumOf(value: unknown): string {
  const json = JSON.stringify(value);
  let hash = 0x811c9dc5;
  for (let index = 0; index < json.length; index++)
    hash = Math.imul(hash ^ json.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}
