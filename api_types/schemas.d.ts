/** Generated from the server's OpenAPI. Do not edit it; run: uv run python api_types/generate.py */

export type Card = string;
export type Joker = string;
export type Mode = "solo" | "friends";
/**
 * A suit. Its value is its letter.
 */
export type Suit = "S" | "H" | "D" | "C";
export type DriveKind = "progressive" | "semi_partner" | "partner" | "duplicate";
export type Cards = "screen" | "real";
/**
 * Who leave the table. In a duplicate drive East-West do, whoever won.
 */
export type Movers = "losers" | "winners";
/**
 * A place at the table. Play runs clockwise, so each seat's `left` plays after it.
 */
export type Seat = "N" | "E" | "S" | "W";
/**
 * A game is played until it is won. A drive's table has one hand, and the rest a fixed list.
 */
export type Kind = "game" | "practice" | "daily" | "challenge" | "drive";
export type Phase = "lobby" | "playing" | "hand_over" | "game_over";
export type AnyRules = WhistRules | GermanRules | KnockoutRules | ContractRules | BidRules;
/**
 * Why a hand says less than it might about a person's skill.
 */
export type Mark = "hint" | "take_back" | "replay" | "stand_in";
export type AnyLine = WhistLine | GermanLine | KnockoutLine | ContractLine | BidLine;
/**
 * Whether a hand's honours were scored, and if not, why.
 */
export type WhistHonoursOutcome = "scored" | "off" | "no_trump" | "divided" | "game_won_on_tricks" | "at_the_point";
export type Happening =
  "arrived" | "left" | "removed" | "host" | "stand_in" | "back" | "sat" | "named" | "let_go" | "leisure" | "sitting";
export type Fault = "silent" | "exited" | "garbled" | "illegal" | "gone";
export type AnyFacts = WhistFacts | GermanFacts | KnockoutFacts | ContractFacts | BidFacts;
export type Outcome = "open" | "agreed" | "refused" | "withdrawn" | "lapsed";
/**
 * Why Whist kept a copy beside the database. It is part of the copy's name.
 */
export type Occasion = "replaced" | "before-upgrade" | "damaged";
export type DrivePhase = "lobby" | "playing" | "over";
export type Status = "helping" | "expected" | "waiting" | "playing" | "left" | "asking";

export interface Routes {
  bodies: {
    act:
      | Play
      | Move
      | NextHand
      | Configure
      | Join
      | AddCompanion
      | Sit
      | StandIn
      | Remove
      | Chat
      | TakeBack
      | Answer
      | Keep
      | Looked
      | Plain;
    create_table: NewTable;
    create_practice: NewPractice;
    create_player: NewPlayer | null;
    settle_rules: RulesTried;
    preview_move: Key;
    move_here: MoveHere;
    change_settings: SettingsChange;
    give_passphrase: Passphrase;
    trade_ticket: Ticket;
    open_network: Opening | null;
    preview_restore: BackupNamed;
    restore_backup: BackupNamed;
    let_back_in: PlayerChosen;
    create_drive: NewDrive;
    act_at_drive:
      | JoinDrive
      | BecomeSteward
      | AddNames
      | Rename
      | LeaveDrive
      | ChoosePartner
      | SetSteward
      | ConfigureDrive
      | Score
      | Swap
      | SetPresent
      | DrawAgain
      | GiveName
      | AboutSomeone
      | AfterAHand
      | PlainAtDrive;
    read_name_list: PastedList;
    find_likenesses: NamesToAdd;
    name_season: SeasonName;
    say_who_is_who: WhoIsWho;
    create_pad: NewPad;
    change_pad: PadEntry | PadUndo | PadNames;
    add_hand: NewHand;
    play_out: PlayOut;
    create_challenge: NewChallenge;
    play_challenge: Named | null;
    try_puzzle: PuzzleTry;
  };
  replies: {
    act: View;
    create_table: View;
    create_practice: View;
    read_table: View;
    create_player: Token;
    read_me: Me;
    delete_data: Deleted;
    read_own_tables: OwnTables;
    list_games: GamesOffered;
    settle_rules: RulesSettled;
    list_engines: EnginesOffered;
    read_results_by_game: ResultsByGame;
    ask_hint: Hint;
    ask_why: Reasons;
    list_tips: TipShown[] | GuideEntry[];
    create_move_link: MoveLink;
    preview_move: Prospect;
    move_here: Token;
    hand_back: HandedBack;
    list_devices: DeviceList;
    cut_off: Forgotten;
    read_settings: SettingsKept;
    change_settings: SettingsKept;
    read_address: Address;
    read_invitation: Invitation;
    find_code: Found;
    read_admission: Admission;
    give_passphrase: PassGiven;
    trade_ticket: KeyGiven;
    read_own_server: OwnServer;
    stop_server: Stopping;
    read_openness: Openness;
    open_network: Openness;
    close_network: Openness;
    upload_backup: BackupChecked;
    preview_restore: BackupChecked;
    restore_backup: Restored;
    start_afresh: Restored;
    find_players: PlayersFound;
    let_back_in: MoveLink;
    create_drive: DriveView;
    act_at_drive: DriveView;
    read_drive: DriveView;
    read_drive_invitation: Invitation;
    read_stewards_link: Link;
    read_traveller: Traveller;
    read_score_cards: ScoreCards;
    read_deals_to_make: DealsToMake;
    list_drives: DrivesListed;
    read_name_list: NameList;
    find_likenesses: Likenesses;
    read_regulars: Regulars;
    read_season: Season;
    name_season: Season;
    say_who_is_who: Season;
    share_season: Link;
    stop_sharing_season: Season;
    create_pad: PadSheet;
    read_pad: PadSheet;
    delete_pad: Deleted;
    change_pad: PadSheet;
    share_pad: Link;
    read_family: Family;
    read_hand: HandShown;
    add_hand: HandShown;
    list_imported: Imported;
    read_review: Review;
    read_pbn: PbnFileShown;
    read_board: BoardShown;
    read_typed_cards: CardsShown;
    read_values: ValuesShown;
    read_verdict: VerdictShown;
    read_unseen: WhereaboutsShown;
    read_all_seen: AllSeenShown;
    play_out: View;
    read_progress: ProgressShown;
    read_improvement: Improving;
    read_suggestion: Suggested;
    read_history: History;
    play_daily: View;
    read_today: DailyShown;
    read_day: DailyShown;
    create_challenge: ChallengeLink;
    play_challenge: View;
    read_challenge: ChallengeShown;
    list_challenges: ChallengeListed[];
    list_puzzles: PuzzleOverview;
    next_puzzle: PuzzleShown;
    read_puzzle: PuzzleShown;
    try_puzzle: TryShown;
    read_first_hand: FirstHand;
    health: {
      [k: string]: string;
    };
  };
  refusal: Error;
}
export interface Play {
  id: string;
  as?: number | null;
  type: "play";
  card: Card | Joker;
  hand_number?: number | null;
  cards_played?: number | null;
}
export interface Move {
  id: string;
  as?: number | null;
  type: "move";
  move: string;
  hand_number?: number | null;
  moves_made?: number | null;
}
export interface NextHand {
  id: string;
  as?: number | null;
  type: "next_hand";
  hand_number?: number | null;
}
export interface Configure {
  id: string;
  as?: number | null;
  type: "configure";
  level?: ("easy" | "normal" | "hard") | null;
  engines?: {
    [k: string]: string | null;
  } | null;
  rules?: RulesAsked | null;
  game?: ("whist" | "german" | "knockout" | "contract" | "bid") | null;
  players?: number | null;
}
export interface RulesAsked {
  players?: (2 | 3 | 4 | 5 | 6 | 7) | null;
  target?: (5 | 7 | 9 | 10 | 11 | 21) | null;
  honours?: boolean | null;
  trump?: ("four_suits" | "rotation" | "turned") | null;
  rubber?: boolean | null;
  dogs_life?: boolean | null;
  up_again?: boolean | null;
  cards?: (1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13) | null;
  start?: ("high" | "low") | null;
  repeat_ends?: boolean | null;
  hook?: boolean | null;
  scoring?: ("difference" | "exact" | "tricks") | null;
  bonus?: (5 | 10) | null;
  zero_bonus?: 5 | null;
  must_trump?: boolean | null;
  short_pack?: boolean | null;
  least_bid?: (1 | 2 | 3 | 4) | null;
  downtown_beats_uptown?: boolean | null;
  sport_kitty?: boolean | null;
  jokers?: (0 | 1 | 2) | null;
  kitty?: boolean | null;
  hands?: (4 | 8) | null;
  double_no_trump?: boolean | null;
  double_boston?: boolean | null;
  defenders_score?: boolean | null;
  throw_jokers?: boolean | null;
}
export interface Join {
  id: string;
  as?: number | null;
  type: "join";
  name?: string | null;
}
export interface AddCompanion {
  id: string;
  as?: number | null;
  type: "add_companion";
  name: string;
}
export interface Sit {
  id: string;
  as?: number | null;
  type: "sit";
  seat: "N" | "E" | "S" | "W" | "1" | "2" | "3" | "4" | "5" | "6" | "7";
  wait?: boolean;
}
export interface StandIn {
  id: string;
  as?: number | null;
  type: "stand_in";
  seat: "N" | "E" | "S" | "W" | "1" | "2" | "3" | "4" | "5" | "6" | "7";
}
export interface Remove {
  id: string;
  as?: number | null;
  type: "remove";
  person: number;
}
export interface Chat {
  id: string;
  as?: number | null;
  type: "chat";
  text: string;
}
export interface TakeBack {
  id: string;
  as?: number | null;
  type: "take_back";
  ask?: boolean;
}
export interface Answer {
  id: string;
  as?: number | null;
  type: "answer";
  agree: boolean;
  appeal?: number | null;
}
export interface Keep {
  id: string;
  as?: number | null;
  type: "keep";
  name?: string | null;
  leisure?: boolean | null;
}
export interface Looked {
  id: string;
  as?: number | null;
  type: "looked";
  hand_number?: number | null;
  moves_made?: number | null;
  message?: number | null;
  news?: number | null;
  appeal?: number | null;
}
/**
 * The actions that have no fields.
 */
