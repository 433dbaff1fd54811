// Node itself listens on the process object, and how often depends on the major.
for (const event of ['newListener', 'removeListener', 'warning', 'exit']) {
  console.log(event, process.listenerCount(event));
}
