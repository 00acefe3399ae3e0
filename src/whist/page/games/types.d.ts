/**
 * A game's page module, `games/NAME/table.js`, exports `game`, a `GamePage`, and any `styles`.
 * It says only what differs: the table draws it, and supplies whatever is left out.
 */
import type { ClothScene, Play } from "../cloth/types.js";
import type { Seat, SheetRow, Side, Step, Suit, View } from "../shell/types.js";
import type { Children } from "../shell/ui.js";

// biome-ignore lint/suspicious/noExplicitAny: the table passes a game's own values on unread.
type Own = any;

/** What the status box says, and a screen reader hears. */
export interface Remark {
  head: string;
  text: string;
  tip?: { id: string; name: string; page?: string | null };
}

/** A table: what lies on its cloth, and the score. The view may be well ahead of both. */
export interface Scene<Facts = Own, Line = Own, Rules = Own> extends ClothScene<Facts> {
  game: GamePage<Facts, Line, Rules>;
  /** For the seats, people and rules. Its play and score would give the next cards away. */
  view: View<Rules>;
  /** These four leave this hand out until its end has been shown. */
  score: Record<Side, number>;
  sheet: (SheetRow & Line)[];
  result?: SheetRow & Line;
  wonBy: Side[];
}

/** How one type of step is shown. */
export interface Telling<S> {
  /** The scene is as the step left it. With null, the step passes in silence. */
  say?(scene: S, step: Step): Remark | null;
  /** The cards to show by it when it is looked back on, if not its `card`. The scene is the present one. */
  cards?(scene: S): string[];
  /** How long it stays before the next step, in milliseconds at normal speed. Usually 750. */
  pause?: number | ((step: Step) => number);
}

/** A figure for each side: a column of the score bar, or a line of the result. */
export interface Figure {
  label: Children;
  of(side: Side): Children;
  class?: string;
}

/** The end of a hand, and of the game once `scene.wonBy` has anyone. */
export interface Ending {
  headline: string;
  /** For the status box. */
  remark: string;
  /** The last is the total. With over two sides each is a column: at most four, of one word. */
  figures: Figure[];
  /** In their order on the slip. Usually the person's own first. */
  sides?: Side[];
  note?: string;
  /** Celebrates a hand that does not win the game. */
  triumph?: boolean;
}

/** "hindsight" is a review's verdict with all cards seen. */
export type Extra = "hindsight" | "challenge" | "pbn" | "dealLink";

export interface MiddleProps<S> {
  scene: S;
  /** The move that Hint has named. */
  hinted?: string;
  /** The word on it, if not "Hint". */
  ribbon?: string;
  onMove(move: string): void;
  /** With Tap twice, asks in words whether the raised move is meant. */
  ask?: import("../cloth/twice.js").Ask;
}

/** What takes a scene `C` is asked in reviews and lessons too, where there is no table or score. */
export interface GamePage<
  Facts = Own,
  Line = Own,
  Rules = Own,
  S = Scene<Facts, Line, Rules>,
  C = ClothScene<Facts> & Partial<Pick<Scene, "score" | "sheet">>,
