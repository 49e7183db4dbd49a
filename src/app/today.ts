// The UTC day by this machine's clock. The phone is given its date, and never asks this.
import { dayOf } from '../core/days';

export const today = (): string => dayOf(new Date().toISOString());
