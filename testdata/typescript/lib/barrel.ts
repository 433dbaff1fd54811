export * from './counter';
export { default as renamed } from './counter';
export const own: number = 1;
