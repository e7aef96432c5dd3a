// What the server sends: bot/web/protocol.py, bot/web/state and bot/present.
// A field at its default is left out.

export type Card = [rank: string, suit: string];
export type Grab = "corks" | "spoons" | "counters" | "hands" | "cards";
export type Pack = "latin" | "french";

export interface PageWords {
  language: string;
  languages: Record<string, string>;
  labels: Record<string, string>;
  cards: Record<string, [rank: string, name: string]>;
}

export type SetOf = { alike: "rank" | "suit"; size: number };

export interface Offer {
  game: string;
  title: string;
  gist: string[];
  pack: Pack;
  set_of: SetOf;
  grab: Grab;
  count: string;
  outline: string[];
  rules: string[];
  lengths: { label: string; options: string }[];
}

export interface Front {
  screen: "front";
  language: string;
  games: Offer[];
  usual: string;
}

export interface Notice {
  screen: "notice";
  language: string;
  text: string;
}

export interface Seat {
  name: string;
  number?: number;
  computer?: boolean;
  host?: boolean;
  you?: boolean;
  status?: "expected" | "away" | "out" | "left";
  score?: string;
}

export interface You {
  host: boolean;
  guest: boolean;
}

export interface Choice {
  name: string;
  label: string;
  send: string;
  help?: string;
  chosen?: boolean;
}

export interface Summary {
  game: string;
  title: string;
  gist: string[];
  terms: string[];
  pack: Pack;
  set_of: SetOf;
  grab: Grab;
  count: string;
  missing: number;
  full: boolean;
  problem: string;
}

export interface Invite {
  link: string;
  code: string;
  qr: string[];
}

export interface Lobby {
  screen: "lobby";
  language: string;
  table: string;
  role: "player" | "waiting" | "watcher" | "visitor";
  you: You | null;
  summary: Summary;
  seats: Seat[];
  start: string;
  locked: boolean;
  games: Choice[];
  options: Choice[];
  invite: Invite | null;
  watch: string;
}

export interface Hand {
  cards: Card[];
  prompt: string;
  new?: Card;
  pick?: Card;
  has_set?: boolean;
  may_pick?: boolean;
  spare?: Card[];
  must_keep?: Card;
  bluffed?: boolean;
  advice?: string;
}

export interface Clock {
  left: number;
  length: number;
}

export interface Cry {
  number: number;
  by: number | null;
  word: string;
  caption: string;
  feint?: boolean;
  racing?: boolean;
  choices?: string[];
  own_bluff?: boolean;
}

export interface Wait {
  why: string;
  rule: string;
  sets: [player: number, cards: Card[]][];
}

export interface Lane {
  player: number;
  ms: number | null;
  figure: string;
  stand_in?: boolean;
}

export interface Outcome {
  hand: number;
  verdict: string;
  reason: "slowest" | "false_slap" | "false_start" | "fooled" | "redeal";
  loser: number | null;
  why: string;
  caller: number | null;
  called: string;
  cards: Card[];
  lanes: Lane[];
  penalty: string[];
  drew?: Card;
  removed?: Card[];
  letters?: string;
  effect?: "parfum" | "flush";
  splash?: boolean;
  out?: boolean;
}

export interface Row {
  player: number;
  place: number;
  figure: string;
  loser: boolean;
}

export interface Ending {
  why: string;
  verdict: string;
  rows: Row[];
  remarks: string[];
}

export interface Play {
  screen: "game";
  language: string;
  table: string;
  title: string;
  heading: string;
  phase: "gathering" | "passing" | "wait" | "cry" | "result" | "over";
  hand: number;
  pass_number: number;
  seats: Seat[];
  ring: number[];
  to: "left" | "right";
  grab: Grab;
  waiting: number[];
  slapped: number[];
  notes: string[];
  you?: You;
  own?: Hand;
  alone?: boolean;
  paused?: boolean;
  turns?: boolean;
  count?: boolean;
  silent?: boolean;
  bluffs?: boolean;
  letters?: string;
  to_draw?: number;
  clock?: Clock;
  cry?: Cry;
  wait?: Wait;
  result?: Outcome;
  ending?: Ending;
  watch?: string;
}

export interface ShownPerson {
  name: string;
  number: number;
  seat?: number;
  host?: boolean;
  you?: boolean;
  away?: boolean;
  doing: "here" | "ready" | "playing" | "in-line" | "sitting-out";
  points?: string;
}

export interface PartyState {
  stage: "lobby" | "game" | "over";
  people: ShownPerson[];
  games: number;
  note?: string;
  visitor?: boolean;
  guest?: boolean;
  hosting?: boolean;
  coming?: number;
  closed?: boolean;
  invite_on_screens?: boolean;
  invite?: Invite;
  short_code?: string;
  watch?: string;
}

export interface NightScreen {
  screen: "night";
  language: string;
}

export interface NightRow {
  name: string;
  number: number;
  mark?: string;
  figure?: string;
  you?: boolean;
  host?: boolean;
}

export interface NightState {
  stage: "sign-up" | "round" | "over";
  round: number;
  title: string;
  role: Lobby["role"];
  table?: string;
  terms?: string[];
  notes?: string[];
  count?: string;
  people?: NightRow[];
  ladder?: NightRow[];
  unlisted?: number;
  champion?: string;
  guest?: boolean;
  hosting?: boolean;
  may_join?: boolean;
  may_start?: boolean;
  invite?: Invite;
  watch?: string;
  next?: string;
}

export interface LeagueRow {
  place: number;
  name: string;
  games: string;
  points: string;
  you?: boolean;
}

export interface LeagueState {
  title: string;
  rows: LeagueRow[];
  note: string;
  champions: string[];
  began: number;
  off?: boolean;
  switch?: string;
}

export type State = Front | Lobby | Play | NightScreen | Notice;

export type Message =
  | { type: "seat"; seat: string }
  | { type: "watch"; watch: string; join: string }
  | { type: "seat_link"; link: string; qr: string[] }
  | { type: "party"; party: PartyState }
  | { type: "night"; night: NightState }
  | { type: "league"; league: LeagueState }
  | { type: "state"; state: State; calls: Record<number, string>; rules: string[] | null }
  | { type: "refused"; reason: string; text: string }
  | { type: "closed"; reason: string; text: string; retry: boolean }
  | { type: "pong" };

/** A part of the page that follows the state. `before` is the state that it last drew. */
export interface Part<Shown> {
  root: HTMLElement;
  update(state: Shown, before?: Shown): void;
}
