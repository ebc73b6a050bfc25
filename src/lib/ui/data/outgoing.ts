/** A file that is ready to leave the phone. */
export interface Outgoing {
  title: string;
  name: string;
  text: string;
  onsent?: () => unknown;
}
