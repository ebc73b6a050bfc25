/**
 * Deflate pays in full for the first use of every word, and the platform's takes no dictionary. So the phrases
 * that most codes contain are first cut to one character each: a control character, which JSON never holds bare.
 *
 * The list is part of frame version 1, and of every checksum. Changing it needs a new version.
 */
export const PHRASES = [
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

export function shorten(json: string): string {
  return PHRASES.reduce((text, phrase, code) => text.replaceAll(phrase, String.fromCharCode(code)), json);
}

/** Gives nothing as soon as the text would pass `limit` characters. */
export function lengthen(short: string, limit: number): string | undefined {
  let json = '';
  for (const character of short) {
    json += PHRASES[character.charCodeAt(0)] ?? character;
    if (json.length > limit) return undefined;
  }
  return json;
}
