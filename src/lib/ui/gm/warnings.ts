import { hasDiverged } from '$lib/party/members';
import type { Seat } from '$lib/party/parties';
import { lacksRulebook } from '$lib/share/restoring';
import type { Party } from '$lib/store/kinds/party';

interface Warning {
  label: string;
  text: string;
}

function aboutRules({ member, sheet, rules }: Seat): Warning | undefined {
  const { name, rulebook } = member.character;
  if (!sheet) return { label: 'Rulebook missing', text: lacksRulebook(name) };
  const borrowed =
    sheet.rulebook.id === rulebook.id ? '' : ` These numbers follow revision ${sheet.rulebook.revision}.`;
  const plays = `${name} plays revision ${rulebook.revision}`;
  switch (rules) {
    case 'same':
      return undefined;
    case 'older':
      return {
        label: `Older rules: revision ${rulebook.revision}`,
        text: `Send your latest revision from the Rules tab, then scan ${name} again.${borrowed}`
      };
    case 'newer':
      return {
        label: `Newer rules: revision ${rulebook.revision}`,
        text: `${plays}, which you lack.${borrowed}`
      };
    case 'rival':
      return { label: 'Other edit of the rules', text: `${plays} as edited on another phone.${borrowed}` };
    case 'unrelated':
      return { label: `Plays ${sheet.rulebook.name}`, text: 'That is not the party’s rulebook.' };
  }
}

/** What the GM should know before trusting a member's numbers. */
export function warningsAbout(party: Party, seat: Seat): Warning[] {
  const diverged = {
    label: 'Diverged copy',
    text: 'This character has been played on two phones. Remove the copy that the table has left behind.'
  };
  return [aboutRules(seat), hasDiverged(party, seat.member) ? diverged : undefined].filter(
    (each) => each !== undefined
  );
}
