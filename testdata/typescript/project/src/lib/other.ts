export const viaBase = 'base';
