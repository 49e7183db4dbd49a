// Finding a name that is not taken.

/** The name itself, or else the first that is free of `numbered(2)`, `numbered(3)` and so on. */
export function firstFree(
  name: string,
  numbered: (number: number) => string,
  isTaken: (name: string) => boolean,
): string {
  let free = name;
  for (let number = 2; isTaken(free); number++) free = numbered(number);
  return free;
}
