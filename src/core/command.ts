/** What a friend is told to run. It must not be "npx snake3310" until the package is published under that name. */
export const COMMAND = 'snake3310';
