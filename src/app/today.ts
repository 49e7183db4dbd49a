// The day by this machine's clock. The phone is given its date, and never asks this.
import { dayOf } from '../core/days';
import { localDay } from '../core/format';

/** The Daily follows this on a player's own machine. */
export const localToday = (): string => localDay(new Date().toISOString());

/** A host keeps this, so that all its visitors have the same Daily. */
export const today = (): string => dayOf(new Date().toISOString());
