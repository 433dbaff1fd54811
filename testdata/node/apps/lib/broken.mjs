throw new Error('bad template');
