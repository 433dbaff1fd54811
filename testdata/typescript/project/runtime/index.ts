export const createElement = (...parts: unknown[]) => parts;
