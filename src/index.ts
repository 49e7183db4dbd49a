// The public, headless API. docs/api.md describes it.
export { createPhone } from './api/create-phone';
export type { Memory, Phone, PhoneEvent, PhoneOptions } from './api/types';
export type { Direction } from './core/direction';
export type { Point } from './core/grid';
export type { Board } from './games/board';
export type { GameId } from './games/catalogue';
export type { Result } from './games/game';
export type { Key } from './phone/keys';