export interface Plain {
  id: string;
  as?: number | null;
  type: "play_out" | "stand" | "cut_in" | "leave" | "cut" | "start" | "new_partners" | "take_over" | "here" | "let_go";
}
export interface NewTable {
  mode: Mode;
  game?: ("whist" | "german" | "knockout" | "contract" | "bid") | null;
  players?: number | null;
  level?: ("easy" | "normal" | "hard") | null;
  engines?: {
    [k: string]: string | null;
  } | null;
  rules?: RulesAsked | null;
  deal?: string | null;
  trump?: Suit | "none" | null;
}
export interface NewPractice {
  hand: string;
  cards_played?: number;
  seat?: ("N" | "E" | "S" | "W" | "1" | "2" | "3" | "4" | "5" | "6" | "7") | null;
  level?: ("easy" | "normal" | "hard") | null;
  rules?: RulesAsked | null;
  seen?: boolean;
}
export interface NewPlayer {
  name?: string | null;
}
export interface RulesTried {
  game: "whist" | "german" | "knockout" | "contract" | "bid";
  rules?: RulesAsked | null;
  change?: RulesAsked | null;
}
export interface Key {
  key: string;
}
export interface MoveHere {
  key: string;
  merge?: boolean;
}
export interface SettingsChange {
  player?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[\w-]{1,40}$".
     */
    [k: string]: boolean | number | string;
  };
  device?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[\w-]{1,40}$".
     */
    [k: string]: boolean | number | string;
  };
}
export interface Passphrase {
  passphrase: string;
}
export interface Ticket {
  ticket: string;
}
export interface Opening {
  address?: string | null;
}
export interface BackupNamed {
  name: string;
}
export interface PlayerChosen {
  player: string;
}
export interface NewDrive {
  kind: DriveKind;
  hands: number;
  cards: Cards;
  name?: string;
  level?: "easy" | "normal" | "hard";
  standings_held?: boolean;
  /**
   * Who leave the table. In a duplicate drive East-West do, whoever won.
   */
  movers?: "losers" | "winners";
  /**
   * @minItems 1
   * @maxItems 60
   */
  trumps?: (Suit | null)[];
  follows?: string | null;
}
export interface JoinDrive {
  id: string;
  type: "join";
  name?: string | null;
  entrant?: number | null;
}
export interface BecomeSteward {
  id: string;
  type: "become_steward";
  key: string;
  name?: string | null;
}
export interface AddNames {
  id: string;
  type: "add";
  /**
   * @maxItems 200
   */
  names: string[];
  /**
   * @maxItems 100
   */
  pairs?: unknown[][];
}
export interface Rename {
  id: string;
  type: "rename";
  entrant: number;
  name: string;
}
export interface LeaveDrive {
  id: string;
  type: "leave";
  entrant?: number | null;
}
export interface ChoosePartner {
  id: string;
  type: "partner";
  partner: number | null;
  entrant?: number | null;
}
export interface SetSteward {
  id: string;
  type: "steward";
  entrant: number;
  steward?: boolean;
}
export interface ConfigureDrive {
  id: string;
  type: "configure";
  name?: string | null;
  kind?: DriveKind | null;
  hands?: number | null;
  level?: ("easy" | "normal" | "hard") | null;
  standings_held?: boolean | null;
  movers?: Movers | null;
  trumps?: (Suit | null)[] | null;
}
export interface Score {
  id: string;
  type: "score";
  hand: number;
  table: number;
  north_south: number;
  replaces?: number | null;
}
export interface Swap {
  id: string;
  type: "swap";
  hand: number;
  entrant: number;
  other: number;
  onward?: boolean;
}
export interface SetPresent {
  id: string;
  type: "present";
  hand: number;
  entrant: number;
  present?: boolean;
}
export interface DrawAgain {
  id: string;
  type: "draw_again";
  hand: number;
}
export interface GiveName {
  id: string;
  type: "give_name";
  entrant: number;
  to: number;
}
export interface AboutSomeone {
  id: string;
  type: "admit" | "hand_over" | "go_on_without" | "ask_for_name" | "free_name";
  entrant: number;
}
/**
 * With `hand`, one that comes late does nothing.
 */
