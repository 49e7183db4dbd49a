// Days, written YYYY-MM-DD.
export const DAY_MS = 86_400_000;

/** The UTC day of an ISO date. */
export const dayOf = (date: string): string => date.slice(0, 10);
export const addDays = (day: string, count: number): string =>
  dayOf(new Date(Date.parse(day) + count * DAY_MS).toISOString());

export function isDay(text: string): boolean {
  return (
    /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && dayOf(new Date(text).toISOString()) === text
  );
}

/** The Monday of a day's week. */
export const weekOf = (day: string): string => addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
