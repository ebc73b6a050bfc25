/** The id of the rule that tells a player of broken packs. It stands alone, so that a built-in rulebook opens without them. */
export const SET_ASIDE = '~set-aside';
