// Days, written YYYY-MM-DD.
export const DAY_MS = 86_400_000;

/** The UTC day of an ISO date. */
export const dayOf = (date: string): string => date.slice(0, 10);
export const dayBefore = (day: string): string => dayOf(new Date(Date.parse(day) - DAY_MS).toISOString());

export function isDay(text: string): boolean {
  return (
    /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && dayOf(new Date(text).toISOString()) === text
  );
}

/** The Monday of a day's week. */
export function weekOf(day: string): string {
  const start = new Date(day);
  return dayOf(new Date(start.getTime() - DAY_MS * ((start.getUTCDay() + 6) % 7)).toISOString());
}
