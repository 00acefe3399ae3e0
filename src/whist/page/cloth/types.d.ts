/** What the cloth draws, and the options by which a page sets it. */
import type { GamePage } from "../games/types.js";
import type { Seat, Side, Step, Suit } from "../shell/types.js";
import type { Children } from "../shell/ui.js";

/** Who sits where. A table's view is one. */
export interface Seating {
  seats: Seat[];
  sides: Side[];
  /** The person's own, if they have one. */
  seat: Seat | null;
  /** The seat at the bottom, if it is another. */
  near?: Seat | null;
  dealer: Seat | null;
  people: { seat: Seat | null; name: string }[];
  /** By seat, the names of those who finished the hand and have left. */
  left_since?: Record<string, string>;
}

/** A hand to look at. `hands` are as dealt, to be laid face up. A seat's may be unknown. */
export interface Telling extends Pick<Seating, "seat" | "near"> {
  game: GamePage;
  timeline: Step[];
  names?: Record<Seat, string>;
  hands?: Record<Seat, string[]>;
  /** With `hands`: the cards that were dealt to nobody, as far as they are known. */
  rest?: (string | null)[];
}

export interface Play {
  seat: Seat;
  card: string;
}

/** What lies on the cloth, going by the steps shown so far. */
// biome-ignore lint/suspicious/noExplicitAny: the cloth passes a game's own facts on unread.
export interface ClothScene<Facts = any> extends Pick<Telling, "game" | "hands" | "rest"> {
  view: Seating;
  /** "turning" is the pause after the deal, and "telling" that after a step which is no move. */
  stage: "lobby" | "turning" | "telling" | "playing" | "gathering" | "result";
  /** The steps shown. The last is of type "sent" while a move that is no card is on its way. */
  steps: Step[];
  turn: Seat | null;
  trump: Suit | null;
  faceUp: string | null;
  facts: Facts;
  held: Record<Seat, number>;
  tricks: Record<Side, number>;
  /** The cards on the table, and once they are a whole trick, the step that says who wins it. */
  trick: Play[];
  won?: Step;
  /** The tricks that have been gathered. */
  taken: { plays: Play[]; won: Step }[];
  /** The person's cards, sorted; and the same with those played since they were last sorted. */
  hand: string[];
  dealt: string[];
  /** Those that have come to the hand since the deal, and since the person last moved. */
  gained: string[];
  /** What the person may do now, and the cards among that. */
  moves: string[];
  legal: string[];
  /** Changes whenever the cloth does. */
  position: string;
}

/** What a plate says of whoever has the seat. */
export interface Sitter {
  name?: string;
  engine?: string;
  words?: string[];
  away?: boolean;
  /** Whether the seat's own name stands under theirs. */
  compass?: boolean;
}

/** By card: a class, a word on a ribbon, a sign in its corner, and what a tap does in an open hand. */
export type Marks = Record<
  string,
  { class?: string; ribbon?: string; sign?: Children; onTap?(): void }
>;

export interface Options {
  scene: ClothScene;
  marks?: Marks;
  /** Says which card was led, for someone who has not seen it played. */
  led?: boolean;
  sitterAt?(seat: Seat): Sitter;
  /** A few words in a corner. */
  occasion?: string;
  /** The person's turn, for the controls that a game puts in the middle. */
  turn?: object;
  onTap?(): void;
  children?: Children;
}
