const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}|[#*\d]\ufe0f?\u20e3/gu;
/** What joins, tints or parts emoji. */
const BETWEEN_EMOJI = /^(?:\s|\u200d|\ufe0f|\p{Emoji_Modifier}|[\u{e0020}-\u{e007f}])*$/u;

/** A clue of emoji alone is a picture. @param {string} clue */
export const isPicture = (clue) => clue.trim() !== "" && BETWEEN_EMOJI.test(clue.replace(EMOJI, ""));
