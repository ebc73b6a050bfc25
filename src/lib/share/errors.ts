export type Fault = 'foreign' | 'damaged' | 'oversized' | 'newer';

/** Why a code cannot be read or made. The message is written for the player. */
export class CodeError extends Error {
  constructor(
    readonly fault: Fault,
    message: string
  ) {
    super(message);
  }
}

export function foreign(): CodeError {
  return new CodeError('foreign', 'That is not a Tankard code.');
}

export function damaged(): CodeError {
  return new CodeError('damaged', 'That code is damaged or cut short. Ask for it again.');
}

export function newer(): CodeError {
  return new CodeError('newer', 'That code was made by a newer Tankard. Update this one, then try again.');
}

export function oversized(limit: string): CodeError {
  return new CodeError('oversized', `That is too large: ${limit}.`);
}