export interface AfterAHand {
  id: string;
  type: "ready" | "move_on";
  hand?: number | null;
}
/**
 * The actions that have no fields.
 */
export interface PlainAtDrive {
  id: string;
  type: "start" | "here" | "pause" | "hold" | "resume" | "end" | "show_prizes";
}
export interface PastedList {
  text: string;
  answers?: {
    [k: string]: string;
  };
  listed?: string[];
}
export interface NamesToAdd {
  /**
   * @maxItems 500
   */
  names: string[];
}
export interface SeasonName {
  name: string;
}
export interface WhoIsWho {
  member: string;
  really: string | null;
  drive?: string | null;
}
export interface NewPad {
  game: "whist" | "german" | "knockout" | "contract" | "bid";
  /**
   * @maxItems 7
   */
  names: string[];
  rules?: RulesAsked | null;
}
export interface PadEntry {
  type: "enter";
  version: number;
  hand: number;
  key: string;
  value: string;
}
export interface PadUndo {
  type: "undo";
  version: number;
}
export interface PadNames {
  type: "rename";
  version: number;
  /**
   * @maxItems 7
   */
  names: string[];
}
export interface NewHand {
  dealer: Seat;
  trump: Suit | null;
  turned?: Card | null;
  hands: {
    [k: string]: Card[];
  };
  plays?: Card[];
  title?: string | null;
}
export interface PlayOut {
  position: string;
  level?: "easy" | "normal" | "hard";
}
export interface NewChallenge {
  name?: string | null;
  /**
   * @minItems 1
   * @maxItems 30
   */
  hands: string[];
}
export interface Named {
  name?: string | null;
}
export interface PuzzleTry {
  id: string;
  card?: Card | Joker | null;
  move?: string | null;
}
/**
 * What one caller may see of a table.
 */
export interface View {
  id: string;
  name: string | null;
  leisure: boolean;
  mode: Mode;
  kind: Kind;
  game: string;
  seats: string[];
  sides: string[];
  phase: Phase;
  hand_number: number;
  dealer: string | null;
  turned: Card | Joker | null;
  deal_number: string | null;
  deal_hash: string | null;
  all_hands: {
    [k: string]: (Card | Joker)[];
  } | null;
  rest: (Card | Joker)[] | null;
  score: {
    [k: string]: number;
  };
  rules: AnyRules;
  level: "easy" | "normal" | "hard";
  next_rules: AnyRules | null;
  next_level: ("easy" | "normal" | "hard") | null;
  rules_from: "now" | "next_game" | "next_rubber";
  sheet: (LineShown & AnyLine)[];
  winner: string | null;
  won_by: string[];
  out: string[];
  rubber: RubberShown | null;
  practice: PracticeShown | null;
  series: SeriesShown | null;
  drive: AtDrive | null;
  people: PersonShown[];
  gone: GoneShown[];
  idle: number[];
  watchers: number[];
  open_seats: string[];
  cutting_in: CutIn[];
  passed_over: number[];
  next_seats: {
    [k: string]: number;
  };
  dealt_to: {
    [k: string]: number;
  };
  left_since: {
    [k: string]: string;
  };
  news: News[];
  cut: CutDrawn | null;
  chat: Message[];
  engines?: EnginesShown;
  schedule?: HandPlanned[];
  version: number;
  turn: string | null;
  trump: Suit | null;
  moves_made: number;
  plays: (Card | Joker)[];
  winners: string[];
  tricks: {
    [k: string]: number;
  };
  facts: AnyFacts;
  waiting_for: number[];
  appeal: AppealShown | null;
  me: number | null;
  seat: string | null;
  hand: (Card | Joker)[];
  legal: string[];
  moves: string[];
  can: ("hint" | "why" | "take_back" | "ask_to_take_back" | "play_out")[];
  removed: boolean;
  looked: Bookmark | null;
  unheard: AppealShown[];
  companions: Companion[];
  offers: Offers;
  timeline: Step[];
}
export interface WhistRules {
  target: 5 | 7 | 10;
  honours: false | true;
  trump: "rotation" | "turned";
  rubber: false | true;
}
export interface GermanRules {
  players: 2;
  target: 5 | 7 | 10;
}
export interface KnockoutRules {
  players: 2 | 3 | 4 | 5 | 6 | 7;
  dogs_life: false | true;
}
export interface ContractRules {
  players: 3 | 4 | 5 | 6 | 7;
  up_again: false | true;
  cards: 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13;
  start: "high" | "low";
  repeat_ends: false | true;
  trump: "four_suits" | "rotation" | "turned";
  hook: false | true;
  scoring: "difference" | "exact" | "tricks";
  bonus: 5 | 10;
  zero_bonus: 5 | null;
  must_trump: false | true;
  short_pack: false | true;
}
export interface BidRules {
  players: 4;
  least_bid: 1 | 2 | 3 | 4;
  downtown_beats_uptown: false | true;
  sport_kitty: false | true;
  jokers: 0 | 1 | 2;
  kitty: false | true;
  target: 5 | 7 | 9 | 11 | 21;
  hands: 4 | 8 | null;
  double_no_trump: false | true;
  double_boston: false | true;
  defenders_score: false | true;
  throw_jokers: false | true;
}
/**
 * The game's own `Line` adds to these.
 */
