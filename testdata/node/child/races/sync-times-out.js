// A blocking call that runs out of time throws ETIMEDOUT.
const { execSync } = require('child_process');
try {
  execSync('exec sleep 5', { timeout: 50, stdio: 'ignore' });
} catch (error) {
  console.log(error.code, error.signal, error.status, error.stdout);
}
