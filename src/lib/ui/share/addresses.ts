import { address } from '../kit/address';

/** The app's own address in full, for another phone. */
export function appAddress(): string {
  return new URL(address(''), location.href).href;
}