export interface LineShown {
  hand_id: string | null;
  deal_number: string | null;
  deal_hash: string | null;
  marks: Mark[];
  dealer: string;
  trump: Suit | null;
  tricks: {
    [k: string]: number;
  };
  before: {
    [k: string]: number;
  };
  after: {
    [k: string]: number;
  };
}
export interface WhistLine {
  dealer: string;
  trump: Suit | null;
  tricks: {
    [k: string]: number;
  };
  before: {
    [k: string]: number;
  };
  after: {
    [k: string]: number;
  };
  winner: string;
  odd_tricks: number;
  honours: WhistHonours;
}
export interface WhistHonours {
  held: {
    [k: string]: number;
  };
  points: {
    [k: string]: number;
  };
  outcome: WhistHonoursOutcome;
}
export interface GermanLine {
  dealer: string;
  trump: Suit | null;
  tricks: {
    [k: string]: number;
  };
  before: {
    [k: string]: number;
  };
  after: {
    [k: string]: number;
  };
  winner: string;
  odd_tricks: number;
}
/**
 * `before` and `after` are the tricks taken in the whole game, which decide nothing.
 */
export interface KnockoutLine {
  dealer: string;
  trump: Suit | null;
  tricks: {
    [k: string]: number;
  };
  before: {
    [k: string]: number;
  };
  after: {
    [k: string]: number;
  };
  cards: number;
  chooser: string | null;
  dogs: string[];
  most_tricks: string[];
  new_dogs: string[];
  knocked_out: string[];
  still_in: string[];
  back_in: string[];
}
export interface ContractLine {
  dealer: string;
  trump: Suit | null;
  tricks: {
    [k: string]: number;
  };
  before: {
    [k: string]: number;
  };
  after: {
    [k: string]: number;
  };
  cards: number;
  bids: {
    [k: string]: number;
  };
  points: {
    [k: string]: number;
  };
  exact: string[];
}
/**
 * `tricks` are the books, with any discards among the bidders'. At no trump `trump` is None.
 */
export interface BidLine {
  dealer: string;
  trump: Suit | null;
  tricks: {
    [k: string]: number;
  };
  before: {
    [k: string]: number;
  };
  after: {
    [k: string]: number;
  };
  bidder: string;
  bid: number;
  direction: "uptown" | "downtown";
  made: boolean;
  points: number;
  boston: boolean;
  defenders_points?: number;
}
export interface RubberShown {
  games: GameShown[];
  winner: string | null;
  points: number | null;
}
export interface GameShown {
  winner: string | null;
  score: {
    [k: string]: number;
  };
  worth: number;
}
export interface PracticeShown {
  hand: string | null;
  position: string | null;
  cards_played: number;
  tricks: {
    [k: string]: number;
  } | null;
  table: string | null;
}
export interface SeriesShown {
  id: string;
  hands: number;
}
/**
 * Which hand of which drive a table is for, and its number in the hall.
 */
export interface AtDrive {
  id: string;
  hand: number;
  table: number;
  sealed: boolean;
}
export interface PersonShown {
  id: number;
  name: string;
  seat: string | null;
  host: boolean;
  away: boolean;
  stand_in: boolean;
  ready: boolean;
  games: number;
  won: number;
  shares_with: number | null;
}
export interface GoneShown {
  id: number;
  name: string;
  games: number;
  won: number;
}
export interface CutIn {
  person: number;
  seat: string;
  replaces: number;
}
/**
 * Something that happened to a person, which everyone in the room is told.
 */
export interface News {
  id: number;
  kind: Happening;
  person: number;
  name: string;
  seat: string | null;
}
export interface CutDrawn {
  id: number;
  draws: DrawShown[][];
  dealer: string;
}
export interface DrawShown {
  seat: string;
  card: Card;
}
export interface Message {
  id: number;
  person: number;
  name: string;
  text: string;
}
export interface EnginesShown {
  chosen: Lineup;
  next: Lineup | null;
  seats: {
    [k: string]: string;
  };
  lapses: Lapse[];
}
/**
 * The engines that play in place of the level.
 */
export interface Lineup {
  partner?: string | null;
  opponents?: string | null;
}
/**
 * An engine's failure, after which Normal has its seats for the rest of the hand.
 */
export interface Lapse {
  engine: string;
  fault: Fault;
  moves_made: number;
}
export interface HandPlanned {
  cards: number;
  turned: boolean;
  trump: Suit | null;
}
export interface WhistFacts {}
export interface GermanFacts {
  stock?: number;
  counting?: boolean;
}
export interface KnockoutFacts {
  cards?: number;
  dogs?: string[];
  out?: string[];
  life_left?: boolean;
  chooser?: string | null;
  cut?: KnockoutCutCard[][];
  knocked?: string[];
  back_in?: string[];
}
export interface KnockoutCutCard {
  seat: string;
  card: Card;
}
export interface ContractFacts {
  cards?: number;
  hands?: number;
  bids?: {
    [k: string]: number;
  };
  total?: number;
  barred?: number | null;
}
export interface BidFacts {
  bids?: {
    [k: string]: string;
  };
  high_bidder?: string | null;
  contract?: BidContract | null;
  kitty?: number;
  to_discard?: number;
  jokers_must_go?: boolean;
}
/**
 * The bid that won.
 */
export interface BidContract {
  seat: string;
  number: number;
  books: number;
  direction: ("uptown" | "downtown") | null;
  no_trump: boolean;
}
export interface AppealShown {
  id: number;
  seat: string;
  moves_made: number;
  what: string;
  outcome: Outcome;
  ended_by: string | null;
  yet_to_answer: number[];
}
/**
 * How far someone has followed a table. The end of one hand is the start of the next.
 */
export interface Bookmark {
  hand_number: number;
  moves_made: number;
  message: number;
  news: number;
  appeal: number;
}
/**
 * What someone else who plays on the caller's device sees in place of the caller's own.
 */
export interface Companion {
  me: number | null;
  seat: string | null;
  hand: (Card | Joker)[];
  legal: string[];
  moves: string[];
  can: ("hint" | "why" | "take_back" | "ask_to_take_back" | "play_out")[];
  timeline: Step[];
}
/**
 * Something that happened. A field that is missing is as the steps before it left it.
 */
