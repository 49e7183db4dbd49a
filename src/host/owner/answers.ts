// What an owner's command is given, and what comes back.

export interface Named {
  readonly name: string;
}

/** A list, both as a table and for `--json`. */
export interface Listing {
  readonly headings: readonly string[];
  readonly rows: readonly (readonly (string | number)[])[];
  readonly records: readonly object[];
  readonly ifEmpty: string;
}

export type OwnerAnswer =
  | { readonly message: string }
  /** Nothing has been done. After a yes, the request is sent again. */
  | { readonly question: string }
  | Listing
  /** The request names someone or something that is not there. */
  | { readonly mistake: string }
  | { readonly failure: string };
