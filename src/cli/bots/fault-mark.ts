/** Starts a line of JSON in which a module's wrapper says what the module did wrong. */
export const FAULT_MARK = 'snake3310-fault ';
