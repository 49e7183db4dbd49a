// What the owner can ask of a host, and what comes back.
import type { Services } from '../services';
import type { Router } from '../visitors/router';

export type OwnerRequest =
  | { readonly do: 'list' | 'who' | 'bans' }
  | { readonly do: 'remove' | 'describe' | 'relink' | 'strike' | 'kick' | 'ban' | 'unban'; readonly name: string }
  | { readonly do: 'rename'; readonly name: string; readonly to: string }
  | { readonly do: 'welcome' | 'say'; readonly text?: string }
  | { readonly do: 'address'; readonly address?: { readonly name: string; readonly port: number } }
  | { readonly do: 'stop'; readonly withinMs: number; readonly reason?: string };

/** A list, both as a table and for `--json`. */
export interface Listing {
  readonly headings: readonly string[];
  readonly rows: readonly (readonly (string | number)[])[];
  readonly records: readonly object[];
  readonly ifEmpty: string;
}

export type OwnerAnswer =
  | { readonly message: string }
  | Listing
  /** The request names someone or something that is not there. */
  | { readonly mistake: string }
  | { readonly failure: string };

export interface HostControls {
  readonly services: Services;
  readonly router: Router;
  /** Ends the connections of all who are banned. */
  applyBans(): void;
  stop(withinMs: number, reason?: string): void;
}