> {
  /** What a trick is called, if not "trick". */
  trickWord?: string;
  /** The address of its strategy guide, which `loadGame` adds. It has an anchor for each tip. */
  tipsPage?: string;
  offers?: Extra[];

  // The hand.

  /** Whether nobody has over 8 cards. They then lie in one row, which leaves the cloth more room. */
  shortHands?(scene: C): boolean;
  /** Usually `sortHand`. */
  sort?(cards: string[], scene: C): string[];
  /** The suit that a card counts as, if not always its own. */
  suitOf?(card: string, scene: C): Suit | null;
  /** A card of somebody's hand that lies on the cloth for now. */
  laidOut?(scene: C): Play | null;

  // The cloth.

  /** Two sides, of one or two seats each, pile their tricks. Otherwise the seats form a ring. */
  piles?: boolean;
  /** Whether the tricks now being played are thrown aside, so that there are no piles yet. */
  unpiled?(scene: C): boolean;
  /** The heading, where "Hearts are trumps" or "No trumps" would not do: "Hearts", "downtown". */
  heading?(scene: C): { head: string; small?: string } | null;
  /** Up to three columns. It has room for two `sides`; with more, it shows the person's own. */
  scoreBar(scene: S): { figures: Figure[]; sides?: Side[] };
  /** A few words in a corner: "Hand 2 of 7". */
  occasion?(scene: S): string;
  /** On a seat's plate: two `figures` at most, as in "bid 2", and `words`, such as "dog". */
  bySeat?(
    scene: C,
    seat: Seat,
  ): {
    figures?: [label: string, value: string | number][];
    words?: string[];
    out?: boolean;
    /** Leaves out the number of cards held, which gives the name more room. */
    uncounted?: boolean;
  };
  /** The house rule that makes the pack differ, as `whist deal --rule` takes it. */
  packRule?(scene: S): string | false;
  /** The stock or the undealt cards, with any `card` face up on top, and a word or two. */
  pack?(scene: C): { card: string | null; backs: boolean; label: string } | null;
  /** Cards laid before seats outside a trick, as in a cut. A null card lies face down. */
  shown?(scene: C): { seat: Seat; card: string | null; ribbon?: string }[];
  /**
   * Fills the middle while no trick lies there: a kitty, or the control for a bid. Its box is the
   * size container `middle`, never under 13 by 7 rem. On the person's turn the focus goes to the
   * button with the class `hinted`, or else to the first that is not `aria-disabled`.
   */
  Middle?(props: MiddleProps<S>): Children;
  /** The table's frame for `Middle` and `picking`, which `loadGame` adds where there is either. */
  Centre?: unknown;

  // Moves that are not a card. These are asked only on the person's turn.

  /** A button beside the hand, for a move that may be made in place of a card. */
  instead?(scene: S): { move: string; label: string } | null;
  /** Cards are picked from the hand, and a button with this label then sends each one's move. */
  picking?(scene: S): {
    count: number;
    label: string;
    moveOf(card: string): string;
    /** Those that are picked from the start, and why they must stay so. */
    forced?: { cards: string[]; why: string };
  } | null;

  // Words.

  /** By type of step. `dealt`, `played` and `won` have usual words, which these replace. */
  steps?: Record<string, Telling<S>>;
  /** What `scene.turn` has to do, be it the person or not. With null, the words for a card. */
  prompt?(scene: S): Remark | null;
  /** What the person is playing for, said in a puzzle, which has no score bar. */
  aim?(scene: C): string;
  /** The head of a hint that is not a card to play: "Try bidding 2." */
  advise?(move: string, scene: S): string;
  /** What Show All Hands calls the cards that nobody was dealt, if not "Not dealt". */
  restName?: string;
  /** Cards that were put away unseen, which it shows too. */
  putAway?(scene: S): { title: string; cards: string[] };
  /** What it says under the hands, if more than what was trumps. */
  aboutHands?(scene: S): string;

  // Results.

  /** A game with bids is not won by tricks alone, so a replay keeps its own ending. */
  bids?: boolean;
  /** Whether a seat had cards in a hand, in a game where it may not. */
  dealtIn?(row: SheetRow & Line, seat: Seat): boolean;
  ending(scene: S, row: SheetRow & Line): Ending;
  /** The score sheet has a line a hand: its number, its trumps, and then these columns. */
  sheet(scene: S): {
    columns: { label: Children; of(row: SheetRow & Line): Children }[];
    /** The hands yet to be played, where that is settled. Their `cards` go in the first column. */
    toCome?: { cards: number; turned: boolean; trump: Suit | null }[];
    /** How to read the figures, once there are any. */
    key?: string;
    /** What wins: "Game is 7 points." */
    goal: string;
    more?: Children;
  };
}
