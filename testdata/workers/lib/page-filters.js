export const brighten = (value) => value + 20;
export const invert = (value) => 255 - value;