export interface Step {
  type: string;
  seat?: string;
  move?: string;
  card?: Card | Joker;
  cards?: (Card | Joker)[];
  gains?: (Card | Joker)[];
  side?: string;
  by_trump?: boolean;
  turn: string | null;
  held?: {
    [k: string]: number;
  };
  tricks?: {
    [k: string]: number;
  };
  trump?: Suit | null;
  face_up?: Card | Joker | null;
  facts?: AnyFacts;
}
export interface Offers {
  stand_in: string[];
  take_over: boolean;
  sit: string[];
}
export interface Token {
  token: string;
}
export interface Me {
  name: string | null;
  tables: TableListed[];
  newcomer: boolean;
  lent_by: Holder | null;
}
export interface TableListed {
  id: string;
  mode: Mode;
  kind: Kind;
  phase: Phase;
  names: string[];
  score: {
    [k: string]: number;
  };
  side: string | null;
  target: number | null;
  game: string;
  seats: string[];
  out: string[];
  won_by: string[];
  updated: string;
  finished: boolean;
  name: string | null;
  leisure: boolean;
  others: string[];
  waiting_for: string[];
  your_turn: boolean;
  with_others: boolean;
  remind: boolean;
}
/**
 * Enough of a player for someone to tell who is meant.
 */
export interface Holder {
  name: string | null;
  hands: number;
  blank: boolean;
}
export interface Deleted {
  deleted: boolean;
}
export interface OwnTables {
  tables: TableListed[];
}
export interface GamesOffered {
  games: GameOffered[];
}
export interface GameOffered {
  name: string;
  title: string;
  partnership: boolean;
  rules: {
    [k: string]: (boolean | number | string | null)[];
  };
  ready_made: RulesTold[];
}
export interface RulesTold {
  title: string | null;
  rules: {
    [k: string]: boolean | number | string | null;
  };
  line: string;
  idle: string[];
}
export interface RulesSettled {
  title: string | null;
  rules: {
    [k: string]: boolean | number | string | null;
  };
  line: string;
  idle: string[];
  note: string;
}
export interface EnginesOffered {
  engines: EngineOffered[];
}
export interface EngineOffered {
  name: string;
  games: string[];
}
export interface ResultsByGame {
  games: GameResults[];
}
export interface GameResults {
  game: string;
  title: string;
  played: number;
  won: number;
  hands: number;
  by_level: LevelResults[];
}
export interface LevelResults {
  level: ("easy" | "normal" | "hard") | "mixed";
  mode: Mode;
  played: number;
  won: number;
}
export interface Hint {
  move: string;
  card: Card | Joker | null;
  reason: string;
  then: string[];
  tip: string | null;
  tip_name: string | null;
  best: ReasonedMove | null;
}
export interface ReasonedMove {
  move: string;
  card: Card | Joker | null;
  reason: string;
}
export interface Reasons {
  reasons: Reason[];
}
export interface Reason {
  move: string;
  card: Card | Joker | null;
  reason: string;
  then: string[];
  tip: string | null;
  tip_name: string | null;
  index: number;
  seat: string;
  engine?: string;
}
export interface TipShown {
  id: string;
  name: string;
  group: string;
  advice: string;
  example: ExampleShown;
}
export interface ExampleShown {
  seat: string;
  names: {
    [k: string]: string;
  };
  timeline: Step[];
  moves: string[];
  story: string;
  dealer: Seat;
  trump: Suit;
  turned: Card;
  hand: Card[];
  tricks: FinishedTrick[];
  trick: TrickShown;
  card: Card;
}
export interface FinishedTrick {
  leader: Seat;
  cards: Card[];
  winner: Seat;
}
export interface TrickShown {
  leader: Seat;
  cards: Card[];
}
export interface GuideEntry {
  id: string;
  name: string;
  group: string;
  advice: string;
  example: GuideExample | null;
}
export interface GuideExample {
  seat: string;
  names: {
    [k: string]: string;
  };
  timeline: Step[];
  moves: string[];
  story: string;
}
export interface MoveLink {
  link: string;
  qr: string;
  reachable: boolean;
  minutes: number;
}
/**
 * What a private link would meet on a device.
 */
export interface Prospect {
  link: Holder;
  device: Holder | null;
  may_merge: boolean;
  may_switch: boolean;
  organises: string | null;
}
export interface HandedBack {
  lent: boolean;
}
export interface DeviceList {
  devices: DeviceShown[];
}
export interface DeviceShown {
  id: string;
  this: boolean;
  description: string | null;
  last_used: string | null;
  lent_by: Holder | null;
  lent_to: Holder | null;
}
export interface Forgotten {
  forgotten: boolean;
}
export interface SettingsKept {
  player: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[\w-]{1,40}$".
     */
    [k: string]: boolean | number | string;
  };
  device: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[\w-]{1,40}$".
     */
    [k: string]: boolean | number | string;
  };
  name: string | null;
}
export interface Address {
  url: string;
  reachable: boolean;
}
export interface Invitation {
  link: string;
  qr: string;
  reachable: boolean;
  code: string;
}
export interface Found {
  id: string;
  drive?: true | null;
}
export interface Admission {
  admitted: "fully" | "as_guest" | "no_longer" | "not_yet";
}
export interface PassGiven {
  cookie: string;
}
export interface KeyGiven {
  key: string;
}
export interface OwnServer {
  storage: Storage | null;
  old_file: string | null;
  damaged: boolean;
}
export interface Storage {
  file: string;
  kept: KeptCopy[];
  most_bytes: number;
}
export interface KeptCopy {
  name: string;
  occasion: Occasion;
  made: number;
}
export interface Stopping {
  stopping: boolean;
}
export interface Openness {
  state: "closed" | "open" | "lost" | "fixed";
  url: string | null;
  qr: string | null;
  address: string | null;
  old_url: string | null;
  networks: Network[];
  passphrase: boolean;
  shut_out: boolean;
}
export interface Network {
  address: string;
  name: string;
  virtual: boolean;
}
export interface BackupChecked {
  name: string;
  contents: Contents;
}
/**
 * Enough to tell one backup from another.
 */
export interface Contents {
  saved: number | null;
  in_use: number | null;
  games: number;
  drives: string[];
  pads: number;
}
export interface Restored {
  replaced: string | null;
}
export interface PlayersFound {
  players: FoundPlayer[];
  more: boolean;
}
export interface FoundPlayer {
  id: string;
  names: string[];
  organises: string[];
  hands: number;
  devices: string[];
  last_seen: number;
}
/**
 * What one caller may see of a drive.
 */
