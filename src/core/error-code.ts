/** The code of a system error, such as ENOENT, or else nothing. */
export const errorCode = (error: unknown): string => (error as { code?: string } | undefined)?.code ?? '';
