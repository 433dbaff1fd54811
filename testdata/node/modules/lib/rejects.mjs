console.log('rejects starts');
await new Promise((resolve) => setTimeout(resolve, 20));
throw new Error('no config');
