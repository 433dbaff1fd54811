// Each major of Node has the web globals that it had then, and no later ones.
const names = `URL URLSearchParams TextEncoder queueMicrotask EventTarget Event CustomEvent MessageEvent ErrorEvent DOMException
  AbortController structuredClone MessageChannel BroadcastChannel performance PerformanceObserver atob crypto fetch Response
  Headers FormData Blob File ReadableStream URLPattern`.split(/\s+/);
console.log(names.filter((name) => !(name in global)).join(' '));
