console.log('effect loaded');
export const unused: number = 1;
