console.log('leaf runs');
export const answer = 42;
