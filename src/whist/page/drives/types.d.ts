/** The page's names for what the server sends about a drive. See docs/programmers/drives-api.md. */
import type { api } from "../shell/types.js";
import type { DriveSession } from "./session.js";

export type DriveView = api.DriveView;
export type Kind = api.DriveKind;
export type Movers = api.Movers;
export type Entrant = api.EntrantShown;
export type Hall = api.Hall;
export type DriveTable = api.DriveTable;
/** Who sits where at one table, by entrant. `null` is a computer player. */
export type Seats = DriveTable["seats"];

export type Seating = api.NextSeating;

type WithoutId<Body> = Body extends unknown ? Omit<Body, "id"> & { id?: string } : never;
/** The outbox gives an action its id. */
export type DriveAction = WithoutId<api.Routes["bodies"]["act_at_drive"]>;

export type DriveProps = { session: DriveSession; view: DriveView };

/** The view of a session that has asked for the hall. */
export type HallView = DriveView & { hall: Hall };
export type HallProps = { session: DriveSession; view: HallView };

/** An official's view has every part. */
export type DeskView = DriveView & { me: api.OwnEntry; hall: Hall; desk: api.Desk };
export type DeskProps = { session: DriveSession; view: DeskView };

export type CardLine = api.CardLine;
/** The view of someone who has joined. */
export type OwnView = DriveView & { me: api.OwnEntry };
export type OwnProps = { session: DriveSession; view: OwnView };