export interface DriveView {
  id: string;
  name: string;
  kind: DriveKind;
  cards: Cards;
  hands: number;
  level: string;
  movers: Movers;
  trumps: (Suit | null)[];
  phase: DrivePhase;
  paused: boolean;
  for_tea: boolean;
  hand: number;
  trump: Suit | null;
  next_trump: Suit | null;
  dealer: Seat | null;
  organiser: string | null;
  playing: number;
  still_playing: number[];
  standings_held: boolean;
  standings: Placing[];
  prizes: PrizeShown[];
  prizes_held: boolean;
  version: number;
  season: string | null;
  table: string | null;
  me: OwnEntry | null;
  moves_on_in: number | null;
  hall: Hall | null;
  desk: Desk | null;
}
export interface Placing {
  entrant: number;
  name: string;
  tricks: number;
  score: number;
  hands: number;
  place: number;
}
export interface PrizeShown {
  prize: "first" | "second" | "third" | "first_half" | "second_half" | "booby";
  winners: Placing[];
}
export interface OwnEntry {
  id: number;
  name: string;
  status: Status;
  role: ("organiser" | "steward") | null;
  has_device: boolean;
  listed: boolean;
  unclaimed: boolean;
  partner: number | null;
  ready: boolean;
  absent: boolean;
  asks_for: number | null;
  card: CardLine[];
  next: NextPlace | null;
}
export interface CardLine {
  hand: number;
  trump: Suit | null;
  table: number | null;
  seat: Seat | null;
  partner: string | null;
  opponents: (string | null)[];
  tricks: number | null;
  margin: number | null;
  total: number;
  total_margin: number | null;
  hand_id: string | null;
  entered_by: string | null;
  disputed: boolean;
}
export interface NextPlace {
  table: number | null;
  seat: Seat | null;
  partner: string | null;
  partner_known: boolean;
}
/**
 * Everyone, and every table.
 */
export interface Hall {
  people: EntrantShown[];
  tables: DriveTable[];
  sitting_out: number[];
  next: NextSeating | null;
  progress: TableProgress[];
  not_ready: number[];
  absent: number[];
  trumps: (Suit | null)[];
}
export interface EntrantShown {
  id: number;
  name: string;
  status: Status;
  role: ("organiser" | "steward") | null;
  has_device: boolean;
  listed: boolean;
  unclaimed: boolean;
  partner: number | null;
}
export interface DriveTable {
  number: number;
  id: string | null;
  seats: {
    [k: string]: number | null;
  };
  finished: boolean;
  north_south: number | null;
  by: number | null;
  disputes: EntryShown[];
}
export interface EntryShown {
  north_south: number;
  by: number | null;
}
export interface NextSeating {
  tables: {
    [k: string]: number | null;
  }[];
  sitting_out: number[];
}
export interface TableProgress {
  number: number;
  tricks_played: number;
  waiting_for: number | null;
  slow: boolean;
}
/**
 * What only the organiser and the stewards see.
 */
export interface Desk {
  disputes: Dispute[];
  corrections: Correction[];
  seat_changes: SeatChange[];
  asking: NameWanted[];
}
export interface Dispute {
  hand: number;
  table: number;
  entries: EntryShown[];
}
export interface Correction {
  hand: number;
  table: number;
  old: number;
  new: number;
  by: number;
}
export interface SeatChange {
  hand: number;
  moved: number[];
  by: number;
}
export interface NameWanted {
  entrant: number;
  asks_for: number;
  in_use: boolean;
}
export interface Link {
  link: string;
  qr: string;
  reachable: boolean;
}
/**
 * One hand, at every table.
 */
export interface Traveller {
  hand: number;
  trump: Suit | null;
  dealer: Seat;
  counts: boolean;
  average: number | null;
  deal_number: string | null;
  hands: {
    [k: string]: Card[];
  } | null;
  tables: TravellerLine[];
  sitting_out: string[];
  seating: NextSeating;
}
export interface TravellerLine {
  table: number;
  names: {
    [k: string]: string | null;
  };
  north_south: number | null;
  margin: number | null;
  hand_id: string | null;
}
export interface ScoreCards {
  cards: ScoreCard[];
}
export interface ScoreCard {
  entrant: number;
  name: string;
  tricks: number;
  score: number;
  hands: number;
  place: number;
  card: CardLine[];
}
export interface DealsToMake {
  deals: DealToMake[];
}
export interface DealToMake {
  hand: number;
  trump: Suit | null;
  dealer: Seat;
  hands: {
    [k: string]: Card[];
  };
}
export interface DrivesListed {
  drives: DriveListed[];
}
export interface DriveListed {
  id: string;
  name: string;
  kind: DriveKind;
  cards: Cards;
  hands: number;
  phase: DrivePhase;
  season: string | null;
  created: string;
  organises: boolean;
}
export interface NameList {
  rows: NameRow[];
  question: ListQuestion | null;
  names: string[];
  left_out: string[];
}
export interface NameRow {
  line: number;
  text: string;
  name: string;
  doubt: ("not_a_name" | "absent" | "unreadable" | "repeat" | "note" | "surname" | "odd") | null;
  ticked?: boolean;
  paired?: boolean;
}
export interface ListQuestion {
  about: "tabs" | "semicolons" | "commas";
  line: number;
  text: string;
  answers: ListAnswer[];
}
export interface ListAnswer {
  answer: string;
  gives: string[];
  count: number;
}
export interface Likenesses {
  likenesses: Likeness[];
}
export interface Likeness {
  same: boolean;
  like: string[];
  regulars: string[];
}
export interface Regulars {
  regulars: Regular[];
}
export interface Regular {
  name: string;
  drives: number;
  last_came: string;
}
export interface Season {
  id: string;
  name: string;
  scored_by: "tricks" | "margins";
  drives: SeasonDrive[];
  standings: SeasonStanding[];
  by_old_link: boolean;
  desk: SeasonDesk | null;
}
export interface SeasonDrive {
  id: string;
  name: string;
  kind: DriveKind;
  created: string;
  players: number;
  winners: string[];
}
export interface SeasonStanding {
  member: string;
  name: string;
  place: number;
  score: number;
  tricks: number;
  hands: number;
  drives: number;
  wins: number;
  average: number;
  by_drive: (number | null)[];
  scores: (number | null)[];
}
/**
 * What only its officials see.
 */
export interface SeasonDesk {
  old_link_opens: boolean;
}
export interface PadSheet {
  id: string;
  created: number;
  game: string;
  title: string;
  rules: {
    [k: string]: number | string | boolean | null;
  };
  names: string[];
  hands: number;
  winners: string[];
  version: number;
  mine: boolean;
  rules_line: string;
  total_label: string;
  sides: PadSide[];
  lines: PadLine[];
  hand: PadHand | null;
  set_aside: number;
  last_entry: string | null;
}
export interface PadSide {
  name: string;
  total: number | null;
  out: boolean;
  won: boolean;
}
export interface PadLine {
  number: number;
  dealer: string;
  cards: number;
  trump: string | null;
  cells: PadCell[];
  remark: string;
}
/**
 * What a line of the sheet says of one side.
 */
