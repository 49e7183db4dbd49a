// The public, headless API. docs/api.md describes it.
export { createBot } from './api/create-bot';
export { createMatch } from './api/create-match';
export { createPhone } from './api/create-phone';
export type {
  CloneOptions,
  MatchEvent,
  MatchOptions,
  PhoneOptions,
  PublicBot as Bot,
  PublicEvent as PhoneEvent,
  PublicMatch as Match,
  PublicMemory as Memory,
  PublicPhone as Phone,
  PublicRecording as Recording,
} from './api/types';
export type { Direction } from './core/direction';
export type { Point } from './core/grid';
export type { GameId } from './games/catalogue';
export type { Result } from './games/ranking';
export type { MatchBoard as Board } from './match/board';
export type { Key } from './phone/handset/keys';
