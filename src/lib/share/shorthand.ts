/**
 * Deflate pays in full for the first use of every word, and the platform's takes no dictionary. So the phrases
 * that most codes contain are first cut to one character each: a control character, which JSON never holds bare.
 *
 * Each list is part of its frame version, and of every checksum. Changing one needs a new version.
 */
const VERSION_1 = [
  '{"format":1,"characters":[[{"id":"',
  '","rulebook":{"id":"',
  '","revision":',
  '},"scores":{"str":',
  ',"dex":',
  ',"con":',
  ',"int":',
  ',"wis":',
  ',"cha":',
  '},"levels":[{"class":"',
  '","die":',
  ',"roll":',
  ',"bonus":',
  '}],"xp":',
  ',"skills":{"',
  ',"pools":{"',
  ',"effects":[{"id":',
  ',"rule":"',
  '","condition":"',
  '","data":{"',
  ',"items":[{"name":"',
  '"},{"name":"',
  '","ware":"',
  '","id":',
  ',"count":1,"place":"pack',
  ',"count":',
  ',"place":"',
  '"}],"coins":{"',
  ',"clock":',
  ',"nextId":',
  ',"race":"',
  ',"name":"'
];

const VERSION_2 = [
  '{"format":2,"characters":[[{"id":"',
  '","rulebook":{"id":"',
  '","revision":',
  '},"base":{"str":',
  ',"dex":',
  ',"con":',
  ',"int":',
  ',"wis":',
  ',"cha":',
  ',"points.',
  '},"choices":{"race":["',
  '},"levels":[{"class":"',
  '","die":',
  ',"roll":',
  ',"at":{"con.mod":',
  '},"gains":{},"choices":{}}',
  '],"xp":',
  ',"pools":{"',
  ',"effects":[{"id":',
  ',"rule":"',
  '","condition":"',
  '","data":{"',
  ',"items":[{"name":"',
  '"},{"name":"',
  '","ware":"',
  '","id":',
  ',"count":1,"place":"pack',
  ',"count":1,"place":"',
  '"}],"coins":{"',
  ',"clock":',
  ',"nextId":',
  ',"name":"'
];

const SHORTHANDS = [VERSION_1, VERSION_2];

/** The version that is written. Every earlier one is read. */
export const FRAME_VERSION = SHORTHANDS.length;

export function phrasesOf(version: number): string[] {
  return SHORTHANDS[version - 1] ?? [];
}

export function shorten(json: string): string {
  return phrasesOf(FRAME_VERSION).reduce(
    (text, phrase, code) => text.replaceAll(phrase, String.fromCharCode(code)),
    json
  );
}

/** Gives nothing as soon as the text would pass `limit` characters. */
export function lengthen(short: string, limit: number, version = FRAME_VERSION): string | undefined {
  const phrases = phrasesOf(version);
  let json = '';
  for (const character of short) {
    json += phrases[character.charCodeAt(0)] ?? character;
    if (json.length > limit) return undefined;
  }
  return json;
}