export interface PadCell {
  figure: number | null;
  notes: string[];
  ringed: boolean;
}
export interface PadHand {
  number: number;
  of: number | null;
  dealer: string | null;
  cards: number | null;
  one_card: string[];
  trump: string | null;
  questions: PadQuestion[];
  problem: string;
  doubted: string[];
}
export interface PadQuestion {
  key: string;
  label: string;
  text: string;
  note: string;
  options: PadOption[];
  answer: PadOption | null;
}
export interface PadOption {
  value: string;
  label: string;
  barred: boolean;
}
export interface Family {
  pads: PadListed[];
  totals: FamilyTotals[];
}
export interface PadListed {
  id: string;
  created: number;
  game: string;
  title: string;
  rules: {
    [k: string]: number | string | boolean | null;
  };
  names: string[];
  hands: number;
  winners: string[];
}
export interface FamilyTotals {
  year: number | null;
  games: number;
  names: FamilyName[];
}
export interface FamilyName {
  name: string;
  played: number;
  won: number;
}
export interface HandShown {
  id: string;
  game: string;
  rules: AnyRules;
  seats: string[];
  sides: string[];
  dealer: string;
  trump: Suit | null;
  turned: Card | Joker | null;
  hands: {
    [k: string]: (Card | Joker)[];
  };
  all_hands: {
    [k: string]: (Card | Joker)[];
  };
  rest: (Card | Joker)[];
  moves: string[];
  forced: number[];
  plays: (Card | Joker)[];
  timeline: Step[];
  position: string;
  tricks: {
    [k: string]: number;
  };
  title: string | null;
  finished: string;
  winners: string[];
  deal_number: string | null;
  mode: Mode | null;
  kind: Kind | null;
  level: ("easy" | "normal" | "hard") | null;
  engines: {
    [k: string]: string;
  };
  players: PlayerShown[];
  seat: string | null;
  table: string | null;
  reasons: Reason[];
}
export interface PlayerShown {
  seat: string;
  name: string;
  marks: Mark[];
}
export interface Imported {
  total: number;
  hands: HandShown[];
}
/**
 * As much of a review as has been made.
 */
