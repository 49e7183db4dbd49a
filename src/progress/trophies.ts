// Trophies joined to a player's profile.
import { type Accessor, createAccessor, type GameEvent, MechanicState } from './mechanic';
import type { Profile } from './profile';
import { TROPHIES, type TrophyConfig } from './trophy-table';

export class TrophyState extends MechanicState<TrophyConfig> {
  get unlockedAt(): string | undefined {
    return this.profile.trophies[this.id];
  }

  get isUnlocked(): boolean {
    return this.unlockedAt !== undefined;
  }

  /** For a trophy that is gathered piece by piece. */
  get progress(): { have: number; need: number } | undefined {
    const need = this.config.collect?.count;
    return need === undefined ? undefined : { have: Math.min(need, this.collected.length), need };
  }

  /** Returns whether the event changed the profile. */
  observe(event: GameEvent, date: () => string): boolean {
    const { game, when, collect } = this.config;
    if (this.isUnlocked || (game && game !== event.match.setup.game) || !when(event)) return false;
    if (collect) {
      const items = new Set(this.collected).add(String(collect.item(event)));
      const isNew = items.size > this.collected.length;
      this.profile.collected[this.id] = [...items];
      if (items.size < collect.count) return isNew;
    }
    this.profile.trophies[this.id] = date();
    return true;
  }

  private get collected(): readonly string[] {
    return this.profile.collected[this.id] ?? [];
  }
}

export class Trophies {
  readonly trophy: Accessor<TrophyState>;

  constructor(profile: Profile) {
    this.trophy = createAccessor(TROPHIES, (config) => new TrophyState(config, profile));
  }

  get all(): readonly TrophyState[] {
    return this.trophy.index;
  }

  get unlocked(): readonly TrophyState[] {
    return this.all.filter((trophy) => trophy.isUnlocked);
  }

  /** Returns the trophies that the event unlocked or brought closer. */
  observe(event: GameEvent, date: () => string): TrophyState[] {
    // A maze of one's own could be drawn to win any of them.
    if (event.match.setup.plan) return [];
    return this.all.filter((trophy) => trophy.observe(event, date));
  }
}
