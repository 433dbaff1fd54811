const maker = (how: string) => (tag: unknown, props: unknown, key?: unknown) => ({ how, tag, props, key });
export const jsx = maker('jsx'), jsxs = maker('jsxs'), Fragment = 'fragment';
console.log('runtime loaded');