export interface Review {
  seat: string;
  unit: string;
  double_dummy: number[] | null;
  verdicts: VerdictShown[];
  total: number;
  done: boolean;
  key_moments: number[];
  failure: ReviewFailure | null;
}
export interface VerdictShown {
  index: number;
  trick: number | null;
  seat: string;
  move: string;
  card: Card | Joker | null;
  verdict: "forced" | "sound" | "mistake" | "unlucky";
  grade: "forced" | "sound" | "slip" | "mistake" | "blunder";
  sentence: string;
  all_seen: HindsightShown | null;
  from_view: JudgementShown;
}
export interface HindsightShown {
  cost: number;
  best: string[];
  sentence: string;
}
export interface JudgementShown {
  verdict: "forced" | "sound" | "mistake";
  loss: number;
  stderr: number;
  worlds: number;
  better: string | null;
  tip: string | null;
  tip_name: string | null;
  reason: string | null;
  instead: string | null;
  cost: string | null;
  plain_error: boolean;
  hinted: string | null;
  grade: "forced" | "sound" | "slip" | "mistake" | "blunder";
}
export interface ReviewFailure {
  code: "too_hard" | "no_solver" | "interrupted";
  message: string;
}
export interface PbnFileShown {
  records: PbnRecordShown[];
  problems: NoticeShown[];
  skipped: NoticeShown[];
  is_pbn: boolean;
  need_trump: number[];
}
export interface PbnRecordShown {
  dealer: Seat;
  trump: Suit | null;
  turned: Card | null;
  hands: {
    [k: string]: Card[];
  };
  plays: Card[];
  tricks: {
    [k: string]: number;
  };
  number: number;
  title: string | null;
}
export interface NoticeShown {
  record: number;
  line: number;
  message: string;
  passed_out: boolean;
  position: string | null;
}
export interface BoardShown {
  game: string;
  rules: AnyRules;
  standing: Standing | null;
  position: string;
  seat: string | null;
  all_hands: {
    [k: string]: (Card | Joker)[];
  };
  rest: (Card | Joker | null)[];
  moves: string[];
  made_up: number;
  ending: string | null;
  options: string[][];
  timeline: Step[];
  wanted: Wanted | null;
}
export interface Standing {
  score: {
    [k: string]: number;
  };
  hand: number;
}
export interface Wanted {
  name: string;
  places: number[];
  among: (Card | Joker)[];
  then: string[];
}
export interface CardsShown {
  cards: (Card | Joker | null)[];
}
export interface ValuesShown {
  seat: string;
  unit: string;
  values: ValueShown[];
  hint: Hint;
}
export interface ValueShown {
  move: string;
  value: number;
  stderr: number;
  rank: number;
  plain_error: boolean;
}
export interface WhereaboutsShown {
  seat: string;
  cards: {
    [k: string]: {
      [k: string]: number;
    };
  };
}
export interface AllSeenShown {
  tricks: {
    [k: string]: number;
  };
}
export interface ProgressShown {
  game: string;
  measure: "tricks" | "points";
  unit: string;
  totals: ResultsShown;
  by_level: ResultsInCompany[];
  trend: RunShown[];
  luck: EstimateShown;
  skill: EstimateShown;
  marked_skill: EstimateShown;
  cards: {
    [k: string]: number;
  };
  grades: {
    [k: string]: number;
  };
  missed_tips: MissedTipShown[];
  pending: number;
}
export interface ResultsShown {
  hands: number;
  tricks: number;
  tricks_per_hand: number | null;
  points_per_hand: number | null;
  games: ContestsShown;
  rubbers: ContestsShown;
}
export interface ContestsShown {
  played: number;
  won: number;
}
export interface ResultsInCompany {
  hands: number;
  tricks: number;
  tricks_per_hand: number | null;
  points_per_hand: number | null;
  games: ContestsShown;
  rubbers: ContestsShown;
  level: "easy" | "normal" | "hard" | "mixed" | "daily" | "challenge" | "friends";
}
export interface RunShown {
  from: string;
  to: string;
  hands: number;
  tricks_per_hand: number | null;
  skill: EstimateShown;
}
export interface EstimateShown {
  hands: number;
  mean: number | null;
  stderr: number | null;
  reading: "too_few" | "above" | "below" | "level";
  sentence: string;
  hands_needed: number;
}
export interface MissedTipShown {
  tip: string;
  tip_name: string | null;
  times: number;
  loss: number;
  positions: MissShown[];
}
export interface MissShown {
  hand: string;
  index: number;
  trick: number | null;
  seat: string;
  card: string;
  better: string | null;
  grade: "forced" | "sound" | "slip" | "mistake" | "blunder";
  loss: number;
}
export interface Improving {
  games: GameImproving[];
}
export interface GameImproving {
  game: string;
  title: string;
  reading: "too_few" | "better" | "worse" | "unclear";
  sentence: string;
  hands: number;
  recent: SpellShown | null;
  earlier: SpellShown | null;
  pending: number;
}
export interface SpellShown {
  hands: number;
  loss: number;
}
export interface Suggested {
  suggestion: PuzzlesDue | TipSuggested | ReviewSuggested | null;
}
export interface PuzzlesDue {
  kind: "puzzles";
  due: number;
}
export interface TipSuggested {
  game: string;
  title: string;
  kind: "tip";
  tip: string;
  tip_name: string | null;
}
export interface ReviewSuggested {
  game: string;
  title: string;
  kind: "review";
  hand: string;
}
export interface History {
  total: number;
  hands: PastHand[];
}
export interface PastHand {
  id: string | null;
  finished: string;
  game: string;
  mode: Mode | null;
  kind: Kind | null;
  level: ("easy" | "normal" | "hard") | null;
  seat: string;
  trump: Suit | null;
  tricks: number;
  points: number | null;
  par: number | null;
  marks: Mark[];
  won_game: boolean | null;
  absent: boolean;
  engines?: {
    [k: string]: string;
  };
}
export interface DailyShown {
  game: string;
  title: string;
  measure: "tricks" | "points";
  status: "new" | "playing" | "finished" | "given_up";
  table: string | null;
  day: string;
  ends: string;
  over: boolean;
  deals: DailyDeal[];
  total: DailyTotal | null;
  pending: boolean;
  share: string | null;
}
export interface DailyDeal {
  tricks: number | null;
  points: number | null;
  hard: number | null;
  others: DailyField | null;
  hand_id: string | null;
  deal_number: string | null;
}
export interface DailyField {
  players: number;
  mean: number | null;
  best: number | null;
}
export interface DailyTotal {
  tricks: number | null;
  points: number | null;
  hard: number | null;
  others: DailyField | null;
  rank: number | null;
}
export interface ChallengeLink {
  link: string;
  qr: string;
  reachable: boolean;
  id: string;
}
export interface ChallengeShown {
  link: string;
  qr: string;
  reachable: boolean;
  id: string;
  game: string;
  title: string;
  measure: "tricks" | "points";
  status: "new" | "playing" | "finished" | "given_up";
  table: string | null;
  rules: {
    [k: string]: boolean | number | string | null;
  };
  line: string;
  challenger: string;
  mine: boolean;
  deals: ChallengeDealShown[];
  results: Contestant[];
}
export interface ChallengeDealShown {
  seat: string;
  trump: Suit | null;
  level: ("easy" | "normal" | "hard") | null;
  mode: Mode | null;
  standing: Standing | null;
}
export interface Contestant {
  name: string;
  you: boolean;
  challenger: boolean;
  given_up: boolean;
  hands: (ChallengeHand | null)[];
}
export interface ChallengeHand {
  hand_id: string;
  tricks: number;
  points: number | null;
  marks: Mark[];
}
export interface ChallengeListed {
  game: string;
  title: string;
  id: string;
  challenger: string;
  mine: boolean;
  hands: number;
  players: number;
  created: string;
}
export interface PuzzleOverview {
  total: number;
  solved: number;
  missed: number;
  game: string;
  title: string;
  mistakes: PuzzleTally;
  due: number;
  rating: PuzzleRating | null;
  exercises: PuzzleTally;
  later: number;
  coming_back: PuzzleListed[];
  groups: PuzzleGroup[];
  games: PuzzlesOfGame[];
}
export interface PuzzleTally {
  total: number;
  solved: number;
  missed: number;
}
export interface PuzzleRating {
  rating: number;
  deviation: number;
  provisional: boolean;
  tries: number;
}
export interface PuzzleListed {
  id: string;
  game: string;
  kind: "puzzle" | "exercise" | "mistake";
  name: string;
  due: boolean;
}
export interface PuzzleGroup {
  total: number;
  solved: number;
  missed: number;
  id: string;
  name: string;
  chapter: string | null;
  advice: string | null;
  exercises: number;
}
export interface PuzzlesOfGame {
  total: number;
  solved: number;
  missed: number;
  game: string;
  title: string;
  mistakes: PuzzleTally;
  due: number;
  rating: PuzzleRating | null;
}
export interface PuzzleShown {
  id: string;
  game: string;
  kind: "puzzle" | "exercise" | "mistake";
  difficulty: number | null;
  rules: AnyRules;
  seat: string;
  dealer: string;
  trump: Suit | null;
  turned: Card | Joker | null;
  hand: (Card | Joker)[];
  legal: (Card | Joker)[];
  moves: string[];
  plays: (Card | Joker)[];
  tricks: TrickTaken[];
  telling_tricks: number[];
  known: string[];
  timeline: Step[];
  state: "new" | "solved" | "missed";
  due: number;
  group: PuzzleGroup;
  rating: PuzzleRating | null;
  rating_change: number | null;
  source: PuzzleSource | null;
}
export interface TrickTaken {
  leader: string;
  cards: (Card | Joker)[];
  winner: string;
}
export interface PuzzleSource {
  hand: string;
  finished: string;
  index: number;
  house_rules: string[];
}
export interface TryShown {
  move: string;
  card: Card | Joker | null;
  correct: boolean;
  answer: string;
  tip: string | null;
  tip_name: string | null;
  headline: string;
  reason: string;
  comparison: string;
  margin: number | null;
  unit: string;
  state: "new" | "solved" | "missed";
  due: number;
  group: PuzzleGroup;
  rating: PuzzleRating | null;
  rating_change: number | null;
}
export interface FirstHand {
  view: View;
  steps: LessonStep[];
}
export interface LessonStep {
  topic: string;
  moment: Moment;
  words: Words;
  shows: ("partner" | "trump" | "pile") | null;
  choice: Choice | null;
}
/**
 * A point in the showing of a hand. A finished trick lies on the cloth until it is gathered.
 */
export interface Moment {
  stage: "turning" | "playing" | "result";
  told: number;
  played: number;
  gathered: number;
}
export interface Words {
  head: string;
  text: string;
}
/**
 * The learner's turn. Whatever can be tapped is either right, or has an answer why not.
 */
export interface Choice {
  right: string[];
  wrong: {
    [k: string]: Words;
  };
  hint: string | null;
  marked: boolean;
  count: number;
}
/**
 * A refusal. Nothing was changed.
 */
export interface Error {
  error: Cause;
}
export interface Cause {
  code: string;
  message: string;
}
