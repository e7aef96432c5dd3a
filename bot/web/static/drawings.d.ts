/** The bot writes drawings.js from bot/art, which a chat's pictures also use. */

export type Part = [name: string, x: number, y: number, size: number, colour: string];

/** Each shape is the attributes of a `path` or, with no `d`, of a `circle`. */
export const DRAWINGS: Record<string, Record<string, string | number>[]>;
/** By "RANK:SUIT". */
export const FACES: Record<string, Part[]>;
export const RANK_COLOURS: Record<string, string>;
