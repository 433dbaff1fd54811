import * as filters from './page-filters.js';

self.addEventListener('message', ({ data: { filter, pixels } }) => {
  pixels.forEach((value, index) => (pixels[index] = filters[filter](value)));
  self.postMessage({ by: self.name, pixels }, [pixels.buffer]);
});
