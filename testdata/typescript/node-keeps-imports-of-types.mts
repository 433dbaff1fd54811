// Node drops no import, so a type that is imported without the keyword fails the link before anything runs.
import { Shape, area } from './lib/shapes.mts';

const square: Shape = { side: 2 };
console.log(area(square));
