const timer = setTimeout(() => console.log('refreshed'), 500);
for (let i = 0; i < 3e7; i++) timer.refresh();
setTimeout(() => console.log('set afterwards'), 1);
