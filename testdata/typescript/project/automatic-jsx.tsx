// The automatic runtime is imported first and gets the key last. Aliases and options come from tsconfig.json.
import { noted } from '@/notes';
import { viaBase } from 'src/lib/other.js';

const list = <ul key={noted('key')} id={noted('id')}>{noted('child')}<li key="inner">{viaBase}</li></ul>;
console.log(JSON.stringify([list, <></>, <a {...{ b: 1 }} key="late">text</a>]));
